// The spelling ladder and its test.
import { PHONE, expect, test } from "./fixtures.js";
import { said, stubVoices } from "./voices.js";

const begin = async (app, address) => {
  await app.open(address);
  await expect(app.main).toHaveAttribute("data-phase", "ready");
  await app.press("Enter");
};
const places = async (app) =>
  (await app.hook("place").allTextContents()).map((it) => it || "_").join("");
const ladder = (app) => app.hook("ladder");

/** Taps the letters of the word that was said, if one was. It must have a picture too. */
async function copyWhatWasSaid(app) {
  const word = (await said(app.page)).at(-1);
  if (!word) return;
  await app.hook("picture").waitFor();
  const [shown, pieces] = [await places(app), app.page.locator(".key, .tile:not(.used)")];
  for (const letter of [...word].filter((_, place) => (shown[place] ?? "_") === "_"))
    await pieces.getByText(letter, { exact: true }).first().dispatchEvent("click");
}

test.describe("with a voice", () => {
  test.beforeEach(({ page }) => stubVoices(page));

  test("a test gives no word and no verdict until its end, and then marks each slip", async ({
    app,
    page,
  }) => {
    await begin(app, "spell?step=test&words=receive,because,until,said");
    const field = app.hook("spelling");
    for (const name of ["autocomplete", "autocorrect", "autocapitalize"])
      await expect(field).toHaveAttribute(name, "off");
    await expect(field).toHaveAttribute("spellcheck", "false");
    await app.press("Enter");
    for (const [word, written] of [
      ["receive", "recieve"],
      ["because", "becuse"],
      ["until", "untill"],
      ["said", "Said"],
    ]) {
      await expect.poll(() => said(page)).toEqual([word, word]);
      expect(await page.content()).not.toMatch(/receive|because|until|said/i);
      await expect(page.locator("[data-testid=place], [data-testid=tile]")).toHaveCount(0);
      await expect(app.hook("score")).toHaveText("0");
      await expect(app.hook("feedback").locator(".good, .bad")).toHaveCount(0);
      await app.spell(written);
    }
    await app.press("Enter");
    await expect(app.main).toHaveAttribute("data-phase", "over");
    await expect(app.hook("score")).toHaveText("1");
    await expect(app.hook("attempt")).toHaveText(["recieve", "becuse", "untill"]);
    await expect(app.hook("slips")).toHaveText([
      "“ei” swapped to “ie”",
      "“a” left out",
      "“l” added",
      "right",
    ]);
    await app.button("Practise the words I missed").click();
    await expect(page.locator(".ready")).toContainText("3 words");
  });

  test("the word, its sentence and the word again are said by a local voice, slower on request", async ({
    app,
    page,
  }) => {
    await app.playList(
      "their - The cats licked their paws.\nthere - Put it over there.",
      "Spelling test",
    );
    await app.press("Enter");
    await expect.poll(() => said(page)).toEqual(["their", "The cats licked their paws.", "their"]);
    await expect(app.main).not.toContainText("paws");
    const [usual] = await page.evaluate(() => window.said);
    await app.hook("say-slowly").click();
    const [slow] = await page.evaluate(() => window.said);
    expect([usual.voice, slow.voice, slow.rate < usual.rate]).toEqual(["British", "British", true]);
    await expect(app.hook("spelling")).toBeFocused();

    await app.button("I can’t hear it").click();
    await expect(app.hook("clue")).toHaveText("The cats licked ___ paws.");
  });

  test("a network voice is never used, and the page says that there is none", async ({
    app,
    page,
  }) => {
    await app.open("spell?step=test&words=zut&lang=fr");
    await expect(app.hook("notice")).toContainText("no voice for this language: French");
    await app.press("Enter");
    await expect(app.hook("word-shown")).toHaveText("zut");
    expect(await said(page)).toEqual([]);
  });

  test("a word climbs when it is right and drops when not, with a game between rungs", async ({
    app,
    page,
  }) => {
    await begin(app, "spell?words=said,night");
    await expect(app.hook("word-shown")).toHaveText("said");
    await app.spell("said", "night");
    await app.button("Hangman").click();
    await app.hook("key").first().waitFor();
    await app.type("said\nnight");
    await app.button("Back to spelling").click();
    await app.button("Next: Build").click();

    expect(await app.hook("tile").count()).toBeGreaterThan(4);
    await app.spell("sadi");
    await expect(app.hook("attempt")).toHaveText("sadi");
    await app.press("Enter");
    await app.spell("night");
    await expect(app.hook("word-shown")).toHaveText("said");
    await app.spell("said", "said", "");
    expect(await places(app)).toBe("sa__");
    await app.type("i");
    await app.reload();
    await expect(ladder(app)).toHaveAccessibleName(/Fill.* 0 of 2/);
    await app.spell("id", "ig", "");

    await expect(app.hook("word-shown")).toHaveText("said");
    await app.type("s");
    await expect(app.hook("word-shown")).toHaveCount(0);
    await app.spell("aid", "night", "", "said", "night");
    await expect(app.main).toHaveAttribute("data-outcome", "won");
    await app.more();
    await page.getByRole("link", { name: "Replay" }).click();
    await page.getByRole("slider").press("End");
    await expect(app.hook("score")).toHaveText("2");
  });

  test("a teacher chooses whether accents and capitals count, and sees what was written", async ({
    app,
    page,
  }) => {
    await app.open("lists");
    await app.hook("list-text").fill("Paris\ncafé\nsaid");
    await page.getByLabel("Language of the words").selectOption("en");
    await app.button("Share").first().click();
    await page.getByRole("radio", { name: "Spelling test", exact: true }).check();
    await page.getByRole("group", { name: "Accents" }).getByLabel("Don’t count").check();
    await page.getByRole("group", { name: "Capitals" }).getByLabel("Must be right").check();
    await app.follow(await app.hook("share-link").inputValue());
    await app.spell("", "paris", "cafe", "=sed");
    await page.getByLabel("Your name").fill("Ann");
    await app.follow(await app.hook("share-link").inputValue());
    await expect(app.hook("result-word")).toHaveText(["PARIS", "SAID", "CAFÉ"]);
    await expect(app.hook("written")).toHaveText(["paris", "=sed", "cafe"]);
    expect(await app.download("Export CSV")).toMatch(
      /Spelling test,as set,1,3,2,1,0,0,1,paris,"?'=sed"?,cafe/,
    );
    await app.open("lists");
    await app.button("Edit").click();
    await expect(app.hook("list-text")).toHaveValue("Paris\ncafé\nsaid\n");
  });

  test("a look in a test is still told to the teacher after a reload", async ({ app, page }) => {
    await app.playList("said", "Spelling test");
    await app.press("Enter");
    await app.button("I can’t hear it").click();
    await expect(app.hook("word-shown")).toHaveText("said");
    await app.reload();
    await expect(app.hook("word-shown")).toHaveCount(0);
    await app.spell("said");
    await page.getByLabel("Your name").fill("Ann");
    await app.follow(await app.hook("share-link").inputValue());
    await expect(app.main).toContainText("looked first");
  });

  test("the praise for a word does not spell it out when it is up again", async ({ app }) => {
    await begin(app, "spell?step=build&words=said");
    await app.spell("sadi", "", "said");
    await expect(app.hook("place")).toHaveCount(4);
    await expect(app.main).not.toContainText("said");
  });

  test.describe("by touch", () => {
    test.use(PHONE);

    test("the keys have the list's foreign letters, and write at the caret", async ({ app }) => {
      await begin(app, "spell?step=test&words=café");
      const tap = (letter) => app.hook("key").getByText(letter, { exact: true }).tap();
      for (const letter of "afé") await tap(letter);
      await app.press("Home");
      await tap("c");
      await expect(app.hook("spelling")).toHaveValue("café");
      await app.button("Backspace").tap();
      await expect(app.hook("spelling")).toHaveValue("afé");
    });
  });

  test("pairs go either way, with articles, alternatives and brackets", async ({ app, page }) => {
    await app.shareList(
      "der Hund - dog\ndas Sofa - sofa / couch\nlaufen - (to) run",
      "Spelling ladder",
    );
    await app.follow(await app.hook("share-link").inputValue());
    await app.button(/^Options/).click();
    await app.button("Build").click();
    await app.button("Start").click();
    await expect(app.hook("lead")).toHaveText("der");
    await expect(app.hook("place")).toHaveCount(4);
    await expect(app.hook("tile").filter({ hasText: /^H$/ })).toHaveCount(1);
    expect(await page.evaluate(() => window.said[0])).toMatchObject({
      text: "der Hund",
      voice: "German",
    });

    await app.button(/^Options/).click();
    await app.button("Test").click();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    const screen = await app.main.elementHandle();
    await app.button("The other way round").click();
    await screen.waitForElementState("hidden");
    await expect(app.main).toHaveAttribute("data-phase", "ready");
    await app.press("Enter");
    await expect(app.hook("clue")).toHaveText("der Hund");
    await app.spell("dog", "couch", "to run");
    await expect(app.hook("score")).toHaveText("3");
  });

  test("every word game can say its word", async ({ app, page }) => {
    await app.open("hangman?words=tiger");
    await app.hook("say").click();
    expect(await said(page)).toEqual(["tiger", "tiger"]);
    await app.open("hangman?seed=1");
    await expect(app.hook("say")).toHaveCount(0);
    const answer = await app.finishWord();
    await app.hook("say").click();
    expect(await said(page)).toEqual([answer]);
    await app.playList("bark - Dogs bark.", "Word Scramble");
    await app.press("Enter");
    await expect(page.locator(".clue")).toHaveText("Dogs ___.");
    await app.hook("say").click();
    expect(await said(page)).toEqual(["bark", "Dogs bark.", "bark"]);
    await app.open("scramble?mode=hunt&words=painter");
    await app.press("Enter", "ArrowRight", "ArrowRight");
    await app.button("Say PAINTER").click();
    expect(await said(page)).toEqual(["painter"]);
  });

  test.describe("on a phone", () => {
    test.use(PHONE);

    test("a child who cannot read finishes a picture list by sound and picture", async ({
      app,
      page,
    }) => {
      await app.open("");
      await page.getByRole("link", { name: "Spelling" }).tap();
      await app.hook("ready-list").first().tap();
      const wayOn = page.locator(".sheet .primary, .answer-sheet .primary");
      await wayOn.tap();
      await expect(app.hook("key").first()).toHaveText("a");
      await expect(app.hook("spelling")).toHaveAttribute("inputmode", "none");
      expect((await said(page))[0]).toBe("Look at the word, and copy it.");
      while ((await app.phase()) !== "over") {
        await copyWhatWasSaid(app);
        await wayOn.tap();
      }
      await expect(app.hook("score")).toHaveText("8");
    });
  });
});

