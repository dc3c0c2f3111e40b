// What the browser adds to the editor: its own first screen, and Save project.

import { engine } from "./browser/engine-state.js";
import { firstScreen } from "./browser/first-screen.js";
import { saveProject } from "./browser/projects.js";
import { activity } from "./browser/waiting.js";
import { exchange } from "./core/client.js";
import { h } from "./core/dom.js";
import { state } from "./core/state.js";
import { glyph } from "./parts/glyphs.js";

const UNSTORED = "This browser will not store your changes, so they last only as long as this tab. Press Save project.";

export const ownStart = firstScreen;

/** @param {{name: string}[]} files */
export const startsGame = (files) => files.length > 0 && files.every(({ name }) => /\.zip$/i.test(name));

/** @returns {Child} */
export const barExtras = () => [
  h(
    "button.button.save-project",
    { type: "button", title: "Save project as a zip", "aria-label": "Save project", onclick: () => saveProject() },
    h(
      "svg.glyph",
      { viewBox: "0 0 24 24", "aria-hidden": true },
      h("path", { d: "M4 5h16v4H4zM5.5 9v10h13V9M10 13h4" }),
    ),
    h("span", null, "Save project"),
  ),
  engine.unstored && h("p.unstored", { role: "alert" }, glyph("warning"), UNSTORED),
  activity(),
];

addEventListener("beforeunload", (event) => engine.unstored && event.preventDefault());
// A game that lacked a part may have it now.
addEventListener("online", () => state.status?.loads === false && exchange("refresh").catch(() => {}));
