// Starts Python, with Punchboard in it.

import { BUILT } from "../built.js";
import { libraries } from "./libraries.js";
import { addressOf, fetchSoon, missed, mount, tell } from "./parts.js";

/** @param {string[]} slow See `libraries`. @returns {Promise<{files: Files, engine: Engine}>} */
export async function startPython(slow) {
  const { pyodide: own, parts } = BUILT;
  const first = parts.filter((part) => part.first);
  const plainFetch = fetch;
  globalThis.fetch = counting(plainFetch, first);
  const script = async (/** @type {Part} */ part) => import(addressOf(part));
  const packs = first.filter((part) => part.pack);
  const listing = fetch(addressOf(own.listing)).then((response) => response.json());
  const loading = Promise.all([script(own.loader), script(own.runtime)]).then(([{ loadPyodide }, runtime]) =>
    loadPyodide({
      indexURL: new URL(".", addressOf(own.loader)).href,
      stdLibURL: addressOf(own.library),
      createPyodideModule: runtime.default,
      lockFileContents: { info: own.info, packages: {} },
      env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" },
    }),
  );
  /** @type {[Pyodide, Record<string, Pack["files"]>, ...Uint8Array[]]} */
  const [pyodide, listed, ...contents] = await Promise.all([loading, listing, ...packs.map(fetchSoon)]);
  globalThis.fetch = plainFetch;
  for (const part of parts.filter((part) => part.pack))
    mount(pyodide, own.sitePackages, { ...part, files: listed[part.file] }, contents[packs.indexOf(part)]);
  pyodide.registerJsModule("punchboard_worker", libraries(BUILT.resvg, slow));
  const engine = pyodide.pyimport("punchboard_web.engine").BrowserEngine(missed);
  /** Calls a method, with bytes as a memoryview, and leaves nothing of Python's to be freed. */
  const method =
    (/** @type {string} */ name) =>
    (/** @type {unknown[]} */ ...given) => {
      const converted = given.map((value) => pyodide.toPy(value));
      const result = engine[name](...converted);
      const plain = result?.toJs?.() ?? result;
      for (const value of [...converted, result]) value?.destroy?.();
      return plain;
    };
  const methods = new Proxy(/** @type {Engine} */ ({}), { get: (_, name) => method(String(name)) });
  return { files: pyodide.FS, engine: methods };
}

/**
 * A `fetch` that tells the page how much has come. Pyodide fetches its own files, and reports neither that
 * nor a failure.
 * @type {(plain: typeof fetch, parts: Part[]) => typeof fetch}
 */
function counting(plain, parts) {
  const total = parts.reduce((sum, part) => sum + (part.file.endsWith(".js") ? 0 : part.bytes), 0);
  let come = 0;
  const count = () =>
    new WritableStream({
      write(chunk) {
        come += chunk.length;
        tell({ loaded: Math.min(come / total, 1) });
      },
    });
  return async (...request) => {
    try {
      const response = await plain(...request);
      if (!response.ok) throw new Error(`${response.url} is missing`);
      response
        .clone()
        .body?.pipeTo(count())
        .catch((fault) => tell({ failed: String(fault) }));
      return response;
    } catch (fault) {
      tell({ failed: String(fault) });
      throw fault;
    }
  };
}
