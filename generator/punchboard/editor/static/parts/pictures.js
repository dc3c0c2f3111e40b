// Pictures come through messages, when they are about to be seen. Each stays until its successor is here.

import { exchange } from "../core/client.js";
import { h } from "../core/dom.js";

const MOST_KEPT = 600;
/** By key, the least recently used first. @type {Map<string, string>} */
const addresses = new Map();
/** @type {Set<HTMLElement>} */
const near = new Set();
let fetching = false;

const watcher = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries)
      near[isIntersecting ? "add" : "delete"](/** @type {HTMLElement} */ (target));
    fetchNear();
  },
  { scrollMargin: "300px" },
);

/** @type {(key: string, svg?: string | null) => string | undefined} */
export function addressOf(key, svg) {
  const address = addresses.get(key) ?? (svg ? URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })) : "");
  if (!address) return undefined;
  addresses.delete(key);
  addresses.set(key, address);
  for (const [oldest, old] of addresses) {
    if (addresses.size <= MOST_KEPT) break;
    addresses.delete(oldest);
    URL.revokeObjectURL(old);
  }
  return address;
}

/** @type {(image: HTMLElement, svg?: string | null) => void} */
function fill(image, svg) {
  const address = addressOf(image.dataset.key ?? "", svg);
  if (!address) return;
  image.dataset.shows = image.dataset.key;
  image.setAttribute("src", address);
}

async function fetchNear() {
  if (fetching) return;
  fetching = true;
  for (const image of near) {
    const { key = "", shows } = image.dataset;
    if (!image.isConnected) {
      near.delete(image);
      watcher.unobserve(image);
    } else if (shows !== key) {
      const answer = addresses.has(key) ? null : await exchange("picture", { key }).catch(() => null);
      addressOf(key, /** @type {Views["picture"] | undefined} */ (answer?.result)?.svg);
      fill(image);
      // What has changed meanwhile comes round again.
      if (image.dataset.key !== key && near.delete(image)) near.add(image);
    }
  }
  fetching = false;
}

/** @type {(shown: Picture, alt: string, props?: Props) => VNode} */
export function picture({ key, width, height, svg }, alt, props) {
  /** @param {HTMLElement} image */
  const ref = (image) => {
    if (image.dataset.shows === key) return;
    fill(image, svg);
    watcher.observe(image);
    if (image.dataset.shows !== key && near.delete(image)) {
      near.add(image);
      fetchNear();
    }
  };
  return h("img.picture", {
    alt,
    "data-key": key,
    draggable: "false",
    style: `aspect-ratio: ${width} / ${height}`,
    ref,
    ...props,
  });
}

/** For a small drawing that came with its answer. @param {string} svg */
export const drawing = (svg) => h("img", { alt: "", src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
