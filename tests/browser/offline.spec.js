// The service worker. The two versions are real builds: the site, and the whole one that
// recess.html is made from.
import { readdirSync } from "node:fs";

import AxeBuilder from "@axe-core/playwright";

import { expect, test } from "./fixtures.js";
import { serve } from "./site.js";

test.use({ serviceWorkers: "allow" });

const [SPLIT, WHOLE] = ["dist", "target/whole"];
const codeOf = (folder) => readdirSync(folder).find((name) => name.startsWith("app-"));

/** The versions of the code that the page names. */
const running = (app) =>
  app.page.evaluate(() => {
    const urls = [...document.querySelectorAll("[src], [href]")].map(
      (part) => part.src ?? part.href,
    );
    return [...new Set(`${urls}`.match(/app-\w+/g))];
  });

/** The code of each version that is wholly kept, under any path. */
const keptVersions = (app) =>
  app.page.evaluate(async () => {
    const pages = (await caches.keys()).map((cacheName) =>
      caches.match(cacheName.split(" ")[1], { cacheName }),
    );
    const texts = (await Promise.all(pages)).filter(Boolean).map((page) => page.text());
    return (await Promise.all(texts)).map((html) => html.match(/app-\w+/)[0]);
  });

/** Waits for a version to be kept and in charge. */
async function installed(app, ...folders) {
  await expect.poll(() => keptVersions(app), { timeout: 30_000 }).toEqual(folders.map(codeOf));
  const isSettled = async () => {
    const { active, installing, waiting } = await navigator.serviceWorker.getRegistration();
    return (
      !installing &&
      !waiting &&
      active.state === "activated" &&
      Boolean(navigator.serviceWorker.controller)
    );
  };
  await expect.poll(() => app.page.evaluate(isSettled)).toBe(true);
}

test("after one visit to any page, every mode and screen works with the host gone", async ({
  app,
  host,
}) => {
  await app.open("settings");
  await installed(app, SPLIT);
  host.close();

  const modes = {
    hangman: ["classic&category=birds", "streak", "duel", "evil", "reverse", "daily"],
    scramble: ["classic&words=inlets", "relaxed&difficulty=hard", "hunt", "daily"],
    snake: ["classic", "arcade", "wrap", "levels", "versus&rival=easy", "watch", "daily"],
    spell: ["classic&words=said"],
  };
  for (const [game, mode] of Object.entries(modes).flatMap(([game, all]) =>
    all.map((mode) => [game, mode]),
  )) {
    await app.open(`${game}?mode=${mode}`);
    await expect(app.main).toHaveAttribute("data-phase", /ready|playing/);
  }
  await app.shareList("cat");
  await expect(app.hook("qr-code")).toBeVisible();
  await app.open("hangman?words=tiger");
  await app.type("tiger");
  await expect(app.page.locator(".meaning")).not.toBeEmpty();
  await app.more();
  await app.page.getByRole("link", { name: "Replay", exact: true }).click();
  await expect(app.page.getByRole("slider")).toBeVisible();
});

test("a language is kept once it is used, through a deploy, and no other is fetched", async ({
  app,
  host,
}) => {
  const asked = new Set();
  host.fails = (name) => void asked.add(/^words-\w+\/(.+)\//.exec(name)?.[1]);
  const keptFiles = () =>
    app.page.evaluate(async () => {
      const cache = await caches.open((await caches.keys()).at(-1));
      return (await cache.keys()).filter(({ url }) => /\/(es|es-menus)\//.test(url)).length;
    });
  const packs = readdirSync(SPLIT).find((name) => name.startsWith("words-"));
  const spanish = readdirSync(`${SPLIT}/${packs}/es`).length + 2;
  await app.open("hangman?lang=es&ui=es");
  await installed(app, SPLIT);
  await expect.poll(keptFiles).toBe(spanish);

  host.folders[host.path] = WHOLE;
  await app.open("settings");
  await installed(app, SPLIT, WHOLE);
  expect([...asked].filter(Boolean).sort()).toEqual(["en", "es", "es-menus"]);
  expect(await keptFiles()).toBe(spanish);
  host.close();
  await app.open("scramble?mode=hunt&lang=es&ui=es");
  await expect(app.main).toHaveAttribute("data-phase", "ready");
  await expect(app.page.locator("html")).toHaveAttribute("lang", "es");
});

test("a deploy arrives by the next visit, never in mid-game, and keeps all that is stored", async ({
  app,
  host,
  tab,
}) => {
  await app.open("hangman?words=cat");
  await installed(app, SPLIT);
  await app.type("cat");
  await app.open("hangman?words=tiger");
  await app.type("tig");
  const stored = await app.stored();

  host.folders[host.path] = WHOLE;
  const visitor = await tab();
  await visitor.open("");
  await installed(visitor, SPLIT, WHOLE);
  expect(await visitor.stored()).toEqual(stored);

  // The old page plays on, and still gets parts that the host no longer has.
  await app.type("er");
  await app.more();
  await app.button("Coach").click();
  await expect(app.hook("coach-summary")).toBeVisible();
  expect(await running(app)).toEqual([codeOf(SPLIT)]);

  host.close();
  await visitor.page.close();
  await app.open("stats");
  expect(await running(app)).toEqual([codeOf(WHOLE)]);
  await expect(app.hook("history-row")).toHaveCount(2);
  await expect.poll(async () => (await app.open(""), keptVersions(app))).toEqual([codeOf(WHOLE)]);
});

test("a deploy that only half arrives is never used offline", async ({ app, host }) => {
  await app.open("");
  await installed(app, SPLIT);
  Object.assign(host, {
    folders: { [host.path]: WHOLE },
    fails: (name) => name.endsWith("icon-512.png"),
  });
  await app.page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
    await new Promise((resolve) => (installing.onstatechange = resolve));
  });
  host.close();
  await app.open("snake");
  expect(await running(app)).toEqual([codeOf(SPLIT)]);
  await expect(app.main).toHaveAttribute("data-phase", "ready");
});

