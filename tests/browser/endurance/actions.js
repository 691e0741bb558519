// What a restless player does. Each action is one gesture, and gives a line that describes it.

/** @typedef {import("./probe.js").Sight} Sight */
/** @typedef {{ x: number, y: number }} Point */

const SIZES = [
  { width: 320, height: 568 },
  { width: 390, height: 844 },
  { width: 667, height: 375 },
  { width: 1366, height: 768 },
  { width: 1920, height: 1080 },
];
const WIDEST_PHONE = 667;

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
const ARROWS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];
const ANY_KEYS = [
  ...ARROWS,
  ...["Enter", "Enter", "Escape", "Tab", "Tab", "Shift+Tab", "Backspace", "Home", "End"],
  ..."  ?nwasdeQ103-éßж",
];
const TEXTS = [
  ...["cat - A pet\nice cream\nété", "ox, hen; Straße", "<b>x</b>", "=1+1", "Ada", "123", "ёж"],
  "a".repeat(70),
];
const CONTROLS = "button, a[href], input, textarea, select, summary";
const FIELDS = "textarea, input:not([readonly], [type=radio], [type=file], [type=range])";

/** How often each kind comes, where it can: in play, in Snake's play, and anywhere else. */
const WEIGHTS = {
  key: [150, 60, 60],
  tap: [20, 12, 50],
  twice: [6, 3, 16],
  tab: [2, 1, 1],
  swipe: [3, 20, 6],
  paste: [1, 1, 10],
  wait: [12, 90, 10],
  hide: [2, 2, 2],
  resize: [2, 2, 4],
  reload: [2, 2, 3],
  back: [2, 2, 8],
  forward: [40, 40, 100],
  go: [3, 4, 40],
};
export const KINDS = Object.keys(WEIGHTS);

export class Player {
  hasTouch = false;

  /**
   * @param {import("@playwright/test").Page} page
   * @param {import("@playwright/test").CDPSession} devTools
   * @param {import("./dice.js").Dice} dice
   * @param {import("./atlas.js").Atlas} atlas
   */
  constructor(page, devTools, dice, atlas) {
    this.page = page;
    this.devTools = devTools;
    this.dice = dice;
    this.atlas = atlas;
  }

  /**
   * The kind of the next action, which is the name of the method that does it, here or in `Run`.
   * @param {Sight} sight
   */
  choose(sight) {
    if (isErasing(sight)) return "key";
    const isInPlay = sight.phase && sight.phase !== "over" && !sight.dialog;
    const isSteering = sight.screen === "snake" && sight.phase === "playing";
    const column = isInPlay ? Number(isSteering) : 2;
    const weights = Object.fromEntries(KINDS.map((kind) => [kind, WEIGHTS[kind][column]]));
    if (isSetting(sight) && !sight.dialog) weights.paste = 40;
    if (!sight.canGoBack) weights.back = 0;
    if (!sight.canGoForward) weights.forward = 0;
    return this.dice.weigh(weights);
  }

  /** @param {Sight} sight */
  async key(sight) {
    const keys = this.dice.below(4) === 0 ? ANY_KEYS : usefulKeys(sight);
    const key = isErasing(sight) ? "Escape" : this.dice.pick(keys);
    await (key.length === 1 ? this.page.keyboard.type(key) : this.page.keyboard.press(key));
    return JSON.stringify(key);
  }

  async tap() {
    const control = this.dice.below(6) === 0 ? null : await this.#aim(CONTROLS);
    const point = control ?? this.#anywhere();
    await this.#stroke([point]);
    return `${describe(point)} ${control?.name ?? ""}`;
  }

