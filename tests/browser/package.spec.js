// What scripts/package writes, taken away from the checkout.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { expect, test } from "./fixtures.js";

let away;

test.beforeEach(() => (away = mkdtempSync(join(tmpdir(), "recess-"))));

test.afterEach(() => rmSync(away, { recursive: true }));

async function playEachGame(app) {
  await app.open("scramble?words=inlets");
  await app.type("\nlisten");
  await expect(app.hook("other-answers")).toContainText("SILENT");
  await app.open("snake");
  await app.crash();
  await app.open("hangman");
  return app.finishWord();
}

const builtCode = () =>
  readdirSync("dist", { recursive: true })
    .filter((name) => name.endsWith(".wasm"))
    .map((name) => readFileSync(join("dist", name), "latin1"))
    .join();

function useFile(app) {
  copyFileSync("target/package/recess.html", join(away, "recess.html"));
  app.site = pathToFileURL(join(away, "recess.html")).href;
}

test("the archive runs under any path, with a wrong type for .wasm, and says nothing", async ({
  app,
  host,
  page,
}) => {
  execFileSync("tar", ["-xzf", "target/package/recess-site.tar.gz", "-C", away]);
  host.folders = { "/a/b%20c/": join(away, "recess") };
  host.types[".wasm"] = "text/plain";
  app.site = new URL("/a/b%20c/", host.url).href;
  const said = [];
  page.on("console", (line) => line.text().includes("Playwright") || said.push(line.text()));
  await playEachGame(app);
  expect(said).toEqual([]);
});

test("the page has no inline script or style, and its policy allows none", async ({
  app,
  page,
  errors,
}) => {
  expect(readFileSync("dist/index.html", "utf8")).not.toMatch(
    /<style|\sstyle=|\son\w+=|<script(?![^>]*\ssrc=)/,
  );
  await app.open("");
  await page.evaluate(() => {
    document.body.append(
      Object.assign(document.createElement("script"), { text: "window.hasRun = true" }),
    );
    document.body.setAttribute("style", "display: none");
  });
  expect(await page.evaluate(() => window.hasRun)).toBeUndefined();
  await expect(app.main).toBeVisible();
  await expect.poll(() => errors.length).toBe(2);
  errors.length = 0;
});

test("the code says where a panic happened, without the folders of its builder", () => {
  const code = builtCode();
  expect(/src\/games\/[\w/]+\.rs/.test(code)).toBe(true);
  const folders = [process.cwd(), join(homedir(), ".cargo"), join(homedir(), ".rustup")];
  expect(folders.filter((folder) => code.includes(`${folder}/`))).toEqual([]);
});

test("a link's preview has a title, a description and a picture", async ({
  app,
  page,
  request,
}) => {
  await app.open("");
  const property = (name) => page.locator(`meta[property="og:${name}"]`);
  await expect(property("title")).toHaveAttribute("content", /Recess/);
  await expect(property("description")).toHaveAttribute("content", /games/);
  const picture = await request.get(
    new URL(await property("image").getAttribute("content"), app.site).href,
  );
  expect(picture.headers()["content-type"]).toBe("image/png");
});

test("recess.html plays from a folder of its own, and fetches nothing", async ({ app, page }) => {
  useFile(app);
  const fetched = new Set();
  page.on("request", (request) => request.url().startsWith("data:") || fetched.add(request.url()));
  await playEachGame(app);
  await app.open("stats");
  await expect(app.hook("history-row")).toHaveCount(3);
  expect([...fetched].filter((url) => !url.startsWith(app.site))).toEqual([]);
});

test("Settings links to the licences of the words and of each crate, in the site and in recess.html", async ({
  app,
  page,
  request,
}) => {
  const link = page.getByRole("link", { name: "Licences" });
  const words = readFileSync("data/SCOWL-LICENSE.txt", "utf8");
  expect(await (await request.get(`${app.site}licence-of-words.txt`)).text()).toBe(words);
  await app.open("settings");
  await link.click();
  await expect(page.locator("pre")).toContainText("Jonathan Dönszelmann");

  const notices = readFileSync("dist/licences.txt", "utf8");
  expect(notices).toContain(words.trim());
  expect(notices).toContain("Copyright © WHATWG");
  // A panic's place names the crate that it is in.
  const crates = [...builtCode().matchAll(/\/([\w-]+)-\d+\.\d+\.\d+\/src\//g)].map(
    (match) => match[1],
  );
  expect(crates).toContain("tachys");
  expect(crates.filter((name) => !notices.includes(`\n${name} `))).toEqual([]);
  expect(notices).not.toMatch(/^(proptest|rayon|leptos_macro) /m);
  expect(notices).not.toMatch(/registry|\.cargo|\.rustup/);
  expect(notices).not.toContain(process.cwd());

  useFile(app);
  await app.open("settings");
  const download = page.waitForEvent("download");
  await link.press("Enter");
  expect(readFileSync(await (await download).path(), "utf8")).toBe(notices);
});

test("links made in recess.html say what they need, or use the address that is set", async ({
  app,
  page,
  site,
  device,
}) => {
  useFile(app);
  await app.shareList("giraffe");
  const link = await app.hook("share-link").inputValue();
  expect(link).toMatch(/^recess\.html#\/list\//);
  await expect(app.hook("link-advice")).toContainText("their own copy of recess.html");
  await page.getByRole("link", { name: "set a web address" }).click();
  await page.getByLabel(/^The web address/).fill(site);
  await page.getByLabel(/^Open a link/).fill(link);
  await app.press("Enter");
  await expect(app.main).toHaveAttribute("data-phase", "playing");
  await app.type("girafe");

  const teacher = await device();
  await teacher.page.goto(await app.hook("share-link").inputValue());
  await expect(teacher.hook("result-word")).toHaveText(["GIRAFFE"]);
  await expect(app.hook("link-advice")).toHaveCount(0);
});

test("recess.html has the languages that it was built for, and any alphabet", async ({ app }) => {
  useFile(app);
  await app.open("hangman?lang=es&ui=es&pictures=on");
  await expect(app.hook("picture").locator("svg")).toBeVisible();
  await expect(app.page.locator("html")).toHaveAttribute("lang", "es");
  await app.open("hangman?lang=fr");
  await expect(app.hook("notice")).toContainText("made without this language: French");
  await app.open("hangman?lang=ru&words=кот");
  await expect(app.hook("key")).toHaveCount(32);
});
