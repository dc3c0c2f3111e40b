// The values of the selected element.

import { h } from "../core/dom.js";
import { edit } from "../core/edits.js";
import { thisElement, titled } from "../core/game.js";
import { state } from "../core/state.js";
import { button, checkbox, field, numberInput, section, segments, select, tool } from "../parts/controls.js";
import { glyph } from "../parts/glyphs.js";
import { copyElement, moveElement, orderElement, pick, removeElement, setProperty } from "./actions.js";
import { content } from "./content.js";
import { along, extent } from "./geometry.js";
import { chooseFont, colorButton, pickerButton } from "./pickers.js";
import { formulaMark, property } from "./properties.js";

/** @type {(piece: Piece, element: Drawn, selected: Selected) => VNode} */
export function inspector(piece, element, selected) {
  const { values, kind } = selected;
  /** @type {(key: string, label: string, props?: Props) => Child} */
  const number = (key, label, props) =>
    property(
      key,
      label,
      values[key],
      numberInput(values[key]?.value, (value) => setProperty(key, { value }), {
        "aria-label": label,
        min: 0,
        ...props,
      }),
    );
  /** @type {(key: string, label: string) => Child} */
  const color = (key, label) =>
    property(
      key,
      label,
      values[key],
      colorButton(label, values[key], (how) => setProperty(key, how), key === "color" ? null : "none", piece.columns),
    );
  const pair = (/** @type {Child[]} */ ...two) => h("div.pair", null, two);
  const order = selected.flow
    ? ["Move to the start", "Move earlier", "Move later", "Move to the end"]
    : ["Send to the back", "Send backward", "Bring forward", "Bring to the front"];
  return h(
    "div.inspector",
    { key: selected.id, ref: giveFocus },
    h(
      "div.inspector-head",
      null,
      glyph(kind),
      h("h2", null, titled(selected.name)),
      tool("close", "Deselect", () => pick(undefined)),
    ),
    h(
      "div.cluster.element-tools",
      null,
      tool("top", order[0], () => orderElement("first")),
      tool("up", order[1], () => orderElement("earlier")),
      tool("down", order[2], () => orderElement("later")),
      tool("bottom", order[3], () => orderElement("last")),
      h("span.spacer"),
      tool("copy", "Copy the element", copyElement),
      tool("trash", "Remove the element", removeElement),
    ),
    kind in values && section("Content", content(piece, selected)),
    kind === "text" &&
      section(
        "Lettering",
        lettering(values),
        pair(number("font_size", "Size (pt)", { min: 1 }), color("color", "Colour")),
        alignment(values),
        effects(values),
      ),
    kind === "icon" && section("Colour", color("color", "Colour")),
    section("Place", place(piece, element, selected)),
    "fill" in values &&
      section(
        kind === "shape" ? "Paint" : "Background",
        pair(color("fill", "Fill"), color("stroke", "Outline")),
        pair(
          number("stroke_width", "Outline (mm)", { placeholder: "0.3" }),
          number("radius", "Corners (mm)", { placeholder: "0" }),
        ),
      ),
    section(
      "More",
      kind === "text" &&
        pair(
          number("min_font_size", "Shrink to (pt)", { min: 1, placeholder: "6" }),
          number("line_height", "Line height", { placeholder: "1.2", step: 0.05 }),
        ),
      values.curve &&
        typeof values.curve.value !== "string" &&
        number("curve", "Curve (°)", { min: -180, max: 180, step: 10, placeholder: "0" }),
      "gap" in values && number("gap", "Gap (mm)", { placeholder: "0" }),
      pair(
        number("rotate", "Turn (°)", { min: null, placeholder: "0" }),
        number("opacity", "Opacity (0 to 1)", { max: 1, step: 0.1, placeholder: "1" }),
      ),
      condition(piece, values.if),
    ),
  );
}

function giveFocus() {
  const control = state.contentWanted && document.getElementById("content");
  state.contentWanted = false;
  if (control) control.focus();
  if (control instanceof HTMLTextAreaElement) control.select();
}

