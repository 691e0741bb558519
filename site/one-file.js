// Starts recess.html, in which each file of the site is a script element that holds its base64.

/** @param {string} name */
const base64 = (name) => document.querySelector(`script[data-file="${name}"]`)?.textContent ?? "";

/** @param {string} name */
function bytes(name) {
  const text = atob(base64(name));
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** @param {string} name */
const source = (name) => new TextDecoder().decode(bytes(name));

/** @param {string} script */
const asUrl = (script) =>
  `data:text/javascript,${encodeURIComponent(script).replaceAll("'", "%27")}`;

// A page that is a file may fetch nothing, so the word packs and the parts are answered from here.
window.fetch = async (path) => new Response(bytes(`${path}`.replace("file:///", "")));

// A module made from text has no address against which to find its neighbours.
const parts = asUrl(source("parts.js").replaceAll("import.meta.url", '"file:///"'));
const script = source("recess.js").replace(/(from ?["'])\.\/parts\.js/g, `$1${parts}`);
const glue = await import(asUrl(script));
await glue.default({ module_or_path: bytes("recess_bg.wasm") });

export {};
