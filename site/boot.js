// Runs before the page is drawn, and speaks up when the WebAssembly cannot: it is unsupported, did
// not load, or has panicked.
(() => {
  /** It holds the failure's card, and each message as a data attribute. */
  const template = /** @type {HTMLTemplateElement} */ (document.querySelector("#boot"));

  /**
   * Replaces the app with a message and a reload button.
   * @param {"unsupported" | "notLoaded" | "crashed"} cause
   */
  function giveUp(cause) {
    if (document.readyState === "loading") {
      addEventListener("DOMContentLoaded", () => giveUp(cause));
      return;
    }
    if (document.querySelector("#failure")) return;
    document.body.innerHTML = template.innerHTML;
    document.querySelector("p")?.append(template.dataset[cause] ?? "");
    const reload = document.querySelector("button");
    reload?.addEventListener("click", () => location.reload());
    reload?.focus();
    // The wreck of the app still listens for keys, and must not swallow the one that reloads.
    addEventListener("keydown", (event) => event.stopPropagation(), true);
  }

  /**
   * Answers an error, unless it is another script's, such as a browser extension's.
   * @param {unknown} error
   * @param {EventTarget | null} source
   */
  function onError(error, source) {
    const hasStarted = document.querySelector("main[data-screen]") !== null;
    const isOurs = error instanceof Error && /wasm/i.test(`${error.stack}`);
    const isTrap = error instanceof WebAssembly.RuntimeError;
    if (!hasStarted && (error instanceof Error || source instanceof HTMLScriptElement)) {
      giveUp("notLoaded");
    } else if (isOurs || isTrap) {
      giveUp("crashed");
    }
  }

  /** Tells the style sheets which screen is on its way. */
  function markOpening() {
    const screen = /^#\/(\w+)/.exec(location.hash)?.[1];
    if (screen) document.documentElement.dataset.opening = screen;
    else delete document.documentElement.dataset.opening;
  }

  /** The chosen theme must be there from the first paint, or the page would flash. */
  function markTheme() {
    try {
      document.documentElement.dataset.theme = localStorage
        .getItem("recess:setting:theme")
        ?.slice(2);
    } catch {
      // Storage is blocked, so no theme was chosen.
    }
  }

  /**
   * Notes whether the site is kept offline. The worker's one message is that it has given way to a
   * development server, and names the caches that it leaves behind.
   */
  function meetWorker() {
    try {
      navigator.serviceWorker.onmessage = async (/** @type {MessageEvent<string[]>} */ event) => {
        await Promise.allSettled(event.data.map((name) => caches.delete(name)));
        location.reload();
      };
      document.documentElement.toggleAttribute(
        "data-kept",
        navigator.serviceWorker.controller !== null,
      );
    } catch {
      // There are no workers here, as over plain HTTP or where storage is blocked.
    }
  }

  meetWorker();
  markOpening();
  markTheme();
  document.documentElement.style.setProperty("--loading", JSON.stringify(template.dataset.loading));
  addEventListener("hashchange", markOpening);
  if (typeof WebAssembly !== "object") {
    giveUp("unsupported");
    return;
  }
  addEventListener("error", (event) => onError(event.error, event.target), true);
  addEventListener("unhandledrejection", (event) => onError(event.reason, null));
})();
