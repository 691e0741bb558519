// Honest marks, and the missed words that come back.
import { NOW, expect, test } from "./fixtures.js";
import { said, stubVoices } from "./voices.js";

const DAY = 86_400_000;
const A_TO_Z = "abcdefghijklmnopqrstuvwxyz";

async function onDay(app, number, address) {
  await app.page.clock.setSystemTime(NOW + number * DAY);
  await app.open(address);
}

const stages = (app) => app.page.locator(".stages dd");

test("pressing a to z earns no marks, in the table, the CSV or the practice", async ({
  app,
  page,
}) => {
  await app.playList("cat\nsaid", "Word Scramble");
  await app.type("\nact");
  await expect(app.hook("typed")).toHaveText("C");
  await app.reload();
  await app.press("Escape");
  await app.button("Start over").click();
  await app.button("Start").click();
  await app.type(`cat${A_TO_Z.repeat(3)}`);
  await page.getByLabel("Your name").fill("Ann");
  const link = await app.hook("share-link").inputValue();
  await expect(app.hook("pupil-marks")).toHaveText("1 right · 1 with help");
  await app.button("Practise the words I missed").click();
  await expect(page.locator(".ready")).toContainText("1 word,");
  await app.follow(link);
  await expect(app.hook("result-row").locator("td")).toHaveText(["1/2", /with help/, /right/]);
  expect(await app.download("Export CSV")).toMatch(/as set,1,2,\d+,\d+,with help,1/);
});

test("a word missed in a list's game returns after 1, 2, 4, 8 and 16 days", async ({
  app,
  page,
}) => {
  await stubVoices(page);
  await app.playList("their - They ate their tea.\ncat");
  await app.type("zqxjkvw\n");
  await app.open("");
  await expect(app.hook("due-count")).toHaveCount(0);

  await onDay(app, 1, "");
  await expect(app.hook("due-count")).toHaveText("1");
  await page.getByRole("link", { name: /due for review/ }).click();
  await expect(stages(app)).toHaveText(["1", "0", "0"]);
  for (const day of [1, 3, 7, 15, 31]) {
    await onDay(app, day - 1, "review");
    await expect(app.hook("due-count")).toHaveText("0");
    await onDay(app, day, "review");
    await expect(app.hook("due-count")).toHaveText("1");
    await app.press("Enter");
    await expect.poll(() => said(page)).toContain("They ate their tea.");
    await app.spell("their");
    await expect(app.main).toHaveAttribute("data-outcome", "won");
  }
  await app.button("Go on").click();
  await expect(stages(app)).toHaveText(["0", "0", "1"]);
});

test("a review is short, survives a reload, and merges with another device's", async ({
  app,
  device,
}) => {
  const words = [...A_TO_Z.slice(0, 17)].map((letter) => `${letter}x`);
  await app.open(`spell?step=test&words=${words}`);
  await app.spell("", ...words.map(() => "?"));
  await onDay(app, 1, "review");
  await expect(app.hook("due-count")).toHaveText("17");
  await app.spell("", ...words.slice(0, 5));
  await app.reload();
  await expect(app.page.locator(".topic")).toContainText("Word 6 of 15");
  await app.spell("wrong", ...words.slice(6, 15));
  await expect(app.hook("score")).toHaveText("14");
  await app.button("Go on").click();
  await expect(app.hook("due-count")).toHaveText("2");

  const other = await device();
  await other.open("spell?step=test&words=ax,zx");
  await other.spell("", "?", "?");
  await other.importFrom(app);
  await onDay(other, 1, "review");
  await expect(stages(other)).toHaveText(["4", "14", "0"]);
});
