// Loads the parts of the WebAssembly on demand. tools/split_site appends an export for each group.

/** @type {Record<string, string[]>} The bundles of code and the style sheets of each group. */
// @ts-expect-error: tools/split_site puts the table in place of this name.
const FILES = FILES_BY_GROUP; // eslint-disable-line no-undef

/** @typedef {{ number: number, code: WebAssembly.Module }} Part */
/** @typedef {WebAssembly.Exports & { __indirect_function_table: WebAssembly.Table }} Core */

/** @type {() => Core} */
let core;
/** @type {Map<string, Promise<Part[]>>} */
const fetched = new Map();
/**
 * Bundles share parts, each of which need start only once.
 * @type {Map<number, Promise<unknown>>}
 */
const started = new Map();

/**
 * Called by the glue as it loads.
 * @param {() => Core} exportsOfCore
 */
export const attach = (exportsOfCore) => (core = exportsOfCore);

/** @param {URL} url */
async function compileBundle(url) {
  const bundle = await WebAssembly.compile(await (await fetch(url)).arrayBuffer());
  const parts = WebAssembly.Module.customSections(bundle, "part").map(async (section) => ({
    number: new DataView(section).getUint16(0),
    code: await WebAssembly.compile(section.slice(2)),
  }));
  return Promise.all(parts);
}

/**
 * @param {URL} url
 * @returns {Promise<Part[]>}
 */
const linkStyles = (url) =>
  new Promise((resolve, reject) => {
    // A site that is folded into one page has its styles already.
    if (url.protocol === "file:") return resolve([]);
    const link = document.createElement("link");
    link.rel = "stylesheet";
    link.href = url.href;
    link.onload = () => resolve([]);
    link.onerror = () => reject(link.remove());
    // The later styles must come last, whichever sheet was asked for first.
    document.head.insertBefore(link, document.querySelector("link[href$='later.css']"));
  });

/**
 * Fetches a file once, unless that fails, and gives the parts in it.
 * @param {string} file
 */
function fetchFile(file) {
  const url = new URL(file, import.meta.url);
  const fetching =
    fetched.get(file) ?? (file.endsWith(".css") ? linkStyles(url) : compileBundle(url));
  fetching.catch(() => fetched.delete(file));
  fetched.set(file, fetching);
  return fetching;
}

/** @param {string} group */
const fetchGroup = async (group) => (await Promise.all(FILES[group].map(fetchFile))).flat();

/** @param {Part} part Starting it adds its functions to the core's table. */
function start({ number, code }) {
  if (!started.has(number))
    started.set(number, WebAssembly.instantiate(code, { __wasm_split: core() }));
  return started.get(number);
}

/**
 * The import that `wasm_split_helpers` calls with a function to call back, and its argument.
 * @param {string} group
 * @returns {(callback: number, data: number) => Promise<void>}
 */
export const loader = (group) => async (callback, data) => {
  const hasLoaded = await fetchGroup(group)
    .then((parts) => Promise.all(parts.map(start)))
    .then(
      () => true,
      () => false,
    );
  core().__indirect_function_table.get(callback)(data, hasLoaded);
};

/**
 * What the address asks for need not wait for the core to ask. One file keeps the line busy, and yet
 * lets the core come first, so that it starts while the rest arrive.
 */
async function fetchOpening() {
  const screen = /^#\/(\w+)/.exec(location.hash)?.[1];
  const [first, ...rest] = FILES[screen ? `game_${screen}` : "home"] ?? [];
  if (first) await fetchFile(first);
  await Promise.all(rest.map(fetchFile));
}

// A failure is tried again when the core asks.
fetchOpening().catch(() => {});
