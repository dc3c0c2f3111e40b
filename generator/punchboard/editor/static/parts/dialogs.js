// Dialogs. The browser's own element keeps the focus inside, and gives it back.

import { h } from "../core/dom.js";
import { set } from "../core/state.js";
import { button, checkbox, field, tool } from "./controls.js";

/**
 * One that stands `beside` the piece leaves that in view.
 * @typedef {{title: string, content: (close: () => void) => Child, wide?: boolean, beside?: boolean, closed?: () => void}} Dialog
 */

/** @type {(Dialog & {key: number, element?: HTMLDialogElement})[]} */
let open = [];
let opened = 0;

/** @param {Dialog} dialog */
export function openDialog(dialog) {
  open.push({ ...dialog, key: opened++ });
  set();
}

export const hasDialog = () => open.length > 0;

export function dialogs() {
  return open.map((dialog) => {
    const close = () => {
      if (!open.includes(dialog)) return;
      open = open.filter((other) => other !== dialog);
      dialog.element?.close();
      dialog.closed?.();
      set();
    };
    /** @type {Props} */
    const props = {
      key: dialog.key,
      class: dialog.wide ? "wide" : dialog.beside && "beside",
      "aria-label": dialog.title,
      onclose: close,
      onpointerdown: (event) => event.target === event.currentTarget && close(),
      ref: (element) => {
        if (dialog.element) return;
        dialog.element = /** @type {HTMLDialogElement} */ (element);
        dialog.element.showModal();
      },
    };
    const head = h("div.dialog-head", null, h("h2", null, dialog.title), tool("close", "Close", close));
    return h("dialog", props, head, h("div.dialog-body", null, dialog.content(close)));
  });
}

/** A form whose last button submits it. @type {(content: Child, label: string, submit: () => unknown, close: () => void) => VNode} */
export function form(content, label, submit, close) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    close();
    submit();
  };
  const actions = h("div.actions", null, button("Cancel", close), button(label, null, { class: "strong" }));
  return h("form.stack", { onsubmit }, content, actions);
}

/** @type {(text: string, choices: string[][], repeats: boolean) => Promise<{choice: string, always: boolean}>} */
export function choose(text, choices, repeats) {
  const answer = { choice: "", always: repeats };
  return new Promise((resolve) => {
    /** @param {() => void} close */
    const content = (close) => {
      const buttons = choices.map(([choice, label], index) => {
        const pick = () => {
          answer.choice = choice;
          close();
        };
        return button(label, pick, { class: "strong", autofocus: index === 0 });
      });
      const again = checkbox("Do the same next time", answer.always, (always) => Object.assign(answer, { always }));
      return h(
        "div.stack",
        null,
        h("p", null, text),
        repeats && again,
        h("div.actions", null, button("Cancel", close), buttons),
      );
    };
    openDialog({ title: "One question first", content, closed: () => resolve(answer) });
  });
}

/** @type {(title: string, label: string, value: string, submit: (text: string) => unknown) => void} */
export function askName(title, label, value, submit) {
  let text = value;
  const box = () =>
    h("input", {
      type: "text",
      value: text,
      required: true,
      autofocus: true,
      onfocus: (event) => event.currentTarget.select(),
      oninput: (event) => {
        text = event.currentTarget.value;
      },
    });
  openDialog({ title, content: (close) => form(field(label, box()), "OK", () => submit(text), close) });
}
