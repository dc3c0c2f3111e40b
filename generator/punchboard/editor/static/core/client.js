// Asks the engine, and keeps its answers up to date.

import { send } from "../transport.js";
import { set, state } from "./state.js";

const POLL_MS = 200;

/** @typedef {{result?: unknown, refused?: string, question?: Question, status: Status, data: Blob}} Answer */

let awaited = 0;
export const settled = () => awaited === 0;

/** @type {(type: string, entries?: Entries, data?: Blob) => Promise<Answer>} */
export async function exchange(type, entries, data) {
  const reply = await send(JSON.stringify({ type, ...entries }), data);
  /** @type {Answer} */
  const answer = { ...JSON.parse(reply.json), data: reply.data };
  const overtaken = state.status && !state.stopped && answer.status.version < state.status.version;
  const same = !state.stopped && JSON.stringify(answer.status) === JSON.stringify(state.status);
  if (!overtaken && !same) set({ status: answer.status, stopped: false });
  return answer;
}

/** The check of the whole game waits for this. @type {<T>(work: Promise<T>) => Promise<T>} */
export async function awaiting(work) {
  awaited++;
  try {
    return await work;
  } finally {
    awaited--;
    set();
  }
}

/** Starts work after a pause in typing, which is awaited too. Gives the way to call it off. @type {(work: () => unknown, ms: number) => () => void} */
export function afterPause(work, ms) {
  let callOff = () => {};
  const pause = new Promise((end) => {
    const timer = setTimeout(() => end(work()), ms);
    callOff = () => end(clearTimeout(timer));
  });
  awaiting(pause);
  set();
  return callOff;
}

/** @typedef {{key: string, busy: boolean, result?: unknown, refused?: string}} Slot */
/** @type {Map<string, Slot>} */
const slots = new Map();
/** @type {Promise<unknown>} */
let pieceAsked = Promise.resolve();

/**
 * The latest result of a message. It is asked for again when its entries or the game change, and
 * meanwhile the one before stays on the screen.
 * @template {keyof Views} Type
 * @param {Type} type
 * @param {Entries} [entries]
 * @param {{slot?: string, checked?: boolean, lasting?: boolean, also?: Entries}} [how] `checked`: it depends on the
 *   check of the whole game. `lasting`: no edit changes it. `also`: entries that are no reason to ask again.
 * @returns {Views[Type] | undefined}
 */
export function use(type, entries = {}, { slot: name = type, checked = false, lasting = false, also = {} } = {}) {
  const slot = slots.get(name) ?? { key: "", busy: false };
  const key = JSON.stringify([entries, lasting || state.status?.version, checked && state.status?.checking]);
  slots.set(name, slot);
  if (slot.key !== key && !slot.busy && state.status && !state.stopped) {
    Object.assign(slot, { key, busy: true });
    // The piece is what the user is waiting for, so it is asked for first.
    const first = type === "piece" ? Promise.resolve() : Promise.resolve().then(() => pieceAsked);
    const asked = first
      .then(() => exchange(type, { ...entries, ...also }))
      .then(
        ({ result, refused }) =>
          Object.assign(slot, { refused, result: refused ? undefined : (result ?? slot.result) }),
        () => Object.assign(slot, { refused: "Punchboard could not work this out." }),
      );
    if (type === "piece") pieceAsked = asked;
    awaiting(asked.finally(() => Object.assign(slot, { busy: false })));
  }
  return /** @type {Views[Type] | undefined} */ (slot.result);
}

/** The same, without asking. @type {<Type extends keyof Views>(type: Type) => Views[Type] | undefined} */
export const known = (type) => /** @type {Views[typeof type] | undefined} */ (slots.get(type)?.result);

/** Why a message has no result. @param {string} type */
export const refusal = (type) => slots.get(type)?.refused;

/** Have these asked for again, though the game has not changed. @param {...string} types */
export function forget(...types) {
  for (const type of types.length ? types : [...slots.keys()]) slots.delete(type);
}

/** Notices saves, and has the engine check the game whenever nothing else is asked of it. */
export async function follow() {
  for (;;) {
    let pause = 10;
    if (settled()) {
      try {
        const stopped = state.stopped;
        pause = (await exchange("status")).status.checking ? 0 : POLL_MS;
        for (const slot of stopped ? slots.values() : []) slot.key = "";
        if (stopped) set();
      } catch {
        set({ stopped: true });
        pause = 5 * POLL_MS;
      }
    }
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}
