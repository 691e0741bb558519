// A week's link, a term's lists, and the print pack.
import { readFileSync } from "node:fs";

import jsQR from "jsqr";
import { PNG } from "pngjs";

import { TWENTY_WORDS, become, enrol, marks, paste, setList, sitTest } from "./classroom.js";
import { expect, test } from "./fixtures.js";

/** Hangman and then the test, with an easier list. */
async function planWeek(app) {
  await setList(app, "Bottom set", "ox");
  await setList(app, "Week 3", "tiger");
  await app.page.getByRole("link", { name: "Plan a week" }).click();
  for (const name of ["Spelling ladder", "Word Scramble"])
    await app.page.getByLabel(name).uncheck();
  await app.page.getByRole("radio", { name: "Bottom set" }).first().check();
  await app.reload();
  return app.hook("share-link").inputValue();
}

test("one link takes each group through its steps, and all meet in one column", async ({
  app,
  device,
}) => {
  const [link, pupil] = [await planWeek(app), await device()];
  await pupil.follow(link);
  await expect(pupil.hook("shape")).toHaveText([/Circle/, /Triangle/]);
  await pupil.pressTwice(pupil.hook("shape").last());
  await expect(pupil.hook("week-step")).toHaveText([/Hangman.*Start here/, /Spelling test.*Later/]);
  await expect(pupil.page.locator("body")).not.toContainText(/easier|bottom/i);
  await pupil.hook("week-step").first().click();
  await pupil.hook("word-so-far").waitFor();
  await pupil.type("o");
  await pupil.reload();
  await pupil.type("x");
  await pupil.hook("pupil-name").fill("Ben");
  await expect(pupil.page.locator("body")).not.toContainText(/easier|bottom/i);
  const ben = await pupil.hook("share-link").inputValue();
  await pupil.page.getByRole("link", { name: "Back to my week" }).click();
  await expect(pupil.hook("week-step")).toHaveText([/Done/, /Start here/]);
  await sitTest(pupil, await pupil.hook("week-step").last().getAttribute("href"), undefined, [
    "ox",
  ]);
  await pupil.reload();
  await expect(pupil.hook("pupil-name")).toHaveValue("Ben");

  await app.page.getByRole("radio", { name: /Usual list/ }).check();
  await pupil.follow(await app.hook("share-link").inputValue());
  const step = await pupil.hook("week-step").last().getAttribute("href");
  await paste(app, [ben, await sitTest(pupil, step, "Ann", ["tyger"])]);
  await app.go("markbook");
  await expect(app.hook("markbook-week")).toHaveText([/^Week 3/]);
  expect(await marks(app)).toEqual([
    ["Ann", "0/1"],
    ["Ben", "not in"],
  ]);
  await app.page.getByRole("radio", { name: "Everything" }).check();
  await expect
    .poll(() => marks(app))
    .toEqual([
      ["Ann", "0/1"],
      ["Ben", "1/1"],
    ]);
  await app.page.emulateMedia({ media: "print" });
  await expect(app.page.getByText("Marks from: Everything")).toBeVisible();
  await expect(app.page.getByText("Press a week")).toBeHidden();

  await pupil.follow(link.slice(0, -9));
  await expect(pupil.hook("notice")).toContainText("cut short");
});

test("on a shared device, the class's groups choose the list", async ({ app, page }) => {
  const link = await planWeek(app);
  await enrol(app);
  await page.getByLabel("Group of Ben").selectOption("easier");
  for (const [name, blanks] of [
    ["Ben", "_ _"],
    ["Dev", "_ _ _ _ _"],
  ]) {
    await become(app, name);
    await app.follow(link);
    await app.hook("week-step").first().click();
    await expect(app.hook("word-so-far")).toHaveText(blanks);
  }
});

test("on a shared device, a week and its steps say whose turn it is, and hand over", async ({
  app,
}) => {
  const link = await planWeek(app);
  await enrol(app);
  await app.page.getByLabel("Group of Ben").selectOption("easier");
  await become(app, "Dev");
  await app.follow(link);
  await expect(app.hook("whose-turn")).toContainText("Dev");
  await app.hook("week-step").first().click();
  await app.hook("word-so-far").waitFor();
  await app.hook("whose-turn").click();
  await app.hook("pupil").filter({ hasText: "Ben" }).click();
  await expect(app.hook("whose-turn")).toContainText("Ben");
  await expect(app.hook("word-so-far")).toHaveText("_ _");
  await app.type("ox");
  await app.button("Next pupil").click();
  await app.hook("pupil").filter({ hasText: "Dev" }).click();
  await expect(app.hook("week-step")).toHaveText([/Start here/, /Later/]);
});

