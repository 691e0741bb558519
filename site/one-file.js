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

// A page that is a file may fetch nothing, so the word packs are answered from here.
window.fetch = async (path) => new Response(bytes(`${path}`));

const glue = await import(`data:text/javascript;base64,${base64("recess.js")}`);
await glue.default({ module_or_path: bytes("recess_bg.wasm") });

export {};
