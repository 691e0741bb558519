// The home page that comes in index.html is drawn by the app's own component. scripts/home runs
// this with --update-snapshots, which writes site/home.html.
import { expect, test } from "./fixtures.js";

test("site/home.html is the home screen as a first visit shows it", async ({ app }) => {
  await app.open("");
  const markup = await app.main.evaluate((main) => {
    const copy = main.cloneNode(true);
    // The hook says that the app has started.
    copy.removeAttribute("data-screen");
    return copy.outerHTML.replace(/<!--.*?-->/g, "").replace(/<(?=header|nav|a )/g, "\n<");
  });
  expect(`${markup}\n`).toMatchSnapshot("home.html");
});
