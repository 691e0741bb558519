// Says so if the site has left this address, and offers the export. Only a kept site loads this.
// tools/finish_site fills each placeholder from locales/en/page.ftl.

const NEWS = {
  gone: "{{ page-gone }}",
  moved: "{{ page-moved }}",
  redirected: "{{ page-redirected }}",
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
  const button = element("button", { type: "button", "aria-label": "{{ page-moved-dismiss }}" });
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
  notice.append(NEWS[fate], " ", element("a", { href: "#/stats" }, "{{ page-moved-export }}"));
  if (address) {
    const label =
      fate === "moved" ? "{{ page-moved-address }} " + address : "{{ page-moved-follow }}";
    notice.append(" · ", element("a", { href: address }, label));
  }
  const banner = element("aside", { class: "banner", "aria-label": "{{ page-moved-label }}" });
  banner.append(notice, dismissButton(banner));
  document.querySelector("#app")?.prepend(banner);
}

// The worker replies only if it has news.
const { port1, port2 } = new MessageChannel();
port1.onmessage = (/** @type {MessageEvent} */ { data }) => announce(data);
navigator.serviceWorker.controller?.postMessage(null, [port2]);

export {};
