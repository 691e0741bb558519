import { expect, test } from "./fixtures.js";

test("each setting takes effect and is remembered", async ({ app, page }) => {
  await app.open("settings");
  const choices = [
    ["Theme", "Dark"],
    ["Sound", "On"],
    ["Motion", "Reduced"],
    ["Hangman picture", "Balloons"],
    ["Bad guesses allowed", "9"],
    ["Key layout", "AZERTY"],
  ];
  const radio = ([group, name]) =>
    page.getByRole("group", { name: group }).getByRole("radio", { name });
  for (const choice of choices) await radio(choice).check();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(30, 48, 43)");
  await app.open("settings");
  for (const choice of choices) await expect(radio(choice)).toBeChecked();

  await app.open("hangman?words=cat");
  await expect(page.locator(".key-row").first()).toHaveText("AZERTYUIOP");
  await expect(page.locator(".balloon")).toHaveCount(9);
  await expect(app.button("Turn sound off")).toBeVisible();
  await app.type("c");
  await expect(app.button("C, right")).toHaveCSS("animation-duration", "0s");
});

test("the theme follows the device until one is chosen", async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await app.open("settings");
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(30, 48, 43)");
  await page.getByRole("radio", { name: "Light" }).check();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(251, 243, 226)");
});

test("options go into the address, and home offers them again", async ({ app, page }) => {
  await app.open("scramble");
  await app.button(/^Options/).click();
  await page.getByRole("radio", { name: "Classic" }).focus();
  await app.press("ArrowRight");
  await expect(page.getByRole("radio", { name: "Relaxed" })).toBeFocused();
  await expect(page.getByRole("dialog")).toContainText("Ten words and no clock");
  await page.getByRole("radio", { name: "Hard" }).check();
  await page.getByLabel("Category").selectOption("Sea life");
  await page.getByRole("radio", { name: "Hard" }).press("Enter");
  const address = "#/scramble?mode=relaxed&difficulty=hard&category=sea-life";
  await expect(page).toHaveURL(app.site + address);
  await app.open("");
  await expect(page.getByRole("link", { name: /^Word Scramble/ })).toHaveAttribute("href", address);
});
