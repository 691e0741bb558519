import { expect, test } from "./fixtures.js";

test("Scramble marks right and wrong with a tick and a cross, in play and after", async ({
  app,
  page,
}) => {
  const expectMark = (part, mark) => expect(part.locator("use")).toHaveAttribute("href", mark);
  await app.open("scramble?words=planet,dog");
  await app.type("\np");
  await expectMark(app.hook("feedback"), "#icon-tick");
  await app.type("t");
  await expectMark(app.hook("feedback"), "#icon-cross");

  await app.type("lanet");
  await app.press("ArrowRight");
  await expectMark(page.getByRole("listitem").filter({ hasText: "PLANET" }), "#icon-tick");
  await expectMark(page.getByRole("listitem").filter({ hasText: "DOG" }), "#icon-cross");
});
