// What the page knows of the worker. Each tab remembers its own game over a reload.

const KEY = `punchboard ${location.pathname}`;

export const engine = {
  ready: false,
  /** How much of it has come, in percent. */
  loaded: 0,
  /** @type {Part | null} */
  fetching: null,
  /** Whether the open game has changes that the browser refused to store. */
  unstored: false,
  /** @type {OpenGame | null} */
  open: attempt(() => JSON.parse(sessionStorage.getItem(KEY) ?? "null")),
};

/** @param {OpenGame | null} open */
export function rememberOpen(open) {
  if (JSON.stringify(open) === JSON.stringify(engine.open)) return;
  engine.open = open;
  attempt(() => sessionStorage.setItem(KEY, JSON.stringify(open)));
  // Or the browser may clear its store when the disk runs short.
  if (open?.stored) navigator.storage?.persist?.().catch(() => {});
}

/** A browser may forbid all storage. @type {<T>(work: () => T) => T | null} */
function attempt(work) {
  try {
    return work();
  } catch {
    return null;
  }
}
