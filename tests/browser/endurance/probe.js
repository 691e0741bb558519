// The run's eyes. This module's function runs inside the page.

/**
 * How the page stands once it has nothing left to do.
 * @typedef {object} Sight
 * @property {string} address The part after `#/`.
 * @property {string} [screen]
 * @property {string} [phase]
 * @property {string} [outcome]
 * @property {string} [score]
 * @property {string} [tiles] Scramble's letters.
 * @property {string} [moves] What a word game shows of the moves made.
 * @property {string} [tally] In a duel, once no one is guessing, the points of both.
 * @property {boolean} offersUndo
 * @property {boolean} isTrial Whether the game is of the level editor's own draft.
 * @property {string} [link] The link on offer to share.
 * @property {string} [failure] What the page says after a panic.
 * @property {string} [dialog] The name of the open dialog.
 * @property {boolean} isSameVisit Whether `<main>` is the one seen last time.
 * @property {boolean} canGoBack
 * @property {boolean} canGoForward
 * @property {Record<string, string>} stored Every profile's results, and then lists, the player, and
 *   whatever is damaged.
 */

/**
 * An init script. It seeds the deals, and adds `probe`.
 * @param {number} seed
 */
export function installProbe(seed) {
  if (location.protocol === "about:") return;

  // The controlled clock is mixed in, or every reload would deal the same games again.
  let state = 0;
  crypto.getRandomValues = (bytes) => {
    state ||= 1 + ((seed + Date.now()) % 2147483646);
    bytes.set(bytes.map(() => (state = (state * 48271) % 2147483647) >> 8));
    return bytes;
  };

  // Neither the print dialog nor another page can be left by a key or a tap.
  window.print = () => {};
  addEventListener("click", (event) => {
    if (event.target.closest?.("a[href]:not([href^='#'], [download])")) event.preventDefault();
  });

  /** @type {Set<Promise<unknown>>} Work that takes real time, which the next action must not race. */
  const pending = new Set();
  const track = (/** @type {Promise<unknown>} */ work) => {
    const done = () => pending.delete(work);
    pending.add(work);
    work.then(done, done);
    return work;
  };
  for (const [owner, ...names] of [
    [window, "fetch"],
    [Response.prototype, "text", "arrayBuffer"],
    [WebAssembly, "compile", "instantiate"],
    [Clipboard.prototype, "writeText"],
    [Element.prototype, "requestFullscreen"],
    [Document.prototype, "exitFullscreen"],
  ]) {
    for (const name of names) {
      owner[name] = new Proxy(owner[name], { apply: (...call) => track(Reflect.apply(...call)) });
    }
  }
  // The solvers think between messages.
  const Channel = MessageChannel;
  window.MessageChannel = class extends Channel {
    constructor() {
      super();
      track(new Promise((resolve) => this.port1.addEventListener("message", resolve)));
    }
  };

  // Timers and animation frames belong to the controlled clock, so these wait by other means.
  const nextTask = () => scheduler.postTask(() => {}, { priority: "user-blocking" });
  const nextFrame = () =>
    new Promise((resolve) => {
      const observer = new ResizeObserver(() => resolve(observer.disconnect()));
      observer.observe(document.documentElement);
    });

  /** What changes only with a new screen, card or dialog. */
  const layout = () => {
    const main = document.querySelector("main");
    return [location.hash, main, main?.dataset.phase, document.querySelector("dialog[open]")];
  };
  /** @type {unknown[]} */
  let lastLayout = [];

  /**
   * @param {boolean} needsFrame A frame is most of an action's time, so few wait for one.
   * @param {boolean} [keepsHolds] Whether controls that are held stay so.
   */
  async function settle(needsFrame, keepsHolds) {
    const running = () =>
      document.getAnimations().filter((it) => !keepsHolds || it.playState !== "paused");
    await nextTask();
    do {
      needsFrame ||= pending.size > 0 || layout().some((part, at) => part !== lastLayout[at]);
      while (pending.size > 0) await Promise.allSettled(pending).then(nextTask);
      // Animations run in real time, and move what is to be tapped.
      for (const animation of running()) {
        if (animation.effect.getComputedTiming().endTime === Infinity) animation.cancel();
        else animation.finish();
      }
      if (needsFrame) await nextFrame().then(nextTask);
    } while (pending.size > 0 || running().length > 0);
    lastLayout = layout();
  }

  const hook = (/** @type {string} */ name) => document.querySelector(`[data-testid=${name}]`);
  /** @type {Element | null} */
  let lastMain = null;
  /** @type {Element | undefined} */
  let lastAimedAt;
  /** @type {string | null} */
  let lastHeard = null;
  addEventListener("storage", ({ key, newValue }) => key === "mark" && (lastHeard = newValue));

  window.probe = {
    /**
     * A {@link Sight} as JSON, which crosses to the test much faster than an object.
     * @param {boolean} needsFrame
     * @param {boolean} [keepsHolds]
     */
    async look(needsFrame, keepsHolds) {
      await settle(needsFrame, keepsHolds);
      const [main, dialog] = ["main", "dialog[open]"].map((part) => document.querySelector(part));
      const isSameVisit = main === lastMain;
      lastMain = main;
      const stored = Object.keys(localStorage)
        .sort()
        .map((key) => [key.replace(/^recess:(pupil:[^:]+:(?=result:|damaged:))?/, ""), key])
        .filter(([name]) => /^(result:|list:|damaged:|player$)/.test(name))
        .map(([name, key]) => [name, localStorage[key]]);
      return JSON.stringify({
        ...main?.dataset,
        address: location.hash.slice(2),
        score: hook("score")?.textContent,
        tiles: hook("scrambled")?.textContent,
        moves: ["previous-guesses", "wrong-letters", "slots"]
          .map((name) => hook(name)?.textContent)
          .join(),
        tally: document.querySelector(".topic")?.textContent.split(" · ", 2).join(),
        offersUndo: document.querySelector(".toast button") !== null,
        isTrial: document.querySelector(".proof-line a") !== null,
        link: hook("share-link")?.value,
        failure: document.querySelector("#failure")?.textContent,
        dialog: dialog ? `${dialog.id} ${dialog.ariaLabel}` : undefined,
        isSameVisit,
        canGoBack: navigation.canGoBack,
        canGoForward: navigation.canGoForward,
        stored: Object.fromEntries(stored),
      });
    },

    /**
     * Waits to hear that another tab has stored this value.
     * @param {string} mark
     */
    async hear(mark) {
      while (lastHeard !== mark) await nextFrame();
    },

    /**
     * Whether a second press at a point may have an effect: it is on a key or the like, or on no
     * control at all.
     * @param {{ x: number, y: number }} point
     */
    mayRepeat({ x, y }) {
      const control = document.elementFromPoint(x, y)?.closest("a, button");
      return !control || (control === lastAimedAt && "repeats" in control.dataset);
    },

    /**
     * Scrolls to one of the things that match a selector, and gives its name and its middle.
     * @param {string} selector
     * @param {number} luck
     */
    async aim(selector, luck) {
      await settle(true);
      const root = document.querySelector("dialog[open]") ?? document;
      const all = [...root.querySelectorAll(selector)].filter(
        (part) => part.checkVisibility({ visibilityProperty: true }) && !part.closest("[inert]"),
      );
      const target = all[luck % all.length];
      if (!target) return null;
      lastAimedAt = target;
      target.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
      const { x, y, width, height } = target.getBoundingClientRect();
      const name = target.ariaLabel ?? (target.labels?.[0] ?? target).textContent;
      return { name: name.trim().slice(0, 40), x: x + width / 2, y: y + height / 2 };
    },
  };
}
