// Buttons and fields, each with a name that a screen reader can say.

import { known } from "../core/client.js";
import { h } from "../core/dom.js";
import { titled } from "../core/game.js";
import { set, state } from "../core/state.js";
import { glyph } from "./glyphs.js";

/** @typedef {Props & {glyph?: import("./glyphs.js").Glyph}} ButtonProps */

/** @type {(label: string, action: (() => unknown) | null, props?: ButtonProps) => VNode} */
export function button(label, action, { glyph: name, ...props } = {}) {
  const own = { type: action ? "button" : "submit", onclick: () => action?.() };
  return h("button.button", { ...own, ...props }, name && glyph(name), h("span", null, label));
}

/** A button that shows only its glyph. @type {(name: import("./glyphs.js").Glyph, label: string, action: () => unknown, props?: Props) => VNode} */
export function tool(name, label, action, props) {
  return h(
    "button.tool",
    { type: "button", "aria-label": label, title: label, onclick: () => action(), ...props },
    glyph(name),
  );
}

/** @type {(label: string, control: Child, props?: Props) => VNode} */
export const field = (label, control, props) => h("label.field", props, h("span.label", null, label), control);

/** The same look, for a control that has a name of its own. @type {(label: string, control: Child) => VNode} */
export const captioned = (label, control) => h("div.field", null, h("span.label", null, label), control);

/** @type {(value: string, choices: (string[] | string)[], change: (value: string) => unknown, props?: Props) => VNode} */
export function select(value, choices, change, props) {
  const options = choices.map((choice) => (typeof choice === "string" ? [choice, choice] : choice));
  return h(
    "select",
    { value, onchange: (event) => change(event.currentTarget.value), ...props },
    options.map(([name, label]) => h("option", { value: name }, label)),
  );
}

/** @type {(value: unknown, change: (value: string) => unknown, props?: Props) => VNode} */
export function input(value, change, props) {
  return h("input", { type: "text", value, onchange: (event) => change(event.currentTarget.value), ...props });
}

/** Null stands for a field that was emptied. @type {(value: unknown, change: (value: number | null) => unknown, props?: Props) => VNode} */
export function numberInput(value, change, props) {
  return input(value, (typed) => change(typed === "" ? null : Number(typed)), {
    type: "number",
    step: "any",
    ...props,
  });
}

/** @type {(label: Child, checked: boolean, change: (checked: boolean) => unknown, props?: Props) => VNode} */
export function checkbox(label, checked, change, props) {
  const box = h("input", {
    type: "checkbox",
    checked,
    onchange: (event) => change(event.currentTarget.checked),
    ...props,
  });
  return h("label.check", null, box, h("span", null, label));
}

/**
 * One of a few, side by side. A choice is its value, its label and perhaps a glyph to show in place of that.
 * @type {(label: string, value: unknown, choices: string[][], change: (value: string) => unknown) => VNode}
 */
export function segments(label, value, choices, change) {
  const each = choices.map(([name, text, icon]) => {
    const props = { type: "button", "aria-pressed": name === value, onclick: () => change(name) };
    return h("button", icon ? { ...props, "aria-label": text, title: text } : props, icon ? glyph(icon) : text);
  });
  return h("div.segments", { role: "group", "aria-label": label }, each);
}

/** @type {(title: string, ...content: Child[]) => VNode} */
export const section = (title, ...content) => h("section.section", { key: title }, h("h2", null, title), content);

/** @type {(title: string, ...content: Child[]) => VNode} */
export const empty = (title, ...content) => h("div.empty", null, h("h2", null, title), content);

export const waiting = (text = "Working…") => h("p.waiting", null, h("span.spinner"), text);

/** Find, and the filter for faulty pieces. */
export function finder() {
  const from = { page: 1, cell: { ...state.cell, at: 0 }, corner: null };
  const box = h("input", {
    type: "search",
    "aria-label": "Find",
    placeholder: "Find",
    value: state.find,
    oninput: (event) => set({ find: event.currentTarget.value, ...from }),
  });
  return [
    h("div.finder", null, glyph("find"), box),
    checkbox("Only faulty", state.faulty, (faulty) => set({ faulty, ...from })),
  ];
}

/** A menu for each of the game's options, such as the number of players. */
export function variantMenus(props = { class: "inline" }) {
  return (known("game")?.options ?? []).map(({ name, values, default: usual }) => {
    const chosen = values.includes(state.options[name]) ? state.options[name] : (usual ?? "");
    const choices = usual === null ? [["", "All"], ...values] : values;
    const change = (/** @type {string} */ value) => set({ options: { ...state.options, [name]: value }, page: 1 });
    return field(titled(name), select(chosen, choices, change), props);
  });
}
