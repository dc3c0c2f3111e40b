// Carries messages to the engine in a worker. If that stops, another takes its place and opens the same game.

import { engine, rememberOpen } from "./browser/engine-state.js";
import { startKeeping } from "./browser/offline.js";
import { BUILT } from "./built.js";
import { set, state } from "./core/state.js";
import { toast } from "./parts/toasts.js";

/** What the page says while the engine does not answer. */
export const STOPPED = "Punchboard could not be loaded. It keeps trying, and your games are still in this browser.";

const DESKTOP = "use “punchboard edit” on your computer";
const TOO_MUCH = "more than the browser can manage";
const RETRY_MS = 3000;
/** Drawing takes about this many times as long as on a desktop. */
const SLOWER = 2;
/** After this many crashes on end the game is opened without its check, and after one more it is closed. */
const PATIENCE = 2;

/** @type {Worker | undefined} */
let worker;
/** Takes the news that ends the worker's present errand. @type {(news: News) => void} */
let ended = () => {};
/** @type {Promise<unknown>} */
let queue = startKeeping();
/** The drawings that were stopped, which a new worker refuses at once. @type {string[]} */
const slow = [];
let watchdog = 0;
let crashes = 0;

/**
 * @param {string} json
 * @param {Blob} [data] The bytes of any files that the message lists.
 * @returns {Promise<{json: string, data: Blob}>}
 */
export async function send(json, data = new Blob()) {
  if (data.size > BUILT.limits.bytes)
    throw new Error(`That is over the limit of ${BUILT.limits.bytes / 2 ** 20} MB. Drop less at once, or ${DESKTOP}.`);
  const done = queue.then(() => deliver(json, data));
  queue = done.catch(() => {});
  return done;
}

/** Nothing is stored until a message is answered, so one can be sent again. @type {typeof send} */
async function deliver(json, data = new Blob()) {
  const message = JSON.parse(json);
  const asked = message.type === "start" || "seen" in message;
  for (;;) {
    const bytes = await data.arrayBuffer().catch(() => {
      throw new Error("A file could not be read. Drop it again.");
    });
    // Only now, since the worker may have stopped meanwhile.
    if (!worker) await start();
    const { answer, late } = await errand({ json, data: new Uint8Array(bytes) }, [bytes]);
    if (answer) {
      if (asked || (message.type === "status" && !JSON.parse(answer.json).status.checking)) crashes = 0;
      return answer;
    }
    if (late) continue;
    // What the user asked for is refused. The page would ask again for what it shows, so that is seen through.
    if (asked || ++crashes > PATIENCE + 1)
      throw new Error(`That is ${TOO_MUCH}, so it was not done. Your work is safe. For this, ${DESKTOP}.`);
  }
}

async function start() {
  while (!worker) {
    await load();
    const { open } = engine;
    if (open && crashes > PATIENCE) {
      rememberOpen(null);
      toast(`“${open.title}” is ${TOO_MUCH}, so it was closed. Save the project, and ${DESKTOP}.`, { bad: true });
    } else if (open) {
      const json = JSON.stringify({ type: "start", ...open, crashed: crashes === PATIENCE });
      const { answer, late } = await errand({ json, data: new Uint8Array() });
      const refused = answer && JSON.parse(answer.json).refused;
      if (refused) toast(refused, { bad: true });
      if (!answer && !late) crashes++;
    }
  }
}

async function load() {
  const own = new Worker(new URL("worker/main.js", import.meta.url), { type: "module" });
  own.onmessage = ({ data }) => own === worker && hear(data);
  own.onerror = (event) => own === worker && hear({ failed: event.message || "The worker could not be loaded." });
  worker = own;
  if ((await errand({ slow })).ready) return;
  set({ stopped: true });
  await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  await load();
}

/** @type {(given: Errand, transfer?: Transferable[]) => Promise<News>} */
function errand(given, transfer = []) {
  return new Promise((resolve) => {
    ended = resolve;
    worker?.postMessage(given, transfer);
  });
}

/** @param {News} news */
function hear(news) {
  const { answer, drawing, failed, fetching, loaded, ready } = news;
  if (drawing !== undefined) clearTimeout(watchdog);
  if (drawing)
    watchdog = setTimeout(
      () => {
        slow.push(drawing.key);
        hear({ failed: "A drawing took too long.", late: true });
      },
      SLOWER * drawing.seconds * 1000,
    );
  if (failed) {
    clearTimeout(watchdog);
    worker?.terminate();
    worker = undefined;
    show({ ready: false, fetching: null });
  }
  if (fetching !== undefined) show({ fetching });
  if (loaded) show({ loaded: Math.floor(100 * loaded) });
  if (ready) show({ ready });
  if (answer) {
    rememberOpen(answer.open);
    show({ unstored: answer.unstored });
    // The status of no game would seem older than the last, and be passed over.
    if (!answer.open && state.status?.open) state.status = null;
  }
  if (answer || failed || ready) ended(news);
}

/** @param {Partial<typeof engine>} changes */
function show(changes) {
  const now = /** @type {Record<string, unknown>} */ (engine);
  if (Object.entries(changes).every(([name, value]) => now[name] === value)) return;
  Object.assign(engine, changes);
  set();
}
