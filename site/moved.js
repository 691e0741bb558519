// Says so if the site has left this address, and offers the export. Only a kept site loads this.

/** @type {Record<string, Record<string, string>>} Each language's messages, by their ids. */
// @ts-expect-error: tools/finish_site puts the table in place of this name.
const MESSAGES = MESSAGES_BY_LANGUAGE; // eslint-disable-line no-undef

/** @param {string} id */
const say = (id) => (MESSAGES[document.documentElement.lang] ?? MESSAGES.en)[id];

const NEWS = {
  gone: say("page-gone"),
  moved: say("page-moved"),
  redirected: say("page-redirected"),
};

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** @param {HTMLElement} banner */
function dismissButton(banner) {
  const button = element("button", { type: "button", "aria-label": say("page-moved-dismiss") });
  button.innerHTML = `<span class="icon" aria-hidden="true"><svg><use href="#icon-cross"/></svg></span>`;
  // The focus goes back to where it was, which may be where a game takes its keys.
  let earlier = document.activeElement;
  banner.addEventListener("focusin", ({ relatedTarget: from }) => {
    if (from instanceof HTMLElement && !banner.contains(from)) earlier = from;
  });
  button.addEventListener("click", () => {
    banner.remove();
    const target =
      earlier?.closest("main") && earlier.isConnected ? earlier : document.querySelector("h1");
    if (target instanceof HTMLElement) target.focus();
  });
  return button;
}

/**
 * @param {object} news From sw.js.
 * @param {keyof typeof NEWS} news.fate
 * @param {string} [news.address]
 */
function announce({ fate, address }) {
  const notice = element("p", { role: "alert", "data-testid": "moved" });
  notice.style.overflowWrap = "anywhere";
  notice.append(NEWS[fate], " ", element("a", { href: "#/stats" }, say("page-moved-export")));
  if (address) {
    const label =
      fate === "moved" ? `${say("page-moved-address")} ${address}` : say("page-moved-follow");
    notice.append(" · ", element("a", { href: address }, label));
  }
  const banner = element("aside", { class: "banner", "aria-label": say("page-moved-label") });
  banner.append(notice, dismissButton(banner));
  document.querySelector("#app")?.prepend(banner);
}

// The worker replies only if it has news.
const { port1, port2 } = new MessageChannel();
port1.onmessage = (/** @type {MessageEvent} */ { data }) => announce(data);
navigator.serviceWorker.controller?.postMessage(null, [port2]);

export {};
