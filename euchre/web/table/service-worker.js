// Keeps one whole version of the table, so that it opens when the server does not answer. Every
// other request, the API's among them, is left to the browser.

// The server puts the files' hash here, so a browser sees a new worker whenever one of them changes.
const FOLDER = "/euchre/table/VERSION";
const PAGE = `${FOLDER}/index.html`;
const FILES = [PAGE, `${FOLDER}/table.js`, `${FOLDER}/table.css`];
const CACHE_PREFIX = "fairdeal-euchre:";
const CACHE = CACHE_PREFIX + FOLDER;
// Away from the server's network, a request can hang for minutes.
const PATIENCE_MS = 3000;

/** @type {any} TypeScript cannot have a page's types and a worker's in one project. */
const worker = self;

/** `addAll` stores every file or none. If it fails, the last worker and its files stay. */
async function install() {
  await (await caches.open(CACHE)).addAll(FILES);
  await worker.skipWaiting();
}

async function deleteOtherVersions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
  }
}

/** @type {(path: string) => Promise<Response | undefined>} */
const cached = (path) => caches.match(path, { cacheName: CACHE, ignoreVary: true });

/**
 * The server is asked first, so that an upgrade shows at once. A proxy answers 5xx for a server
 * that is off.
 * @param {Request} request
 */
async function page(request) {
  const answer = await fetch(request, { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => {});
  if (answer && answer.status < 500 && answer.status !== 429) return answer;
  return (await cached(PAGE)) ?? answer ?? Response.error();
}

/** @param {Request} request */
const file = async (request) => (await cached(request.url)) ?? fetch(request);

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(deleteOtherVersions());
worker.onfetch = (/** @type {any} */ event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (origin !== location.origin || request.method !== "GET") return;
  if (pathname === "/" && request.mode === "navigate") event.respondWith(page(request));
  else if (FILES.includes(pathname)) event.respondWith(file(request));
};
