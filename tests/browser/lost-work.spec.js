// Nothing is overwritten or discarded without a question or an Undo.
import { ANSWERS, NOW, expect, missesOf, test } from "./fixtures.js";

/** Wins the first word of a seeded streak, which a look at another tab gives away. */
async function beginStreak(app, device) {
  const spy = await device();
  await spy.open("hangman?mode=streak");
  await app.open("hangman?mode=streak");
  const saved = await app.stored();
  await spy.page.evaluate((saved) => void Object.assign(localStorage, saved), saved);
  await spy.reload();
  await app.type(`${await spy.finishWord()}\n`);
  await expect(app.hook("score")).toHaveText("120");
}

async function giveUp(app) {
  await app.press("Escape");
  await app.button("New game").click();
}

test.describe("lists", () => {
  test("words typed over a saved list are a new list, even if they share one", async ({ app }) => {
    await app.open("lists");
    await app.saveList("because\nfriend\npeople", "Week 1");
    await app.saveList("water\nfriend\nanimal", "Week 2");
    await app.button("Save").click();
    await expect(app.hook("list-row")).toHaveText([/^Week 2/, /^Week 1/]);
  });

  test("only Edit or Replace changes a list, and Undo has both versions back", async ({ app }) => {
    await app.open("lists");
    await app.saveList("cat", "Pets");
    await app.hook("list-text").fill("cat\ndog");
    await app.button("Replace “Pets”").click();
    await expect(app.hook("list-row")).toHaveText([/^Pets 2 words/]);

    await app.button("Edit").click();
    await app.saveList("emu", "Birds");
    await expect(app.hook("list-row")).toHaveText([/^Birds 1 word/]);
    await app.button("Undo").click();
    await expect(app.hook("list-row")).toHaveText([/^Pets 2 words/]);
    await app.button("Save as a new list").click();
    await expect(app.hook("list-row")).toHaveText([/^Birds/, /^Pets/]);
  });

  test("each of several deletions can be undone", async ({ app }) => {
    await app.open("lists");
    for (const name of ["cat", "dog"]) await app.saveList(name, name);
    for (const name of ["Delete", "Delete", "Undo", "Undo"]) await app.button(name).first().click();
    await expect(app.hook("list-row")).toHaveText([/^dog/, /^cat/]);
  });

  test("a list that finds no room says so, and is written once there is", async ({ app }) => {
    await app.open("lists");
    await app.saveList("hippopotamus\nrhinoceros\nelephant\ncrocodile", "Big animals");
    await app.fillStorage();
    await app.saveList("ant\nbee", "Bugs");
    await expect(app.hook("feedback")).toContainText("“Bugs” could not be stored");
    expect(await app.download("Save as a file")).toContain("#/list/");

    await app.button("Delete").last().click();
    await expect(app.hook("notice")).toHaveCount(0);
    await app.reload();
    await expect(app.hook("list-row")).toHaveText([/^Bugs 2 words/]);
  });

  test("a draft of 5,000 words with clues survives a reload", async ({ app }) => {
    const clues = [...ANSWERS.values()].map(({ clue }) => clue);
    const lines = Array.from({ length: 5000 }, (_, at) => `word${at}\t${clues[at % clues.length]}`);
    await app.open("lists");
    await app.upload("list-file", lines.join("\n"));
    await expect(app.hook("list-word")).toHaveCount(5000);
    await app.reload();
    await expect(app.hook("list-word")).toHaveCount(5000);
  });

  test("the preview's choices and the worksheet's mix survive a reload", async ({ app, page }) => {
    await app.open("lists");
    await app.hook("list-text").fill("elephant\tder Elefant\ncrocodile\tdas Krokodil");
    await page
      .getByRole("group", { name: "The words are in" })
      .getByLabel(/der Elefant/)
      .check();
    await app.reload();
    await expect(app.hook("list-word")).toHaveText(["DER ELEFANT", "DAS KROKODIL"]);

    await app.button("Share").click();
    await page.getByRole("link", { name: /^Worksheet/ }).click();
    const mixed = page.locator(".mixed").first();
    const first = await mixed.textContent();
    await app.button("Mix again").click();
    await expect(mixed).not.toHaveText(first);
    const second = await mixed.textContent();
    await app.reload();
    await expect(mixed).toHaveText(second);
  });

  test("the first release's draft is taken up", async ({ app, page }) => {
    await app.open("");
    await page.evaluate(() => (localStorage["recess:draft:list"] = "1|\nPets\ncat\ndog"));
    await app.open("lists");
    await expect(app.hook("list-word")).toHaveText(["CAT", "DOG"]);
    await app.button("Save").click();
    await app.reload();
    await expect(app.hook("list-row")).toHaveText([/^Pets 2 words/]);
    await expect(app.hook("list-text")).toHaveValue("");
  });
});

