// Loads the parts of the WebAssembly on demand. code.rs appends one export for each part.
// @ts-expect-error: the glue exists only in the built site.
import { initSync } from "./recess.js";

/**
 * Parts share pieces, and starting a piece twice would reset its statics.
 * @type {Map<number, Promise<unknown>>}
 */
const started = new Map();

/**
 * Starts each piece in a part's bundle. A piece adds its functions to the core's table.
 * @param {string} part
 * @param {WebAssembly.ModuleImports} core
 */
async function load(part, core) {
  const response = await fetch(new URL(`${part}.wasm`, import.meta.url));
  const bundle = await WebAssembly.compile(await response.arrayBuffer());
  const pieces = WebAssembly.Module.customSections(bundle, "piece").map((section) => {
    const number = new DataView(section).getUint16(0);
    if (!started.has(number)) {
      started.set(number, WebAssembly.instantiate(section.slice(2), { __wasm_split: core }));
    }
    return started.get(number);
  });
  await Promise.all(pieces);
}

/**
 * The import that `wasm_split_helpers` calls with a function to call back, and its argument.
 * @param {string} part
 * @returns {(callback: number, data: number) => Promise<void>}
 */
export const loader = (part) => async (callback, data) => {
  const core = initSync();
  const hasLoaded = await load(part, core).then(
    () => true,
    () => false,
  );
  core.__indirect_function_table.get(callback)(data, hasLoaded);
};
