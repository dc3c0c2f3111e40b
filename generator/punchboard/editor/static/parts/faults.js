// The faults, along the bottom of every screen. Each leads to its cause.

import { h } from "../core/dom.js";
import { edit } from "../core/edits.js";
import { chooseComponent, counted, useFaults } from "../core/game.js";
import { editable, set, state } from "../core/state.js";
import { findCounts } from "../screens/solve.js";
import { button } from "./controls.js";
import { addFiles, chooseFiles, PICTURES } from "./files.js";
import { glyph } from "./glyphs.js";

/** @param {Fault} fault @returns {[string, () => void] | null} */
function lead({ piece, cell, table, check, file, line }) {
  /** @type {(component: string, changes: Parameters<typeof set>[0]) => () => void} */
  const go = (component, changes) => () => {
    chooseComponent(component);
    set({ find: "", faulty: false, ...changes });
  };
  if (piece) {
    const { component, index, back, element } = piece;
    return [
      "Show the piece",
      go(component, { view: "design", index, back, element: element ?? "", nth: 0, draft: !editable() }),
    ];
  }
  if (cell) return ["Show the row", go(cell.component, { view: "table", cell: { at: cell.row, column: 0 } })];
  if (table && editable()) return ["See how it was read", go(table, { view: "reading" })];
  if (check) return ["Show the check", () => set({ view: "checks" })];
  return line ? ["Show the line", () => set({ view: "source", file, line })] : null;
}

/** The one obvious way out, if there is one. @param {Fault} fault @returns {[string, () => unknown] | null} */
function remedy({ code, severity, piece, hint }) {
  if (!editable()) return null;
  if (code === "check-failed" && hint.includes("solve")) return ["Find counts that pass", findCounts];
  if (code === "missing-picture" && piece) {
    const add = (/** @type {import("./files.js").Upload[]} */ files) =>
      addFiles(files, { component: piece.component, row: piece.row });
    return ["Choose the pictures", () => chooseFiles(PICTURES, add, true)];
  }
  return severity === "warning" && (!piece || piece.element)
    ? ["It is meant so", () => edit("accept-warning", { ...piece, code })]
    : null;
}

/** @type {(fault: Fault, here?: boolean) => VNode} `here`: its piece is on the screen already. */
export function faultLine(fault, here = false) {
  const actions = [here ? null : lead(fault), remedy(fault)];
  const point = () => set({ element: fault.piece?.element ?? "", nth: 0 });
  if (here && state.view === "design" && editable() && fault.piece?.element && !state.element)
    actions.unshift(["Select it", point]);
  return h(
    "li.fault",
    { class: fault.severity },
    glyph(fault.severity),
    h("p", null, h("span.unseen", null, `${fault.severity}: `), fault.text, " ", h("span.muted", null, fault.advice)),
    h(
      "div.fault-actions",
      null,
      actions.map((action) => action && button(...action, { class: "small" })),
    ),
  );
}

/** Beside their piece. One of each kind stands for the rest. @param {Fault[]} faults */
export function faultCards(faults) {
  const firsts = faults.filter((fault, index) => faults.findIndex(({ code }) => code === fault.code) === index);
  const lines = firsts.map((fault) => faultLine(fault, true));
  return lines.length > 0 && h("ul.fault-cards", { tabindex: 0, "aria-label": "Faults of this piece" }, lines);
}

export function faultBar() {
  const found = useFaults();
  const { checking, progress = 0 } = state.status ?? {};
  const { errors = 0, warnings = 0, faults = [], checks = [] } = found ?? {};
  const counts = [errors && counted(errors, "error"), warnings && counted(warnings, "warning")].filter(Boolean);
  const level = errors ? "error" : warnings ? "warning" : checking || !found ? "unknown" : "good";
  const open = state.faultsOpen && faults.length > 0;
  const [passed, waived] = ["passed", "waived"].map((kind) => checks.filter(({ status }) => status === kind).length);
  const badge = h(
    "button.badge",
    { id: "state", type: "button", class: level, "aria-expanded": open, onclick: () => set({ faultsOpen: !open }) },
    level === "unknown" ? h("span.spinner") : glyph(level === "good" ? "tick" : level),
    counts.join(", ") || (level === "good" ? "No faults" : "Checking"),
    faults.length > 0 && glyph(open ? "down" : "up"),
  );
  const tally = `Checks: ${passed} of ${checks.length - waived} pass${waived ? `, ${waived} waived` : ""}`;
  const unlisted = errors + warnings - faults.length;
  return h(
    "footer.fault-bar",
    { "aria-busy": Boolean(checking) },
    checking && h("div.progress", { style: `width: ${Math.max(progress * 100, 4)}%` }),
    open &&
      h(
        "ul.fault-list",
        { id: "faults" },
        faults.map((fault) => faultLine(fault)),
        unlisted > 0 && h("li.fault", null, `And ${unlisted} more.`),
      ),
    h(
      "div.fault-strip",
      null,
      badge,
      h("ul.first-fault", null, !open && faults[0] && faultLine(faults[0])),
      checks.length > 0 && button(tally, () => set({ view: "checks" }), { class: "quiet small" }),
    ),
  );
}
