// Runs before the page is drawn, and speaks up when the WebAssembly cannot: it is unsupported, did
// not load, or has panicked. It has no `?.` or `??`, so that a browser too old for the app can read it.
(() => {
  /** It holds the failure's card, and each message as a data attribute. */
  const template = /** @type {HTMLTemplateElement} */ (document.querySelector("#boot"));
  /** @type {HTMLScriptElement | null} Only a hosted release has this. Elsewhere, our script is inline. */
  const entry = document.querySelector("#entry");
  const entryUrl = entry ? entry.src : "";
  const codeFolder = entryUrl.replace(/[^/]*$/, "");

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
    const [heading, notice, reload] = /** @type {NodeListOf<HTMLElement>} */ (
      document.querySelectorAll("h1, p, button")
    );
    // Once the app has started, it has left these here in the player's language.
    const own = document.documentElement.dataset;
    notice.append(`${own[cause] || template.dataset[cause]}`);
    if (own[cause]) [heading.textContent, reload.textContent] = [`${own.heading}`, `${own.reload}`];
    reload.addEventListener("click", () => location.reload());
    reload.focus();
    // The wreck of the app still listens for keys, and must not swallow the one that reloads.
    addEventListener("keydown", (event) => event.stopPropagation(), true);
  }

  /**
   * Answers an error, unless it is another script's, such as a host's or a browser extension's.
   * @param {unknown} error
   * @param {string} [file] Where it was thrown. The stack's lower frames only say who called.
   */
  function onError(error, file) {
    if (!(error instanceof Error)) return;
    const stack = `${error.stack}`;
    const thrownIn = file || `${/\w+:\/\/.*/.exec(stack)}`;
    const isOurs = thrownIn.startsWith(codeFolder) || thrownIn.startsWith("wasm:");
    const isTrap = error instanceof WebAssembly.RuntimeError;
    if (!isOurs && !isTrap) return;
    if (!document.querySelector("main[data-screen]")) giveUp("notLoaded");
    else if (isTrap || /wasm/i.test(stack)) giveUp("crashed");
  }

  /** `color-mix()` came with Chrome 111 and Safari 16.2, and the segmenter with Firefox 125. */
  const isSupported = () =>
    typeof WebAssembly === "object" &&
    "Segmenter" in Intl &&
    CSS.supports("selector(:has(a)) and (color:color-mix(in srgb,red,red))");

  /** Tells the style sheets which screen is on its way. */
  function markOpening() {
    const screen = /^#\/(\w+)/.exec(location.hash);
    if (screen) document.documentElement.dataset.opening = screen[1];
    else delete document.documentElement.dataset.opening;
  }

  /**
   * A stored value, if it is of the version that this knows.
   * @param {string} name
   */
  function stored(name) {
    try {
      const value = `${localStorage.getItem(`recess:${name}`)}`;
      return value.startsWith("1|") && value.slice(2);
    } catch {
      // Storage is blocked.
    }
  }

  /** The chosen theme must be there from the first paint, or the page would flash. */
  function markTheme() {
    const theme = stored("setting:theme");
    if (theme) document.documentElement.dataset.theme = theme;
  }

  /**
   * Until the app starts, home's cards know neither the device nor how each game was last played.
   * @param {Event} event
   */
  function leadToLastSetup(event) {
    const card = event.target instanceof Element && event.target.closest(".game-card");
    if (card instanceof HTMLAnchorElement && !document.querySelector("main[data-screen]")) {
      const first = matchMedia("(pointer: coarse)").matches && `#/${card.dataset.byTouch}`;
      card.hash = stored(`last:${card.dataset.game}`) || first || card.hash;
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
  addEventListener("click", leadToLastSetup);
  if (!isSupported()) {
    giveUp("unsupported");
    return;
  }
  addEventListener(
    "error",
    ({ target, error, filename }) => {
      if (target instanceof HTMLScriptElement && target.src === entryUrl) giveUp("notLoaded");
      else onError(error, filename);
    },
    true,
  );
  addEventListener("unhandledrejection", (event) => onError(event.reason));
})();
