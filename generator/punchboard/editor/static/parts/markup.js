// Bold, italics and icons among words, for those who do not know how these are typed.

import { h } from "../core/dom.js";
import { chooseIcon } from "../design/pickers.js";
import { tool } from "./controls.js";

/** @type {Record<string, string>} */
const MARKERS = { b: "**", i: "*" };

/** As if it were typed over the selection. @type {(box: HTMLTextAreaElement, text: string) => void} */
export function insert(box, text) {
  box.focus();
  box.setRangeText(text, box.selectionStart, box.selectionEnd, "end");
  box.dispatchEvent(new Event("input"));
}

/** Round the selection, or else the word at the caret. Again, it takes them away. @type {(box: HTMLTextAreaElement, marker: string) => void} */
function mark(box, marker) {
  const { value } = box;
  let [start, end] = [box.selectionStart, box.selectionEnd];
  const edge = start === end ? /[\p{L}\p{N}*]/u : /\*/;
  while (edge.test(value.charAt(start - 1))) start--;
  while (edge.test(value.charAt(end))) end++;
  // A marker counts only where it touches a word.
  const [, before, open, words, close, after] = value.slice(start, end).match(/^(\s*)(\**)(.*?)(\**)(\s*)$/s) ?? [];
  if (!words) return;
  const had = Math.min(open.length, close.length, 3);
  const stars = "*".repeat(had ^ marker.length);
  box.setSelectionRange(start, end);
  insert(box, before + open.slice(had) + stars + words + stars + close.slice(had) + after);
  const first = start + before.length + open.length - had + stars.length;
  box.setSelectionRange(first, first + words.length);
}

/** @param {HTMLTextAreaElement} box */
function addIcon(box) {
  const { value, selectionStart: start, selectionEnd: end } = box;
  // One that touches a letter would print as typed.
  const [before, after] = [start - 1, end].map((at) => (/\p{L}/u.test(value.charAt(at)) ? " " : ""));
  chooseIcon((name) => {
    box.setSelectionRange(start, end);
    insert(box, `${before}:${name}:${after}`);
  });
}

/** Ctrl+B and Ctrl+I. @param {KeyboardEvent} event */
export function markupKey(event) {
  if (!(event.ctrlKey || event.metaKey) || !Object.hasOwn(MARKERS, event.key)) return;
  event.preventDefault();
  mark(/** @type {HTMLTextAreaElement} */ (event.target), MARKERS[event.key]);
}

/** For the text area that has this id. @param {string} id */
export function markupTools(id) {
  const box = () => /** @type {HTMLTextAreaElement} */ (document.getElementById(id));
  return h(
    "div.cluster.markup",
    { onmousedown: (event) => event.preventDefault() },
    tool("bold", "Make the selected words bold", () => mark(box(), MARKERS.b)),
    tool("italic", "Make the selected words italic", () => mark(box(), MARKERS.i)),
    tool("icon", "Put an icon among the words", () => addIcon(box())),
  );
}
