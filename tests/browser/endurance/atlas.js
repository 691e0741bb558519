// Where the run goes. Places are drawn without replacement, so that none is left to chance.

/** Every value of `data-screen`. */
export const SCREENS = [
  ...["home", "hangman", "scramble", "snake", "daily", "stats", "replay", "lists", "worksheet"],
  ...["results", "settings", "linked-list", "modes", "levels", "badges", "not-found"],
  ...["spell", "spelling", "review", "twists", "editor", "pack"],
  ...["class", "who", "hand-in", "markbook", "privacy", "plan", "week"],
];

const DIFFICULTY = ["difficulty=easy", "difficulty=normal", "difficulty=hard"];
const WORDS = ["words=cat,ox", "words=ice cream", "words=caf%C3%A9,R2-D2", "words=%D1%91%D0%B6"];
const DEALS = [...DIFFICULTY, ...WORDS, "category=space", "seed=7"];
const BOARDS = [
  "size=small&speed=fastest",
  "size=small&seed=7",
  "size=large&speed=fast",
  "size=tall",
  "",
];
const MIXES = ["apples=5", "twists=flip,portals,statues", "twists=keys,boxes,mirror,dark&apples=3"];
const DAYS = ["", "", "date=2026-12-01", "date=2026-11-15", "date=2025-02-28"];

/** Each mode, and parameters to try it with. */
const MODES = {
  "hangman?mode=classic": DEALS,
  "hangman?mode=streak": DEALS,
  "hangman?mode=duel": [""],
  "hangman?mode=evil": DIFFICULTY,
  "hangman?mode=reverse": [""],
  "hangman?mode=daily": DAYS,
  "scramble?mode=classic": DEALS,
  "scramble?mode=relaxed": DEALS,
  "scramble?mode=hunt": [...DIFFICULTY, "clock=off", "words=planet"],
  "scramble?mode=daily": DAYS,
  "spell?mode=classic": ["words=cat,ox", "words=ox&step=test", "words=caf%C3%A9&step=build"],
  "snake?mode=classic": DIFFICULTY,
  "snake?mode=arcade": [...BOARDS, ...MIXES],
  "snake?mode=wrap": [...BOARDS, ...MIXES],
  "snake?mode=words": ["", "words=ox", "lang=ru", "pictures=on"],
  "snake?mode=levels": ["", "level=6", "level=13", "level=24", "level=36", "level=48"],
  "snake?mode=versus": [
    "size=small",
    "size=small&rival=easy",
    "size=small&rival=hard",
    "size=small&rival=easy&third=hard",
    "first=easy&fourth=person",
  ],
  "snake?mode=watch": BOARDS,
  "snake?mode=daily": DAYS,
};

const PAGES = [
  "",
  "daily",
  "stats",
  "lists",
  "results",
  "settings",
  "linked-list",
  "levels",
  "twists",
  "editor",
  "badges",
  "spelling",
  "review",
  "class",
  "who",
  "hand-in",
  "markbook",
  "privacy",
];
const BAD = [
  ...["nowhere", "snake?mode=chess", "hangman?seed=-1", "scramble?words=123", "replay/1"],
  ...["snake?mode=daily&date=2999-01-01", "challenge/1.AAAA", "list/", "projector/1/9", "%E0%A4"],
];

export class Atlas {
  /** @type {Set<string>} The addresses that the app has offered to share. */
  links = new Set();
  /** @type {string[]} The places that are left of this round. */
  #left = [];
  /** @type {Set<string>} */
  #visited = new Set();
  /** @type {Record<string, string[]>} */
  #known = {};

  /** @param {import("./dice.js").Dice} dice */
  constructor(dice) {
    this.dice = dice;
  }

  /**
   * Adds a place that was made before the run.
   * @param {string} place
   * @param {string} link
   */
  know(place, link) {
    this.#known[place] = [link.split("#/")[1]];
  }

  /** The places that the run has never gone to. */
  unvisited() {
    return Object.keys(this.#places({})).filter((place) => !this.#visited.has(place));
  }

  /**
   * The next address. A place that needs a result or a link waits until there is one.
   * @param {Record<string, string>} stored
   */
  next(stored) {
    const places = this.#places(stored);
    const open = () => this.#left.filter((place) => places[place].length > 0);
    if (open().length === 0) this.#left = Object.keys(places);
    const place = this.dice.pick(open());
    this.#left = this.#left.filter((other) => other !== place);
    this.#visited.add(place);
    return this.dice.pick(places[place]);
  }

  /**
   * Each place, and the addresses that lead there now.
   * @param {Record<string, string>} stored
   * @returns {Record<string, string[]>}
   */
  #places(stored) {
    const ids = (/** @type {string} */ kind, content = /./) =>
      Object.keys(stored)
        .filter((name) => name.startsWith(`${kind}:`) && content.test(stored[name]))
        .map((name) => name.slice(kind.length + 1));
    const links = (/** @type {string} */ kind) =>
      [...this.links].filter((link) => link.startsWith(`${kind}/`));
    return {
      ...Object.fromEntries(PAGES.map((page) => [page || "home", [page]])),
      ...Object.fromEntries(
        Object.entries(MODES).map(([mode, all]) => [mode, all.map((rest) => `${mode}&${rest}`)]),
      ),
      ...this.#known,
      modes: ["hangman", "snake", "scramble"].map((game) => `modes/${game}`),
      replay: ids("result").map((id) => `replay/${id}`),
      race: ids("result", /\tsnake(?!\?mode=versus)/).map((id) => `race/${id}`),
      worksheet: ids("list").flatMap((id) => [`worksheet/${id}`, `worksheet/${id}/all`]),
      plan: ids("list").map((id) => `plan/${id}`),
      week: links("week"),
      "made level": links("level"),
      projector: ids("list").map((id) => `projector/${id}/3`),
      challenge: links("challenge"),
      lesson: links("list"),
      "pupil's result": links("result"),
      "bad address": BAD,
      "cut link": [...this.links].map((link) => link.slice(0, -5)),
    };
  }
}
