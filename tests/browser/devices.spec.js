// Mail, screen readers, phones' keyboards and spreadsheets, as they really behave.
import { ANSWERS, PHONE, expect, test } from "./fixtures.js";

/** The links of pupils with these names, who have each won a list. */
async function resultLinks(app, names) {
  await app.playList("cat");
  await app.type("cat");
  const links = [];
  for (const name of names) {
    await app.page.getByLabel("Your name").fill(name);
    links.push(await app.hook("share-link").inputValue());
  }
  await app.open("results");
  return links;
}

test("links are read as Safe Links rewrite them, and other text is explained", async ({ app }) => {
  const [ann, bo] = await resultLinks(app, ["Ann", "Bo"]);
  const safe = (link) => `https://safelinks.example/?url=${encodeURIComponent(link)}&data=05%7C02`;
  await app.hook("results-text").fill("Here is my homework");
  await expect(app.hook("notice")).toContainText("no result link");
  await app.hook("results-text").fill(`${safe(ann)}\n${safe(safe(bo))}`);
  await expect(app.hook("result-row")).toHaveText([/^Ann/, /^Bo/]);
  await expect(app.hook("notice")).toHaveCount(0);
});

for (const [locale, header, order] of [
  ["de-DE", "Pupil;List;", ["Ángel", "Örjan", "Zoe"]],
  ["sv-SE", "Pupil;List;", ["Ángel", "Zoe", "Örjan"]],
  ["en-US", "Pupil,List,", ["Ángel", "Örjan", "Zoe"]],
]) {
  test(`in ${locale}, a CSV has its region's columns and order of names`, async ({ device }) => {
    const app = await device({ locale });
    await app.prefer({ interface_language: "en" });
    const links = await resultLinks(app, ["Zoe", "Örjan", "Ángel"]);
    await app.hook("results-text").fill(links.join("\n"));
    await expect(app.hook("result-row").locator("th")).toHaveText(order);
    const [first, ...rows] = (await app.download("Export CSV")).trim().split("\r\n");
    expect(first).toContain(header);
    expect(rows.map((row) => row.split(header.at(-1))[0])).toEqual(order);
  });
}

test("the pad turns for a screen reader's press, and once for a pointer's", async ({ app }) => {
  await app.prefer({ pad: "on", by_move: "on" });
  await app.open("snake?seed=1");
  await app.press("Enter");
  await app.button("up").click();
  expect((await app.board()).head).toBe("19,25");
  for (const type of ["mousedown", "mouseup", "click"]) {
    await app.button("up").dispatchEvent(type, { detail: 1 });
  }
  expect((await app.board()).head).toBe("18,25");
});

test("letters count as a phone's keyboard composes them, and its correction does not", async ({
  app,
  page,
}) => {
  await app.open("hangman?words=planet");
  await expect(page.getByLabel("Type a letter")).toHaveAttribute("autocorrect", "off");
  const devTools = await page.context().newCDPSession(page);
  for (const [text, guessed] of Object.entries({ p: "P", pl: "LP", plx: "LPX" })) {
    await app.dispatchKey({ key: "Unidentified", keyCode: 229 });
    const end = { selectionStart: text.length, selectionEnd: text.length };
    await devTools.send("Input.imeSetComposition", { text, ...end });
    await expect(app.hook("previous-guesses")).toHaveText(guessed);
  }
  await page.keyboard.insertText("plus ");
  await page.keyboard.insertText("a");
  await expect(app.hook("previous-guesses")).toHaveText("ALPX");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("sound is resumed in a gesture, and never by the clock", async ({ app, page }) => {
    await app.prefer({ sound: "on" });
    await page.addInitScript(() => {
      window.resumedIn = [];
      AudioContext.prototype.resume = async () => window.resumedIn.push(window.event?.type);
    });
    await app.open("snake?seed=1");
    await app.button("Start").tap();
    await app.steps(45);
    await expect(app.main).toHaveAttribute("data-phase", "over");
    expect(await page.evaluate(() => window.resumedIn)).toEqual(["pointerup", "touchend"]);
  });
});

test("a link too long for Classroom says so, and offers the file", async ({ app }) => {
  const words = [...ANSWERS.keys()].filter((_, at) => at % 10 === 0);
  await app.shareList(words.slice(0, 330).join("\n"));
  expect((await app.hook("share-link").inputValue()).length).toBeGreaterThan(2000);
  await expect(app.hook("notice")).toContainText("too long for Google Classroom");
  expect(await app.download("Save as a file")).toContain("#/list/");
});

test("clues left out of a link stay on the worksheet and the projector", async ({ app, page }) => {
  const entries = [...ANSWERS.values()].slice(0, 30);
  await app.shareList(entries.map(({ word, clue }) => `${word}\t${clue}`).join("\n"));
  await app.button("Leave out the clues").click();
  await expect(app.hook("qr-code")).toBeVisible();
  const [worksheet, projector] = await Promise.all(
    [/^Worksheet/, "2 teams"].map((name) => page.getByRole("link", { name }).getAttribute("href")),
  );
  for (const link of [worksheet, projector]) {
    await app.follow(link);
    await expect(page.getByText(entries[0].clue).first()).toBeVisible();
  }
});
