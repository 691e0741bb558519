// Loads the parts of the WebAssembly on demand. tools/split_site appends an export for each group.

// @ts-expect-error: the glue exists only in the built site.
import { initSync } from "./recess.js";

/** @type {Record<string, string[]>} The bundles that each group needs. */
// @ts-expect-error: tools/split_site puts the table in place of this name.
const BUNDLES = BUNDLE_TABLE; // eslint-disable-line no-undef

const GAMES = ["hangman", "scramble", "snake"];

/** @typedef {{ number: number, code: WebAssembly.Module }} Piece */

/** @type {Map<string, Promise<Piece[]>>} */
const compiled = new Map();
/**
 * Bundles share pieces, and starting a piece twice would reset its statics.
 * @type {Map<number, Promise<unknown>>}
 */
const started = new Map();

/** @param {string} bundle */
async function compile(bundle) {
  const response = await fetch(new URL(`${bundle}.wasm`, import.meta.url));
  const wrapper = await WebAssembly.compile(await response.arrayBuffer());
  const pieces = WebAssembly.Module.customSections(wrapper, "piece").map(async (section) => ({
    number: new DataView(section).getUint16(0),
    code: await WebAssembly.compile(section.slice(2)),
  }));
  return Promise.all(pieces);
}

/**
 * A group's pieces. Each bundle is fetched once, unless that fails.
 * @param {string} group
 */
async function pieces(group) {
  for (const bundle of BUNDLES[group].filter((bundle) => !compiled.has(bundle))) {
    const compiling = compile(bundle);
    compiling.catch(() => compiled.delete(bundle));
    compiled.set(bundle, compiling);
  }
  return (await Promise.all(BUNDLES[group].map((bundle) => compiled.get(bundle) ?? []))).flat();
}

/** @type {Promise<unknown> | undefined} */
let styled;

/** The styles that a game's first move does without. They are fetched once, unless that fails. */
function laterStyles() {
  return (styled ??= new Promise((resolve, reject) => {
    const link = document.createElement("link");
    link.rel = "stylesheet";
    link.href = new URL("later.css", import.meta.url).href;
    link.onload = resolve;
    link.onerror = () => {
      link.remove();
      reject((styled = undefined));
    };
    document.head.append(link);
  }));
}

/**
 * The import that `wasm_split_helpers` calls with a function to call back, and its argument.
 * @param {string} group
 * @returns {(callback: number, data: number) => Promise<void>}
 */
export const loader = (group) => async (callback, data) => {
  const core = initSync();
  /** @param {Piece} piece Starting it adds its functions to the core's table. */
  const start = ({ number, code }) => {
    if (!started.has(number))
      started.set(number, WebAssembly.instantiate(code, { __wasm_split: core }));
    return started.get(number);
  };
  const loading = Promise.all([
    pieces(group).then((all) => Promise.all(all.map(start))),
    GAMES.includes(group) || laterStyles(),
  ]);
  const hasLoaded = await loading.then(
    () => true,
    () => false,
  );
  core.__indirect_function_table.get(callback)(data, hasLoaded);
};

// The game that the address asks for need not wait for the core to ask. A failure is tried again then.
const screen = /^#\/(\w+)/.exec(location.hash)?.[1] ?? "";
if (GAMES.includes(screen)) pieces(screen).catch(() => {});
