// Scripts that a host adds to the page, and browsers too old for it.
import { readFileSync } from "node:fs";

import { Linter } from "eslint";

import { expect, test } from "./fixtures.js";

test.use({ allowsErrors: true });

const HTML = readFileSync("dist/index.html", "utf8");
const THROWS = `
  const fail = () => { throw new Error("No wasm for the analytics"); };
  Promise.resolve().then(fail);
  // The app itself sets this off, so its frames are in the stack.
  addEventListener("focusin", fail);
  fail();`;

const ok = (type, body) => ({ status: 200, headers: { "content-type": type }, body });

test("a host's scripts that are blocked, missing or throw stop nothing, before or after the start", async ({
  app,
  errors,
  host,
  page,
}) => {
  const blocked = host.url.replace("127.0.0.1", "localhost") + "blocked.js";
  const tags = [blocked, "missing.js", "garbled.js", "wasm-analytics.js"]
    .map((src) => `<script src="${src}"></script><script type=module src="${src}"></script>`)
    .join("");
  host.instead = {
    [host.path]: ok(
      "text/html",
      HTML.replace("</body>", `${tags}<script>inline()</script></body>`),
    ),
    [`${host.path}garbled.js`]: ok("text/javascript", "<p>"),
    [`${host.path}wasm-analytics.js`]: ok("text/javascript", THROWS),
  };
  await app.open("hangman?words=cat");
  expect(errors).toContain("No wasm for the analytics");

  await expect(page.addScriptTag({ url: "missing.js" })).rejects.toThrow();
  await page.addScriptTag({ url: "wasm-analytics.js?again", type: "module" });
  await app.type("cat");
  await expect(app.hook("answer")).toHaveText("CAT");
});

test("each of our own first files gets a message if it is missing or damaged", async ({
  app,
  host,
  page,
}) => {
  const [code] = /app-\w+/.exec(HTML);
  for (const file of ["start.js", "recess.js", "parts.js", "recess_bg.wasm"]) {
    for (const answer of [{ status: 404 }, ok("text/javascript", "<p>")]) {
      host.instead = { [`${host.path}${code}/${file}`]: answer };
      await page.goto(app.site);
      await expect(app.hook("notice"), file).toContainText("could not be loaded");
    }
  }
});

for (const feature of ["color-mix(", ":has("]) {
  test(`a browser without ${feature}) is told which browsers will do`, async ({ app, page }) => {
    await page.addInitScript((feature) => {
      const { supports } = CSS;
      CSS.supports = (condition) =>
        supports(condition.replace(feature, feature.replace("(", "-unknown(")));
    }, feature);
    // Such a browser may fail to compile the core, too.
    await page.route("**/recess_bg.wasm", (route) => route.fulfill({ body: "too new" }));
    await page.goto(app.site);
    await expect(app.hook("notice")).toContainText("Chrome 111, Safari 16.2, Firefox 125");
  });
}

test("a browser of 2019 can read the script that tells it so", () => {
  const [name] = /boot-\w+\.js/.exec(HTML);
  const script = readFileSync(`dist/${name}`, "utf8");
  expect(new Linter().verify(script, { languageOptions: { ecmaVersion: 2019 } })).toEqual([]);
});
