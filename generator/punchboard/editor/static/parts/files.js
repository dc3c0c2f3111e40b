// Files that come in by a drop or a chooser, and go out as downloads.

import { forget } from "../core/client.js";
import { edit } from "../core/edits.js";
import { chooseComponent } from "../core/game.js";
import { set, state } from "../core/state.js";
import { toast } from "./toasts.js";

/** @typedef {{name: string, data: Blob}} Upload */

export const PICTURES = ".png,.jpg,.jpeg,.webp,.svg";
export const TABLES = ".csv,.tsv,.txt,.xlsx,.xlsm,.ods,.yaml,.yml,.json,.md";

/** @param {Iterable<File> | null} files @returns {Upload[]} */
export const uploads = (files) => [...(files ?? [])].map((data) => ({ name: data.name, data }));

/** @type {(accept: string, chosen: (files: Upload[]) => unknown, multiple?: boolean) => void} */
export function chooseFiles(accept, chosen, multiple = false) {
  const chooser = Object.assign(document.createElement("input"), { type: "file", accept, multiple });
  chooser.onchange = () => chooser.files?.length && chosen(uploads(chooser.files));
  chooser.click();
}

/** All that was dropped. What lies in a folder is named by its path, from within a folder that came alone. @param {DataTransfer} transfer */
export async function dropped(transfer) {
  const entries = [...transfer.items].map((item) => item.webkitGetAsEntry());
  if (!entries.some((entry) => entry?.isDirectory)) return { files: uploads(transfer.files), folder: "" };
  const folder = entries.length === 1 ? (entries[0]?.name ?? "") : "";
  /** @type {Upload[]} */
  const files = [];
  for (const entry of entries) {
    if (!entry || entry.name.startsWith(".")) continue;
    if (entry.isFile) {
      /** @type {File} */
      const data = await new Promise((resolve, reject) =>
        /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
      );
      files.push({ name: entry.fullPath.slice(folder ? folder.length + 2 : 1), data });
      continue;
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    for (let more = true; more; ) {
      /** @type {FileSystemEntry[]} */
      const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
      entries.push(...some);
      more = some.length > 0;
    }
  }
  return { files, folder };
}

/** Opens another game. @type {(entries: Entries, files?: Upload[]) => Promise<void>} */
export async function startGame(entries, files) {
  if (!(await edit("start", entries, files))) return;
  forget();
  chooseComponent("");
  set({ view: "", options: {}, find: "", faulty: false, since: "", skipped: [], file: "" });
}

/** Into the open game: a table becomes a component, and the rest go where `target` says. @type {(files: Upload[], target?: Entries) => Promise<void>} */
export async function addFiles(files, target = {}) {
  const isTable = (/** @type {Upload} */ { name }) =>
    TABLES.split(",").some((suffix) => name.toLowerCase().endsWith(suffix));
  for (const table of files.filter(isTable)) {
    const outcome = await edit("add-component", {}, [table]);
    if (outcome?.component) {
      chooseComponent(outcome.component);
      set({ view: "reading" });
    }
  }
  const others = files
    .filter((file) => !isTable(file))
    .map(({ name, data }) => ({ name: name.replace(/.*\//, ""), data }));
  const outcome = others.length ? await edit("add-files", target, others) : null;
  if (outcome?.element) set({ element: outcome.element, nth: 0 });
}

/** The settings of the Print screen, as messages give them. @param {Game | undefined} game */
export function printSettings(game) {
  const { options, paper, sides, ink, since, skipped } = state;
  const only = skipped.length ? game?.components.map(({ name }) => name).filter((name) => !skipped.includes(name)) : [];
  return { options, paper, sides, ink, since, only };
}

let downloads = 0;
export const downloading = () => downloads > 0;

/** @param {Entries} entries */
export async function download(entries) {
  downloads++;
  set();
  const outcome = await edit("download", entries);
  downloads--;
  if (!outcome?.name) return set();
  const type = outcome.name.endsWith(".pdf") ? "application/pdf" : "application/octet-stream";
  const href = URL.createObjectURL(new Blob([outcome.data], { type }));
  Object.assign(document.createElement("a"), { href, download: outcome.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
  toast(`Downloaded ${outcome.name}.${type === "application/pdf" ? " Print it at 100%, not “fit to page”." : ""}`);
}
