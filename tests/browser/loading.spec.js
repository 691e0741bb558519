// What is fetched, and what the page says when something is missing or breaks.
import { gzipSync } from "node:zlib";

import { expect, test } from "./fixtures.js";

const BUDGET = 252_000;

/** What is fetched from a game's address to its first move. */
async function fetched(app, address) {
  const responses = [];
  app.page.on("response", (response) => responses.push(response));
  await app.open(address);
  await expect(app.main).toHaveAttribute("data-phase", /ready|playing/);
  const bodies = await Promise.all(responses.map((response) => response.body()));
  const bytes = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
  return { bytes, urls: responses.map((response) => response.url()) };
}

for (const [address, packs] of [
  ["hangman", ["hangman-normal"]],
  ["scramble", ["scramble-normal"]],
  ["scramble?difficulty=hard", ["scramble-hard"]],
  ["scramble?category=animals", ["topic-animals"]],
  ["snake", []],
]) {
  test(`#/${address} is playable within the budget, with only its own words`, async ({ app }) => {
    const { bytes, urls } = await fetched(app, address);
    console.log(`\n#/${address}: ${bytes} bytes of gzip before play, of ${BUDGET} allowed`);
    expect(bytes).toBeLessThanOrEqual(BUDGET);
    expect(urls.filter((url) => !url.startsWith(app.site))).toEqual([]);
    expect(urls.flatMap((url) => url.match(/words-\w+\/(.*)\.txt/)?.[1] ?? [])).toEqual(packs);
  });
}

for (const game of ["hangman", "scramble"]) {
  test(`a language adds at most 25 KB to ${game}, and only its own files`, async ({ device }) => {
    const english = await fetched(await device(), game);
    for (const tag of ["es", "fr", "de", "pt", "ru"]) {
      const { bytes, urls } = await fetched(await device({ locale: tag }), game);
      console.log(`\n#/${game} in ${tag}: ${bytes - english.bytes} bytes more than in English`);
      expect(bytes - english.bytes).toBeLessThanOrEqual(25_000);
      const packs = urls.flatMap((url) => url.match(/words-\w+\/(.*)\.txt/)?.[1] ?? []).sort();
      expect(packs).toEqual([`${tag}-menus/messages`, `${tag}/alphabet`, `${tag}/${game}-normal`]);
    }
  });
}

test("home fetches the games while the player chooses", async ({ app, page, context }) => {
  const files = [
    "/hangman.wasm",
    "/snake.wasm",
    "/scramble.wasm",
    "hangman-normal.txt",
    "scramble-normal.txt",
  ];
  const arrivals = files.map((file) =>
    page.waitForEvent("requestfinished", (it) => it.url().endsWith(file)),
  );
  await app.open("");
  await Promise.all(arrivals);
  await context.setOffline(true);
  for (const game of ["hangman", "snake", "scramble"]) {
    await page.locator(`.game-card[data-game=${game}]`).click();
    await expect(app.main).toHaveAttribute("data-phase", /ready|playing/);
    await page.goBack();
  }
});

test("the first move waits for neither the clues nor the dictionary", async ({ app, page }) => {
  await page.route(/(clues|dictionary)\.txt/, () => {});
  await app.open("scramble?seed=1");
  await app.press("Enter", "ArrowUp", "?");
  await expect(app.hook("feedback")).toContainText("Fetching the clue");
  await expect(app.hook("time-left")).toHaveText("55");
});

test("one failed fetch is tried again unasked", async ({ app, page }) => {
  let tries = 0;
  await page.route("**/hangman-normal.txt", (route) =>
    tries++ ? route.continue() : route.abort(),
  );
  await app.open("hangman");
  await expect(app.main).toHaveAttribute("data-phase", "playing");
  expect(tries).toBe(2);
});