  /** Taps a control, and gives a way to tap the same spot again. */
  async tapControl() {
    const point = (await this.#aim("button, a[href]")) ?? { x: 0, y: 0, name: "" };
    await this.#stroke([point]);
    return { ...point, again: () => this.#stroke([point]) };
  }

  async swipe() {
    const points = [this.#anywhere(), this.#anywhere(), this.#anywhere()];
    await this.#stroke(points);
    return points.map(describe).join(" ");
  }

  async paste() {
    const field = await this.#aim(FIELDS);
    if (field) await this.#stroke([field]);
    const { links } = this.atlas;
    const text = this.dice.pick([...TEXTS, ...[...links].slice(-3).map((link) => `#/${link}`)]);
    await this.page.keyboard.insertText(text);
    return `${JSON.stringify(text.slice(0, 40))} ${field?.name ?? ""}`;
  }

  /** @param {Sight} sight */
  async wait({ screen, address }) {
    if (this.dice.below(12) === 0) {
      const millis = this.dice.pick([500, 60_000, 5 * 3_600_000]);
      await this.page.clock.fastForward(millis);
      return `${millis} ms asleep`;
    }
    // Scramble's minute and the five rounds of versus would seldom end on short waits.
    const longest = screen === "scramble" ? 20_000 : /mode=versus/.test(address) ? 4000 : 1300;
    const millis = this.dice.pick([100, 500, longest]);
    await this.page.clock.runFor(millis);
    return `${millis} ms`;
  }

  /** A headless tab cannot be hidden, so the page is told that it was, and then that it is back. */
  async hide() {
    await this.page.evaluate(() => {
      for (const hidden of [true, false]) {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        window.dispatchEvent(new Event(hidden ? "blur" : "focus"));
        document.dispatchEvent(new Event("visibilitychange"));
      }
    });
    return "";
  }

  /** A phone's size comes with a touch screen, and any other with a mouse. */
  async resize() {
    const size = this.dice.pick(SIZES);
    this.hasTouch = size.width <= WIDEST_PHONE;
    await this.page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
    await this.devTools.send("Emulation.setTouchEmulationEnabled", { enabled: this.hasTouch });
    await this.page.setViewportSize(size);
    return `${size.width}x${size.height}`;
  }

  async reload() {
    await this.page.reload();
    return "";
  }

  async back() {
    await this.page.goBack();
    return "";
  }

  async forward() {
    await this.page.goForward();
    return "";
  }

  /** @param {Sight} sight */
  async go({ stored }) {
    const address = this.atlas.next(stored);
    await this.page.evaluate((address) => void (location.hash = `#/${address}`), address);
    return `#/${address}`;
  }

  /**
   * @param {string} selector
   * @returns {Promise<(Point & { name: string }) | null>}
   */
  #aim(selector) {
    const luck = this.dice.below(1_000_000);
    return this.page.evaluate((both) => window.probe.aim(...both), [selector, luck]);
  }

  #anywhere() {
    const { width, height } = this.page.viewportSize();
    return { x: this.dice.below(width), y: this.dice.below(height) };
  }

  /**
   * Presses at the first point, moves through the others, and lets go.
   * @param {Point[]} points
   */
  async #stroke([first, ...rest]) {
    if (this.hasTouch) {
      const touch = (type, ...points) =>
        this.devTools.send("Input.dispatchTouchEvent", {
          type,
          touchPoints: points.map(({ x, y }) => ({ x, y })),
        });
      if (rest.length === 0) return Promise.all([touch("touchStart", first), touch("touchEnd")]);
      await touch("touchStart", first);
      for (const point of rest) await touch("touchMove", point);
      // Lifting a moving finger would fling the page, which then scrolls on in real time.
      return touch("touchCancel");
    }
    const { mouse } = this.page;
    if (rest.length === 0) return mouse.click(first.x, first.y);
    await mouse.move(first.x, first.y);
    await mouse.down();
    for (const { x, y } of rest) await mouse.move(x, y);
    return mouse.up();
  }
}

/** @param {Point} point */
const describe = ({ x, y }) => `${Math.round(x)},${Math.round(y)}`;

/**
 * Whether the dialog that erases everything is open. It is only ever dismissed.
 * @param {Sight} sight
 */
export const isErasing = ({ dialog = "" }) => /erase/i.test(dialog);

/**
 * Whether a duel's word is being set, which is a form rather than a game.
 * @param {Sight} sight
 */
const isSetting = ({ phase, address }) => phase === "ready" && /mode=duel/.test(address);

/**
 * The keys that take a game towards its end.
 * @param {Sight} sight
 */
function usefulKeys(sight) {
  const { screen, phase, address, dialog, tiles = "" } = sight;
  if (!phase || dialog) return ANY_KEYS;
  if (isSetting(sight)) return [..."ae", "Enter"];
  if (phase !== "playing") return screen === "snake" ? ["Enter", ...ARROWS] : ["Enter"];
  if (screen === "snake") return ARROWS;
  if (screen === "scramble") return [...tiles, "Enter", "ArrowUp", "ArrowRight", "ArrowRight"];
  if (/mode=reverse/.test(address)) return [..."345", "Enter", "Enter", "Enter", "Enter"];
  return [...LETTERS, "Enter", "Enter", "Enter"];
}
