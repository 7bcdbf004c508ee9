import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { build } from "esbuild";
import { sources } from "../build.js";
import { launch } from "./helpers/index.js";

// Loads every part of the page, and gives its texts as data, with "()" for one that has blanks.
const collector = `
  import cards from "sobremesa:cards";
  import "./book/texts";
  import { allTexts } from "./kit";
  import "./company/texts";
  import "./peers/texts";
  import "./replay/texts";
  import "./site/texts";
  import { t } from "./texts";

  const data = (texts) => JSON.parse(JSON.stringify(texts, (_, text) => (typeof text === "function" ? "()" : text)));

  window.collect = async () => {
    const games = {};
    const titles = [];
    for (const card of cards) {
      games[card.name] = data((await card.load()).default.texts);
      await Promise.all((card.tools ?? []).map((tool) => tool.load()));
      titles.push(card.title, card.blurb, ...(card.tools ?? []).map((tool) => tool.title));
    }
    return { games, frame: data(t), sets: data([...allTexts, ...titles]) };
  };`;

const leaves = (texts, path = "") =>
  typeof texts === "object" && texts !== null
    ? Object.entries(texts).flatMap(([key, text]) => leaves(text, `${path}.${key}`))
    : [[path, texts]];

/** What a language lacks, of all that any language has. */
function gaps(set) {
  const filled = ["en", "es", "fr"].map((tag) => [
    tag,
    leaves(set[tag]).flatMap(([path, text]) => (text === "" ? [] : [path])),
  ]);
  const all = [...new Set(filled.flatMap(([, paths]) => paths))];
  return filled.flatMap(([tag, paths]) => all.filter((path) => !paths.includes(path)).map((path) => tag + path));
}

test("a missing or empty text is a gap", () => {
  const set = { en: { a: "x", b: { c: "y" } }, es: { a: "", b: { c: "y" } }, fr: { a: "x", b: {} } };
  assert.deepEqual(gaps(set), ["es.a", "fr.b.c"]);
});

test("every text is there in English, Spanish and French", async (t) => {
  const app = await launch(t);
  const { outputFiles } = await build({
    ...sources,
    stdin: { contents: collector, resolveDir: `${sources.absWorkingDir}/src` },
    format: "iife",
    loader: Object.fromEntries([".css", ...Object.keys(sources.loader)].map((kind) => [kind, "empty"])),
    logLevel: "error",
    write: false,
  });
  const page = await app.phone();
  await page.goto("healthz");
  await page.evaluate(outputFiles[0].text);
  const { games, frame, sets } = await page.evaluate(() => window.collect());
  assert.ok(sets.length > 10);
  assert.deepEqual(sets.flatMap(gaps), []);

  const needed = (await app.server.api("games")).games.flatMap(({ name, presets, options, bots }) => [
    ...bots.map((level) => `.frame.players.levels.${level}`),
    ...presets.flatMap((preset) => [`.${name}.presets.${preset.name}.name`, `.${name}.presets.${preset.name}.help`]),
    ...options
      .filter(({ key, secret }) => !secret && key !== "rules" && key !== "chance")
      .flatMap(({ key, choices }) => [
        `.${name}.options.${key}.label`,
        ...(choices ?? []).map(({ value }) => `.${name}.options.${key}.choices.${value}`),
      ]),
  ]);
  const statuses = readFileSync(new URL("../../docs/api.md", import.meta.url), "utf8").match(/^\| [45]\d\d.*/gm);
  const codes = statuses
    .join()
    .replace(/\(.*?\)/g, "")
    .match(/(?<=`)[a-z_]+(?=`)/g);
  assert.ok(codes.includes("name_taken"));
  needed.push(...codes.map((code) => `.frame.errors.${code}`));
  const have = new Map(leaves({ ...games, frame }));
  assert.deepEqual(
    needed.filter((path) => !have.get(path)),
    [],
  );
});
