// A teacher makes, keeps and shares lists.
import jsQR from "jsqr";
import { PNG } from "pngjs";

import { ANSWERS, expect, test } from "./fixtures.js";

const SOME = [...ANSWERS.values()].filter((_, index) => index % 20 === 0);
const words = (count) =>
  SOME.slice(0, count)
    .map(({ word }) => word)
    .join("\n");
const withClues = (count) =>
  SOME.slice(0, count)
    .map(({ word, clue }) => `${word}\t${clue}`)
    .join("\n");

async function scan(page) {
  const { data, width, height } = PNG.sync.read(await page.screenshot());
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

test("the preview shows what was understood, what was skipped, and what was guessed", async ({
  app,
  page,
}) => {
  await app.open("lists");
  await app.hook("list-text").fill("1. cat - <b>A pet</b>\n2. 123\n3. Cat\n4. cafe\u0301");
  await expect(app.hook("list-word")).toHaveText(["CAT", "CAFÉ"]);
  await expect(page.getByRole("region", { name: "Preview" })).toContainText("<b>A pet</b>");
  await expect(app.hook("skipped-line")).toHaveText([
    /^Line 2, “123”, has a word that has no letters/,
    /^Line 3.*line 1/,
  ]);

  await app.hook("list-text").fill("ice cream");
  await expect(app.hook("list-word")).toHaveText(["ICE CREAM"]);
  await page.getByRole("radio", { checked: false }).click();
  await expect(app.hook("list-word")).toHaveText(["ICE", "CREAM"]);
  await app.reload();
  await expect(app.hook("list-text")).toHaveValue("ice cream");
});

test("a file can be dropped, and one that cannot be read loses nothing", async ({ app, page }) => {
  await app.open("lists");
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["gato;perro;pez"], "Mascotas.csv"));
    document.body.dispatchEvent(
      new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
    );
  });
  await expect(page.getByLabel("List name")).toHaveValue("Mascotas");
  const tooMany = Array.from({ length: 5001 }, (_, index) => `word${index}`).join("\n");
  for (const [content, cause] of [
    ["PK\x03\x04workbook", "paste"],
    ["%PDF-1.7", "paste"],
    [Buffer.alloc(3 << 20, "a\n"), "2 MB"],
    [tooMany, "5,000"],
  ]) {
    await app.upload("list-file", content);
    await expect(app.hook("notice")).toContainText(cause);
    await expect(app.hook("list-word")).toHaveText(["GATO", "PERRO", "PEZ"]);
  }
});

test("a file that is not Unicode has its encoding named, to be changed until it is edited", async ({
  app,
  page,
}) => {
  const encoding = page.getByLabel(/read the file as/);
  const cyrillic = Buffer.from(
    "\xea\xee\xf8\xea\xe0\n\xf1\xee\xe1\xe0\xea\xe0\n\xeb\xee\xf8\xe0\xe4\xfc\n\xea\xee\xf0\xee\xe2\xe0",
    "latin1",
  );
  await app.open("lists");
  await app.upload("list-file", cyrillic);
  await expect(app.hook("list-word")).toHaveText(["КОШКА", "СОБАКА", "ЛОШАДЬ", "КОРОВА"]);
  await expect(encoding.locator(":checked")).toHaveText("Cyrillic (windows-1251)");

  await encoding.selectOption("windows-1252");
  await expect(app.hook("list-text")).toHaveValue(cyrillic.toString("latin1"));
  await encoding.selectOption("windows-1251");
  await expect(app.hook("list-word").first()).toHaveText("КОШКА");
  await app.hook("list-text").pressSequentially("кот ");
  await expect(encoding).toHaveCount(0);

  await app.upload("list-file", "кошка\nпёс");
  await expect(app.hook("list-word")).toHaveText(["КОШКА", "ПЁС"]);
  await expect(encoding).toHaveCount(0);
});

test("UTF-16 without its mark is refused until its encoding is chosen", async ({ app, page }) => {
  await app.open("lists");
  await app.hook("list-text").fill("cat");
  await app.upload("list-file", Buffer.from("été\nhiver", "utf16le"));
  await expect(app.hook("notice")).toContainText("not a text file");
  await expect(app.hook("list-word")).toHaveText(["CAT"]);
  await page.getByLabel(/read the file as/).selectOption("UTF-16LE");
  await expect(app.hook("list-word")).toHaveText(["ÉTÉ", "HIVER"]);
  await expect(app.hook("notice")).toHaveCount(0);
  await app.button("Undo").click();
  await expect(app.hook("list-word")).toHaveText(["CAT"]);
});

