// What the selected element shows: the same on every piece, or what a column says.

import { afterPause } from "../core/client.js";
import { h } from "../core/dom.js";
import { edit } from "../core/edits.js";
import { thisElement, titled } from "../core/game.js";
import { button, captioned, select } from "../parts/controls.js";
import { addFiles, chooseFiles, PICTURES } from "../parts/files.js";
import { insert, markupKey, markupTools } from "../parts/markup.js";
import { setProperty } from "./actions.js";
import { chooseIcon, pickerButton } from "./pickers.js";
import { property } from "./properties.js";

const PAUSE_MS = 200;
const SHAPES = [
  ["rect", "Rectangle"],
  ["circle", "Circle"],
  ["hex", "Hexagon"],
  ["triangle", "Triangle"],
  ["diamond", "Diamond"],
  ["star", "Star"],
  ["line", "Line"],
];
const FITS = [
  ["cover", "Fill the box"],
  ["contain", "Show all of it"],
  ["stretch", "Stretch"],
  ["auto", "Whichever suits"],
];

/** @type {(key: string) => (value: string) => unknown} */
const setter = (key) => (value) => setProperty(key, { value });

/** The control with the id `content` is the one that Enter or a double click leads to. @type {(piece: Piece, selected: Selected) => Child} */
export function content(piece, { kind, values }) {
  const shown = values[kind];
  const text = String(shown.value ?? "");
  if (kind === "shape") {
    const shapes = SHAPES.some(([name]) => name === text) ? SHAPES : [...SHAPES, [text, titled(text)]];
    return property(kind, "Shape", shown, select(text, shapes, setter(kind), { id: "content", "aria-label": "Shape" }));
  }
  const upload = () => chooseFiles(PICTURES, (files) => addFiles(files, { ...thisElement(), row: piece.row }));
  const source = shown.column ? `column ${shown.column}` : shown.formula ? "formula" : "fixed";
  const sources = [
    ["fixed", { text: "Words that I type", image: "One picture", icon: "One icon" }[kind] ?? ""],
    ...piece.columns.map(([name, heading]) => [`column ${name}`, `The column “${heading}”`]),
    ...(source === "formula" ? [["formula", "What a formula gives"]] : []),
  ];
  /** @param {string} chosen */
  const bind = (chosen) => {
    if (chosen !== "fixed") setProperty(kind, { column: chosen.replace("column ", "") });
    else if (text || kind !== "image") setProperty(kind, { value: text || (kind === "icon" ? "star" : "Your text") });
    else upload();
  };
  const cell = cellOf(piece, shown.column);
  const typed = kind === "text" && (source === "fixed" || cell);
  const menu = select(source, sources, bind, { "aria-label": "Shows", id: typed ? null : "content" });
  return [
    property(kind, "Shows", { ...shown, column: undefined }, menu),
    kind === "text" && source === "fixed" && ownWords(shown.words ?? text, piece.columns),
    kind === "text" && cell && captioned("On this piece", wordsBox("On this piece", cell.text, cell.put)),
    kind === "icon" && !shown.column && pickerButton("Icon", text, () => chooseIcon(setter(kind))),
    kind === "icon" &&
      cell &&
      captioned(
        "On this piece",
        pickerButton("On this piece", cell.text, () => chooseIcon(cell.put)),
      ),
    kind === "image" && [
      button(shown.column ? "Choose this piece’s picture" : "Choose a picture", upload, { glyph: "upload" }),
      property(
        "fit",
        "Fit",
        values.fit,
        select(String(values.fit.value ?? "cover"), FITS, setter("fit"), { "aria-label": "Fit" }),
      ),
    ],
  ];
}

/** The piece's cell in a column, if its table can be changed. @type {(piece: Piece, field?: string) => {text: string, put: (text: string, join?: boolean) => unknown} | undefined} */
function cellOf({ component, row, cells }, field) {
  const text = cells.find(([name]) => name === field)?.[1];
  const where = { component, field, rows: [row], was: [cells.map(([, old]) => old)] };
  if (text === undefined) return undefined;
  return { text, put: (typed, join) => edit("set-cells", { ...where, cells: [[typed]], join }) };
}

/** @type {(words: string, columns: Piece["columns"]) => Child} */
function ownWords(words, columns) {
  const element = thisElement();
  const headings = [["", "Put a column among the words…"], ...columns.map(([, heading]) => heading)];
  const add = (/** @type {string} */ heading) =>
    insert(/** @type {HTMLTextAreaElement} */ (document.getElementById("content")), `{${heading}}`);
  return [
    wordsBox("Words", words, (typed, join) => edit("set-property", { ...element, key: "text", words: typed, join })),
    columns.length > 0 && select("", headings, add, { "aria-label": "Put a column among the words" }),
  ];
}

/** What has been typed since the box got the focus. @type {{callOff: () => void, unsaved: (() => unknown) | null, saved: boolean}} */
const typing = { callOff: () => {}, unsaved: null, saved: false };

function flush() {
  const { callOff, unsaved } = typing;
  callOff();
  typing.unsaved = null;
  unsaved?.();
  typing.saved ||= Boolean(unsaved);
}

/** Shows on the piece as it is typed, and is one step to undo. @type {(label: string, words: string, save: (typed: string, join: boolean) => unknown) => Child} */
function wordsBox(label, words, save) {
  /** @type {Props} */
  const props = {
    id: "content",
    "aria-label": label,
    dir: "auto",
    rows: 2,
    value: words,
    onfocus: () => Object.assign(typing, { saved: false }),
    oninput: ({ currentTarget: { value } }) => {
      typing.callOff();
      typing.unsaved = () => save(value, typing.saved);
      // An element with no words may not be drawn, and would take this box with it.
      if (value.trim()) typing.callOff = afterPause(flush, PAUSE_MS);
    },
    onblur: flush,
    onkeydown: (event) => (event.key === "Escape" ? document.getElementById("stage")?.focus() : markupKey(event)),
  };
  return h("div.words", null, h("textarea", props), markupTools("content"));
}
