// The games that this browser keeps, in IndexedDB. Each change is one transaction, so none is half stored.

const NAME = "punchboard";

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function connect() {
  const request = indexedDB.open(NAME, 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("games", { keyPath: "id" });
    request.result.createObjectStore("files");
  };
  const database = await result(request);
  database.onversionchange = database.onclose = () => {
    database.close();
    connection = undefined;
  };
  return database;
}

/** @type {<T>(mode: IDBTransactionMode, work: (games: IDBObjectStore, files: IDBObjectStore) => Promise<T>) => Promise<T>} */
async function transact(mode, work) {
  connection ??= connect();
  const transaction = (await connection).transaction(["games", "files"], mode, { durability: "strict" });
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const working = work(transaction.objectStore("games"), transaction.objectStore("files"));
  working.catch(() => transaction.error ?? transaction.abort());
  return (await Promise.all([working, ended]))[0];
}

/** The latest first. @returns {Promise<StoredGame[]>} */
export async function storedGames() {
  const games = await transact("readonly", (games) => result(games.getAll()));
  return games.sort((one, other) => other.changed - one.changed);
}

/**
 * A game, with the bytes of each file whose stamp is not the one in `known`.
 * @type {(id: string, known: Map<string, string>) => Promise<{game?: StoredGame, contents: Map<string, Uint8Array>}>}
 */
export const read = (id, known) =>
  transact("readonly", async (games, files) => {
    /** @type {StoredGame | undefined} */
    const game = await result(games.get(id));
    const paths = [...(game?.stamps ?? [])].filter(([path, stamp]) => known.get(path) !== stamp).map(([path]) => path);
    const found = await Promise.all(paths.map((path) => result(files.get([id, path]))));
    return { game, contents: new Map(paths.map((path, index) => [path, found[index]])) };
  });

/**
 * Stores the changes, in which null removes a file, and gives them the stamp. It stores nothing, and gives false,
 * if another tab has changed one of those files since it had the stamp in `known`.
 * @type {(about: Omit<StoredGame, "stamps">, changes: Map<string, Uint8Array | null>, stamp: string, known: Map<string, string>) => Promise<boolean>}
 */
export const write = (about, changes, stamp, known) =>
  transact("readwrite", async (games, files) => {
    /** @type {Map<string, string>} */
    const stamps = (await result(games.get(about.id)))?.stamps ?? new Map();
    if ([...changes.keys()].some((path) => stamps.get(path) !== known.get(path))) return false;
    for (const [path, content] of changes) {
      if (content) {
        files.put(content, [about.id, path]);
        stamps.set(path, stamp);
      } else {
        files.delete([about.id, path]);
        stamps.delete(path);
      }
    }
    games.put({ ...about, stamps });
    return true;
  });

/** @param {string} id */
export const remove = (id) =>
  transact("readwrite", async (games, files) => {
    games.delete(id);
    files.delete(IDBKeyRange.bound([id], [id, []]));
  });
