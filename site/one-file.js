// Starts recess.html or a SCORM package, in which each file of the site is a script element that holds its base64.

/** @param {string} name A path from the site's folder, or from that of its code. */
const base64 = (name) =>
  document.querySelector(`[data-file="${name}"], [data-file^="app-"][data-file$="/${name}"]`)
    ?.textContent ?? "";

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

for (const style of document.querySelectorAll("style")) {
  style.textContent = `${style.textContent}`.replace(
    /data:,([\w-]+\.woff2)/g,
    (_, font) => `data:font/woff2;base64,${base64(font)}`,
  );
}

// A package has no home but its list.
const list = document.documentElement.dataset.package?.replace(/^.*?#/, "#");
if (list && !location.hash.startsWith("#/list/")) history.replaceState(null, "", list);

// A page that is a file may fetch nothing, so the word packs and the parts are answered from here.
window.fetch = async (path) => new Response(bytes(`${path}`.replace("file:///", "")));

// A module made from text has no address against which to find its neighbours.
const parts = asUrl(source("parts.js").replaceAll("import.meta.url", '"file:///"'));
const script = source("recess.js").replace(/(from ?["'])\.\/parts\.js/g, `$1${parts}`);
const glue = await import(asUrl(script));
await glue.default({ module_or_path: bytes("recess_bg.wasm") });

export {};
