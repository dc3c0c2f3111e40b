// The parts of the site that are fetched when they are first needed. Python cannot wait, so neither does this.

import { gunzipSync } from "../libraries/fflate.js";

const TIMEOUT_MS = 15 * 60_000;
/** Those that failed during the present message. @type {Set<Part>} */
const failed = new Set();

/** @param {Part} part */
export const addressOf = (part) => new URL(`../../${part.file}`, import.meta.url).href;

/** What could not be fetched since the last call, in words. */
export function missed() {
  const [first] = failed;
  failed.clear();
  return first?.title ?? "";
}

/** Unpacked. Null if it cannot be had. @param {Part} part */
export function fetchNow(part) {
  if (failed.has(part)) return null;
  tell({ fetching: part });
  try {
    const request = Object.assign(new XMLHttpRequest(), { timeout: TIMEOUT_MS });
    request.open("GET", addressOf(part), false);
    request.responseType = "arraybuffer";
    request.send();
    if (request.status !== 200) throw new Error(request.statusText);
    return gunzipSync(new Uint8Array(request.response));
  } catch {
    failed.add(part);
    return null;
  } finally {
    tell({ fetching: null });
  }
}

/** @param {Part} part */
export async function fetchSoon(part) {
  const { ok, body } = await fetch(addressOf(part));
  if (!ok || !body) throw new Error(`${part.file} is missing`);
  return new Uint8Array(await new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}

/**
 * Makes each file of a pack, with its true size. Unless its `data` is given, that is fetched at the first read.
 * @type {(pyodide: Pyodide, folder: string, pack: Pack, data?: Uint8Array | null) => void}
 */
export function mount({ FS: files, ERRNO_CODES }, folder, pack, data) {
  const made = new Set();
  let end = 0;
  for (const [path, size] of pack.files) {
    const start = end;
    end += size;
    const parent = `${folder}/${path}`.replace(/\/[^/]*$/, "");
    if (!made.has(parent)) files.mkdirTree(parent);
    made.add(parent);
    const get = () => {
      data ??= fetchNow(pack);
      if (!data) throw new files.ErrnoError(ERRNO_CODES.ENETDOWN);
      return data.subarray(start, start + size);
    };
    Object.defineProperties(files.create(`${folder}/${path}`, 0o644), {
      contents: { get },
      usedBytes: { value: size },
    });
  }
}

/** To the page. @param {News} news */
export const tell = (news) => postMessage(news);
