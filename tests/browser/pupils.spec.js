// A class's names, and a device that its pupils share.
import { NAMES, become, enrol, marks, setList, sitTest } from "./classroom.js";
import { expect, test } from "./fixtures.js";

test("each pupil has their own games, results, settings and words, and the first player keeps theirs", async ({
  app,
  page,
}) => {
  await app.open("hangman?words=tiger");
  await app.type("ti");
  await app.go("");
  await expect(page.locator("a[href='#/who']")).toHaveCount(0);
  const before = await app.stored();
  await enrol(app);
  await become(app, "Ben");
  await app.go("hangman?words=tiger");
  await expect(app.hook("word-so-far")).toHaveText("_ _ _ _ _");
  await app.type("tiger");
  await app.go("spell?step=test&words=said");
  await app.spell("", "sed");
  await app.go("settings");
  await page.getByRole("radio", { name: "Dark" }).check();
  await app.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await app.go("stats");
  await expect(app.hook("history-row")).toHaveCount(2);

  await become(app, "Dev");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "system");
  await app.go("stats");
  await expect(app.hook("history-row")).toHaveCount(0);
  await app.go("review");
  await expect(app.hook("new-count")).toHaveText("0");

  await become(app, "First player");
  await app.go("hangman?words=tiger");
  await expect(app.hook("word-so-far")).toHaveText("T I _ _ _");
  const keys = Object.keys(before).filter((key) => key.startsWith("recess:game:"));
  expect(Object.keys(await app.stored())).toEqual(expect.arrayContaining(keys));
  await become(app, "Ben");
  await app.go("review");
  await expect(app.hook("new-count")).toHaveText("1");
});

test("nobody sees another's ending: not by the link, the next tab or Back", async ({
  app,
  page,
  tab,
}) => {
  const link = await setList(app, "Week 1", "cat");
  await enrol(app);
  await become(app, "Ben");
  await app.follow(link);
  await app.type("cat");
  await expect(page.locator(".signature")).toHaveText("Ben");
  await expect(app.hook("pupil-name")).toHaveCount(0);

  const other = await tab();
  await other.follow(link);
  await other.hook("pupil").filter({ hasText: "Dev" }).click();
  await expect(other.main).toHaveAttribute("data-phase", "playing");
  await other.type("xcat");
  await expect(other.page.locator(".signature")).toHaveText("Dev");
  await expect(other.main).not.toContainText(/Ben|earlier result/);
  await app.reload();
  await expect(page.locator(".signature")).toHaveText("Ben");

  await app.pressTwice(app.button("Next pupil"));
  await app.hook("pupil").filter({ hasText: "Chloé" }).click();
  await expect(app.hook("word-so-far")).toHaveText("_ _ _");
  await app.go("");
  await page.goBack();
  await expect(app.hook("word-so-far")).toHaveText("_ _ _");
  await app.go("markbook");
  await expect
    .poll(() => marks(app))
    .toEqual(NAMES.map((name) => [name, /Ben|Dev/.test(name) ? "1/1" : "not in"]));
});

test("a pupil erases only their own, and a deleted class comes back whole with Undo", async ({
  app,
}) => {
  const link = await setList(app, "Week 1", "said", "Spelling test");
  await enrol(app);
  for (const name of ["Ben", "Dev"]) {
    await become(app, name);
    await sitTest(app, link, undefined, ["said"]);
  }
  const profiles = async () =>
    new Set(Object.keys(await app.stored()).flatMap((key) => /pupil:\d+/.exec(key) ?? []));
  await app.go("stats");
  await app.button("Erase everything").click();
  await app.button("Erase it all").click();
  await expect.poll(async () => (await profiles()).size).toBe(1);
  await app.go("markbook");
  await expect(app.hook("markbook-week")).toHaveCount(1);

  await app.go("class");
  const before = await app.stored();
  await app.pressTwice(app.button("Delete this class"));
  await expect(app.page.getByRole("dialog")).toContainText("2 results");
  await app.button("Keep my data").click();
  expect(await app.stored()).toEqual(before);
  await app.button("Delete this class").click();
  await app.pressTwice(app.page.getByRole("dialog").getByRole("button", { name: "Delete" }));
  await expect(app.hook("pupil-names")).toHaveValue("");
  expect(await profiles()).toEqual(new Set());
  await app.button("Undo").click();
  await expect
    .poll(() => app.stored())
    .toEqual({ ...before, "recess:last-filing": expect.any(String) });
  await app.go("markbook");
  await expect.poll(async () => (await marks(app))[1]).toEqual(["Ben", "1/1"]);
});

