// The first screen. Its pictures were drawn when the site was built, so all of it is there before the engine.

import { BUILT } from "../built.js";
import { h } from "../core/dom.js";
import { set, state } from "../core/state.js";
import { button } from "../parts/controls.js";
import { askName } from "../parts/dialogs.js";
import { PICTURES, startGame, TABLES, uploads } from "../parts/files.js";
import { glyph } from "../parts/glyphs.js";
import { engine } from "./engine-state.js";
import { findMissing, offlineControl } from "./offline.js";
import { findGames, storedShelf } from "./projects.js";
import { activity, loading } from "./waiting.js";

/** @type {HTMLElement | undefined} */
let shown;

/** Each time that the screen comes back, and once the engine is there. */
function look() {
  findGames();
  findMissing();
}
addEventListener("focus", () => shown?.isConnected && look());
let lookedWhenReady = false;

export function firstScreen() {
  if (engine.open && !state.status && state.view !== "start")
    return h("main.centred", null, loading(`Opening “${engine.open.title}”…`));
  /** @param {HTMLElement} element */
  const ref = (element) => {
    if (element !== shown || lookedWhenReady !== engine.ready) look();
    shown = element;
    lookedWhenReady = engine.ready;
  };
  return h(
    "div.start.first-screen",
    { ref },
    h(
      "header.masthead",
      null,
      h("p.brand", null, h("img", { src: "icon.svg", alt: "" }), "Punchboard"),
      BUILT.siteUrl && h("a", { href: BUILT.siteUrl }, "Ready-made downloads"),
      state.status?.open && button("Back to the game", () => set({ view: "" }), { glyph: "left" }),
    ),
    h(
      "main",
      null,
      h("section.opening", null, invitation(), example()),
      storedShelf(({ id }) => startGame({ stored: id })),
      themes(),
      kits(),
    ),
    footer(),
    activity(),
  );
}

function invitation() {
  /** @type {(start: (files: File[]) => unknown, props: Props) => VNode} */
  const chooser = (start, props) => {
    /** @type {Props["onchange"]} */
    const onchange = ({ currentTarget: input }) => {
      const files = [...(input.files ?? [])];
      input.value = "";
      if (files.length) start(files);
    };
    return h("input.unseen", { type: "file", onchange, ...props });
  };
  const anyFiles = chooser((files) => startGame({}, uploads(files)), {
    multiple: true,
    accept: [TABLES, PICTURES, ".zip"].join(),
  });
  return h(
    "div.invitation",
    null,
    h("h1", null, "Drop a spreadsheet.", h("br"), "Print a game."),
    h(
      "p",
      null,
      "Each row becomes a card. Punchboard designs it, checks that it fits, and gives you a PDF that cuts to size.",
    ),
    h(
      "label.drop-zone",
      null,
      anyFiles,
      glyph("upload"),
      h("b", null, "Drop a table here, or choose one"),
      h("span", null, "CSV, Excel or OpenDocument. Also pictures, a folder, or a saved zip."),
    ),
    h(
      "p.assurance",
      null,
      h("span", null, glyph("lock"), "No account, and no file leaves your computer."),
      h("label.folder", null, chooser(startFolder, { webkitdirectory: true }), "Choose a folder"),
    ),
  );
}

/** @param {File[]} chosen */
function startFolder(chosen) {
  const files = chosen.map((data) => ({ name: data.webkitRelativePath.replace(/^[^/]*\//, ""), data }));
  const title = chosen[0].webkitRelativePath.split("/")[0];
  startGame(
    { title },
    files.filter(({ name }) => !/(^|\/)\./.test(name)),
  );
}

/** A real table, and the cards that it gives. */
function example() {
  const { name, text, rows, emoji, cards } = BUILT.example;
  const [headings, ...others] = rows;
  const drawn = (/** @type {string} */ words) =>
    words
      .split(/(\p{Extended_Pictographic})/u)
      .map((part) => (emoji[part] ? h("img", { src: emoji[part], alt: part }) : part));
  const line = (/** @type {string[]} */ cells, cell = "td") =>
    h(
      "tr",
      null,
      cells.map((words) => h(cell, null, drawn(words))),
    );
  const card = (/** @type {Shot} */ shot, /** @type {number} */ index) =>
    image(shot, { style: `--step: ${index - (cards.length - 1) / 2}` });
  return h(
    "figure.example",
    null,
    h("div.fan", { role: "img", "aria-label": "The cards that this table gives" }, cards.map(card)),
    h(
      "div.sheet",
      null,
      h(
        "div.sheet-head",
        null,
        h("span", null, glyph("table"), name),
        button("Try this table", () => startGame({}, [{ name, data: new Blob([text]) }]), { class: "primary" }),
      ),
      h(
        "table",
        null,
        h("thead", null, line(headings, "th")),
        h(
          "tbody",
          null,
          others.map((cells) => line(cells)),
        ),
      ),
    ),
  );
}

/** @type {(shot: Shot, props?: Props) => VNode} */
const image = ({ file, width, height }, props) => h("img", { width, height, alt: "", ...props, src: file });

function themes() {
  const tile = (/** @type {Start} */ { name, title, description, picture }) => {
    const onclick = () => askName("Name your game", "Title", "My game", (title) => startGame({ theme: name, title }));
    return h(
      "button.tile",
      { type: "button", onclick },
      image(picture),
      h("b", null, title),
      h("small", null, description),
    );
  };
  return h(
    "section.shelf",
    { key: "themes" },
    h("h2", null, "Start from a theme"),
    h("p.lead", null, "A few cards to type over. You can change the look at any time."),
    h("div.theme-tiles", null, BUILT.themes.map(tile)),
  );
}

function kits() {
  const open = async (/** @type {string} */ kit) => {
    await startGame({ kit });
    if (engine.open?.kit === kit) set({ view: "sheets" });
  };
  const tile = (/** @type {Start} */ { name, title, description, facts, picture }) =>
    h(
      "button.tile",
      { type: "button", onclick: () => open(name) },
      image(picture),
      h("b", null, title),
      h("span.facts", null, facts),
      h("small", null, description),
    );
  return h(
    "section.shelf",
    { key: "kits" },
    h("h2", null, "Or print a finished game"),
    h("p.lead", null, "Each has its rulebook. Choose the paper, the sides and the ink, or change it into your own."),
    h("div.kit-tiles", null, BUILT.kits.map(tile)),
  );
}

function footer() {
  const { files, bytes } = BUILT.limits;
  const command = (/** @type {string} */ words) => h("code", null, `punchboard ${words}`);
  /** @type {(title: string, ...content: Child[]) => VNode} */
  const note = (title, ...content) => h("div", null, h("h2", null, title), content);
  return h(
    "footer.notes",
    null,
    note(
      "Offline",
      h("p", null, "What you have used once works without a connection. Fonts and games are fetched as you need them."),
      offlineControl(),
    ),
    note(
      "Your files",
      h(
        "p",
        null,
        "Save project gives a zip of plain files, which this page opens again. ",
        `A zip may hold ${files.toLocaleString("en")} files, and ${bytes / 2 ** 20} MB once unpacked.`,
      ),
    ),
    note(
      "Only on the desktop",
      h(
        "ul",
        null,
        h("li", null, "Google Sheets links, hyphenation: ", command("edit")),
        h("li", null, "Cutting machines: ", command("build")),
        h("li", null, "Simulated games: ", command("simulate")),
        h("li", null, "A download site: ", command("site")),
      ),
    ),
    h(
      "p.small-print",
      null,
      `Punchboard ${BUILT.release} is free software. `,
      h("a", { href: "licences.html" }, "Licences"),
    ),
  );
}