test("with no voice, a test falls back on the clue, the picture, or look and cover", async ({
  app,
  page,
}) => {
  await app.open("spell?step=test&words=tiger,said");
  await expect(app.hook("notice")).toContainText("no voice");
  await app.press("Enter");
  await expect(app.hook("clue")).not.toBeEmpty();
  await app.hook("picture").waitFor();
  await expect(app.main).not.toContainText("tiger");
  await app.spell("tiger");
  await expect(app.hook("word-shown")).toHaveText("said");
  await app.type("s");
  await expect(app.main).not.toContainText("said");
  await app.press("Escape");
  await expect(app.main).toHaveAttribute("data-phase", "paused");
  await app.press("Escape");
  await app.spell("aid");
  await expect(app.hook("score")).toHaveText("2");

  await app.playList("said", "Spelling test");
  await app.press("Enter");
  await app.hook("word-shown").waitFor();
  await app.spell("said");
  await page.getByLabel("Your name").fill("Bo");
  await app.follow(await app.hook("share-link").inputValue());
  await expect(app.hook("result-row")).toContainText("looked first");
});

test("with no voice and no clue, the tiles come with a look at the word", async ({ app }) => {
  await begin(app, "spell?step=build&words=said");
  await expect(app.hook("word-shown")).toHaveText("said");
  await app.type("s");
  await expect(app.hook("word-shown")).toHaveCount(0);
  await app.button("Look").click();
  await expect(app.hook("word-shown")).toHaveText("said");
  expect(await places(app)).toBe("____");
});

