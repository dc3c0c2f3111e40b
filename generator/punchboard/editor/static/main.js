// Draws the screen that is chosen, and takes the keys and drops that mean the same on all of them.

import { exchange, follow, known, settled, use } from "./core/client.js";
import { h, isTyping, patch } from "./core/dom.js";
import { travel } from "./core/edits.js";
import { useFaults } from "./core/game.js";
import { drawWith, editable, set, state } from "./core/state.js";
import { designScreen } from "./design/design.js";
import { dropTarget } from "./design/stage.js";
import { ownStart, startsGame } from "./host.js";
import { empty, waiting } from "./parts/controls.js";
import { dialogs, hasDialog } from "./parts/dialogs.js";
import { faultBar, faultLine } from "./parts/faults.js";
import { addFiles, dropped, startGame } from "./parts/files.js";
import { notice, topBar } from "./parts/shell.js";
import { toasts } from "./parts/toasts.js";
import { checksScreen } from "./screens/checks.js";
import { galleryScreen } from "./screens/gallery.js";
import { printScreen } from "./screens/print.js";
import { readingScreen } from "./screens/reading.js";
import { sourceScreen } from "./screens/source.js";
import { startScreen } from "./screens/start.js";
import { cellTarget } from "./table/grid.js";
import { tableScreen } from "./table/table.js";

/** @type {Record<string, (game: Game) => Child>} */
const SCREENS = {
  reading: readingScreen,
  table: tableScreen,
  design: designScreen,
  faces: galleryScreen,
  backs: galleryScreen,
  checks: checksScreen,
  sheets: printScreen,
  rules: printScreen,
  source: sourceScreen,
};
const app = /** @type {HTMLElement} */ (document.getElementById("app"));
const starting = () => !state.status?.open || (state.view === "start" && editable());

/** @returns {Child} */
function page() {
  if (starting()) return (ownStart ?? startScreen)();
  const game = use("game", { options: state.options });
  if (!game) return h("main.centred", null, waiting("Opening the game…"));
  if (!Object.hasOwn(SCREENS, state.view)) state.view = !editable() ? "faces" : game.bare ? "reading" : "design";
  // A component that an edit has just added is not among those known yet.
  const listed = game.components.some(({ name }) => name === state.component);
  const first = game.components.find(({ rows }) => rows > 1) ?? game.components[0];
  if (!listed && (settled() || !state.component)) state.component = first?.name ?? "";
  document.title = `${useFaults()?.errors ? "✗ " : ""}${game.title} · Punchboard`;
  const content = game.components.length || state.view === "source" ? SCREENS[state.view](game) : nothingYet();
  return [
    topBar(game),
    notice(game),
    h("main.screen", { key: state.view, class: `${state.view}-screen` }, content),
    faultBar(),
  ];
}

function nothingYet() {
  if (state.status?.loads)
    return empty("This game has no pieces yet", h("p", null, "Drop a table onto this page to add some."));
  const faults = known("faults")?.faults ?? [];
  const advice = h("p", null, "Mend the error and save, and its pieces appear here.");
  return empty(
    "The game does not load yet",
    advice,
    h(
      "ul.fault-cards",
      null,
      faults.slice(0, 5).map((fault) => faultLine(fault)),
    ),
  );
}

drawWith(() => {
  const content = [page(), dialogs(), toasts()];
  patch(app, content, settled());
  app.dataset.settled = String(settled() && Boolean(state.status) && !state.status?.checking);
});

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !["y", "z"].includes(key) || !editable() || hasDialog()) return;
  // Words that are being typed have the browser's own undo.
  if (isTyping(event) && /** @type {Element} */ (event.target).matches("textarea, [type=text], [type=search]")) return;
  event.preventDefault();
  const way = key === "y" || event.shiftKey ? "redo" : "undo";
  if (state.status?.[way] || !settled()) travel(way);
});

addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  app.classList.toggle("dropping", state.status?.editable !== false);
});
addEventListener("dragleave", (event) => event.relatedTarget || app.classList.remove("dropping"));
addEventListener("drop", async (event) => {
  app.classList.remove("dropping");
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  const target = state.view === "design" ? dropTarget(event) : state.view === "table" ? cellTarget(event) : {};
  const { files, folder } = await dropped(event.dataTransfer);
  if (starting() || startsGame(files)) startGame({ title: folder }, files);
  else addFiles(files, files.length > 1 && state.view === "design" ? {} : target);
});

// Nothing tells of a change to a Google sheet, but whoever made one comes back from another tab.
addEventListener("focus", () => known("game")?.linked && exchange("refresh").catch(() => {}));

set();
follow();
