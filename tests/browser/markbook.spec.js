// The markbook: what goes in, what it shows, and how it gets out.
import { enrol, marks, paste, setList, sitTest, teachTwoWeeks } from "./classroom.js";
import { expect, test } from "./fixtures.js";

const TWO_WEEKS = [
  ["Ann Brown", "not in", "1/3 best 2"],
  ["Ben", "1/2", "not in"],
  ["Chloé", "not in", "3/3"],
  ["Dev", "not in", "not in"],
  ["Ann Cole", "not in", "not in"],
];

test("it matches names, asks where unsure, and makes a list of the hardest words", async ({
  app,
  page,
  tab,
}) => {
  await teachTwoWeeks(app);
  const other = await tab();
  for (const each of [other, app]) await each.go("markbook");
  await expect.poll(() => marks(app)).toEqual(TWO_WEEKS);
  await expect(app.hook("persistent-errors")).toHaveText([/^Ann Brownbecause becuz, becos/]);

  await app.pressTwice(app.hook("doubt").getByRole("button", { name: "Ann Cole" }));
  await expect(app.hook("not-handed-in")).toHaveText(
    "Not handed in for Week 2: Ann Brown, Chloé and Dev.",
  );
  await expect.poll(async () => (await marks(other))[4]).toEqual(["Ann Cole", "1/2", "not in"]);
  await app.button("Undo").click();
  await app.hook("doubt").getByRole("combobox").selectOption("Dev");
  await app.button("OK").click();
  await expect.poll(async () => (await marks(app))[3]).toEqual(["Dev", "1/2", "not in"]);
  await app.button("Dev").click();
  await app.button("Not theirs").click();
  await app.press("Escape");
  await app.button("Leave out").click();
  await expect(app.hook("doubt")).toHaveCount(0);
  await app.reload();
  await expect.poll(() => marks(app)).toEqual(TWO_WEEKS);
  await expect(app.hook("doubt")).toHaveCount(0);

  await expect(app.hook("hard-word")).toHaveText([/^because.*2 of 3 missed it/, /^said sed1 of 2/]);
  await app.pressTwice(page.getByRole("button", { name: "Make a list of these" }).first());
  await expect(app.hook("list-row")).toHaveText([
    /^Tricky words, 7 Dec 2 words/,
    /^Week 2/,
    /^Week 1/,
  ]);
});

test("it copies and saves as whole numbers, prints, and survives an export to another device", async ({
  app,
  context,
  device,
  page,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await teachTwoWeeks(app);
  await app.go("markbook");
  await app.button("Copy for a spreadsheet").click();
  await expect(app.hook("toast")).toContainText("Copied");
  const copied = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
  expect(copied[0]).toMatch(
    /^Pupil\tWeek 1: first try\tWeek 1: best\tWeek 1: out of\tWeek 2: first try/,
  );
  expect(copied.slice(1, 3)).toEqual(["Ann Brown\t1\t2\t3\t\t\t\tbecause", "Ben\t\t\t\t1\t1\t2\t"]);
  expect(
    (await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g),
  ).toHaveLength(1);

  await expect(app.hook("export-reminder")).toContainText("never been exported");
  const file = await app.download("Export everything");
  await expect(app.hook("export-reminder")).toHaveText(
    "The export of 7 Dec 2026 holds the whole markbook.",
  );
  await app.button("Leave out").click();
  await expect(app.hook("export-reminder")).toContainText("has changed since");

  const german = await device({ locale: "de-DE" });
  await german.open("stats?ui=en");
  for (const news of [/Imported/, /already here/]) {
    await german.upload("import-file", file);
    await expect(german.hook("feedback")).toHaveText(news);
  }
  expect(Object.keys(await german.stored()).filter((key) => key.includes("mark:"))).toEqual([]);
  await german.go("markbook");
  await expect.poll(() => marks(german)).toEqual(TWO_WEEKS);
  expect(await german.download("Export CSV")).toContain("\r\nAnn Brown;1;2;3;;;;because\r\n");

  await german.go("stats");
  await german.button("Erase everything").click();
  await german.button("Erase it all").click();
  await expect(german.hook("feedback")).toContainText("erased");
  await enrol(german, ["Ann"]);
  await german.go("stats");
  expect(await german.download("Export everything")).not.toContain("mark:");
});

test("results pasted before there was a markbook move into it, and leave the page after a week", async ({
  app,
  page,
}) => {
  const link = await setList(app, "Week 1", "said", "Spelling test");
  const [ann, ben] = [
    await sitTest(app, link, "Ann", ["sed"]),
    await sitTest(app, link, "Ben", ["said"]),
  ];
  await app.go("");
  await page.evaluate((text) => {
    localStorage.clear();
    localStorage["recess:draft:results"] = `1|${text}`;
  }, `${ann}\nFrom Ben's mum: ${ben}\n${ann}`);
  await app.open("markbook");
  await expect
    .poll(() => marks(app))
    .toEqual([
      ["Ann", "0/1"],
      ["Ben", "1/1"],
    ]);

  await page.clock.fastForward(7 * 86_400_000);
  await app.go("results");
  await expect(app.hook("results-text")).toHaveValue(`From Ben's mum: ${ben}\n`);
  await app.button("Clear this page").click();
  await paste(app, [ann]);
  await app.go("markbook");
  await app.button("Ann").click();
  await expect(app.button("Not theirs")).toHaveCount(1);
});

test("results that went to the wrong class say so, and can be moved", async ({ app, page }) => {
  const link = await setList(app, "Week 1", "said", "Spelling test");
  const results = [
    await sitTest(app, link, "Ann", ["sed"]),
    await sitTest(app, link, "Ben", ["said"]),
  ];
  await enrol(app, ["Ann", "Ben"]);
  await paste(app, results);
  await expect(app.hook("export-reminder")).toContainText("never been exported");
  await app.go("class");
  await app.wait(5);
  await app.button("Add another class").click();
  await enrol(app, ["Ben"]);
  await app.go("results");
  const elsewhere = app.hook("filed-elsewhere");
  const bring = async (name) => {
    await expect(elsewhere).toContainText("In the markbook of Class 1: 2 results.");
    await app.button(name).click();
    await expect(elsewhere).toHaveText("In the markbook of Class 1: 1 result.");
  };
  await bring("Keep in both");
  await app.button("Undo").click();
  await bring("Move to Class 2");
  await app.go("markbook");
  await expect.poll(() => marks(app)).toEqual([["Ben", "1/1"]]);
  await page.getByRole("radio", { name: "Class 1" }).check();
  await expect.poll(async () => (await marks(app))[1]).toEqual(["Ben", "not in"]);
});

test("with the database blocked, results still show, and the export says what it lacks", async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  await enrol(app);
  const result = await sitTest(app, await setList(app, "Week 1", "said", "Spelling test"), "Ben", [
    "said",
  ]);
  await app.go("results");
  await app.hook("results-text").fill(result);
  await expect(app.hook("result-row")).toHaveCount(1);
  await expect(app.hook("notice")).toContainText("cannot keep a markbook");
  await app.go("stats");
  expect(await app.download("Export everything")).toContain("draft:results");
  await expect(app.hook("notice")).toContainText("everything but the markbook");
});
