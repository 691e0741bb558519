// Keeps the tables in tests/README.md true. It needs no browser.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

import { expect, test } from "@playwright/test";

/** A file in backticks, a colon, and a test's name in backticks. */
const CITATION = /`([\w/.-]+\.(?:js|rs))`: `([^`]+)`/g;

/** Each browser test as `file: name`. Playwright is asked, since many names are computed. */
function browserTests() {
  const command = ["node_modules/@playwright/test/cli.js", "test", "--list", "--reporter=json"];
  const specs = ({ specs: own = [], suites = [] }) => [...own, ...suites.flatMap(specs)];
  const report = JSON.parse(execFileSync(process.execPath, command, { encoding: "utf8" }));
  return specs(report).map(({ file, title }) => `${file}: ${title}`);
}

function isNativeTest(file, name) {
  const path = file.startsWith("src/") ? file : `tests/rules/${file}`;
  const declaration = new RegExp(`#\\[test\\]\\s+fn ${name}\\(`);
  return existsSync(path) && declaration.test(readFileSync(path, "utf8"));
}

test("each kind of fault in the README names a test, and each of those exists", () => {
  const text = readFileSync("tests/README.md", "utf8");
  const rows = text.slice(text.indexOf("| Fault |")).match(/^\| (?!Fault \|).*$/gm);
  expect(rows.filter((row) => !row.match(CITATION))).toEqual([]);

  const known = browserTests();
  const missing = [...text.matchAll(CITATION)].filter(
    ([, file, name]) => !known.includes(`${file}: ${name}`) && !isNativeTest(file, name),
  );
  expect(missing.map(([citation]) => citation)).toEqual([]);
});