for (const [name, address, file, fail, cause] of [
  ["lost words", "hangman", "**/hangman-normal.txt", (route) => route.abort(), "connection failed"],
  [
    "missing words",
    "scramble",
    "**/scramble-normal.txt",
    (route) => route.fulfill({ status: 404 }),
    "404",
  ],
  [
    "a sign-in page",
    "scramble?words=inlets",
    "**/dictionary.txt",
    (route) => route.fulfill({ body: "<p>" }),
    "damaged",
  ],
  [
    "lost styles",
    "hangman?mode=duel",
    "**/later.css",
    (route) => route.abort(),
    "connection failed",
  ],
  ["lost code", "snake", "**/snake.wasm", (route) => route.abort(), "connection failed"],
]) {
  test(`${name} gets a notice and a way to try again`, async ({ app, page }) => {
    await page.route(file, fail);
    await app.open(address);
    await expect(app.hook("notice")).toContainText(cause);
    await expect(app.main).not.toHaveAttribute("data-phase");
    await page.unroute(file);
    await app.button("Try again").click();
    await expect(app.main).toHaveAttribute("data-phase", /ready|playing/);
  });
}

test("a bad address names its cause, as text, and leads home", async ({ app, page }) => {
  await app.open("hangman?mode=<b>x</b>");
  await expect(app.hook("notice")).toContainText("“<b>x</b>” as the mode");
  await page.getByRole("link", { name: "Back to the games" }).click();
  await expect(app.main).toHaveAttribute("data-screen", "home");
});

test("every screen with a fixed address can be reached in one visit", async ({ app, page }) => {
  await app.open("");
  for (const address of [
    "linked-list",
    "levels",
    "badges",
    "scramble?mode=hunt",
    "results",
    "hangman?mode=duel",
    "stats",
    "snake",
    "lists",
    "settings",
    "daily",
    "scramble",
    "hangman",
  ]) {
    await page.goto(`${app.site}#/${address}`);
    await expect(app.main).toHaveAttribute("data-screen", address.split("?")[0]);
    await app.arrive();
    await expect(app.hook("notice")).toHaveCount(0);
  }
});

test("without JavaScript the page says what it needs", async ({ browser, site }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(site);
  await expect(page.locator(".notice")).toContainText("needs JavaScript and WebAssembly");
  await page.close();
});

test.describe("when the app cannot go on", () => {
  test.use({ allowsErrors: true });

  test("without WebAssembly the page says what it needs", async ({ app, page }) => {
    await page.addInitScript(() => delete window.WebAssembly);
    await page.goto(app.site);
    await expect(app.hook("notice")).toContainText("needs WebAssembly");
  });

  test("a panic shows a message and a reload button that works", async ({ app, page }) => {
    await app.open("hangman?words=cat");
    // Leptos panics when it cannot make an element.
    await page.evaluate(() => {
      document.createElement = Node.prototype.cloneNode = () => {
        throw new Error("Broken on purpose");
      };
    });
    await app.type("c");
    await expect(app.hook("notice")).toContainText("Something went wrong");
    await expect(app.button("Reload")).toBeFocused();
    await app.press("Enter");
    await expect(app.main).toHaveAttribute("data-phase", "playing");
  });

  test("a core that does not arrive gets a message", async ({ app, page }) => {
    await page.route("**/recess_bg.wasm", (route) => route.abort());
    await page.goto(app.site);
    await expect(app.hook("notice")).toContainText("could not be loaded");
  });
});

for (const viewport of [
  { width: 1366, height: 768 },
  { width: 320, height: 568 },
]) {
  test(`at ${viewport.width} wide, home works before the WebAssembly and does not move for it`, async ({
    app,
    page,
  }) => {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route("**/recess_bg.wasm", (route) => released.then(() => route.continue()));
    await page.setViewportSize(viewport);
    await page.goto(app.site, { waitUntil: "commit" });
    const boxes = () =>
      page
        .locator("h1, a")
        .evaluateAll((all) => all.map((part) => part.getBoundingClientRect().toJSON()));
    await expect(page.getByRole("link", { name: "For teachers" })).toBeVisible();
    const before = await boxes();
    release();
    await app.arrive();
    expect(await boxes()).toEqual(before);
  });
}

test("a game's address shows that game's card while the WebAssembly is on its way", async ({
  app,
  page,
}) => {
  await page.route("**/recess_bg.wasm", () => {});
  await page.goto(`${app.site}#/snake`, { waitUntil: "commit" });
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(["Snake"]);
});
