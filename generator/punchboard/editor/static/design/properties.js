// One value of an element: its label, its control, and the formula behind it if there is one.

import { h } from "../core/dom.js";
import { field } from "../parts/controls.js";
import { form, openDialog } from "../parts/dialogs.js";
import { setProperty } from "./actions.js";

/** @type {(key: string, label: string, shown: Property | undefined, control: Child) => Child} */
export function property(key, label, shown, control) {
  if (!shown) return null;
  const mark = shown.formula && formulaMark(label, shown.formula, (formula) => setProperty(key, { formula }));
  return h("div.field", { key }, h("span.label", null, label, mark), control);
}

/** Says that a value is worked out, and shows how. @type {(label: string, formula: string, change?: (formula: string) => unknown) => VNode} */
export function formulaMark(label, formula, change) {
  let typed = formula;
  /** @param {() => void} close */
  const content = (close) => {
    const box = h("textarea.code", {
      rows: 5,
      value: typed,
      readonly: !change,
      spellcheck: "false",
      oninput: (event) => (typed = event.currentTarget.value),
    });
    const about = h(
      "p.muted",
      null,
      `This is worked out for each piece. ${change ? "Choosing a plain value in its place replaces the formula." : "A drag never replaces it."}`,
    );
    return change
      ? form([about, field("Formula", box)], "Save", () => typed === formula || change(typed), close)
      : h("div.stack", null, about, field("Formula", box));
  };
  const props = {
    type: "button",
    title: formula,
    "aria-label": `The formula for ${label}`,
    onclick: () => openDialog({ title: label, content }),
  };
  return h("button.formula", props, "ƒ");
}