test("a result reaches its own pupil's class, whatever is copied or read", async ({
  app,
  context,
  page,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const link = await setList(app, "Week 1", "said", "Spelling test");
  const playAsBen = async () => {
    await enrol(app, ["Ben"]);
    await become(app, "Ben");
    await sitTest(app, link, undefined, ["said"]);
    await app.button(/^Link for my teacher/).click();
    await page.getByText("Copied").waitFor();
  };
  await playAsBen();
  await app.go("class");
  await app.wait(5);
  await app.button("Add another class").click();
  await playAsBen();
  await app.go("hand-in");
  await expect(page.locator("figcaption")).toContainText("2 results");
  await app.button("I have read them all").click();
  await app.go("markbook");
  for (const name of ["Class 1", "Class 2"]) {
    await page.getByRole("radio", { name }).check();
    await page.getByRole("heading", { name }).waitFor();
    await expect.poll(() => marks(app)).toEqual([["Ben", "1/1"]]);
  }
});

test("a name that takes another's place and marks says so, with an Undo", async ({ app }) => {
  await enrol(app, ["Ella", "Ben"]);
  await enrol(app, ["Bella", "Ben"]);
  await expect(app.hook("toast")).toContainText(
    "Renamed Ella to Bella, keeping their games and marks.",
  );
  await app.button("Undo").click();
  await expect(app.hook("pupil-names")).toHaveValue("Ella\nBen");
});

test("names are kept on leaving, follow another tab, and a faulty list changes nothing", async ({
  app,
  tab,
}) => {
  await app.open("class");
  await app.hook("pupil-names").fill("1. Ann\n2. <b>Ben</b>");
  await app.reload();
  await expect(app.hook("pupil-names")).toHaveValue("Ann\n<b>Ben</b>");
  await enrol(await tab(), ["Ann", "Cy"]);
  await expect(app.hook("pupil-names")).toHaveValue("Ann\nCy");

  const stored = await app.stored();
  for (const [text, cause] of [
    ["Ann\nCy\nann", "“ann” is there twice"],
    [Array.from({ length: 201 }, (_, place) => `P${place}`).join("\n"), "up to 200 pupils"],
  ]) {
    await app.hook("pupil-names").fill(text);
    await app.hook("pupil-names").blur();
    await expect(app.hook("notice")).toContainText(cause);
    await expect(app.hook("pupil-names")).toHaveValue(text);
  }
  expect(await app.stored()).toEqual(stored);
});

test("no request holds a child's name, and none goes to another host", async ({ app, page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(`${request.url()} ${request.postData()}`));
  await enrol(app, ["Zebedee", "Ann"]);
  const link = await setList(app, "Week 1", "said", "Spelling test");
  const classroom = await app.hook("classroom").getAttribute("href");
  await become(app, "Zebedee");
  await sitTest(app, link, undefined, ["sed"]);
  await app.go("markbook");
  await expect(app.hook("markbook-row").first()).toContainText("Zebedee");
  expect([...requests, classroom].filter((it) => /zebedee/i.test(it))).toEqual([]);
  expect(requests.filter((it) => !it.startsWith(app.site))).toEqual([]);
});

test("a pupil's home has the three games side by side, as anyone's has", async ({ app, page }) => {
  await enrol(app);
  await become(app, "Ben");
  const tops = await page
    .locator(".game-slot")
    .evaluateAll((slots) => slots.map((slot) => slot.offsetTop));
  expect(tops).toEqual([tops[0], tops[0], tops[0]]);
});
