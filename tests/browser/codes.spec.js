// Results that travel as QR codes, and the teacher's page that reads them.
import { writeFileSync } from "node:fs";

import { chromium } from "@playwright/test";
import jsQR from "jsqr";
import { PNG } from "pngjs";

import { TWENTY_WORDS, become, enrol, marks, setList, sitTest, withSlips } from "./classroom.js";
import { PHONE, expect, test } from "./fixtures.js";
import { asFilm, asPng, cameraFlags, codesIn, photograph } from "./photos.js";
import { LAUNCH } from "./site.js";

/** The code on the last card of a test of twenty words, under each of these names. */
async function codesOf(app, names) {
  const link = await setList(app, "Week 1", TWENTY_WORDS.join("\n"), "Spelling test");
  await sitTest(app, link, "", withSlips(0));
  const codes = [];
  for (const name of names) {
    await app.hook("pupil-name").fill(name);
    codes.push(...(await codesIn(app.hook("qr-code"))));
  }
  return codes;
}

test("a last card's code is in view and is its link, and counts once beside that link", async ({
  app,
  device,
}) => {
  const link = await setList(app, "Week 1", "cat\ndog");
  const pupil = await device(PHONE);
  await pupil.follow(link);
  await pupil.type("cat\ndog");
  await pupil.hook("pupil-name").fill("Zoë");
  for (const hook of ["pupil-name", "qr-code"])
    await expect(pupil.hook(hook)).toBeInViewport({ ratio: 1 });
  const [shot, result] = [
    await pupil.page.screenshot(),
    await pupil.hook("share-link").inputValue(),
  ];
  const { data, width, height } = PNG.sync.read(shot);
  expect(jsQR(data, width, height).data).toBe(result);

  await app.go("results");
  await app.hook("results-text").fill(result);
  await app.upload("results-image", shot, "card.png");
  await expect(app.hook("scanned")).toHaveText(["Zoë · 2/2"]);
  await expect(app.hook("result-row")).toHaveCount(1);
});

test("tilted and blurred photos are read, several codes and several photos at once", async ({
  app,
}) => {
  const codes = await codesOf(app, ["Ann", "Ben", "Cy", "Dev", "Eve"]);
  const whole = await app.hook("share-link").inputValue();
  await app.go("results");
  await app.hook("results-text").fill(whole);
  const desk = codes.slice(0, 3).map((code, place) => ({
    code,
    x: 280 + 520 * place,
    y: 330,
    size: 380,
    turn: place - 0.8,
    lean: 0.15,
  }));
  await app
    .hook("results-image")
    .setInputFiles([
      asPng(photograph(1600, 660, desk)),
      asPng(
        photograph(
          800,
          800,
          [{ code: codes[3], x: 400, y: 400, size: 480, turn: 2.6, lean: 0.3 }],
          6,
        ),
      ),
      asPng(photograph(400, 300, [{ code: codes[4], x: 200, y: 150, size: 230, turn: 0.15 }])),
    ]);
  await expect(app.hook("scanned")).toHaveCount(5);
  await expect(app.hook("result-row")).toHaveText(
    ["Ann", "Ben", "Cy", "Dev", "Eve"].map((it) => new RegExp(`^${it}.*17/20`)),
  );
  await expect(app.hook("result-row").first().getByTestId("written").first()).toHaveText("ccident");
  await expect(app.hook("feedback")).toHaveText("5 results found.");
});

test("what is no result is refused by name, and changes nothing", async ({ app }) => {
  await setList(app, "Week 1", "cat");
  const [list] = await codesIn(app.hook("qr-code"));
  const torn = { ...list, dark: list.dark.slice(0, list.dark.length / 2) };
  const shot = (code) =>
    asPng(photograph(400, 400, [{ code, x: 200, y: 200, size: 300 }]), "desk.png");
  await app.go("results");
  const stored = await app.stored();
  for (const [file, refusal] of [
    [shot(list), "That code is not a pupil’s result."],
    [shot(torn), /^No code could be read in desk.png/],
    [{ ...shot(list), buffer: Buffer.from("text") }, /^desk.png is not a picture/],
  ]) {
    await app.hook("results-image").setInputFiles(file);
    await expect(app.hook("notice")).toHaveText(refusal);
  }
  await app.button("Read codes with the camera").click();
  await expect(app.hook("notice")).toContainText("take a photo", { ignoreCase: true });
  expect(await app.stored()).toEqual(stored);
});

test("a shared device's results go as one code into the teacher's markbook", async ({
  app,
  device,
}) => {
  const link = await setList(app, "Week 1", "said\nwas", "Spelling test");
  const tablet = await device();
  for (const each of [app, tablet]) await enrol(each, ["Ann", "Ben", "Cy"]);
  for (const [name, ...written] of [
    ["Ann", "sed", "woz"],
    ["Ben", "said", "was"],
    ["Ann", "said", "wos"],
  ]) {
    await become(tablet, name);
    await tablet.wait(1_000);
    await sitTest(tablet, link, undefined, written);
  }
  await tablet.go("hand-in");
  await expect(tablet.page.locator("figcaption")).toHaveText(["Code 1 of 1 · 3 results"]);
  await app.go("results");
  await app.upload("results-image", await tablet.page.screenshot(), "tablet.png");
  await app.hook("filed").click();
  await expect
    .poll(() => marks(app))
    .toEqual([
      ["Ann", "0/2 best 1"],
      ["Ben", "2/2"],
      ["Cy", "not in"],
    ]);

  await tablet.button("I have read them all").click();
  await expect(tablet.hook("qr-code")).toHaveCount(0);
  await tablet.button("Undo").click();
  await expect(tablet.hook("qr-code")).toHaveCount(1);
});

test("the camera reads one code after another, loads its reader only then, and goes off", async ({
  app,
}, info) => {
  const names = ["Ann", "Ben", "Cy", "Dev"];
  const frames = (await codesOf(app, names)).map((code, place) =>
    photograph(640, 480, [
      { code, x: 320, y: 240, size: 320, turn: 0.2 * place - 0.3, lean: 0.12 },
    ]),
  );
  writeFileSync(info.outputPath("film.y4m"), asFilm(frames, 2));
  const browser = await chromium.launch({
    ...LAUNCH,
    args: [...LAUNCH.args, ...cameraFlags(info.outputPath("film.y4m"))],
  });
  const [page, fetched] = [await browser.newPage({ serviceWorkers: "block" }), []];
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto(`${app.site}#/results`);
  await page.getByTestId("results-image").waitFor();
  expect(fetched.filter((url) => url.includes("scanner"))).toEqual([]);

  await page.getByRole("button", { name: "Read codes with the camera" }).click();
  await expect(page.getByTestId("scanned")).toHaveCount(names.length, { timeout: 60_000 });
  await expect(page.getByTestId("result-row")).toHaveCount(names.length);
  expect(fetched.filter((url) => url.includes("scanner"))).toHaveLength(1);
  const track = await page.locator("video").evaluateHandle((it) => it.srcObject.getTracks()[0]);
  await page.getByRole("link", { name: "Markbook", exact: true }).click();
  await expect.poll(() => track.evaluate((it) => it.readyState)).toBe("ended");
  await browser.close();
});
