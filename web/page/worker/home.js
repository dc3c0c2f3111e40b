// One game's files in Python's file system, kept equal to those in the store.

import { read, write } from "./store.js";

const unique = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
let homes = 0;

export class Home {
  /** The stamp that each file had when it last came from the store or went there. @type {Map<string, string>} */
  #stamps = new Map();
  /** And how it looked in the file system then. @type {Map<string, string>} */
  #versions = new Map();
  #files;
  path = `/games/${homes++}`;
  /** What to open in it, as last stored. */
  entry = "";

  /** @param {Files} files @param {string} [id] */
  constructor(files, id = unique()) {
    this.#files = files;
    this.id = id;
    files.mkdirTree(this.path);
  }

  /** Takes in what another tab, or an earlier visit, has stored. False if the game is not in the store. */
  async pull() {
    const { game, contents } = await read(this.id, this.#stamps);
    if (!game) {
      // If another tab has deleted it, the next change here stores all of it again.
      this.#stamps.clear();
      return false;
    }
    for (const path of this.#stamps.keys()) {
      if (game.stamps.has(path)) continue;
      if (this.#files.analyzePath(`${this.path}/${path}`).exists) this.#files.unlink(`${this.path}/${path}`);
      this.#versions.delete(path);
    }
    for (const [path, content] of contents) {
      const full = `${this.path}/${path}`;
      this.#files.mkdirTree(full.slice(0, full.lastIndexOf("/")));
      // As a new file, which the engine tells from the old one even within a millisecond.
      if (this.#files.analyzePath(full).exists) this.#files.unlink(full);
      this.#files.writeFile(full, content, { canOwn: true });
      this.#versions.set(path, this.#version(full));
    }
    this.#stamps = game.stamps;
    this.entry = game.entry;
    return true;
  }

  /**
   * Stores what has changed here. False if another tab was first to change the same file: then its work is kept,
   * and these changes are taken back.
   * @type {(title: string, entry: string) => Promise<boolean>}
   */
  async push(title, entry) {
    const now = new Map(this.#paths(this.path).map((full) => [full.slice(this.path.length + 1), this.#version(full)]));
    const paths = [...new Set([...now.keys(), ...this.#versions.keys()])];
    const changed = paths.filter((path) => now.get(path) !== this.#versions.get(path));
    if (!changed.length) return true;
    const wanted = new Set([...changed, ...paths.filter((path) => !this.#stamps.has(path))]);
    const changes = new Map(
      [...wanted].map((path) => [path, now.has(path) ? this.#files.readFile(`${this.path}/${path}`) : null]),
    );
    const stamp = unique();
    const stored = await write({ id: this.id, title, entry, changed: Date.now() }, changes, stamp, this.#stamps);
    for (const path of wanted) {
      if (stored && !now.has(path)) this.#stamps.delete(path);
      else this.#stamps.set(path, stamp);
    }
    this.#versions = now;
    this.entry = entry;
    return stored;
  }

  /** From memory, not from the store. */
  discard(folder = this.path) {
    for (const full of this.#inside(folder)) {
      if (this.#isFolder(full)) this.discard(full);
      else this.#files.unlink(full);
    }
    if (folder !== this.#files.cwd()) this.#files.rmdir(folder);
  }

  /** @type {(folder: string) => string[]} */
  #paths(folder) {
    return this.#inside(folder).flatMap((full) => (this.#isFolder(full) ? this.#paths(full) : full));
  }

  /** @param {string} folder */
  #inside(folder) {
    const names = this.#files.readdir(folder).filter((name) => name !== "." && name !== "..");
    return names.map((name) => `${folder}/${name}`);
  }

  /** @param {string} full */
  #isFolder(full) {
    return this.#files.isDir(this.#files.stat(full).mode);
  }

  /** @param {string} full */
  #version(full) {
    const { ino, size, mtime } = this.#files.stat(full);
    return `${ino} ${size} ${mtime.getTime()}`;
  }
}
