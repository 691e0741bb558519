// Reads the npm packages that scripts/language has installed, and the project's own tables.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** @param {string} file */
export const inPackages = (file) => join(`${process.env.PACKAGES}`, "node_modules", file);

/**
 * @param {string} file
 * @returns {any}
 */
export const readJson = (file) => JSON.parse(readFileSync(inPackages(file), "utf8"));

/**
 * The cells of each line, if the file exists.
 * @param {string} file
 */
export function readRows(file) {
  const lines = existsSync(file) ? readFileSync(file, "utf8").split("\n") : [];
  return lines.filter(Boolean).map((line) => line.split("\t"));
}

const segmenter = new Intl.Segmenter();

/** @param {string} text */
export const graphemes = (text) => [...segmenter.segment(text)].map(({ segment }) => segment);
