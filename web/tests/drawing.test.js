import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { closeDialog, inspect, sees } from "./helpers/frame.js";
import { button, launch, openByHand, result, until } from "./helpers/index.js";
import { passForOld } from "./helpers/old.js";
import { seek } from "./helpers/replay.js";
import { buildBinary, repository } from "./helpers/server.js";

const binary = buildBinary("./examples/tictactoe", "tictactoe");
const manual = readFileSync(join(repository, "docs/drawing.md"), "utf8");
const documented = manual.match(/```js\n(\/\/ For examples.*?)```/s)[1];

test("a game that the page has never heard of is offered, and played on the plain page", async (t) => {
  const page = await (await launch(t, { binary })).phone();
  await page.goto("");
  await button(page.locator('[data-game="tictactoe"]'), "Play against bots").tap();
  await button(page, "Row 2, column 2").tap();
  await button(page, "Row 2, column 2 X").waitFor();
  await page.locator(".part-grid").getByText("O", { exact: true }).waitFor();
  await inspect(page, "plain-tictactoe");
});

function drawingFile(t, source) {
  const folder = mkdtempSync(join(tmpdir(), "sobremesa-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "drawing.js");
  writeFileSync(file, source);
  return file;
}

test("a drawing is given what is documented and no more, as a copy of its own", async (t) => {
  const source = `export async function draw(root, table) {
    root.replaceChildren("drawn");
    window.given = table;
    window.styles = getComputedStyle(root);
    if (table.over) throw new Error("out of ink");
  }`;
  const app = await launch(t, { binary, args: ["--dev", "--drawing", drawingFile(t, source)] });
  const table = await app.table({ game: "tictactoe", players: ["Ana", "Ben"] });
  await table.start();
  const ben = await app.phone();
  await passForOld(ben);
  await table.sit(ben, 1);
  const keys = await until(() => ben.evaluate(() => window.given && Object.keys(window.given).sort()));
  const section = manual.match(/^## The table$(.*?)^## Trying it/ms)[1];
  const firstCells = section.match(/^\| `.*?\|/gm).join();
  assert.deepEqual(keys, firstCells.match(/(?<=`)[a-z]+/g).sort());
  const unset = (names) => names.filter((name) => !window.styles.getPropertyValue(name));
  assert.deepEqual(await ben.evaluate(unset, section.match(/(?<=`)--(?!dev)[a-z-]+/g)), []);

  const refusal = await ben.evaluate(() => window.given.check(5));
  assert.deepEqual([refusal.code, "id" in refusal], ["not_your_turn", false]);
  await ben.evaluate(() => {
    window.given.view.board = "spoilt";
    window.given = null;
  });
  await table.control("pause");
  assert.equal((await until(() => ben.evaluate(() => window.given?.view.board))).$grid.length, 3);
  await table.control("abandon");
  await ben.getByText("out of ink").waitFor({ state: "attached" });
});

test("under --dev one tab plays every seat of the documented drawing, which reloads when it changes", async (t) => {
  const file = drawingFile(t, documented);
  const page = await (await launch(t, { binary, args: ["--dev", "--drawing", file] })).phone();
  await openByHand(page, "tictactoe", "Ana");
  await button(page, "Fill the seats").tap();
  await button(page, "Start").tap();

  const drawing = page.locator(".drawing-host");
  await button(drawing, "1").tap();
  await button(drawing, "X").waitFor();
  await button(drawing, "4").tap();
  await button(drawing, "O").waitFor();
  assert.equal(await drawing.locator("#root").evaluate((root) => getComputedStyle(root).display), "grid");
  await inspect(page, "drawing");
  await button(page.getByRole("navigation"), "Player 2").tap();
  await button(drawing, "2").and(page.locator(":disabled")).waitFor();
  await button(page, "Whoever is to move").tap();

  writeFileSync(file, "export function draw() { throw new Error('out of ink'); }");
  await sees(page, "out of ink");
  await button(page, "Row 1, column 2").tap();
  writeFileSync(file, documented.replace("mark || cell + 1", 'mark || "cell " + (cell + 1)'));
  await button(drawing, "cell 5").waitFor();
  await button(page.getByRole("navigation"), "Ana").tap();
  await button(drawing, "cell 5").and(page.locator(":disabled")).waitFor();
  await button(page, "Whoever is to move").tap();
  await button(drawing, "cell 5").tap();
  await button(drawing, "O").nth(1).waitFor();
  await button(drawing, "cell 3").tap();
  assert.deepEqual(await (await result(page)).locator(".won bdi").allTextContents(), ["Ana"]);

  await button(page, "Check this game").tap();
  await sees(page, "The rules replayed every move (5 in all)");
  await closeDialog(page);
  await page.getByRole("link", { name: "Replay" }).tap();
  await seek(page, 4);
  await button(drawing, "O").nth(1).waitFor();
  await seek(page, 1);
  await button(drawing, "cell 4").and(page.locator(":disabled")).waitFor();
  await inspect(page, "replay-drawing");
});
