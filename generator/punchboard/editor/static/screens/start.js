// The first screen. It needs no game, and its drop zone needs no engine.

import { settled, use } from "../core/client.js";
import { h } from "../core/dom.js";
import { set, state } from "../core/state.js";
import { button, waiting } from "../parts/controls.js";
import { askName } from "../parts/dialogs.js";
import { PICTURES, startGame, TABLES, uploads } from "../parts/files.js";
import { glyph } from "../parts/glyphs.js";
import { picture } from "../parts/pictures.js";
import { STOPPED } from "../transport.js";

export function startScreen() {
  const starts = use("starts", {}, { lasting: true });
  let drawing = false;
  /** @type {(kind: string, choice: Theme, start: () => unknown) => VNode} */
  const tile = (kind, { name, title, description }, start) => {
    // One at a time, so that a choice never waits for them all.
    const shown = drawing ? undefined : use("sample", { [kind]: name }, { slot: `${kind} ${name}`, lasting: true });
    drawing ||= !shown && !settled();
    const content = [
      h("span.tile-picture", null, shown?.picture && picture(shown.picture, "")),
      h("b", null, title),
      h("small", null, description),
    ];
    return h("button.tile", { type: "button", onclick: start }, content);
  };
  const themed = (/** @type {string} */ theme) =>
    askName("Name your game", "Title", "My game", (title) => startGame({ theme, title }));
  const chooser = h("input.unseen", {
    type: "file",
    multiple: true,
    accept: [TABLES, PICTURES].join(),
    onchange: (event) => event.currentTarget.files?.length && startGame({}, uploads(event.currentTarget.files)),
  });
  return h(
    "main.start",
    null,
    h(
      "section.hero",
      null,
      h(
        "p.brand",
        null,
        h("img", { src: "icon.svg", alt: "" }),
        "Punchboard",
        state.status?.open && button("Back to the game", () => set({ view: "" }), { glyph: "left" }),
      ),
      h("h1", null, "From a spreadsheet to cards on the table"),
      h(
        "p",
        null,
        "Design by pointing, have the deck checked as you go, and print sheets that cut to size. Your files stay yours.",
      ),
      h(
        "label.drop-zone",
        null,
        chooser,
        glyph("upload"),
        h("b", null, "Drop a table here, or choose one"),
        h("span", null, "CSV, Excel or OpenDocument, with one row for each card. Pictures and folders can come too."),
      ),
    ),
    starts
      ? [
          h(
            "section.shelf",
            null,
            h("h2", null, "Start from a theme"),
            h(
              "div.tiles",
              null,
              starts.themes.map((theme) => tile("theme", theme, () => themed(theme.name))),
            ),
          ),
          h(
            "section.shelf",
            null,
            h("h2", null, "Or open a finished game"),
            h(
              "div.tiles.kits",
              null,
              starts.kits.map((kit) => tile("kit", kit, () => startGame({ kit: kit.name }))),
            ),
          ),
        ]
      : h("section.shelf", null, state.stopped ? h("p", null, STOPPED) : waiting("Getting ready…")),
  );
}
