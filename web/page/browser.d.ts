// What the page, the worker and the store say to each other.

interface Part {
  /** From the site's top folder. */
  file: string;
  bytes: number;
  /** As in "Fetching …". */
  title: string;
  /** Whether the engine needs it to start. */
  first: boolean;
  pack: boolean;
}
interface Pack extends Part {
  files: [path: string, size: number][];
}
interface Shot {
  file: string;
  width: number;
  height: number;
}
interface Start {
  name: string;
  title: string;
  description: string;
  facts: string;
  picture: Shot;
}
interface StoredGame {
  id: string;
  title: string;
  /** The path, among its files, of what to open. */
  entry: string;
  changed: number;
  /** By path. Each write gives its files a new stamp. */
  stamps: Map<string, string>;
}
interface OpenGame {
  title: string;
  stored?: string;
  kit?: string;
}
interface SavedProject {
  name: string;
  /** As `punchboard build` takes it. */
  game: string;
  reopens: boolean;
  data: Blob;
}

/** To the worker: the first starts it. */
type Errand = { slow: string[] } | { json: string; data: Uint8Array };
/** From the worker. */
interface News {
  loaded?: number;
  ready?: boolean;
  fetching?: Part | null;
  drawing?: { key: string; seconds: number } | null;
  answer?: { json: string; data: Blob; open: OpenGame | null; unstored: boolean };
  /** Why the worker is of no more use. */
  failed?: string;
  /** That was a drawing, which ran out of time. */
  late?: boolean;
}

type Reply = [json: string, data: Uint8Array<ArrayBuffer>];
/** `BrowserEngine`, in punchboard_web/engine.py. */
interface Engine {
  answer(json: string, data: Uint8Array): Reply;
  start(home: string, json: string, data: Uint8Array): Reply;
  open(home: string, entry: string, crashed: boolean): Reply;
  close(): Reply;
  save(home: string, entry: string): Reply;
  refusal(sentence: string): Reply;
  opened(): string;
}

/** What is used of Emscripten's file system, and of Pyodide. */
interface Files {
  ErrnoError: new (code: number) => Error;
  analyzePath(path: string): { exists: boolean };
  create(path: string, mode: number): object;
  cwd(): string;
  isDir(mode: number): boolean;
  mkdirTree(path: string): void;
  readFile(path: string): Uint8Array;
  readdir(path: string): string[];
  rmdir(path: string): void;
  stat(path: string): { ino: number; size: number; mode: number; mtime: Date };
  unlink(path: string): void;
  writeFile(path: string, data: Uint8Array, options: { canOwn: boolean }): void;
}
interface PythonValue {
  toJs?(): unknown;
  destroy?(): void;
}
interface Pyodide {
  FS: Files;
  ERRNO_CODES: Record<string, number>;
  pyimport(name: string): { BrowserEngine(missed: () => string): Record<string, (...given: unknown[]) => PythonValue> };
  registerJsModule(name: string, module: object): void;
  toPy(value: unknown): PythonValue;
}