test.describe("games", () => {
  test("a streak goes on through its options, and is recorded if given up", async ({
    app,
    device,
  }) => {
    await beginStreak(app, device);
    await app.choose("Balloons");
    await expect(app.page.locator(".balloon")).toHaveCount(7);
    await expect(app.hook("score")).toHaveText("120");

    await giveUp(app);
    await expect(app.hook("score")).toHaveText("0");
    expect((await app.results()).map((result) => result[3])).toEqual(["120"]);
    await app.button("Undo").click();
    await expect(app.hook("score")).toHaveText("120");
    expect(await app.results()).toEqual([]);
  });

  test("a run given up by N is recorded, and can be raced and sent", async ({ app, device }) => {
    await app.open("snake?difficulty=easy");
    await app.press("ArrowRight");
    await app.steps(6);
    await app.press("n");
    await expect(app.button("Undo")).toBeVisible();
    await app.press("ArrowUp");
    await expect(app.button("Undo")).toHaveCount(0);

    await app.open("stats");
    await expect(app.hook("history-row")).toHaveText([/given up.*6$/]);
    await app.page.getByRole("link", { name: "Race the best" }).click();
    await expect(app.hook("target")).toHaveText("6");
    await app.open("stats");
    await app.hook("history-row").getByRole("link").click();
    const friend = await device();
    await friend.follow(await app.hook("share-link").inputValue());
    await expect(friend.hook("target")).toHaveText("6");
  });

  test("an import keeps the game that has come further, and names it", async ({ app, device }) => {
    await beginStreak(app, device);
    const other = await device({ time: NOW + 5000 });
    await other.open("hangman?mode=streak");
    expect(await app.importFrom(other)).toMatch(/Left out.*: Hangman · Streak\./);
    expect(await other.importFrom(app)).toMatch(/further in Hangman · Streak/);
    for (const each of [app, other]) {
      await each.open("hangman?mode=streak");
      await expect(each.hook("score")).toHaveText("120");
    }
  });

  test("a duel keeps its tally and its word, and giving up loses the word", async ({
    app,
    page,
  }) => {
    const tally = (first, second) =>
      page.getByText(`Player 1: ${first} · Player 2: ${second}`).first();
    await app.open("hangman?mode=duel");
    await app.type("ox\nox\n");
    await app.reload();
    await expect(tally(0, 1)).toBeVisible();
    await app.type("emu\nez");
    await page.getByRole("link", { name: "Home" }).click();
    await page.goBack();
    await expect(app.hook("previous-guesses")).toHaveText("EZ");
    await expect(page.getByText("Player 1 guesses")).toBeVisible();

    await giveUp(app);
    await expect(tally(0, 2)).toBeVisible();
    await app.button("New duel").click();
    await expect(tally(0, 0)).toBeVisible();
    await app.button("Undo").click();
    await expect(app.button("New duel")).toBeVisible();
  });

  test("the projector's last card survives a reload", async ({ app, page }) => {
    await app.shareList("cat\ndog");
    await page.getByRole("link", { name: "2 teams" }).click();
    await expect(app.hook("turn")).toHaveText("Foxes to play");
    await app.type("cat\nxdog");
    await app.reload();
    await expect(app.hook("turn")).toHaveText("Foxes win!");
    expect(await app.results()).toHaveLength(1);
  });

  test("a challenge's verdict survives a reload", async ({ app }) => {
    await app.open("hangman?words=cat");
    await app.type("xcat");
    await app.follow(await app.hook("share-link").inputValue());
    await app.type("cat");
    await app.reload();
    await expect(app.hook("rank")).toHaveText("You beat it by 15!");
    expect(await app.results()).toHaveLength(2);
  });

  test("the game tapped before the app arrives is the one last played", async ({ app, page }) => {
    await app.open("hangman?difficulty=hard&category=space");
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route("**/recess_bg.wasm", (route) => released.then(() => route.continue()));
    await page.goto("about:blank");
    await page.goto(app.site, { waitUntil: "commit" });
    await page.getByRole("link", { name: /^Hangman/ }).click();
    release();
    await expect(app.button(/^Options/)).toHaveText("Classic · Hard · Space");
  });
});

