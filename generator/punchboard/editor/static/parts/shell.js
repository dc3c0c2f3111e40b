// What stands round every screen: the bar with its tabs and Download PDF, and any notice.

import { h } from "../core/dom.js";
import { edit, travel } from "../core/edits.js";
import { chooseComponent, show, useFaults } from "../core/game.js";
import { editable, set, state } from "../core/state.js";
import { addComponent } from "../design/components.js";
import { barExtras } from "../host.js";
import { STOPPED } from "../transport.js";
import { button, select, tool } from "./controls.js";
import { askName } from "./dialogs.js";
import { download, downloading, printSettings } from "./files.js";
import { glyph } from "./glyphs.js";

/** Each tab's glyph, its label, and the views that it stands for. */
const TABS = [
  ["table", "Table", "table", "reading"],
  ["design", "Design", "design"],
  ["pieces", "Pieces", "faces", "backs"],
  ["checks", "Checks", "checks"],
  ["print", "Print", "sheets", "rules"],
  ["source", "Source", "source"],
];

/** @param {Game} game */
export function topBar(game) {
  const { undo, redo } = state.status ?? {};
  const rename = () => askName("Name the game", "Title", game.title, (title) => edit("set-game", { title }));
  const logo = h("img", { src: "icon.svg", alt: "" });
  const tabs = TABS.map(([icon, label, ...views]) =>
    h(
      "button.tab",
      { type: "button", "aria-current": views.includes(state.view) ? "page" : null, onclick: () => show(views[0]) },
      glyph(icon),
      h("span", null, label),
    ),
  );
  return h(
    "header.top-bar",
    null,
    editable()
      ? h(
          "button.logo",
          {
            type: "button",
            "aria-label": "Start another game",
            title: "Start another game",
            onclick: () => show("start"),
          },
          logo,
        )
      : h("span.logo", null, logo),
    h(
      "h1",
      null,
      editable() ? h("button", { type: "button", title: "Rename the game", onclick: rename }, game.title) : game.title,
    ),
    h("nav.tabs", { "aria-label": "Screens" }, tabs),
    h(
      "div.top-actions",
      null,
      editable() &&
        tool("undo", "Undo", () => travel("undo"), { disabled: !undo, title: undo ? `Undo: ${undo}` : "Undo" }),
      editable() &&
        tool("redo", "Redo", () => travel("redo"), { disabled: !redo, title: redo ? `Redo: ${redo}` : "Redo" }),
      barExtras(),
      h(
        "button.button.primary",
        { type: "button", "aria-busy": downloading(), onclick: () => downloading() || download(printSettings(game)) },
        downloading() ? h("span.spinner") : glyph("download"),
        "Download PDF",
      ),
    ),
  );
}

/** @param {Game} game */
export function notice(game) {
  const found = useFaults();
  /** @type {(text: string, action?: VNode | false) => VNode} */
  const said = (text, action) =>
    h("section.notice", { "aria-label": "Notice" }, glyph("warning"), h("p", { role: "alert" }, text), action);
  if (state.stopped) return said(STOPPED);
  if (!state.status?.loads)
    return game.components.length > 0 && said("The game does not load at present. These are the last good pictures.");
  if (editable() || !found || found.sound || !found.good || !found.errors) return false;
  if (state.draft)
    return said(
      "This is a draft.",
      button("Show the last good pictures", () => set({ draft: false }), { class: "small" }),
    );
  return said(
    "These are the last good pictures.",
    button("Show the draft with its errors", () => set({ draft: true }), { class: "small" }),
  );
}

/** @param {Game} game */
export function componentMenu({ components }) {
  const choices = components.map(({ name, title }) => [name, title.replace(/^./u, (first) => first.toUpperCase())]);
  return h(
    "div.component-menu",
    null,
    select(state.component, choices, chooseComponent, { "aria-label": "Component" }),
    editable() && tool("plus", "Add a component", addComponent, { class: "framed" }),
  );
}
