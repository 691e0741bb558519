// Keeps one whole version of the site for use offline. docs/hosting.md describes its rules.

/**
 * `onceUsed` has the files of each folder among the packs, such as a language's, that is kept only then.
 * @type {{ version: string, code: string, files: string[], packs: string, onceUsed: Record<string, string[]> }}
 */
// @ts-expect-error: tools/finish_site puts the site's description in place of this name.
const SITE = SITE_DESCRIPTION; // eslint-disable-line no-undef

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
/** Some hosts serve the page at only one of these. */
const PAGES = [ROOT, `${ROOT}index.html`];
/** A visit here is left to the host, so that the browser follows its redirect. */
const WAY_OUT = `${ROOT}?moved`;
/** Caches belong to the whole host, so each copy of the site names its own by its path. */
const FAMILY = `recess ${ROOT} `;
const CACHE = FAMILY + SITE.version;
/** How long a visit waits to hear of a newer page before it takes the kept one. */
const PATIENCE_MS = 50;
/** The download waits this long, so that a game just tapped gets the connection first. */
const HEAD_START_MS = 1500;
/** A worker cannot see if a redirect is for good or to a sign-in page, only how long it lasts. */
const LASTING_MS = 3 * 24 * 60 * 60 * 1000;
/** Where the cache holds the time at which the page began to be redirected. */
const REDIRECTED_SINCE = `${ROOT}redirected-since`;
const DOWNLOADS_AT_ONCE = 4;
/** A file whose name follows from its content, so that any version's copy of it will do. */
const FINGERPRINTED = /-[0-9a-f]{8,}[./]/;

/**
 * @param {number} millis
 * @returns {Promise<undefined>}
 */
const sleep = (millis) => new Promise((resolve) => setTimeout(resolve, millis));

/**
 * A browser may refuse its caches at any time, as on a full or damaged disk. Then nothing is kept.
 * @template T
 * @param {() => Promise<T>} use
 */
async function ifCachesWork(use) {
  try {
    return await use();
  } catch {
    return undefined;
  }
}

const ourCaches = async () =>
  (await ifCachesWork(() => caches.keys()))?.filter((name) => name.startsWith(FAMILY)) ?? [];

/** @param {string[]} names */
const dropCaches = (names) =>
  ifCachesWork(() => Promise.all(names.map((name) => caches.delete(name))));

/**
 * @param {string} url
 * @param {string} cacheName
 */
const keptIn = (url, cacheName) =>
  ifCachesWork(() => caches.match(url, { cacheName, ignoreVary: true }));

/**
 * The latest copy that is kept of a file.
 * @param {string} url
 */
async function kept(url) {
  for (const cacheName of (await ourCaches()).reverse()) {
    const response = await keptIn(url, cacheName);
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

/** @typedef {{ response: Response, html: string }} Page */
/** @typedef {{ page?: Page, refusals: Response[] }} Answer What the host gave at the page's addresses. */

/** @param {string} html It may be someone else's, such as a network's sign-in page. */
const isOurPage = (html) => html.includes("application-name") && /id="?boot\b/.test(html);

/**
 * Asks the host for our page at each of its addresses, until one has it.
 * @param {RequestRedirect} redirect
 * @param {string} [first]
 * @returns {Promise<Answer>}
 */
async function askHost(redirect, first = ROOT) {
  const refusals = [];
  for (const url of new Set([first, ...PAGES])) {
    try {
      const response = await fetch(url, { cache: "no-cache", redirect });
      const html = await response.clone().text();
      if (response.ok && isOurPage(html)) return { page: { response, html }, refusals };
      refusals.push(response);
    } catch {
      refusals.push(Response.error());
    }
  }
  return { refusals };
}

/**
 * @param {Cache} cache
 * @param {string[]} files
 */
async function keep(cache, files) {
  const queue = files.map((file) => ROOT + file);
  const drain = async () => {
    for (let url; (url = queue.pop());) {
      const copy = FINGERPRINTED.test(url.slice(ROOT.length)) ? await kept(url) : undefined;
      await cache.put(url, copy ?? (await download(url)));
    }
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, drain));
}

/** @param {string[]} urls Of this version or another. Gives all that lies in the same folders here. */
function filesUsedWith(urls) {
  const used = urls.map((url) => /^words-\w+\/([\w-]+)\//.exec(url.slice(ROOT.length))?.[1]);
  return Object.entries(SITE.onceUsed)
    .filter(([folder]) => used.includes(folder))
    .flatMap(([folder, files]) => files.map((file) => `${SITE.packs}/${folder}/${file}`));
}

/** @param {string} cacheName */
const urlsIn = async (cacheName) =>
  (await (await caches.open(cacheName)).keys()).map((it) => it.url);

/** One after another, so that no file is fetched twice. A failure is made good at the next use. */
let keeping = Promise.resolve();

/** @param {string[]} urls What a page has fetched. */
function keepUsed(urls) {
  const keepTheRest = async () => {
    const known = new Set(await urlsIn(CACHE));
    await keep(
      await caches.open(CACHE),
      filesUsedWith(urls).filter((it) => !known.has(ROOT + it)),
    );
  };
  return (keeping = keeping.then(() => ifCachesWork(keepTheRest)));
}

/** Fails, leaving the last version in charge, unless the whole of this one arrives. */
async function install() {
  await sleep(HEAD_START_MS);
  const html = (await askHost("follow")).page?.html;
  if (!html?.includes(SITE.code)) throw new Error("The page is missing, or of another version.");

  const usedBefore = (await Promise.all((await ourCaches()).map(urlsIn))).flat();
  const cache = await caches.open(CACHE);
  await keep(cache, [...SITE.files, ...filesUsedWith(usedBefore)]);
  // A copy, because a visit may not be answered with a response that was redirected.
  await cache.put(ROOT, new Response(html, { headers: { "content-type": "text/html" } }));
  await worker.skipWaiting();
}

const keptPage = () => keptIn(ROOT, CACHE);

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
    else await dropCaches(names);
  } else if (html.includes(SITE.code) && !(await keptPage())) {
    // A browser may clear the caches and yet keep the worker.
    await install();
  }
}