test("a list is named, edited, copied, deleted with undo, and exported", async ({
  app,
  page,
  device,
}) => {
  await app.open("lists");
  await app.hook("list-text").fill("cat - A pet\ndog");
  await page.getByLabel("List name").fill("<i>Pets</i>");
  for (const name of ["Save", "New list", "Edit"]) await app.button(name).click();
  await expect(app.hook("list-text")).toBeFocused();
  await app.hook("list-text").fill(`${await app.hook("list-text").inputValue()}emu`);
  await app.wait(5);
  for (const name of ["Save", "Duplicate"]) await app.button(name).click();
  const both = [/^Copy of <i>Pets<\/i> 3 words/, /^<i>Pets<\/i> 3 words/];
  await expect(app.hook("list-row")).toHaveText(both);

  await app.button("Delete").last().click();
  await expect(app.hook("list-row")).toHaveCount(1);
  await expect(app.button("Undo")).toBeFocused();
  await app.press("Enter");
  await expect(app.hook("list-row")).toHaveText(both);

  const other = await device();
  for (const each of [app, other]) await each.open("stats");
  await other.upload("import-file", await app.download("Export everything"));
  await expect(other.hook("feedback")).toContainText("Imported");
  await other.open("lists");
  await expect(other.hook("list-row")).toHaveText(both);
});

test("new words typed over a saved list do not replace it, and the next visit starts clean", async ({
  app,
}) => {
  await app.open("lists");
  for (const text of ["cat\ndog", "sun\nmoon\nstar"]) {
    await app.hook("list-text").fill(text);
    await app.wait(5);
    await app.button("Save").click();
  }
  await app.reload();
  await expect(app.hook("list-row")).toHaveText([/3 words/, /2 words/]);
  await expect(app.hook("list-text")).toHaveValue("");
});

test("a screenshot of the code decodes to the link, up to 900 bytes", async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await app.shareList(words(20));
  const small = await app.hook("share-link").inputValue();
  expect(small.length).toBeLessThanOrEqual(400);
  expect(await scan(page)).toBe(small);

  await app.shareList(words(114));
  const large = await app.hook("share-link").inputValue();
  expect(large.length).toBeGreaterThan(800);
  await app.button("Show the code full screen").click();
  await expect.poll(() => scan(page)).toBe(large);
});

test("past a code the clues can be left out, and past a link there is a file", async ({
  app,
  device,
}) => {
  await app.shareList(withClues(30));
  await expect(app.hook("qr-code")).toHaveCount(0);
  await app.button("Leave out the clues").click();
  await expect(app.hook("qr-code")).toBeVisible();

  await app.shareList(withClues(200), "Shown");
  await expect(app.hook("share-link")).toHaveCount(0);
  const file = await app.download("Save as a file");
  expect(file.toLowerCase()).not.toContain(SOME[5].word);
  const pupil = await device();
  await pupil.open("lists");
  await pupil.upload("list-file", file);
  await expect(pupil.page.locator(".clue")).toHaveText(SOME[0].clue);
});

test("teams take turns on the projector, and the scoreboard names the winner", async ({
  app,
  page,
}) => {
  await app.shareList("cat\ndog\nemu\nfox");
  await page.getByRole("link", { name: "3 teams" }).click();
  await expect(app.hook("turn")).toHaveText("Foxes to play");
  expect(await page.evaluate(() => document.fullscreenElement?.tagName)).toBe("HTML");
  await app.type("xcat\ndog\n");
  await app.reload();
  await expect(app.hook("turn")).toHaveText("Frogs to play");
  await app.type("abcdfgh\nfox");
  await expect(app.hook("team-score")).toHaveText(["345", "180", "0"]);
  await expect(app.hook("turn")).toHaveText("Foxes win!");
  await expect(app.page.locator(".sheet h2")).toHaveText("Foxes win!");
});

test("twenty words print as one sheet and one key, on A4 and on Letter", async ({ app, page }) => {
  await app.shareList(`listen\n${words(19)}`, "Word Scramble", "Counts");
  await page.getByRole("link", { name: /^Worksheet/ }).click();
  await expect(page.locator(".answers li").first()).toContainText(/^LISTEN or .*SILENT/);
  await expect(page.locator(".questions li")).toHaveCount(20);
  await expect(page.locator(".questions")).not.toContainText("LISTEN");
  for (const format of ["A4", "Letter"]) {
    expect((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(
      2,
    );
  }
  await page.emulateMedia({ media: "print" });
  await expect(app.button("Print")).toBeHidden();
});

test("an answer key names no anagram that is unfit for a class", async ({ app, page }) => {
  await app.shareList("knead\nthread", "Word Scramble", "Counts");
  await page.getByRole("link", { name: /^Worksheet/ }).click();
  await expect(page.locator(".answers")).toContainText("THREAD or DEARTH");
  await expect(page.locator(".answers")).not.toContainText(/or (NAKED|HATRED)/);
});