test("what was set aside as damaged is named, and exported", async ({ app, page }) => {
  await app.playList("cat");
  await app.type("cat");
  await app.hook("share-link").waitFor();
  await app.open("");
  await page.evaluate(() => {
    for (const key of Object.keys(localStorage)) localStorage[key] = localStorage[key].slice(0, -3);
  });
  await app.open("lists");
  await expect(app.hook("notice")).toContainText("set aside: 1 word list");
  await app.open("stats");
  await expect(app.hook("notice")).toContainText("set aside: 1 result, 1 word list");
  expect(await app.download("Export everything")).toMatch(/^damaged:list:[^]*^damaged:result:/m);
});

test("a value from a newer version is not overwritten without a word", async ({ app, page }) => {
  await app.open("settings");
  await page.evaluate(() => (localStorage["recess:setting:theme"] = "2|sepia"));
  await page.getByRole("radio", { name: "Dark" }).check();
  await expect(app.hook("notice")).toContainText("A newer version");
});

test("on a shared tablet each pupil's result waits until it is sent or dismissed", async ({
  app,
  context,
  page,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const link = await app.playList("cat");
  const links = [];
  for (const [name, keys] of Object.entries({ Ann: "cat", Bo: missesOf("cat"), Cy: "xcat" })) {
    await app.type(keys);
    await expect(page.getByLabel("Your name")).toHaveValue("");
    await page.getByLabel("Your name").fill(name);
    links.push(await app.hook("share-link").inputValue());
    await app.wait(5);
    await app.follow(link);
    await app.button(name === "Cy" ? /^Link for my teacher/ : "Play again").click();
  }
  await expect(app.button("2 earlier results are waiting")).toBeVisible();

  await app.open("results");
  const rows = app.hook("waiting-row");
  await expect(rows).toHaveText([/^Ann/, /^Bo/]);
  await rows.first().getByRole("button", { name: /^Link/ }).click();
  await expect(rows).toHaveText([/^Bo/]);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(links[0]);
  await app.button("Dismiss").click();
  await expect(rows).toHaveCount(0);
  await app.button("Undo").click();
  await expect(rows).toHaveText([/^Bo/]);
});

for (const [address, label, text] of [
  ["editor", "Apples to clear it", "7"],
  ["editor", "Columns", "9"],
  ["class", "Name of the class", "Owls"],
]) {
  test(`“${label}” keeps what was typed when Back is pressed in it`, async ({ app, page }) => {
    await app.open("");
    await app.go(address);
    await page.getByLabel(label).clear();
    await page.keyboard.type(text);
    await page.goBack();
    await expect(app.main).toHaveAttribute("data-screen", "home");
    await app.go(address);
    await expect(page.getByLabel(label)).toHaveValue(text);
  });
}

test("an Undo that would overwrite later work is refused", async ({ app }) => {
  await app.open("class");
  const names = app.hook("pupil-names");
  for (const text of ["Ann\nBen\nCy", "Ann\nBen", "Ann\nBen\nDev"]) {
    await names.fill(text);
    await names.blur();
  }
  await app.button("Undo").click();
  await expect(app.hook("toast")).toContainText("not undone");
  await app.reload();
  await expect(names).toHaveValue(/Dev/);
});

test("a game of given words goes on after its picture is changed", async ({ app }) => {
  await app.open("hangman?words=planet,cat");
  await app.type("pa");
  await app.choose("Gallows");
  await expect(app.hook("place")).toHaveText([..."P_A___"]);
});

test("a register that is refused is still there after Back", async ({ app, page }) => {
  await app.open("class");
  await app.hook("pupil-names").fill("Ann\nSam\nSam");
  await page.getByRole("link", { name: "Results", exact: true }).click();
  await expect(app.main).toHaveAttribute("data-screen", "results");
  await page.goBack();
  await expect(app.hook("pupil-names")).toHaveValue("Ann\nSam\nSam");
  await expect(app.main).toContainText("twice");
});
