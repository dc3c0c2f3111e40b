// Says what is being fetched, wherever the user waits for it.

import { settled } from "../core/client.js";
import { h } from "../core/dom.js";
import { state } from "../core/state.js";
import { STOPPED } from "../transport.js";
import { engine } from "./engine-state.js";
import { megabytes } from "./offline.js";

/** @param {string} doing */
export function loading(doing) {
  if (state.stopped && !engine.ready) return h("p.loading", { role: "alert" }, STOPPED);
  const { fetching, loaded, ready } = engine;
  const size = fetching && fetching.bytes > 1e6 ? ` (${megabytes(fetching.bytes)})` : "";
  return h(
    "p.loading",
    { role: "status" },
    h("span.spinner"),
    fetching ? `Fetching ${fetching.title}${size}…` : doing,
    !ready && h("progress", { max: 100, value: loaded, "aria-label": "Loaded", "aria-hidden": true }),
  );
}

/** In a corner. It shows only after a moment, so that a short wait does not flicker. */
export function activity() {
  const choosing = !state.status?.open || state.view === "start";
  const opening = !settled() && choosing;
  const doing = opening
    ? "Opening your game…"
    : engine.ready
      ? ""
      : `Getting ready${choosing ? ". You can choose already." : "…"}`;
  return h(
    "div.activity",
    { class: (doing || engine.fetching) && "busy" },
    (doing || engine.fetching) && loading(doing),
  );
}
