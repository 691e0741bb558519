import { expect, test } from "./fixtures.js";

async function submit(app, field, word) {
  await app.hook(field).fill(word);
  await app.press("Enter");
}

test("words go in at the head, and a search answers at once and then walks", async ({
  app,
  page,
}) => {
  await app.open("linked-list");
  for (const word of ["fred", "wilma", "barney", "betty", "pebbles"])
    await submit(app, "add-word", word);
  await submit(app, "find-word", "pebbles");
  await expect(app.hook("feedback")).toHaveText("pebbles is at position 1.");
  await submit(app, "find-word", "bambam");
  await expect(app.hook("feedback")).toContainText("bambam was not found");
  await submit(app, "find-word", "fred");
  await expect(app.hook("feedback")).toHaveText("fred is at position 5.");

  const nodes = page.getByRole("list", { name: /The words/ }).locator(".node");
  await expect(nodes).toHaveText(["pebbles", "betty", "barney", "wilma", "fred"]);
  const delays = await nodes.evaluateAll((all) =>
    all.map((node) => getComputedStyle(node).animationDelay),
  );
  expect(delays).toEqual(["0s", "0.38s", "0.76s", "1.14s", "1.52s"]);

  await submit(app, "add-word", "<b>x</b>");
  await expect(nodes.first()).toHaveText("<b>x</b>");
  await submit(app, "add-word", "  ");
  await expect(nodes).toHaveCount(6);
});

test("a step gives the small snake a head and takes its tail", async ({ app, page }) => {
  await app.open("linked-list");
  const nodes = page.getByRole("list", { name: /The snake/ }).locator("li");
  await expect(nodes).toHaveText(["head 2,3", "2,2", "tail 2,1"]);
  await app.button("up").click();
  await expect(nodes).toHaveText(["head 1,3", "2,3", "tail 2,2", "popped 2,1"]);
  await app.press("ArrowDown");
  await expect(app.hook("step-story")).toContainText("can’t turn back");
});