test("caches that the browser has cleared are filled again on the next visit", async ({
  app,
  host,
}) => {
  await app.open("");
  await installed(app, SPLIT);
  await app.page.evaluate(async () => caches.delete((await caches.keys())[0]));
  host.send = (response, body) => setTimeout(() => response.end(body), 60);
  await app.open("");
  await installed(app, SPLIT);
  host.close();
  await app.open("snake");
  await expect(app.main).toHaveAttribute("data-phase", "ready");
});

test("two copies on one host, even one inside the other, keep their own caches", async ({
  app,
  host,
}) => {
  host.folders[`${host.path}beta/`] = WHOLE;
  await app.open("");
  await installed(app, SPLIT);
  app.site += "beta/";
  await app.open("");
  await installed(app, SPLIT, WHOLE);
  host.close();
  for (const [site, folder] of [
    [app.site, WHOLE],
    [host.url, SPLIT],
    [app.site, WHOLE],
  ]) {
    app.site = site;
    await app.open("hangman");
    await expect(app.main).toHaveAttribute("data-phase", "playing");
    expect(await running(app)).toEqual([codeOf(folder)]);
  }
});

for (const [when, delay] of [
  ["at once", 0],
  ["before the kept page has its scripts", 60],
  ["late", 400],
]) {
  test(`a development page that answers ${when} takes a release's place`, async ({
    app,
    host,
    page,
  }) => {
    await app.open("");
    await installed(app, SPLIT);
    // The project's own index.html stands for what `trunk serve` gives.
    host.folders[host.path] = ".";
    host.send = (response, body) => setTimeout(() => response.end(body), delay);
    await page.goto("about:blank");
    await page.goto(host.url, { waitUntil: "commit" });
    await expect(page.locator("link[rel=rust]")).toHaveCount(1);
    await expect
      .poll(() => page.evaluate(() => navigator.serviceWorker.getRegistrations()))
      .toEqual([]);
    await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([]);
  });
}

// In Chromium, that would revive a worker which had just given way to a development page.
test("a page that the worker serves does not register it again", async ({ app, page }) => {
  await page.addInitScript(() => {
    window.registrations = 0;
    if (!navigator.serviceWorker) return;
    const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
    navigator.serviceWorker.register = (script) => (window.registrations++, register(script));
  });
  await app.open("");
  await installed(app, SPLIT);
  expect(await page.evaluate(() => window.registrations)).toBe(1);
  await app.reload();
  expect(await page.evaluate(() => window.registrations)).toBe(0);
});

