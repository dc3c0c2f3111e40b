// The page's own small icons, as strokes in a frame of 24 × 24.

import { h } from "../core/dom.js";

const PATHS = {
  table: "M4 5h16v14H4zM4 10h16M4 14.5h16M10 5v14",
  design: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  pieces: "M4 4h6.5v7H4zM13.5 4H20v7h-6.5zM4 14h6.5v6H4zM13.5 14H20v6h-6.5z",
  checks: "M4 7l2 2 3-4M4 16l2 2 3-4M13 7h7M13 16h7",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  source: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  redo: "M16 5l4 4-4 4M20 9H10a5 5 0 0 0 0 10h4",
  download: "M12 4v11M7 10.5l5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9.5l5-5 5 5M5 20h14",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  tick: "M5 12.5l4.5 4.5L19 7",
  left: "M14.5 6l-6 6 6 6",
  right: "M9.5 6l6 6-6 6",
  up: "M6 14.5l6-6 6 6",
  down: "M6 9.5l6 6 6-6",
  top: "M6 17l6-6 6 6M6 6h12",
  bottom: "M6 7l6 6 6-6M6 18h12",
  flip: "M4 10a8 8 0 0 1 14.5-2.5M19 3v5h-5M20 14a8 8 0 0 1-14.5 2.5M5 21v-5h5",
  guides: "M7 3v14h14M3 7h14v14",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  trash: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
  text: "M5 7V5h14v2M12 5v14M9 19h6",
  image: "M4 5h16v14H4zM4 16l5-5 4 4 2.5-2.5L20 17M15.5 9h.01",
  icon: "M12 3.5l2.6 5.6 6 .7-4.4 4.2 1.2 6-5.4-3-5.4 3 1.2-6-4.4-4.2 6-.7z",
  shape: "M4 10h10v10H4zM9.5 7a5.5 5.5 0 1 1 7.5 7.5",
  group: "M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4",
  row: "M4 6h6.5v12H4zM13.5 6H20v12h-6.5z",
  column: "M6 4h12v6.5H6zM6 13.5h12V20H6z",
  find: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L20 20",
  warning: "M12 4l9 16H3zM12 10v4.5M12 17.2h.01",
  error: "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17zM12 8v5M12 16h.01",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  roles: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5",
  bold: "M7 5h6a3.5 3.5 0 0 1 0 7H7zM7 12h7a3.5 3.5 0 0 1 0 7H7z",
  italic: "M10 5h8M6 19h8M14 5l-4 14",
  "align-left": "M4 6h16M4 12h10M4 18h13",
  "align-center": "M4 6h16M7 12h10M5.5 18h13",
  "align-right": "M4 6h16M10 12h10M7 18h13",
  "align-justify": "M4 6h16M4 12h16M4 18h16",
  "align-top": "M4 4h16M9 8h6v8H9z",
  "align-middle": "M3 12h6M15 12h6M9 7h6v10H9z",
  "align-bottom": "M4 20h16M9 8h6v8H9z",
};

/** @typedef {keyof typeof PATHS} Glyph */

/** An unknown name, such as a rare kind of element, looks like a group. @param {Glyph | string} name */
export function glyph(name) {
  const d = PATHS[/** @type {Glyph} */ (name)] ?? PATHS.group;
  return h("svg.glyph", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d }));
}