/** @type {Promise<Answer> | undefined} */
let latestAnswer;

/**
 * @param {FetchEvent} event
 * @param {string} url
 */
async function visit(event, url) {
  latestAnswer = askHost("manual", url);
  const fresh = latestAnswer.then(({ page }) => page);
  const prompt = await Promise.race([fresh, sleep(PATIENCE_MS)]);
  const stale = prompt ? undefined : await keptPage();
  event.waitUntil(
    fresh.then((page) => page && followUp(page.html, stale && event.resultingClientId)),
  );
  return stale ?? (await fresh)?.response ?? fetch(event.request);
}

/** Notes that the page is redirected, and says whether it has been for long. */
async function hasRedirectLasted() {
  const since = await keptIn(REDIRECTED_SINCE, CACHE);
  if (since) return Date.now() - (await since.json()) >= LASTING_MS;
  await (await caches.open(CACHE)).put(REDIRECTED_SINCE, new Response(`${Date.now()}`));
  return false;
}

async function forgetRedirect() {
  if (await keptIn(REDIRECTED_SINCE, CACHE))
    await (await caches.open(CACHE)).delete(REDIRECTED_SINCE);
}

/**
 * What has become of the site, if it has left this address, as moved.js takes it.
 * @returns {Promise<{ fate: "gone" | "moved" | "redirected", address?: string } | undefined>}
 */
async function departure() {
  const { page, refusals } = await (latestAnswer ?? askHost("manual"));
  if (page) return void (await ifCachesWork(forgetRedirect));
  // A host that serves no folders may forbid ours, with or without the page in it.
  const isMissing = (/** @type {Response} */ { url, status }) =>
    status === 404 || status === 410 || (status === 403 && url === ROOT);
  if (refusals.every(isMissing)) return { fate: "gone" };
  if (!refusals.some(({ type }) => type === "opaqueredirect")) return;

  const address = (await askHost("follow")).page?.response.url;
  if (address) return new URL(".", address).href === ROOT ? undefined : { fate: "moved", address };
  if (await ifCachesWork(hasRedirectLasted)) return { fate: "redirected", address: WAY_OUT };
}

/** An open page may yet ask for a part of its own version, so older ones go only when none is open. */
async function dropOlderVersions() {
  if ((await worker.clients.matchAll()).length > 0) return;
  const names = await ourCaches();
  await dropCaches(names.slice(0, Math.max(0, names.indexOf(CACHE))));
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
  if (event.data) event.waitUntil(keepUsed(event.data));
  else event.waitUntil(departure().then((news) => news && event.ports[0].postMessage(news)));
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = request.url.split(/[?#]/)[0];
  if (request.method !== "GET" || !url.startsWith(ROOT) || request.url === WAY_OUT) return;
  if (PAGES.includes(url)) {
    event.waitUntil(dropOlderVersions());
    event.respondWith(visit(event, url));
  } else if (request.cache !== "reload") {
    event.respondWith(kept(url).then((response) => response ?? fetch(request)));
  }
});
