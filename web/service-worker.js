// Keeps each file of the site once it has been fetched, and serves it from then on.
// A file's name holds its digest, so a new release leaves in place whatever has not changed.

/** The build fills this in. `shell` is what the page itself needs. @type {{version: string, shell: string[], first: string[], others: string[]}} */
const SITE = JSON.parse("{{ site }}");

const own = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = own.registration;
const DIGEST = /\.[0-9a-f]{12}(?=[./])/;
const FILES = new Set([...SITE.shell, ...SITE.first, ...SITE.others]);

const store = () => caches.open(`punchboard ${scope}`);
/** @param {string} file */
const keyOf = (file) => scope + file + (DIGEST.test(file) ? "" : `?${SITE.version}`);
/** The same in every release. @param {string} key */
const roleOf = (key) => key.slice(scope.length).replace(DIGEST, "").replace(/\?.*/, "");

/** @type {(file: string) => Promise<{response: Response, kept?: Promise<void>}>} */
async function get(file) {
  const cache = await store();
  const stored = await cache.match(keyOf(file));
  if (stored) return { response: stored };
  const fetched = await fetch(scope + file, { cache: DIGEST.test(file) ? "default" : "no-cache" });
  // A browser refuses to open a page from a response that was redirected.
  const response = fetched.redirected ? new Response(fetched.body, fetched) : fetched;
  return { response, kept: response.ok ? cache.put(keyOf(file), response.clone()) : undefined };
}

/** A release is ready only when it can do offline all that the one before could. */
async function install() {
  const used = new Set((await (await store()).keys()).map(({ url }) => roleOf(url)));
  const wanted = new Set([...SITE.shell, ...[...FILES].filter((file) => used.has(roleOf(keyOf(file))))]);
  // On a first visit the page fetches the engine, and shows how far that has come.
  for (const file of own.registration.active ? SITE.first : []) wanted.add(file);
  const keep = async (/** @type {string} */ file) => {
    const { response, kept } = await get(file);
    if (!response.ok) throw new Error(`${file} is missing`);
    await kept;
  };
  await Promise.all([...wanted].map(keep));
}

async function activate() {
  const cache = await store();
  const keys = new Set([...FILES].map(keyOf));
  for (const request of await cache.keys()) if (!keys.has(request.url)) await cache.delete(request);
  await own.clients.claim();
}

/** An older tab would lose the parts that it has yet to read. */
async function takeOver() {
  const tabs = await own.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter(({ url }) => fileAt(url) === "index.html").length <= 1) await own.skipWaiting();
}

/** @param {string} url */
const fileAt = (url) => (url.startsWith(scope) ? url.slice(scope.length).replace(/[?#].*/, "") || "index.html" : "");

/** @param {FetchEvent} event @param {string} file */
async function respond(event, file) {
  const { response, kept } = await get(file).catch(async () => ({ response: await fetch(event.request), kept: null }));
  // With a full disk the site still works online.
  const done = Promise.resolve(kept).catch(() => {});
  event.waitUntil(done);
  if (event.request.headers.has("X-Keep")) await done;
  return response;
}

own.addEventListener("install", (event) => event.waitUntil(install()));
own.addEventListener("activate", (event) => event.waitUntil(activate()));
own.addEventListener("message", (event) => event.waitUntil(event.data === "claim" ? own.clients.claim() : takeOver()));
own.addEventListener("fetch", (event) => {
  const file = fileAt(event.request.url);
  if (event.request.method === "GET" && FILES.has(file)) event.respondWith(respond(event, file));
});
