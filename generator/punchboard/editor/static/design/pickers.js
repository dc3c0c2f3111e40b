// Choosing by sight: colours, fonts, icons and themes.

import { known, use } from "../core/client.js";
import { h } from "../core/dom.js";
import { edit } from "../core/edits.js";
import { set, state } from "../core/state.js";
import { button, field, input, select, waiting } from "../parts/controls.js";
import { openDialog } from "../parts/dialogs.js";
import { addFiles, chooseFiles } from "../parts/files.js";
import { glyph } from "../parts/glyphs.js";
import { drawing, picture } from "../parts/pictures.js";

/** Each hue dark, full and pale. */
const COLORS = {
  grey: ["#1a1a1a", "#6b7280", "#ffffff"],
  red: ["#7f1d1d", "#c62f3a", "#fbe3e3"],
  orange: ["#7c3a10", "#e0701a", "#fde9d5"],
  yellow: ["#7a5c00", "#f2b825", "#fdf3cf"],
  green: ["#14502f", "#2c9158", "#dff3e5"],
  teal: ["#0b4a52", "#12909e", "#d9f2f4"],
  blue: ["#16386b", "#2a6fd0", "#dfeafb"],
  purple: ["#40266e", "#7a4fc4", "#ebe3f9"],
  pink: ["#741a4a", "#d03f8b", "#fbe1ee"],
};
/** @type {string[]} */
let recent = [];

/** @type {(label: string, shown: Child, open: () => void) => VNode} */
export function pickerButton(label, shown, open) {
  return h(
    "button.picker",
    { type: "button", onclick: open },
    h("span.unseen", null, `${label}: `),
    h("span.picked", null, shown),
    glyph("down"),
  );
}

/**
 * @param {string} label
 * @param {Property | undefined} shown
 * @param {(how: Entries) => unknown} change
 * @param {"none" | "usual" | null} without What else it may be than a colour.
 * @param {Piece["columns"]} columns Those that it may be taken from.
 */
export function colorButton(label, shown, change, without, columns = []) {
  const hex = typeof shown?.value === "string" ? shown.value : "";
  /** @param {() => void} close */
  const content = (close) => {
    /** @param {Entries} how */
    const take = (how) => [close(), change(how)];
    /** @param {string} value */
    const own = (value) => {
      recent = [...new Set([value, ...recent])].slice(0, 9);
      take({ value });
    };
    /** @type {(value: string, name: string) => VNode} */
    const swatch = (value, name) =>
      h("button", {
        type: "button",
        "aria-label": name,
        title: name,
        "aria-pressed": value === hex,
        style: `background: ${value}`,
        onclick: () => take({ value }),
      });
    const shades = ["Dark", "Full", "Pale"].map((shade, row) =>
      Object.entries(COLORS).map(([hue, values]) =>
        swatch(values[row], values[row] === "#ffffff" ? "White" : `${shade} ${hue}`),
      ),
    );
    const sources = [["", "No column"], ...columns];
    return h(
      "div.stack",
      null,
      h(
        "div.swatches",
        null,
        shades,
        recent.map((value) => swatch(value, value)),
      ),
      h(
        "div.pair",
        null,
        field("Mix your own", input(hex || "#ffffff", own, { type: "color" })),
        field("Name or code", input(hex, own, { spellcheck: "false" })),
      ),
      columns.length > 0 &&
        field(
          "Or take it from a column",
          select(shown?.column ?? "", sources, (column) => take(column ? { column } : { value: hex })),
        ),
      without &&
        button(without === "none" ? "No colour" : "As the design has it", () =>
          take(without === "none" ? { value: "none" } : {}),
        ),
    );
  };
  const name = columns.find(([column]) => column === shown?.column)?.[1] ?? (hex || "None");
  return pickerButton(label, [h("i.swatch", { class: !hex && "none", style: hex && `background: ${hex}` }), name], () =>
    openDialog({ title: label, content }),
  );
}

/** `target` is the element that takes a font of one's own. @type {(chosen: (name: string) => unknown, target?: Entries) => void} */
export function chooseFont(chosen, target) {
  /** @param {() => void} close */
  const content = (close) => {
    const fonts = use("fonts")?.fonts.map(([name, svg]) =>
      h("button", { type: "button", "aria-label": name, onclick: () => [close(), chosen(name)] }, drawing(svg)),
    );
    const own = () => chooseFiles(".ttf,.otf", (files) => [close(), addFiles(files, target)]);
    return h(
      "div.stack",
      null,
      fonts ? h("div.font-choices", null, fonts) : waiting(),
      button("Add a font of your own", own, { glyph: "upload" }),
    );
  };
  openDialog({ title: "Choose a font", content });
}

/** @param {(name: string) => unknown} chosen */
export function chooseIcon(chosen) {
  let find = "";
  /** @param {() => void} close */
  const content = (close) => {
    const found = use("icons", { find });
    /** @type {Props} */
    const props = {
      type: "search",
      "aria-label": "Find an icon",
      placeholder: "Find among 7,000 icons: sword, tree, coin…",
      autofocus: true,
      oninput: (event) => {
        find = event.currentTarget.value;
        set();
      },
    };
    const icons = found?.icons.map(([name, svg]) =>
      h(
        "button",
        { key: name, type: "button", onclick: () => [close(), chosen(name)] },
        drawing(svg),
        h("span", null, name.replaceAll("-", " ")),
      ),
    );
    const note = found?.more
      ? `And ${found.more} more. Add a word to narrow them down.`
      : icons?.length === 0 && "No icon has that name. Try a simpler word, in English.";
    return h(
      "div.stack",
      null,
      h("div.finder", null, glyph("find"), h("input", props)),
      icons ? h("div.icon-choices", null, icons) : waiting(),
      h("p.muted", null, note),
    );
  };
  openDialog({ title: "Choose an icon", content, wide: true });
}

export function chooseTheme() {
  /** @param {() => void} close */
  const content = (close) => {
    const component = known("game")?.components.find(({ name }) => name === state.component);
    const themes = use("themes", { component: state.component, index: known("piece")?.index })?.themes;
    const choices = themes?.map(({ name, title, description, picture: shown }) => {
      const props = {
        type: "button",
        "aria-pressed": Boolean(component?.automatic && component.theme === name),
        onclick: () => [close(), edit("set-component", { theme: name })],
      };
      return h(
        "button.tile",
        props,
        h("span.tile-picture", null, shown && picture(shown, "")),
        h("b", null, title),
        h("small", null, description),
      );
    });
    return choices ? h("div.tiles", null, choices) : waiting("Drawing your piece in each theme…");
  };
  openDialog({ title: "Choose a theme", content, wide: true });
}
