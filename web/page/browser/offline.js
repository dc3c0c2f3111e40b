// Keeps the site for use offline: the service worker stores each part as it is fetched.

import { BUILT } from "../built.js";
import { h } from "../core/dom.js";
import { set } from "../core/state.js";
import { button } from "../parts/controls.js";
import { glyph } from "../parts/glyphs.js";
import { toast } from "../parts/toasts.js";

/** The engine starts after this long, even if no service worker has. */
const PATIENCE_MS = 20_000;
const AT_ONCE = 4;
/** Those not stored yet. Null until that is known, or if the browser keeps nothing. @type {Part[] | null} */
let missing = null;
let fetching = false;

/** Settles once what the engine fetches will be kept. */
export async function startKeeping() {
  await Promise.race([control().catch(() => {}), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}

async function control() {
  const { serviceWorker } = navigator;
  const controlled = () => new Promise((resolve) => serviceWorker.addEventListener("controllerchange", resolve));
  if (serviceWorker.controller) {
    // A newer site that is already stored takes over now, before any work starts, unless another tab is open.
    (await serviceWorker.getRegistration())?.waiting?.postMessage("take over");
    controlled().then(() => location.reload());
    return;
  }
  const taken = controlled();
  const { active, installing } = await serviceWorker.register("service-worker.js");
  active?.postMessage("claim");
  const refused = new Promise((resolve) =>
    installing?.addEventListener("statechange", () => installing.state === "redundant" && resolve(null)),
  );
  await Promise.race([taken, refused]);
}

export async function findMissing() {
  if (!navigator.serviceWorker?.controller || fetching) return;
  const stored = await Promise.all(BUILT.parts.map(({ file }) => caches.match(file)));
  missing = BUILT.parts.filter((_, index) => !stored[index]);
  set();
}

async function fetchRest() {
  fetching = true;
  set();
  const waiting = [...(missing ?? [])];
  const fetchSome = async () => {
    for (let part = waiting.pop(); part; part = waiting.pop()) {
      await (await fetch(part.file, { headers: { "X-Keep": "first" } })).arrayBuffer();
      missing = missing?.filter((other) => other !== part) ?? null;
      set();
    }
  };
  await Promise.allSettled(Array.from({ length: AT_ONCE }, fetchSome));
  fetching = false;
  await findMissing();
  if (missing?.length)
    toast("Some of it could not be fetched or kept. Check the connection, and try again.", { bad: true });
}

/** @param {number} bytes */
export const megabytes = (bytes) => `${Math.max(Math.round(bytes / 1e6), 1)} MB`;

export function offlineControl() {
  if (!missing) return null;
  if (!missing.length && !fetching) return h("p.kept", { role: "status" }, glyph("tick"), "All of it works offline.");
  const size = megabytes(missing.reduce((sum, { bytes }) => sum + bytes, 0));
  const label = fetching ? `Fetching, ${size} to go…` : `Fetch the rest for offline use (${size})`;
  return button(label, () => fetching || fetchRest(), { glyph: "download", "aria-busy": fetching });
}
