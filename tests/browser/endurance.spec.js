// A seeded run of random actions. It is short here; scripts/endure makes it long.
import { KINDS } from "./endurance/actions.js";
import { SCREENS } from "./endurance/atlas.js";
import { Run } from "./endurance/run.js";
import { expect, test } from "./fixtures.js";
import { LAUNCH } from "./site.js";
import { keepTwoLevels, planWeek } from "./states.js";

const ACTIONS = Number(process.env.ENDURE_ACTIONS ?? 800);
const SEED = Number(process.env.ENDURE_SEED ?? 1);

/** What a run of so many actions must have covered, for its silence to mean anything. */
const FLOOR = [
  { actions: 4000, kinds: KINDS, screens: SCREENS.length, unvisited: 0, ofEachGame: ACTIONS / 400 },
  { actions: 800, kinds: KINDS, screens: 9, unvisited: 10, ofEachGame: 1 },
  // Anything shorter serves only to repeat an early failure.
  { actions: 0, kinds: [], screens: 1, unvisited: Infinity, ofEachGame: 0 },
].find(({ actions }) => ACTIONS >= actions);

// Smooth scrolling runs in real time, and a sideways swipe must not turn into Back.
const STEADY = ["--disable-smooth-scrolling", "--overscroll-history-navigation=0"];
test.use({ launchOptions: { ...LAUNCH, args: [...LAUNCH.args, ...STEADY] } });

/** The Stats screen's whole history. */
async function historyRows(app) {
  await app.open("stats?ui=en");
  const rows = app.hook("history-row");
  const more = app.button(/more/i);
  for (let shown = 0; shown < (await rows.count()) && (await more.isVisible());) {
    shown = await rows.count();
    await more.press("Enter");
  }
  return rows;
}

let run;

test.afterEach(() => {
  console.log(run.summary());
  if (test.info().status !== "passed") console.log(run.trail());
});

test("random actions cause no panic, no error and no lost result", async ({
  app,
  page,
  errors,
}) => {
  test.setTimeout(120_000 + 300 * ACTIONS);
  run = new Run(page, errors, SEED);
  await run.prepare();
  // Random presses would hardly ever make these.
  await app.open("editor");
  await keepTwoLevels(app);
  run.atlas.know("pack", await app.hook("share-link").last().inputValue());
  await planWeek(app);
  run.atlas.know("planned week", await app.hook("share-link").inputValue());
  // A lesson, a worksheet and the projector need a list.
  await app.shareList("cat - A pet\nox");
  await expect(app.hook("share-link")).toBeVisible();

  // Outside a step, Playwright searches all earlier calls on each call, and a long run crawls.
  await test.step("the actions", () => run.take(ACTIONS));

  // A pupil may have been chosen on the way. Stats is to show the first profile's results.
  await page.evaluate(() => sessionStorage.setItem("recess:who", ""));
  const stored = await app.stored();
  const own = [...run.ledger.results].filter(([name]) => `recess:${name}` in stored);
  const newestFirst = own.sort().reverse();
  const rows = await historyRows(app);
  await expect(rows).toHaveCount(newestFirst.length);
  await expect(rows).toContainText(newestFirst.map(([, { score }]) => score));

  expect(FLOOR.kinds.filter((kind) => run.kinds[kind] === 0)).toEqual([]);
  const reached = SCREENS.filter((screen) => run.screens.has(screen));
  expect(reached.length, `Reached ${reached}`).toBeGreaterThanOrEqual(FLOOR.screens);
  const unvisited = run.atlas.unvisited();
  expect(unvisited.length, `Never went to ${unvisited}`).toBeLessThanOrEqual(FLOOR.unvisited);
  for (const [game, results] of Object.entries(run.finished())) {
    expect(results, `Results of ${game}`).toBeGreaterThanOrEqual(FLOOR.ofEachGame);
  }
});
