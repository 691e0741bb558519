// All that a player reads or hears comes from the messages, which `ui=en-XA` puts between brackets.
import { expect, test } from "./fixtures.js";
import { STATES } from "./states.js";

/** Letters, words and clues from the word data, and what the user has typed. */
const NOT_OURS = `.place, .key, .tile, .logo, .clue, .meaning, .preview li, .paper li > small,
  .model, .level-text, .lead, .aligned, .attempt b, .shelf b, [name=ui] + span, [data-testid=review-row] small`;

/** Each piece of text, shown or spoken, that has a word outside every message. */
function missedText(notOurs) {
  const missed = [];
  let depth = 0;
  const outside = (text) =>
    [...text].filter((mark) => (depth += (mark === "⟦") - (mark === "⟧")) === 0).join("");
  const check = (text, element) => {
    // The games' own words and letters are in capitals, and ask not to be translated.
    const word = element?.closest("[translate=no]") ? /\p{Ll}/u : /\p{L}/u;
    if (word.test(outside(text))) missed.push(text);
  };

  check(document.title);
  const walker = document.createTreeWalker(document.querySelector("#app"), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    if (!parentElement.closest(notOurs)) check(data, parentElement);
  }
  for (const element of document.querySelectorAll("#app *:not(.aligned *)")) {
    for (const name of ["aria-label", "aria-valuetext", "placeholder", "title", "alt"])
      check(element.getAttribute(name) ?? "", element);
    for (const side of ["::before", "::after"])
      check(getComputedStyle(element, side).content.match(/"(.*)"/)?.[1] ?? "", element);
  }
  return depth === 0 ? missed : [...missed, "unbalanced brackets"];
}

/** Has the app open in the test language, and find its controls by their names there. */
function useTestLanguage(app) {
  const [open, getByRole] = [app.open.bind(app), app.page.getByRole.bind(app.page)];
  app.open = (address) => open(`${address}${address.includes("?") ? "&" : "?"}ui=en-XA`);
  app.page.getByRole = (role, { name, exact } = {}) => {
    if (name instanceof RegExp) name = new RegExp(name.source.replace("^", "^⟦"));
    else if (exact) name = new RegExp(`^⟦?${name}⟧?$`);
    return getByRole(role, { name });
  };
}

/** The clues that those states' teachers have typed, and the words found in their hunts. */
const TYPED = /^(A boy|How a leaf feeds|pain|painter|Pets and farm animals)$/;

/** The names of a class and of its lists, their words, and what its pupils wrote. */
const OF_A_CLASS =
  /Ann|Brown|Cole|Ben|Chloé|Dev|Eve|Week \d|Yard|Short|bec\w+|friend|said|sed|tiger|zebra/g;
const isTyped = (text) =>
  TYPED.test(text) || !/\p{L}/u.test(text.replace(/⟦.*?⟧/g, "").replace(OF_A_CLASS, ""));

for (const [state, [address, reach]] of Object.entries(STATES)) {
  test(`${state} takes all its text from the messages`, async ({ app, page }) => {
    useTestLanguage(app);
    await app.open(address);
    await reach?.(app);
    await app.arrive();
    await expect(page.locator("html")).toHaveAttribute("lang", "en-XA");
    const missed = await page.evaluate(missedText, NOT_OURS);
    expect(missed.filter((text) => !isTyped(text))).toEqual([]);
  });
}

test("text that is no message is noticed, whether shown or spoken", async ({ app, page }) => {
  await app.open("settings?ui=en-XA");
  await page.locator("h1").evaluate((heading) => {
    heading.append("shown");
    heading.ariaLabel = "⟦A message⟧ and more";
  });
  expect(await page.evaluate(missedText, NOT_OURS)).toEqual(["shown", "⟦A message⟧ and more"]);
});

test("the language lasts for the visit, and one that we lack leaves English", async ({
  app,
  page,
}) => {
  await app.open("?ui=en-XA");
  await page.getByRole("link", { name: "Settings" }).click();
  await expect(page.locator("h1")).toHaveText("⟦Settings⟧");
  await app.open("settings?ui=tlh");
  await expect(page.locator("h1")).toHaveText("Settings");
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await expect(page.locator("html")).toHaveAttribute("dir", "ltr");
  await app.open("settings?ui=ar");
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
});

test("counts take their plurals, and large ones their commas", async ({ app, page }) => {
  await app.open("lists");
  const word = (number) => [...`${number}`].map((digit) => "abcdefghij"[digit]).join("") + "x";
  for (const [count, tally] of [
    [1, "1 word"],
    [2, "2 words"],
    [1200, "1,200 words"],
  ]) {
    await app.upload("list-file", Array.from({ length: count }, (_, n) => word(n)).join("\n"));
    await expect(page.getByRole("heading", { level: 3 })).toHaveText(tally);
  }
});

for (const [locale, date] of [
  ["en-GB", /^Today, Monday,? 7 December$/],
  ["en-US", /^Today, Monday, December 7$/],
  ["de-DE", /^Today, Monday,? 7 December$/],
]) {
  test(`a browser set to ${locale} gets its own kind of English date`, async ({ device }) => {
    const app = await device({ locale, timezoneId: "Pacific/Honolulu" });
    await app.open("daily?ui=en");
    await expect(app.page.locator(".day h2")).toHaveText(date);
  });
}
