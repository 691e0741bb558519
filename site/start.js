// Starts the app, and once its first screen is up, the service worker.
// @ts-expect-error: the glue exists only in the built site.
import init from "./recess.js";

const TYPE = "application/wasm";

/** Compiling while it downloads needs the right type, which not every host sends. */
async function fetchCore() {
  const response = await fetch(new URL("recess_bg.wasm", import.meta.url));
  if (!response.ok || response.headers.get("content-type") === TYPE) return response;
  return new Response(response.body, { headers: { "content-type": TYPE } });
}

/**
 * The worker keeps a language only once it is used, which in a first visit it does not see.
 * @param {ServiceWorkerRegistration} registration
 */
function reportLanguages(registration) {
  new PerformanceObserver((entries) => {
    const urls = entries.getEntries().map(({ name }) => name);
    const used = urls.filter((url) => /\/words-\w+\/.+\//.test(url));
    if (used.length > 0) registration.active?.postMessage(used);
  }).observe({ type: "resource", buffered: true });
}

/**
 * @param {MutationRecord[]} _
 * @param {MutationObserver} observer
 */
async function installWorker(_, observer) {
  if (!document.querySelector("main[data-screen]") || document.querySelector(".loading")) return;
  observer.disconnect();
  try {
    const script = new URL("sw.js", location.href).href;
    // Chromium would revive a worker that has just given way to a development server.
    if (navigator.serviceWorker.controller?.scriptURL === script) await import("./moved.js");
    else await navigator.serviceWorker.register(script);
    reportLanguages(await navigator.serviceWorker.ready);
  } catch {
    // Without a worker, as over plain HTTP, the app merely needs the network.
  }
}

new MutationObserver(installWorker).observe(document.body, { childList: true, subtree: true });
// Not awaited, since WebKit would tell boot.js nothing of a failure.
init({ module_or_path: fetchCore() }).catch((/** @type {unknown} */ error) => {
  // boot.js heeds only errors from our files, and a browser's own may name no file.
  throw new Error(`${error}`);
});