test("a workbook becomes a folder of weeks, which can be searched, duplicated and moved", async ({
  app,
  page,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await app.open("lists");
  expect(fetched.filter((url) => url.includes("workbook"))).toEqual([]);
  const workbook = readFileSync("tests/golden/term.xlsx");
  await app.upload("list-file", workbook, "Year 3.xlsx");
  const names = ["Autumn Week 1", "Autumn Week 2", "Spring 2027-01-04", "Spring 2027-01-11"];
  await expect(app.hook("week-found")).toHaveText(
    names.map((name) => new RegExp(`^${name} [23] words`)),
  );
  await app.upload("list-file", workbook.subarray(0, -30), "torn.xlsx");
  await expect(app.hook("notice")).toContainText("cannot read this workbook");

  await app.pressTwice(app.button(/^Save as 4/));
  await expect(app.hook("list-row")).toHaveText(
    names.map((name) => new RegExp(`^${name} .*Year 3`)),
  );
  await app.button("Undo").click();
  await expect(app.hook("list-row")).toHaveCount(0);
  await app.button(/^Save as 4/).click();

  await app.hook("list-search").fill(" CAFE");
  await expect(app.hook("list-row")).toHaveText([/^Autumn Week 1/]);
  await app.wait(5);
  await app.button("Duplicate").click();
  await app.button("Move").first().click();
  await page.getByLabel("Or type a folder’s name").fill("Extra");
  await app.press("Enter");
  await app.reload();
  await page.getByRole("radio", { name: "Extra" }).first().check();
  await expect(app.hook("list-row")).toHaveText([/^Copy of Autumn Week 1 2 words/]);
  await app.button("Delete").click();
  await expect(app.hook("list-row")).toHaveCount(4);
});

test("the print pack has a page for each sheet and key, on A4 and Letter, and keys fit their sheets", async ({
  app,
  page,
}) => {
  const lines = TWENTY_WORDS.map((word) => `${word} - Here is a sentence with ${word} in it.`);
  await setList(app, "Week 1", lines.join("\n"));
  await page.getByRole("link", { name: "Print pack" }).click();
  await expect(page.locator(".paper")).toHaveCount(11);
  await expect(app.hook("notice")).toHaveCount(0);
  for (const format of ["A4", "Letter"]) {
    // Twenty picture cards take two pages.
    expect(
      (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g),
      format,
    ).toHaveLength(12);
  }
  const grids = () =>
    page
      .locator(".grid")
      .evaluateAll((all) =>
        all.map((grid) =>
          [...grid.querySelectorAll("td")].map((it) => it.className + it.textContent),
        ),
      );
  const [search, crossword, searchKey, crosswordKey] = await grids();
  expect(searchKey).toEqual(search);
  expect(crosswordKey.map((it) => it.replace(/[A-Z]/, ""))).toEqual(crossword);
  await expect(page.locator(".crossword-clues li")).toHaveText(
    Array(20).fill(/with ___ in it\. \(\d+\)$/),
  );

  await app.reload();
  expect((await grids())[0]).toEqual(search);
  const edition = await app.hook("sheet-kind").first().textContent();
  await app.button("Mix again").click();
  await expect(app.hook("sheet-kind").first()).not.toHaveText(edition);
  expect((await grids())[0]).not.toEqual(search);

  const code = app.hook("qr-code").first();
  await code.evaluate((it) => (it.style.width = "600px"));
  const { data, width, height } = PNG.sync.read(await code.screenshot());
  await app.follow(jsQR(data, width, height).data);
  await expect(page.locator(".topic")).toContainText("Word 1 of 20");
});

test("sheets are chosen one by one, and each says what it leaves out", async ({ app, page }) => {
  await setList(app, "Week 1", "tiger\nI\nblorp");
  await page.getByRole("link", { name: /^Worksheet/ }).click();
  await page.getByLabel("Word Scramble").uncheck();
  for (const name of ["Crossword", "Picture cards"])
    await page.getByRole("checkbox", { name }).check();
  await app.reload();
  await expect(app.hook("notice")).toContainText("leaves out I and BLORP");
  await expect(page.locator(".paper")).toHaveCount(3);
  await expect(page.locator(".picture-cards svg")).toHaveCount(1);
});
