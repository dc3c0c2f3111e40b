// The games that this browser keeps: to open, to save as a zip, and to delete.

import { exchange } from "../core/client.js";
import { h } from "../core/dom.js";
import { edit } from "../core/edits.js";
import { counted } from "../core/game.js";
import { set } from "../core/state.js";
import { button, tool } from "../parts/controls.js";
import { form, openDialog } from "../parts/dialogs.js";
import { toast } from "../parts/toasts.js";
import { remove, storedGames } from "../worker/store.js";
import { engine } from "./engine-state.js";

const AT_FIRST = 3;
/** @type {StoredGame[]} */
let games = [];
let all = false;

export async function findGames() {
  games = await storedGames().catch(() => []);
  set();
}

/** @param {string} [stored] Without it, the open game. */
export async function saveProject(stored) {
  if (!stored && engine.open?.kit && !(await edit("copy-kit"))) return;
  const saved = /** @type {SavedProject | null} */ (await edit("save-project", { stored }));
  if (!saved) return;
  const href = URL.createObjectURL(new Blob([saved.data], { type: "application/zip" }));
  Object.assign(document.createElement("a"), { href, download: saved.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
  const here = saved.reopens
    ? "Drop it on this page to open it again, or unpack"
    : "It is too large for this page. Unpack";
  toast(`Saved ${saved.name}. ${here} it and run “punchboard build ${saved.game}”.`);
}

/** @param {StoredGame} game */
function askDelete({ id, title }) {
  const question = h("p", null, `“${title}” will be gone from this browser for good. Any zip that you saved stays.`);
  const confirmed = async () => {
    if (engine.open?.stored === id) await exchange("close");
    await remove(id);
    await findGames();
  };
  openDialog({ title: "Delete this game?", content: (close) => form(question, "Delete", confirmed, close) });
}

/** @param {(game: StoredGame) => unknown} open */
export function storedShelf(open) {
  const when = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });
  const row = (/** @type {StoredGame} */ game) =>
    h(
      "li",
      { key: game.id },
      h(
        "button.stored-game",
        { type: "button", onclick: () => open(game) },
        h("b", null, game.title),
        h("small", null, `${when.format(game.changed)} · ${counted(game.stamps.size, "file")}`),
      ),
      tool("download", `Save “${game.title}” as a zip`, () => saveProject(game.id)),
      tool("trash", `Delete “${game.title}”`, () => askDelete(game)),
    );
  const showAll = () => {
    all = true;
    set();
  };
  return (
    games.length > 0 &&
    h(
      "section.shelf",
      { key: "stored" },
      h("h2", null, "Your games"),
      h("p.lead", null, "They are kept in this browser alone. Save a zip of any that you would hate to lose."),
      h("ul.stored-games", null, (all ? games : games.slice(0, AT_FIRST)).map(row)),
      !all && games.length > AT_FIRST && button(`Show all ${games.length}`, showAll, { class: "link" }),
    )
  );
}
