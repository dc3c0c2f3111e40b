// What several screens ask for, and the ways from one screen to another.

import { known, use } from "./client.js";
import { editable, set, state } from "./state.js";

export const useFaults = () => use("faults", { options: state.options }, { checked: true });

/** A preview goes on showing the last good pictures while a piece has an error. */
export const lastGood = () => !editable() && !state.draft;

/** The current piece, or the one that a row gives. @param {{row?: number}} [which] */
export function usePiece(which) {
  const { component, index, back, options } = state;
  const element = state.view === "design" ? state.element : "";
  const entries = { component, options, back, element, nth: state.nth, good: lastGood(), ...(which ?? { index }) };
  return use("piece", entries, { checked: true, also: { have: known("piece")?.picture?.key } });
}

/** The piece on the screen, as edits name it. */
export function thisPiece() {
  const piece = known("piece");
  return { component: piece?.component, index: piece?.index, back: piece?.back };
}

export const thisElement = () => ({ ...thisPiece(), element: state.element, nth: state.nth });

/** The table and the design stay on the same piece. @param {string} view */
export function show(view) {
  const piece = known("piece");
  if (piece?.component === state.component && piece.index !== null && view !== state.view) {
    if (state.view === "table") set({ index: piece.index });
    if (state.view === "design") set({ cell: { ...state.cell, at: piece.row }, corner: null, find: "", faulty: false });
  }
  set({ view, page: 1, back: state.back && view !== "table" });
}

/** @param {string} component */
export function chooseComponent(component) {
  set({ component, index: 0, element: "", back: false, cell: { at: 0, column: 0 }, corner: null, zoom: 1 });
}

/** @type {(number: number, noun: string, plural?: string) => string} */
export const counted = (number, noun, plural = `${noun}s`) =>
  `${number.toLocaleString("en")} ${number === 1 ? noun : plural}`;

/** `min_players` is "Min players". @param {string} name */
export const titled = (name) => name.replace(/[_-]/g, " ").replace(/^./u, (first) => first.toUpperCase());
