// What can be done to the selected element, by a button or by a key.

import { known } from "../core/client.js";
import { edit, remove } from "../core/edits.js";
import { thisElement, thisPiece, titled } from "../core/game.js";
import { set, state } from "../core/state.js";

/** @param {Piece} piece */
export function selection({ elements }) {
  const alike = elements.filter(({ id }) => id === state.element);
  return alike.find(({ nth }) => nth === state.nth) ?? alike.at(0);
}

/** @param {Drawn | undefined} element */
export const pick = (element) => set({ element: element?.id ?? "", nth: element?.nth ?? 0, contentWanted: false });

/** As soon as the selected element's values are on the screen. */
export const focusContent = () => set({ contentWanted: true });

/** @param {Outcome | null} outcome */
function pickNew(outcome) {
  if (!outcome?.element) return;
  set({ element: outcome.element, nth: 0 });
  document.getElementById("stage")?.focus();
}

/** @param {Entries} entries */
export const addElement = async (entries) => pickNew(await edit("add-element", { ...thisPiece(), ...entries }));

export const copyElement = async () => pickNew(await edit("copy-element", thisElement()));

export async function removeElement() {
  const name = titled(known("piece")?.selected?.name ?? "it");
  if (await remove("remove-element", thisElement(), `Removed “${name}”.`)) pick(undefined);
}

/** @param {"later" | "earlier" | "last" | "first"} to */
export const orderElement = (to) => edit("order-element", { ...thisElement(), to });

/** @type {(by: number[], more?: Entries) => Promise<Outcome | null>} */
export const moveElement = (by, more) => edit("move-element", { ...thisElement(), by, ...more });

/** @type {(key: string, how: Entries) => Promise<Outcome | null>} */
export const setProperty = (key, how) => edit("set-property", { ...thisElement(), key, ...how });
