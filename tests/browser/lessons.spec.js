// Pupils play a teacher's list, and their results come back.
import { PHONE, expect, test } from "./fixtures.js";

test("from a spreadsheet to three pupils and back to a table", async ({ app, page, device }) => {
  await app.open("lists");
  const sheet = '\uFEFFClue;Word\r\nIt purrs;cat\r\n"It barks; loudly";dog\r\nA big bird;émeu\r\n';
  await app.upload("list-file", Buffer.from(sheet, "utf16le"), "Pets.csv");
  await expect(app.hook("list-word")).toHaveText(["CAT", "DOG", "ÉMEU"]);
  await app.button("Share").click();
  const link = await app.hook("share-link").inputValue();

  const pupils = {
    "=1+1": "cat\ndog\nemu",
    Bo: "cat\nabcefhi\nbcdfghi",
    "<b>Cy</b>": "xcat\ndog\nbcdfghi",
  };
  const mail = [];
  let pupil;
  for (const [name, keys] of Object.entries(pupils)) {
    pupil = await device();
    await pupil.follow(link);
    await expect(pupil.page.locator(".clue")).toHaveText("It purrs");
    await expect(pupil.page.locator(".balloon")).toHaveCount(7);
    await expect(pupil.hook("time-left")).toHaveCount(0);
    await pupil.type(`${keys}\n`);
    await pupil.page.getByLabel("Your name").fill(name);
    await pupil.reload();
    mail.push(`Hello Miss, here is mine (${await pupil.hook("share-link").inputValue()}).`);
  }
  await pupil.button("Practise the words I missed").click();
  await expect(pupil.page.locator(".clue")).toHaveText("A big bird");
  await pupil.type("emu");
  await expect(pupil.main).toHaveAttribute("data-outcome", "won");

  await app.open("results");
  await app.hook("results-text").fill([...mail, mail[0], mail[1].slice(0, -9)].join("\n"));
  await expect(app.hook("result-word")).toHaveText(["ÉMEU", "DOG", "CAT"]);
  await expect(app.hook("result-row")).toHaveText([
    "<b>Cy</b>2/3missed right right 1",
    "=1+13/3right right right",
    "Bo1/3missed missed right",
  ]);
  await expect(app.hook("notice")).toContainText("line 5 was cut short");
  expect(await app.download("Export CSV")).toContain("'=1+1,Pets,Hangman,as set,3,3,0,540,1,1,1");

  await app.follow(await pupil.hook("share-link").inputValue());
  await expect(page.getByRole("heading", { level: 2 })).toHaveText([
    "Pets · Hangman",
    "Pets (practice) · Hangman",
  ]);
});

test("the link carries the game, the clock, the clues and the rule on anagrams", async ({
  app,
  device,
}) => {
  await app.shareList(
    "listen - Use your ears\ndog - It barks",
    "Word Scramble",
    "30 s",
    "On request, at a cost",
    "Doesn’t count",
  );
  const pupil = await device();
  await pupil.follow(await app.hook("share-link").inputValue());
  await pupil.type("\ns?");
  await expect(pupil.hook("wrong-letters")).toHaveText("S");
  await expect(pupil.page.locator(".clue")).toHaveText("Use your ears");
  await pupil.wait(23_000);
  await expect(pupil.hook("feedback")).toContainText("Time’s up: that was LISTEN");
  await expect(pupil.hook("time-left")).toHaveText("30");
  await pupil.type("dog");
  await expect(pupil.hook("share-link")).toHaveValue(/#\/result\//);
});

test("Hangman against the clock waits for the start, and goes on after a timeout", async ({
  app,
}) => {
  await app.shareList("cat\ndog", "30 s", "Gallows");
  await app.follow(await app.hook("share-link").inputValue());
  await expect(app.hook("word-so-far")).toBeHidden();
  await app.wait(5000);
  await app.press("Enter");
  await expect(app.hook("time-left")).toHaveText("30");
  await app.wait(30_000);
  await expect(app.hook("answer")).toHaveText("CAT");
  await app.type("\ndog");
  await expect(app.page.getByRole("heading", { name: "You got 1 of 2" })).toBeVisible();
});

test.describe("on a phone, with accents to be matched", () => {
  test.use(PHONE);
  for (const [word, keys] of [
    ["pingüino", "PINGÜO"],
    ["cœur à", "COEURÀ"],
    ["Größe", "GRÖßE"],
    ["ilkışık", "İLKIŞ"],
    ["λόγος", "ΛΌΓΟΣ"],
    ["объём", "ОБЪЁМ"],
  ]) {
    test(`${encodeURIComponent(word)} is won by touch and by keyboard`, async ({ app }) => {
      await app.shareList(word, "Must be matched");
      await app.follow(await app.hook("share-link").inputValue());
      for (const key of keys) await app.button(key).tap();
      await expect(app.main).toHaveAttribute("data-outcome", "won");
      await app.button("Play again").tap();
      await expect(app.main).toHaveAttribute("data-phase", "playing");
      await app.type(word);
      await expect(app.main).toHaveAttribute("data-outcome", "won");
      await expect(app.hook("bad-guesses")).toHaveText("0");
    });
  }
});

test("a pupil is asked for their name before their link is copied", async ({ app, page }) => {
  await app.shareList("cat");
  await app.follow(await app.hook("share-link").inputValue());
  await app.type("cat");
  await app.button(/^Link for my teacher/).click();
  await expect(page.getByText("Type your name first.")).toBeVisible();
  await expect(page.getByLabel("Your name")).toBeFocused();
});