test("a long list goes in rounds of ten", async ({ app, page }) => {
  const words = [..."abcdefghijkl"].map((letter) => `${letter}x`);
  await begin(app, `spell?step=recall&words=${words}`);
  await app.spell(...words.slice(0, 10));
  await expect(page.getByRole("heading", { name: "Round 1 of 2 done!" })).toBeVisible();
  await app.spell("", ...words.slice(10));
  await expect(app.hook("score")).toHaveText("12");
});

test("a ready-made list is two taps from home, and can be kept to set for a class", async ({
  app,
  page,
}) => {
  await app.open("spell");
  await expect(app.hook("ready-list")).toHaveCount(112);
  await page.getByRole("link", { name: /^Year 1/ }).click();
  await expect(page.locator(".ready")).toContainText("45 words");
  await app.button(/^Options/).click();
  await app.button("Save to my word lists").click();
  await expect(app.hook("list-row")).toContainText("Year 1 45 words · Spelling ladder");
  for (const [address, cause] of [
    ["spelling/none", "spelling/none"],
    ["spell?words=a&step=top", "“top”"],
  ]) {
    await app.open(address);
    await expect(app.hook("notice")).toContainText(cause);
  }
});

test("a teacher's link sets the aids to reading, for that list alone", async ({ app, page }) => {
  const style = (selector, name) =>
    page
      .locator(selector)
      .first()
      .evaluate((it, name) => getComputedStyle(it)[name], name);
  await app.shareList("cat\ndog");
  for (const aid of await page.getByRole("checkbox").all()) await aid.check();
  await app.follow(await app.hook("share-link").inputValue());
  await expect(page.locator(".key-row").first()).toHaveText(/^ABCDEF/);
  await app.hook("picture").waitFor();
  expect([await style(".key", "textTransform"), await style(".topic", "letterSpacing")]).toEqual([
    "lowercase",
    expect.stringMatching(/^[\d.]+px$/),
  ]);
  await expect
    .poll(() => page.evaluate(() => [...document.fonts].some((it) => it.status === "loaded")))
    .toBe(true);
  await page.getByRole("link", { name: "Home" }).click();
  expect(await style("body", "fontFamily")).not.toContain("Andika");

  await app.open("settings");
  await page.getByLabel("Easy-to-read typeface").check();
  await app.open("snake");
  await expect.poll(() => style("body", "fontFamily")).toContain("Andika");
});