/** @param {Selected["values"]} values */
function lettering(values) {
  const toggle = (/** @type {"bold" | "italic"} */ key) =>
    tool(key, titled(key), () => setProperty(key, { value: !values[key].value }), {
      "aria-pressed": Boolean(values[key].value),
      class: "framed",
    });
  const font = pickerButton("Font", String(values.font.value), () =>
    chooseFont(String(values.font.value), (value) => setProperty("font", { value }), thisElement()),
  );
  return property("font", "Font", values.font, h("div.cluster", null, font, toggle("bold"), toggle("italic")));
}

/** @param {Selected["values"]} values */
function alignment({ align, valign }) {
  /** @type {(key: string, label: string, value: unknown, names: string[]) => VNode} */
  const ways = (key, label, value, names) =>
    segments(
      label,
      value,
      names.map((name) => [name, `Align ${name === "center" ? "centre" : name}`, `align-${name}`]),
      (chosen) => setProperty(key, { value: chosen }),
    );
  const down = valign.value ?? (align.value === "center" ? "middle" : "top");
  const both = [
    ways("align", "Across", align.value ?? "left", ["left", "center", "right", "justify"]),
    ways("valign", "Down", down, ["top", "middle", "bottom"]),
  ];
  return property("align", "Alignment", align, h("div.cluster.spread", null, both));
}

/** @param {Selected["values"]} values */
function effects(values) {
  const each = [
    ["outline", "Outlined"],
    ["shadow", "With a shadow"],
  ].map(([key, label]) =>
    checkbox(label, Boolean(values[key].value), (on) => setProperty(key, on ? { value: on } : {})),
  );
  return h("div.pair", null, each);
}

/** @type {(piece: Piece, element: Drawn) => VNode} */
function centring({ picture }, element) {
  const [x, y, width, height] = extent(element);
  /** @param {Point} way */
  const move = (way) => moveElement([...along(element.matrix, way), 0, 0]);
  return h(
    "div.pair",
    null,
    button("Centre across", () => move([(picture.width - width) / 2 - x, 0]), { class: "small" }),
    button("Centre down", () => move([0, (picture.height - height) / 2 - y]), { class: "small" }),
  );
}

/** @type {(piece: Piece, element: Drawn, selected: Selected) => Child} */
function place(piece, element, { placing, flow, repeated, part }) {
  const { box } = element;
  const fields = ["X", "Y", "Width", "Height"].map((label, index) => {
    const change = (/** @type {number | null} */ mm) =>
      mm !== null && moveElement(box.map((old, at) => (at === index ? mm - old : 0)));
    return field(label, numberInput(Math.round(box[index] * 10) / 10, change, { min: index > 1 ? 0 : null }));
  });
  const formula = Object.entries(placing)
    .map(([key, text]) => `${key}: ${text}`)
    .join("\n");
  return [
    h("div.four", null, fields),
    centring(piece, element),
    formula && h("p.hint", null, formulaMark("Place", formula), " Its place is worked out. Moving it adds to that."),
    flow &&
      h(
        "p.hint",
        null,
        `It follows the others in its ${flow}. `,
        button("Pin it here", () => edit("pin-element", thisElement()), { class: "link" }),
      ),
    repeated && h("p.hint", null, "It is drawn several times, and all change together."),
    part && h("p.hint", null, `It belongs to “${titled(part)}”, and changes wherever that is used.`),
  ];
}

/** @type {(piece: Piece, shown: Property) => Child} */
function condition({ columns }, shown) {
  const formula = shown.formula && shown.formula !== "true";
  const choices = [
    ["", "Every piece"],
    ...columns.map(([name, heading]) => [`column ${name}`, `Pieces that have “${heading}”`]),
    ...(formula ? [["formula", "Those that a formula picks"]] : []),
  ];
  const chosen = shown.column ? `column ${shown.column}` : formula ? "formula" : "";
  const change = (/** @type {string} */ value) =>
    setProperty("if", value ? { column: value.replace("column ", "") } : {});
  return property(
    "if",
    "Shown on",
    formula ? shown : { value: null, set: false },
    select(chosen, choices, change, { "aria-label": "Shown on" }),
  );
}
