// The worker: it answers one message at a time, and stores what that changed before the page hears of it.

import { Home } from "./home.js";
import { tell } from "./parts.js";
import { startPython } from "./python.js";

/** These never write. */
const READING = ["status", "picture", "piece"];
const OVERTAKEN = "Another tab changed this game at the same moment, so that was not done. Try again.";

/** @type {Files} */
let files;
/** @type {Engine} */
let engine;
/** The open game's. @type {Home | undefined} */
let home;
/** Whether the last try to store a change failed. */
let unstored = false;

/** @returns {{home: string, title: string, entry?: string, kit?: string} | null} */
const opened = () => JSON.parse(engine.opened());

/** @type {(json: string, data: Uint8Array) => Promise<Reply>} */
async function answer(json, data) {
  const { type, stored, crashed } = JSON.parse(json);
  if (type === "close") return engine.close();
  if (type === "save-project") return save(stored);
  if (type !== "start") await catchUp();
  const reply = type === "start" ? await start(json, data, stored, crashed) : engine.answer(json, data);
  const game = READING.includes(type) ? null : opened();
  if (!home || !game?.entry) return reply;
  try {
    const first = await home.push(game.title, game.entry);
    unstored = false;
    if (first) return reply;
  } catch {
    unstored = true;
    return reply;
  }
  await catchUp();
  return engine.refusal(OVERTAKEN);
}

/** The engine then sees another tab's changes as it would another program's. */
async function catchUp() {
  if (!home?.entry || !opened()) return;
  const { entry } = home;
  const stored = await home.pull().catch(() => false);
  if (stored && home.entry !== entry) engine.open(home.path, home.entry, false);
}

/** Each game gets a new home, so none replaces another. @type {(json: string, data: Uint8Array, stored?: string, crashed?: boolean) => Promise<Reply>} */
async function start(json, data, stored, crashed = false) {
  const next = new Home(files, stored);
  const reply = !stored
    ? engine.start(next.path, json, data)
    : await withStored(next, () => engine.open(next.path, next.entry, crashed));
  if (opened()?.home !== next.path) next.discard();
  else {
    home?.discard();
    home = next;
    unstored = false;
  }
  return reply;
}

/** @param {string} [stored] Without it, the open game. */
async function save(stored) {
  await catchUp();
  const entry = opened()?.entry;
  if (home && entry && (stored ?? home.id) === home.id) return engine.save(home.path, entry);
  const other = new Home(files, stored);
  const reply = await withStored(other, () => engine.save(other.path, other.entry));
  other.discard();
  return reply;
}

/** @type {(wanted: Home, work: () => Reply) => Promise<Reply>} */
async function withStored(wanted, work) {
  return (await wanted.pull().catch(() => false)) ? work() : engine.refusal("That game is no longer in this browser.");
}

/** @param {MessageEvent<Errand>} event */
self.onmessage = async ({ data: errand }) => {
  try {
    if ("slow" in errand) {
      ({ files, engine } = await startPython(errand.slow));
      return tell({ ready: true });
    }
    const [json, data] = await answer(errand.json, errand.data);
    const game = opened();
    const open = game && (game.kit ? { kit: game.kit } : { stored: home?.id });
    tell({ answer: { json, data: new Blob([data]), open: open && { ...open, title: game.title }, unstored } });
  } catch (fault) {
    // Python's own errors end in the engine, so this one has brought Python down.
    console.warn(fault);
    tell({ failed: String(fault) });
  }
};
