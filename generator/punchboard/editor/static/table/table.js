// The table, beside the piece of its current row.

import { known, refusal, use } from "../core/client.js";
import { h } from "../core/dom.js";
import { edit, remove } from "../core/edits.js";
import { counted, show, usePiece } from "../core/game.js";
import { editable, set, state } from "../core/state.js";
import { chooseColor, chooseIcon } from "../design/pickers.js";
import { button, empty, finder, tool, waiting } from "../parts/controls.js";
import { askName, openDialog } from "../parts/dialogs.js";
import { addFiles, chooseFiles, PICTURES } from "../parts/files.js";
import { glyph } from "../parts/glyphs.js";
import { componentMenu } from "../parts/shell.js";
import { sidePiece } from "../parts/side-piece.js";
import { block, cursorRow, fillBlock, named, selectedRows } from "./cells.js";
import { firstWanted, grid } from "./grid.js";

/** @type {Record<string, string>} */
const LOCKED = {
  workbook: "A workbook is never rewritten. Save it in your spreadsheet program, and the pieces follow.",
  link: "A Google sheet is never rewritten. Change it there, and the pieces follow when you come back.",
  pictures: "These pieces are a folder of pictures. Drop more here to add to it.",
};

/** @param {Game} game */
export function tableScreen(game) {
  const { component, find, faulty } = state;
  const latest = use("table", { component, find, faulty, from: firstWanted() }, { checked: true });
  const table = latest?.component === component ? latest : undefined;
  const row = table && cursorRow(table)?.row;
  const writable = Boolean(table && editable() && !table.locked);
  return [
    h(
      "div.toolbar",
      null,
      componentMenu(game),
      table && writable && table.rows > 0 && tools(table),
      h("span.spacer"),
      finder(),
    ),
    h(
      "div.split",
      null,
      h("div.table-pane", null, table ? content(table, writable) : waiting(refusal("table"))),
      sidePiece(usePiece(row === undefined ? undefined : { row })),
    ),
  ];
}

/** @type {(table: Table, writable: boolean) => Child} */
function content(table, writable) {
  if (!table.columns.length) {
    const why = h("p", null, "They all come from one design. Give them rows, and each can say something different.");
    return empty(
      "These pieces have no table",
      why,
      writable && button("Add a row", () => edit("add-row"), { class: "strong", glyph: "plus" }),
    );
  }
  const copy =
    editable() &&
    table.locked !== "pictures" &&
    button("Copy to CSV and edit here", () => edit("copy-to-csv"), { class: "small" });
  const rows =
    table.shown === table.rows ? counted(table.rows, "row") : `${table.shown} of ${counted(table.rows, "row")}`;
  return [
    table.locked && h("div.banner", null, glyph("lock"), h("p", null, LOCKED[table.locked]), copy),
    grid(table, writable, (column) => columnMenu(table.columns[column])),
    h(
      "div.table-foot",
      null,
      h("span", null, [rows, table.file].filter(Boolean).join(" · ")),
      writable && cellPicker(table),
      editable() &&
        table.locked !== "pictures" &&
        button("How it is read", () => show("reading"), { class: "quiet small", glyph: "roles" }),
    ),
  ];
}

/** Icons and colours are chosen by sight, for all the cells that are selected. @param {Table} table */
function cellPicker(table) {
  const { left, right } = block(table);
  const { role, heading } = table.columns[left];
  const [cell, props] = [cursorRow(table)?.cells[left], { class: "small", glyph: /** @type {const} */ ("design") }];
  const fill = (/** @type {string} */ text) => fillBlock(known("table") ?? table, text);
  if (left !== right || cell === undefined) return null;
  if (role === "icon") return button("Choose an icon", () => chooseIcon(fill), props);
  return role === "color" && button("Choose a colour", () => chooseColor(heading, cell, fill), props);
}

/** @param {Table} table */
function tools(table) {
  const rows = () => named(selectedRows(table));
  /** @param {boolean} copy */
  const add = async (copy) => {
    const outcome = await edit("add-row", { ...rows(), copy });
    if (outcome) set({ cell: { ...state.cell, at: outcome.row ?? 0 }, corner: null, find: "", faulty: false });
    document.getElementById("grid")?.focus();
  };
  const drop = async () => {
    const some = rows();
    if (await remove("remove-rows", some, `Removed ${counted(some.rows.length, "row")}.`)) set({ corner: null });
  };
  const art = () => chooseFiles(PICTURES, (files) => addFiles(files, { row: cursorRow(table)?.row }), true);
  return [
    h("span.divider"),
    button("Add row", () => add(false), { glyph: "plus", class: "quiet" }),
    tool("copy", "Copy rows", () => add(true), { disabled: !table.shown }),
    tool("trash", "Remove rows", drop, { disabled: !table.shown }),
    h("span.divider"),
    button("Add column", () => addColumn("Add a column", ""), { glyph: "plus", class: "quiet" }),
    button("Add art", art, { glyph: "image", class: "quiet" }),
  ];
}

/** @type {(title: string, heading: string, field?: string) => void} */
function addColumn(title, suggested, field) {
  askName(title, "Heading", suggested, async (heading) => {
    if (await edit("add-column", { heading, field }))
      set({ cell: { ...state.cell, column: Number.MAX_SAFE_INTEGER }, corner: null });
  });
}

/** @param {Table["columns"][0]} column */
function columnMenu({ field, heading }) {
  /** @type {[string, import("../parts/glyphs.js").Glyph, () => unknown][]} */
  const actions = [
    [
      "Rename",
      "design",
      () =>
        askName("Rename the column", "Heading", heading, (typed) => edit("rename-column", { field, heading: typed })),
    ],
    ["Copy", "copy", () => addColumn("Copy the column", `${heading} 2`, field)],
    ["Choose what it is on the piece", "roles", () => show("reading")],
    ["Remove", "trash", () => remove("remove-column", { field }, `Removed the column “${heading}”.`)],
  ];
  /** @param {() => void} close */
  const content = (close) =>
    h(
      "div.menu",
      null,
      actions.map(([label, icon, act], index) =>
        button(label, () => [close(), act()], { glyph: icon, class: "quiet", autofocus: !index }),
      ),
    );
  openDialog({ title: `Column “${heading}”`, content });
}
