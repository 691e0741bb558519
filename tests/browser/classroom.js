// A class, and ways for it to hand in results.
import { expect } from "./fixtures.js";

export const NAMES = ["Ann Brown", "Ben", "Chloé", "Dev", "Ann Cole"];

/** Types a class's names on its page. */
export async function enrol(app, names = NAMES) {
  await app.go("class");
  await app.hook("pupil-names").fill(names.join("\n"));
  await app.hook("pupil-names").press("Shift+Tab");
  await expect(app.hook("feedback")).toContainText(`${names.length}`);
}

/** Taps a name on a shared device, and waits for home. */
export async function become(app, name) {
  await app.go("who");
  await app.hook("pupil").filter({ hasText: name }).click();
  await app.page.locator("[data-screen=home] .who").waitFor();
}

/** Makes a list under a name, picks its settings by their labels, and gives its link. */
export async function setList(app, name, text, ...labels) {
  await app.go("lists");
  await app.hook("list-text").fill(text);
  await app.page.getByLabel("List name").fill(name);
  await app.wait(5);
  await app.button("Share").first().click();
  for (const label of labels)
    await app.page.getByRole("radio", { name: label, exact: true }).check();
  return app.page.getByRole("dialog").getByTestId("share-link").inputValue();
}

/** Takes a spelling test from its link, signs it unless the name is known, and gives the result's link. */
export async function sitTest(app, link, name, written) {
  await app.go(link.split("#/")[1]);
  if ((await app.phase()) === "over") await app.button("Play again").click();
  await expect(app.main).toHaveAttribute("data-phase", "ready");
  await app.press("Enter");
  for (const word of written) {
    await app.hook("spelling").fill(word);
    await app.press("Enter");
  }
  await app.hook("qr-code").waitFor();
  if (name !== undefined) await app.hook("pupil-name").fill(name);
  return app.hook("share-link").first().inputValue();
}

/** Pastes results, and waits for the markbook to have them. */
export async function paste(app, links) {
  await app.go("results");
  await app.hook("results-text").fill(links.join("\n"));
  await app.hook("filed").waitFor();
}

/** The markbook's cells, row by row. */
export const marks = (app) =>
  app
    .hook("markbook-row")
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));

/** Two weeks of a class, with a doubt among the names. It ends on the results page. */
export async function teachTwoWeeks(app) {
  await enrol(app);
  const first = await setList(app, "Week 1", "said\nbecause\nfriend", "Spelling test");
  const second = await setList(app, "Week 2", "because\npeople", "Spelling test");
  await paste(app, [
    await sitTest(app, first, "ann b", ["sed", "becuz", "friend"]),
    await sitTest(app, first, "Ann Brown", ["said", "becos", "friend"]),
    await sitTest(app, first, "chloe ", ["said", "because", "friend"]),
    await sitTest(app, second, "Ben", ["becuase", "people"]),
    await sitTest(app, second, "Ann", ["because", "peeple"]),
  ]);
}

export const TWENTY_WORDS = (
  "accident believe calendar decide early famous grammar height island knowledge " +
  "library material natural often peculiar quarter recent separate though various"
).split(" ");

/** Those words, with every seventh from some place on misspelt. */
export const withSlips = (from) =>
  TWENTY_WORDS.map((word, place) => ((place + from) % 7 ? word : word.slice(1)));
