// Keeps one whole version of the site for use offline. docs/hosting.md describes its rules.

/** @type {{ version: string, code: string, files: string[] }} */
// @ts-expect-error: tools/finish_site puts the site's description in place of this name.
const SITE = SITE_DESCRIPTION; // eslint-disable-line no-undef

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
/** Caches belong to the whole host, so each copy of the site names its own by its path. */
const FAMILY = `recess ${ROOT} `;
const CACHE = FAMILY + SITE.version;
/** How long a visit waits to hear of a newer page before it takes the kept one. */
const PATIENCE_MS = 50;
/** The download waits this long, so that a game just tapped gets the connection first. */
const HEAD_START_MS = 1500;
const DOWNLOADS_AT_ONCE = 4;
/** A file whose name follows from its content, so that any version's copy of it will do. */
const FINGERPRINTED = /-[0-9a-f]{8,}[./]/;

/**
 * @param {number} millis
 * @returns {Promise<undefined>}
 */
const sleep = (millis) => new Promise((resolve) => setTimeout(resolve, millis));
const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(FAMILY));

/**
 * The latest copy that is kept of a file.
 * @param {string} url
 */
async function kept(url) {
  for (const cacheName of (await ourCaches()).reverse()) {
    const response = await caches.match(url, { cacheName, ignoreVary: true });
    if (response) return response;
  }
}

/**
 * Some hosts answer for a missing file with a page, which must not be kept as that file.
 * @param {string} url
 */
async function download(url) {
  const response = await fetch(url);
  if (!response.ok || response.headers.get("content-type")?.includes("html")) throw new Error(url);
  return response;
}

/** Fails, leaving the last version in charge, unless the whole of this one arrives. */
async function install() {
  await sleep(HEAD_START_MS);
  const page = await fetch(ROOT, { cache: "no-cache" });
  const html = await page.text();
  if (!page.ok || !html.includes(SITE.code)) throw new Error("The page is of another version.");

  const [cache, queue] = [await caches.open(CACHE), SITE.files.map((file) => ROOT + file)];
  const drain = async () => {
    for (let url; (url = queue.pop());) {
      const copy = FINGERPRINTED.test(url.slice(ROOT.length)) ? await kept(url) : undefined;
      await cache.put(url, copy ?? (await download(url)));
    }
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, drain));
  // A copy, because a visit may not be answered with a response that was redirected.
  await cache.put(ROOT, new Response(html, { headers: { "content-type": "text/html" } }));
  await worker.skipWaiting();
}

const keptPage = () => caches.match(ROOT, { cacheName: CACHE });

/** The host's page, unless it is an error or someone else's, such as a network's sign-in page. */
async function freshPage() {
  const response = await fetch(ROOT, { cache: "no-cache", redirect: "manual" });
  const html = await response.clone().text();
  return response.ok && html.includes("application-name") ? { response, html } : undefined;
}

/**
 * Acts on what the host's page shows, however late it comes.
 * @param {string} html
 * @param {string | undefined} staleClient The page that was given the kept copy instead.
 */
async function followUp(html, staleClient) {
  if (!html.includes("manifest.json")) {
    // A development server now stands where this release did, and must not be shadowed by it.
    await worker.registration.unregister();
    const names = await ourCaches();
    const stalePage = staleClient && (await worker.clients.get(staleClient));
    // That page may yet need its kept boot.js in order to hear this, so it deletes them itself.
    if (stalePage) stalePage.postMessage(names);
    else await Promise.all(names.map((name) => caches.delete(name)));
  } else if (html.includes(SITE.code) && !(await keptPage())) {
    // A browser may clear the caches and yet keep the worker.
    await install();
  }
}

/** @param {FetchEvent} event */
async function visit(event) {
  const fresh = freshPage().catch(() => undefined);
  const prompt = await Promise.race([fresh, sleep(PATIENCE_MS)]);
  const stale = prompt ? undefined : await keptPage();
  event.waitUntil(
    fresh.then((page) => page && followUp(page.html, stale && event.resultingClientId)),
  );
  return stale ?? (await fresh)?.response ?? fetch(event.request);
}

/** An open page may yet ask for a part of its own version, so older ones go only when none is open. */
async function dropOlderVersions() {
  if ((await worker.clients.matchAll()).length > 0) return;
  const names = await ourCaches();
  await Promise.all(
    names.slice(0, Math.max(0, names.indexOf(CACHE))).map((name) => caches.delete(name)),
  );
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = request.url.split(/[?#]/)[0];
  if (request.method !== "GET" || !url.startsWith(ROOT)) return;
  if (url === ROOT || url === `${ROOT}index.html`) {
    event.waitUntil(dropOlderVersions());
    event.respondWith(visit(event));
  } else if (request.cache !== "reload") {
    event.respondWith(kept(url).then((response) => response ?? fetch(request)));
  }
});
