// The grid of cells. Only the rows near the screen are in the page, so a table may be of any length.

import { known } from "../core/client.js";
import { h } from "../core/dom.js";
import { edit } from "../core/edits.js";
import { editable, set, state } from "../core/state.js";
import { hasDialog } from "../parts/dialogs.js";
import { glyph } from "../parts/glyphs.js";
import { markupKey, markupTools } from "../parts/markup.js";
import { toast } from "../parts/toasts.js";
import { ROLE_NAMES } from "../screens/reading.js";
import { block, copiedBlock, cursor, cursorRow, fillBlock, pasteBlock, putCells, rowAt } from "./cells.js";

const ROW = 36;
const HEAD = 48;
/** The roles of columns whose cells are not printed as words. */
const NO_WORDS = ["count", "art", "icon", "color", "front", "back"];
/** The first row on the screen. */
let first = 0;
/** The cell that is being typed in. @type {{row: Row, column: number, text: string, seen?: number, focused?: boolean} | null} */
let typing = null;
/** The cursor that was last scrolled to. */
let revealed = "";

export const firstWanted = () => Math.max(Math.floor(first / 50) * 50 - 50, 0);

/** @type {(table: Table, writable: boolean, menu: (column: number) => void) => VNode} */
export function grid(table, writable, menu) {
  const { at, column } = cursor(table);
  const widths = table.columns.map(({ heading, length }) =>
    Math.min(Math.max(length * 7.2 + 30, heading.length * 8 + 48, 84), 360),
  );
  const start = Math.max(first - 5, 0);
  const count = Math.max(Math.min(Math.ceil(innerHeight / ROW) + 10, table.shown - start), 0);
  const rows = Array.from({ length: count }, (_, index) => gridRow(table, start + index, writable));
  const heads = table.columns.map(({ heading, role }, index) => {
    const label = [
      h("b", null, heading),
      " ",
      h("small", null, (table.themed || role === "count") && ROLE_NAMES[role]?.[0]),
    ];
    const opener = h(
      "button",
      { type: "button", "aria-haspopup": "dialog", onclick: () => menu(index) },
      label,
      glyph("down"),
    );
    return h(
      "div.head",
      { role: "columnheader", class: index === column && "current" },
      writable ? opener : h("div", null, label),
    );
  });
  /** @type {Props} */
  const props = {
    id: "grid",
    key: table.component,
    role: "grid",
    tabindex: 0,
    "aria-label": "Table",
    "aria-readonly": !writable,
    "aria-rowcount": table.shown + 1,
    "aria-activedescendant": at >= start && at < start + count ? `cell-${at}-${column}` : null,
    style: `--columns: 52px ${widths.map((width) => `minmax(${width}px, ${width}fr)`).join(" ")}; --width: ${widths.reduce((a, b) => a + b, 52)}px`,
    onscroll: (event) => scrolled(event.currentTarget),
    onkeydown: (event) => event.target === event.currentTarget && pressed(event, table, writable),
    ref: (element) => reveal(element, table),
  };
  return h(
    "div.grid",
    props,
    h(
      "div.grid-row.heads",
      { role: "row", "aria-rowindex": 1 },
      h("div.head.number", { role: "columnheader" }, h("span.unseen", null, "Row")),
      heads,
    ),
    h(
      "div.grid-rows",
      { role: "rowgroup", style: `height: ${table.shown * ROW}px; padding-top: ${start * ROW}px` },
      rows,
    ),
  );
}

/** @type {(table: Table, at: number, writable: boolean) => VNode} */
function gridRow(table, at, writable) {
  const row = rowAt(table, at);
  const here = cursor(table);
  const { top, bottom, left, right } = block(table);
  const cells = table.columns.map((_, column) => {
    const current = at === here.at && column === here.column;
    const text = row?.cells[column] ?? "";
    /** @type {Props} */
    const props = {
      id: `cell-${at}-${column}`,
      role: "gridcell",
      class: current && "current",
      "data-cell": `${at} ${column}`,
      "aria-selected": at >= top && at <= bottom && column >= left && column <= right,
      onmousedown: (event) => (current && typing) || [finish(table), moveTo(table, at, column, event.shiftKey)],
      onmouseenter: (event) => event.buttons === 1 && !typing && moveTo(table, at, column, true),
      ondblclick: () => (writable ? !typing && begin(table) : sayLocked(table)),
    };
    const swatch = /^#[0-9a-f]{3,8}$/i.test(text) && h("i.swatch", { style: `background: ${text}` });
    return h(
      "div.cell",
      props,
      h("span", { dir: "auto" }, swatch, text.slice(0, 200).replace(/\n/g, " ↵ ")),
      current && typing && cellField(table),
    );
  });
  /** @param {MouseEvent} event */
  const whole = (event) =>
    set({
      cell: { at, column: 0 },
      corner: { at: event.shiftKey ? (state.corner ?? here).at : at, column: table.columns.length },
    });
  const fault = row?.fault && [glyph(row.fault), h("span.unseen", null, row.fault)];
  const number = h(
    "div.number",
    { role: "rowheader", class: row?.fault, onmousedown: whole },
    fault,
    row ? row.row + 1 : "…",
  );
  return h(
    "div.grid-row",
    { key: at, role: "row", "aria-rowindex": at + 2, class: at === here.at && "current" },
    number,
    cells,
  );
}

