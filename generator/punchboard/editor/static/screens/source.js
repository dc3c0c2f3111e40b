// The game's files as text, with the faults at their lines. What is typed is saved after a short pause.

import { afterPause, forget, refusal, use } from "../core/client.js";
import { h } from "../core/dom.js";
import { edit } from "../core/edits.js";
import { useFaults, usePiece } from "../core/game.js";
import { editable, set, state } from "../core/state.js";
import { button, empty, select, waiting } from "../parts/controls.js";
import { glyph } from "../parts/glyphs.js";
import { sidePiece } from "../parts/side-piece.js";

const PAUSE_MS = 500;
const LINE = 20;
const TOKENS = /((?<=^|\s)#\s.*|^#.*)|(\{[{%].*?[}%]\})|((?<=^[\s-]*|[{,]\s*)[\w-]+(?=:(?:\s|$)))/g;

/** Text that the engine has not sent back yet, with the digest of what it was typed into. @type {{file: string, text: string, digest: string, saved: boolean, join: boolean} | null} */
let draft = null;
/** While a save waits for a pause. @type {(() => void) | null} */
let callOff = null;
let saving = Promise.resolve();

addEventListener("beforeunload", (event) => draft && !draft.saved && [save(), event.preventDefault()]);

/** @param {Game} game */
export function sourceScreen(game) {
  const source = use("source", { file: state.file });
  if (!source) return waiting(refusal("source"));
  if (draft?.saved && (draft.file !== source.file || draft.digest === source.digest)) draft = null;
  const faults = (useFaults()?.faults ?? []).filter(({ file }) => file === source.file);
  const writable = editable() && !game.bundled;
  const addRules = async () => set({ file: (await edit("add-rulebook"))?.file ?? state.file });
  const bar = h(
    "div.toolbar",
    null,
    source.files.length > 0 &&
      select(source.file, source.files, (file) => [save(), set({ file })], { "aria-label": "File" }),
    editable() &&
      state.status?.loads &&
      !game.rulebook &&
      button("Add a rulebook", addRules, { glyph: "plus", class: "quiet" }),
    h("span.spacer"),
    editable() && game.bundled && button("Make my own copy, to type in", () => edit("copy-kit"), { glyph: "copy" }),
    writable &&
      (draft && !draft.saved ? button("Save now", save, { class: "small" }) : h("p.muted", null, "Saved as you type")),
  );
  const text = draft?.file === source.file ? draft.text : source.text;
  const none = source.file ? "This file is too long to show as text" : "This game has no text files yet";
  const pane =
    text === null
      ? empty(none, h("p", null, "Its table is under Table."))
      : [editor(source, text, faults, writable), faultList(faults)];
  return [
    bar,
    h("div.split", null, h("div.source-pane", null, pane), game.components.length > 0 && sidePiece(usePiece(), true)),
  ];
}

/** @type {(source: Source, text: string, faults: Fault[], writable: boolean) => VNode} */
function editor({ file, digest }, text, faults, writable) {
  const lines = text.split("\n");
  const marked = lines.map((line, index) => {
    const fault = faults.find((found) => found.line === index + 1);
    return h(
      "div",
      { class: fault?.severity },
      lines.length < 3000 && /\.ya?ml$/.test(file) ? coloured(line) : line,
      fault && h("em", null, fault.message),
    );
  });
  /** @type {Props} */
  const props = {
    key: file,
    "aria-label": `The text of ${file}`,
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    readonly: !writable,
    value: text,
    oninput: (event) => {
      if (draft?.file !== file) draft = { file, digest, text, saved: false, join: false };
      Object.assign(draft, { text: event.currentTarget.value, saved: false });
      callOff?.();
      callOff = afterPause(save, PAUSE_MS);
    },
    onblur: () => callOff && save(),
    onkeydown: (event) => event.key === "s" && (event.ctrlKey || event.metaKey) && [event.preventDefault(), save()],
    ref: (element) => {
      if (!state.line || state.file !== file) return;
      const start = lines.slice(0, state.line - 1).join("\n").length + Number(state.line > 1);
      /** @type {HTMLTextAreaElement} */ (element).setSelectionRange(start, start);
      element.focus({ preventScroll: true });
      element.closest(".source")?.scrollTo(0, (state.line - 6) * LINE);
      state.line = 0;
    },
  };
  return h(
    "div.source",
    { key: file },
    h("div.source-text", null, h("div.lines", { "aria-hidden": true }, marked), h("textarea", props)),
  );
}

/** @param {string} line */
function coloured(line) {
  return line
    .split(TOKENS)
    .flatMap((part, index) =>
      !part ? [] : index % 4 ? h("span", { class: ["comment", "template", "key"][(index % 4) - 1] }, part) : part,
    );
}

/** @param {Fault[]} faults */
function faultList(faults) {
  const lines = faults.map(({ severity, file, line, message, hint }) =>
    h(
      "li.fault",
      { class: severity },
      glyph(severity),
      h("p", null, message, " ", h("span.muted", null, hint)),
      line && button(`Line ${line}`, () => set({ file, line }), { class: "small" }),
    ),
  );
  return faults.length > 0 && h("ul.fault-list", { "aria-label": "Faults of this file" }, lines);
}

/** One save follows another, since each starts from the digest that the last gave. */
function save() {
  callOff?.();
  callOff = null;
  const mine = draft;
  saving = saving.then(async () => {
    if (!mine || mine.saved) return;
    const { file, text, digest, join } = mine;
    const outcome = await edit("set-source", { file, text, digest, join });
    if (outcome?.digest) Object.assign(mine, { digest: outcome.digest, saved: mine.text === text, join: true });
    else if (outcome && draft === mine) [draft] = [null, forget("source")]; // the other version was chosen
    set();
  });
}
