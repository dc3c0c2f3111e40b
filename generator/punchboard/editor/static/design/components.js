// What holds for all the pieces of a component: its name, size, theme and back.

import { h } from "../core/dom.js";
import { edit, remove } from "../core/edits.js";
import { chooseComponent, thisPiece, titled } from "../core/game.js";
import { set } from "../core/state.js";
import {
  button,
  captioned,
  field,
  input,
  numberInput,
  section,
  segments,
  select,
  variantMenus,
} from "../parts/controls.js";
import { form, openDialog } from "../parts/dialogs.js";
import { addFiles, chooseFiles, TABLES } from "../parts/files.js";
import { chooseFont, chooseIcon, chooseTheme, colorButton, pickerButton } from "./pickers.js";

/** @type {Record<string, {label: string, size: string | Point, shape: string}>} */
const KINDS = {
  Cards: { label: "Cards, poker size", size: "poker", shape: "rect" },
  "Mini cards": { label: "Mini cards", size: "mini-euro", shape: "rect" },
  Tokens: { label: "Round tokens, 25 mm", size: [25, 25], shape: "circle" },
  Counters: { label: "Square counters, 20 mm", size: [20, 20], shape: "rect" },
  Tiles: { label: "Hexagonal tiles, 52 mm", size: [52, 60], shape: "hex" },
  Board: { label: "A board, 270 × 190 mm", size: [270, 190], shape: "rect" },
};

/** @param {Entries} entries */
const change = (entries) => edit("set-component", entries);

/** @type {(game: Game, piece: Piece) => Child} */
export function pieceSettings(game, piece) {
  const component = game.components.find(({ name }) => name === piece.component);
  if (!component) return null;
  const theme = captioned(
    "Theme",
    pickerButton("Theme", component.theme ? titled(component.theme) : "Its own design", chooseTheme),
  );
  const backs = piece.blank
    ? [
        button("Add a back in the theme", () => change({ backs: "theme" }), { glyph: "plus" }),
        button("Design one from nothing", () => change({ backs: "blank" })),
      ]
    : button("Remove the back", () => change({ backs: "none" }), { glyph: "trash" });
  const drop = () => remove("remove-component", {}, `Removed “${component.title}”. Its table is still there.`);
  return h(
    "div.inspector",
    { key: `component ${component.name}` },
    piece.elements.length > 0 && h("p.hint.lead", null, "Click any part to change it."),
    piece.back
      ? section("Back", look(piece), backs)
      : section(
          "Look",
          theme,
          look(piece),
          button("Go to the back", () => set({ back: true }), { glyph: "flip" }),
        ),
    section(
      "Size and shape",
      size(game, piece),
      segments(
        "Shape",
        piece.shape,
        [
          ["rect", "Rectangle"],
          ["circle", "Circle"],
          ["hex", "Hexagon"],
        ],
        (shape) => change({ shape }),
      ),
    ),
    section(
      "Component",
      field(
        "Name",
        input(component.title, (title) => change({ title })),
      ),
      variantMenus({ class: "" }),
      game.components.length > 1 && button("Remove this component", drop, { glyph: "trash" }),
    ),
  );
}

/** @type {(game: Game, piece: Piece) => Child} */
function size({ sizes = {} }, { size: [width, height] }) {
  const preset = Object.keys(sizes).find((name) => String(sizes[name]) === String([width, height]));
  const presets = Object.entries(sizes).map(([name, [w, d]]) => [
    name,
    `${titled(name).replace(/\bus\b/i, "US")} · ${w} × ${d} mm`,
  ]);
  /** @type {(label: string, value: number, both: (mm: number) => Point) => VNode} */
  const side = (label, value, both) =>
    field(
      label,
      numberInput(Math.round(value * 100) / 100, (mm) => mm && change({ size: both(mm) }), { min: 5 }),
    );
  return [
    field(
      "Size",
      select(preset ?? "", preset ? presets : [["", "Its own size"], ...presets], (name) => change({ size: name })),
    ),
    h(
      "div.pair",
      null,
      side("Width (mm)", width, (mm) => [mm, height]),
      side("Height (mm)", height, (mm) => [width, mm]),
    ),
  ];
}

/** The few values that restyle a whole side. @param {Piece} piece */
function look(piece) {
  return Object.entries(piece.look).map(([name, shown]) => {
    const put = (/** @type {unknown} */ value) => edit("set-look", { ...thisPiece(), name, value });
    const [label, text] = [titled(name.replace("back_", "")), String(shown.value)];
    if (name.endsWith("accent"))
      return captioned(
        "Colour",
        colorButton("Colour", shown, (how) => put(how.value), "usual"),
      );
    if (name.endsWith("font"))
      return captioned(
        label,
        pickerButton(label, text, () => chooseFont(text, put)),
      );
    return captioned(
      label,
      name.endsWith("icon")
        ? pickerButton(label, text || "None", () => chooseIcon(put))
        : input(text, put, { "aria-label": label }),
    );
  });
}

export function addComponent() {
  const wanted = { kind: "Cards", title: "" };
  const add = async () => {
    const { size, shape } = KINDS[wanted.kind];
    const outcome = await edit("add-component", { title: wanted.title || wanted.kind, size, shape });
    if (outcome?.component) chooseComponent(outcome.component);
  };
  /** @param {() => void} close */
  const content = (close) => {
    const kinds = Object.entries(KINDS).map(([name, { label }]) => [name, label]);
    const fields = [
      field(
        "Kind",
        select(wanted.kind, kinds, (kind) => [Object.assign(wanted, { kind }), set()], { autofocus: true }),
      ),
      field(
        "Name",
        input(wanted.title, (title) => Object.assign(wanted, { title }), { placeholder: wanted.kind }),
      ),
      h(
        "p.hint",
        null,
        "It gets a table of its own. ",
        button("Use one that I have", () => chooseFiles(TABLES, (files) => [close(), addFiles(files)]), {
          class: "link",
        }),
      ),
    ];
    return form(fields, "Add", add, close);
  };
  openDialog({ title: "Add a component", content });
}