/** @param {Table} table */
function cellField(table) {
  const open = /** @type {NonNullable<typeof typing>} */ (typing);
  const box = h("textarea", {
    id: "typed",
    "aria-label": table.columns[open.column]?.heading,
    dir: "auto",
    value: open.text,
    oninput: (event) => Object.assign(open, { text: event.currentTarget.value }),
    onblur: () => document.hasFocus() && !hasDialog() && queueMicrotask(() => typing === open && finish(table)),
    onkeydown: (event) => {
      markupKey(event);
      if (
        event.isComposing ||
        !["Enter", "Tab", "Escape"].includes(event.key) ||
        (event.key === "Enter" && event.shiftKey)
      )
        return;
      event.preventDefault();
      if (event.key === "Escape") typing = null;
      finish(table);
      document.getElementById("grid")?.focus();
      const { at, column } = cursor(table);
      moveTo(table, at + Number(event.key === "Enter"), column + (event.key === "Tab" ? (event.shiftKey ? -1 : 1) : 0));
    },
    ref: (element) => {
      if (open.focused) return;
      open.focused = true;
      element.focus();
      /** @type {HTMLTextAreaElement} */ (element).setSelectionRange(open.text.length, open.text.length);
    },
  });
  return h("div.words", null, box, !NO_WORDS.includes(table.columns[open.column]?.role) && markupTools("typed"));
}

/** @param {Table} table */
function sayLocked({ locked }) {
  if (!editable()) toast("This is a preview, so nothing can be changed here.");
  else if (locked !== "pictures")
    toast("To type here, you need a copy of this sheet.", { action: ["Copy to CSV", () => edit("copy-to-csv")] });
}

/** @type {(table: Table, text?: string) => void} */
function begin(table, text) {
  const [row, { column }] = [cursorRow(table), cursor(table)];
  if (row) typing = { row, column, text: text ?? row.cells[column], seen: state.status?.version };
  set({ corner: null });
}

/** @param {Table} table */
function finish(table) {
  const open = typing;
  typing = null;
  if (open && open.text !== open.row.cells[open.column])
    putCells(table, [open.row], open.column, [[open.text]], { seen: open.seen });
  set();
}

/** @type {(table: Table, at: number, column: number, extend?: boolean) => void} */
function moveTo(table, at, column, extend) {
  set({ corner: extend ? (state.corner ?? cursor(table)) : null, cell: cursor(table, { at, column }) });
}

/** @type {(event: KeyboardEvent, table: Table, writable: boolean) => void} */
function pressed(event, table, writable) {
  const { at, column } = cursor(table);
  const command = event.ctrlKey || event.metaKey;
  const step = command ? Number.POSITIVE_INFINITY : 1;
  /** @type {Record<string, Point>} */
  const moves = {
    ArrowUp: [at - step, column],
    ArrowDown: [at + step, column],
    ArrowLeft: [at, column - step],
    ArrowRight: [at, column + step],
    PageUp: [at - 10, column],
    PageDown: [at + 10, column],
    Home: [command ? 0 : at, 0],
    End: [command ? table.shown : at, table.columns.length],
  };
  if (event.key in moves) moveTo(table, ...moves[event.key], event.shiftKey);
  else if (command && !event.altKey) return;
  else if (!writable && (event.key === "Enter" || [...event.key].length === 1)) sayLocked(table);
  else if (!writable) return;
  else if (["Enter", "F2", "Dead", "Process"].includes(event.key)) begin(table);
  else if (["Delete", "Backspace"].includes(event.key)) fillBlock(table, "");
  else if ([...event.key].length === 1) begin(table, event.key);
  else return;
  event.preventDefault();
}

/** @param {HTMLElement} element */
function scrolled({ scrollTop }) {
  const now = Math.floor(scrollTop / ROW);
  if (now === first) return;
  first = now;
  set();
}

/** Scrolls to the cursor when that has moved. @type {(element: HTMLElement, table: Table) => void} */
function reveal(element, table) {
  const { at, column } = cursor(table);
  if (revealed === `${at} ${column}` && element.dataset.shown) return;
  revealed = `${at} ${column}`;
  element.dataset.shown = "yes";
  element.scrollTop = Math.min(Math.max(element.scrollTop, (at + 1) * ROW + HEAD - element.clientHeight), at * ROW);
  const head = /** @type {HTMLElement} */ (element.querySelectorAll(".head")[column + 1]);
  const [least, most] = [head.offsetLeft + head.offsetWidth - element.clientWidth, head.offsetLeft - 52];
  element.scrollLeft = Math.min(Math.max(element.scrollLeft, least), most);
  scrolled(element);
}

/** The cell that files were dropped on, or else the current row. @param {DragEvent} event */
export function cellTarget({ target }) {
  const table = known("table");
  const place = target instanceof Element && target.closest("[data-cell]")?.getAttribute("data-cell");
  if (!table || !place) return { row: table && cursorRow(table)?.row };
  const [at, column] = place.split(" ").map(Number);
  moveTo(table, at, column);
  return { row: rowAt(table, at)?.row, field: table.columns[column].field };
}

for (const name of /** @type {const} */ (["copy", "cut", "paste"])) {
  document.addEventListener(name, (event) => {
    const table = known("table");
    const element = document.activeElement;
    if (!table || element?.id !== "grid" || !event.clipboardData) return;
    event.preventDefault();
    const writable = element.ariaReadOnly === "false";
    const text = event.clipboardData.getData("text/plain");
    if (name !== "paste") event.clipboardData.setData("text/plain", copiedBlock(table));
    if (name === "cut" && writable) fillBlock(table, "");
    if (name === "paste" && writable && text) pasteBlock(table, text);
  });
}
