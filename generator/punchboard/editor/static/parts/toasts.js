// Short notes on what has just happened.

import { h } from "../core/dom.js";
import { set } from "../core/state.js";
import { button, tool } from "./controls.js";

/** @typedef {{bad?: boolean, action?: [string, () => unknown]}} Manner */

/** @type {({text: string} & Manner) | null} */
let shown = null;
let timer = 0;

/** @type {(text: string, manner?: Manner) => void} */
export function toast(text, manner = {}) {
  shown = { text, ...manner };
  clearTimeout(timer);
  timer = setTimeout(dismiss, manner.bad || manner.action ? 12000 : 7000);
  set();
}

function dismiss() {
  shown = null;
  set();
}

export function toasts() {
  const [label, action] = shown?.action ?? [];
  const act = () => {
    dismiss();
    action?.();
  };
  return h(
    "div.toasts",
    { role: "status" },
    shown &&
      h(
        "div.toast",
        { class: shown.bad && "bad" },
        h("p", null, shown.text),
        label && button(label, act),
        tool("close", "Dismiss", dismiss),
      ),
  );
}
