// The block of cells that is selected, and what can be done to it.

import { edit } from "../core/edits.js";
import { set, state } from "../core/state.js";
import { toast } from "../parts/toasts.js";

/** @type {(table: Table, at: number) => Row | undefined} */
export const rowAt = (table, at) => table.some[at - table.from];

/** @param {Table} table */
export function cursor({ shown, columns }, { at, column } = state.cell) {
  return { at: Math.max(Math.min(at, shown - 1), 0), column: Math.max(Math.min(column, columns.length - 1), 0) };
}

/** @param {Table} table */
export const cursorRow = (table) => rowAt(table, cursor(table).at);

/** @param {Table} table */
export function block(table) {
  const [one, other] = [cursor(table), cursor(table, state.corner ?? state.cell)];
  const [top, bottom] = [Math.min(one.at, other.at), Math.max(one.at, other.at)];
  return { top, bottom, left: Math.min(one.column, other.column), right: Math.max(one.column, other.column) };
}

/** @param {Table} table */
export function selectedRows(table) {
  const { top, bottom } = block(table);
  return table.some.slice(Math.max(top - table.from, 0), bottom + 1 - table.from);
}

/** Rows as a message names them. What each held finds it again, should another program have moved it. @param {Row[]} rows */
export const named = (rows) => ({ rows: rows.map(({ row }) => row), was: rows.map(({ cells }) => [...cells]) });

/** Shows them at once, and takes them back if they are refused. @type {(table: Table, rows: Row[], column: number, cells: string[][], more?: Entries) => Promise<void>} */
export async function putCells(table, rows, column, cells, more) {
  const some = named(rows);
  const saved = edit("set-cells", {
    ...some,
    component: table.component,
    field: table.columns[column].field,
    cells,
    ...more,
  });
  rows.forEach((row, index) => {
    row.cells = row.cells.map((old, at) => cells[index]?.[at - column] ?? old);
  });
  set();
  if (await saved) return;
  rows.forEach((row, index) => {
    row.cells = some.was[index];
  });
  set();
}

/** @type {(table: Table, text: string) => void} */
export function fillBlock(table, text) {
  const { left, right } = block(table);
  const rows = selectedRows(table);
  putCells(
    table,
    rows,
    left,
    rows.map(() => Array(right - left + 1).fill(text)),
  );
}

/** As spreadsheets put a block on the clipboard. @param {Table} table */
export function copiedBlock(table) {
  const { left, right } = block(table);
  const quoted = (/** @type {string} */ text) => (/[\t\n"]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  return selectedRows(table)
    .map(({ cells }) =>
      cells
        .slice(left, right + 1)
        .map(quoted)
        .join("\t"),
    )
    .join("\n");
}

/** One value fills the whole selection. A longer block runs on, into new rows if it must. @type {(table: Table, text: string) => void} */
export function pasteBlock(table, text) {
  const { top, left } = block(table);
  const cells = parsedBlock(text);
  if (cells.length === 1 && cells[0].length === 1) {
    fillBlock(table, cells[0][0]);
    return;
  }
  const rows = table.some.slice(top - table.from, top - table.from + cells.length);
  if (rows.length === Math.min(cells.length, table.shown - top)) {
    putCells(table, rows, left, cells);
  } else if (table.shown === table.rows) {
    const all = cells.map((_, index) => top + index).filter((row) => row < table.rows);
    putCells(table, rows, left, cells, { rows: all });
  } else {
    toast("Clear Find and “Only faulty” before you paste so many rows.", { bad: true });
  }
}

/** @param {string} text */
export function parsedBlock(text) {
  /** @type {string[][]} */
  const rows = [[]];
  const cell = /(?:"((?:[^"]|"")*)"(?=[\t\n])|([^\t\n]*))([\t\n])/gy;
  for (const [, quoted, bare, end] of text.replace(/\r\n?/g, "\n").replace(/\n?$/, "\n").matchAll(cell)) {
    rows[rows.length - 1].push(quoted?.replaceAll('""', '"') ?? bare);
    if (end === "\n") rows.push([]);
  }
  return rows.slice(0, -1);
}