test("the browser finds it installable", async ({ app, context, page }) => {
  await app.open("");
  const devTools = await context.newCDPSession(page);
  const { errors, data } = await devTools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  for (const { src, sizes } of JSON.parse(data).icons) {
    const image = await (await context.request.get(app.site + src)).body();
    expect(`${image.readUInt32BE(16)}x${image.readUInt32BE(20)}`).toBe(sizes);
  }
  const { installabilityErrors } = await devTools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("when the worker's caches refuse every call, the network answers", async ({
  app,
  context,
  host,
}) => {
  await app.open("");
  await installed(app, SPLIT);
  await context.serviceWorkers()[0].evaluate(() => {
    for (const name of ["delete", "has", "keys", "match", "open"])
      caches[name] = () => Promise.reject(new DOMException("Broken on purpose", "UnknownError"));
  });
  // Slow enough that the worker looks for the kept page.
  host.send = (response, body) => setTimeout(() => response.end(body), 60);
  await app.open("hangman");
  await expect(app.main).toHaveAttribute("data-phase", "playing");
});

test("a host that serves index.html but not its folder works offline, and is not gone", async ({
  app,
  context,
  host,
}) => {
  host.instead[host.path] = { status: 404 };
  app.site += "index.html";
  await app.open("");
  await installed(app, SPLIT);
  await expectNoNews(app, context);
  host.close();
  for (app.site of [`${host.url}index.html`, host.url]) {
    await app.open("hangman");
    await expect(app.main).toHaveAttribute("data-phase", "playing");
  }
});

/** Visits, and waits for the worker to finish with the page's question before it looks. */
async function expectNoNews(app, context) {
  const [worker] = context.serviceWorkers();
  await worker.evaluate(() => {
    const { waitUntil } = self.ExtendableEvent.prototype;
    self.answered = new Promise((resolve) => {
      self.ExtendableMessageEvent.prototype.waitUntil = function (work) {
        waitUntil.call(this, work);
        resolve(work);
      };
    });
    self.replies = 0;
    const { postMessage } = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (news) {
      self.replies++;
      postMessage.call(this, news);
    };
  });
  await app.open("");
  expect(await worker.evaluate(() => self.answered.then(() => self.replies))).toBe(0);
  await expect(app.hook("moved")).toHaveCount(0);
}

test.describe("when the site leaves its address", () => {
  const SIGN_IN = {
    status: 200,
    headers: { "content-type": "text/html" },
    body: '<meta name="application-name" content="Guest Wi-Fi"><p>Sign in',
  };
  let elsewhere;

  const redirect = (status, location) => ({ status, headers: { location } });
  const letDaysPass = (context, days) =>
    context.serviceWorkers()[0].evaluate((days) => {
      const later = Date.now() + days * 86_400_000;
      Date.now = () => later;
    }, days);

  test.beforeEach(async ({ app, host }) => {
    elsewhere = await serve();
    app.site = host.url;
    await app.open("hangman?words=cat");
    await app.type("cat");
    await installed(app, SPLIT);
  });

  test.afterEach(() => elsewhere.close());

  test("a retired one says so, and its kept copy exports", async ({ app, host, page }) => {
    for (const status of [404, 410]) {
      host.instead["*"] = { status };
      await app.open("hangman?words=tiger");
      await expect(app.hook("moved")).toContainText("Recess is gone");
    }
    await app.button("Dismiss").press("Enter");
    await expect(app.hook("moved")).toHaveCount(0);
    await expect(app.main.locator(":focus")).toHaveCount(1);

    await app.open("");
    await page.getByRole("alert").getByRole("link", { name: "Export your data" }).press("Enter");
    await expect(app.hook("history-row")).toHaveCount(1);
    expect(await app.download("Export everything")).toMatch(/^result:.*CAT/m);
  });

  test("a moved one gives its new address", async ({ app, host, page }) => {
    host.folders["/new/"] = SPLIT;
    elsewhere.headers = { "access-control-allow-origin": "*" };
    await page.setViewportSize({ width: 320, height: 568 });
    for (const address of [new URL("/new/", host.url).href, elsewhere.url]) {
      host.instead[host.path] = host.instead[`${host.path}index.html`] = redirect(301, address);
      await app.open("");
      await expect(app.hook("moved")).toContainText("Recess has moved");
      await expect(page.getByRole("link", { name: address })).toHaveAttribute("href", address);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await page.clock.resume();
    expect((await new AxeBuilder({ page }).include(".banner").analyze()).violations).toEqual([]);
  });

  test("a redirect that cannot be read counts once it has lasted three days", async ({
    app,
    context,
    host,
    page,
  }) => {
    host.instead["*"] = redirect(302, elsewhere.url);
    await expectNoNews(app, context);
    host.instead = {};
    await expectNoNews(app, context);

    await letDaysPass(context, 30);
    host.instead["*"] = redirect(301, elsewhere.url);
    await expectNoNews(app, context);
    await letDaysPass(context, 2);
    await expectNoNews(app, context);
    await letDaysPass(context, 1);
    await app.open("");
    await expect(app.hook("moved")).toContainText("seems to have moved");
    await page.getByRole("link", { name: "See where this address leads" }).click();
    await expect(page).toHaveURL(elsewhere.url);
  });

  test("a sign-in page, a failing host and no network are not taken for it", async ({
    app,
    context,
    host,
  }) => {
    elsewhere.instead["*"] = SIGN_IN;
    for (host.instead of [
      { "*": SIGN_IN },
      { "*": { ...SIGN_IN, status: 511 } },
      { "*": { status: 403 } },
      { "*": { status: 503 } },
      { "*": redirect(302, elsewhere.url) },
      { "*": redirect(302, "/sign-in"), "/sign-in": SIGN_IN },
    ]) {
      await expectNoNews(app, context);
    }
    host.close();
    await expectNoNews(app, context);
    expect(await keptVersions(app)).toEqual([codeOf(SPLIT)]);
  });
});
