// One value of an element: its label, its control, and the formula behind it if there is one.

import { h } from "../core/dom.js";
import { edit } from "../core/edits.js";
import { thisElement } from "../core/game.js";
import { field, select } from "../parts/controls.js";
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

let timer = 0;

/** Shows on the piece as it is typed. @type {(words: string, columns: Piece["columns"]) => Child} */
export function wordsField(words, columns) {
  /** @type {(typed: string, pause: number) => void} */
  const save = (typed, pause) => {
    const message = { ...thisElement(), key: "text", words: typed, join: true };
    clearTimeout(timer);
    if (pause) timer = setTimeout(() => edit("set-property", message), pause);
    else edit("set-property", message);
  };
  /** @param {string} heading */
  const insert = (heading) => {
    const box = /** @type {HTMLTextAreaElement} */ (document.getElementById("content"));
    box.focus();
    box.setRangeText(`{${heading}}`, box.selectionStart, box.selectionEnd, "end");
    save(box.value, 0);
  };
  /** @type {Props} */
  const props = {
    id: "content",
    "aria-label": "Words",
    dir: "auto",
    rows: 3,
    value: words,
    onfocus: (event) => words === "Your text" && event.currentTarget.select(),
    oninput: (event) => save(event.currentTarget.value, 200),
    onchange: (event) => save(event.currentTarget.value, 0),
  };
  const headings = [["", "Put a column among the words…"], ...columns.map(([, heading]) => heading)];
  return [
    h("textarea", props),
    columns.length > 0 && select("", headings, insert, { "aria-label": "Put a column among the words" }),
  ];
}
