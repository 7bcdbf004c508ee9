// No slip loses a board, and the designer says only what is so.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { sees } from "./helpers/frame.js";
import {
  assertAccessible,
  assertNoScroll,
  button,
  doubleTap,
  launch,
  phase,
  screenshot,
  until,
} from "./helpers/index.js";

const designer = "tools/snakes/designer";
const small = {
  size: 36,
  columns: 6,
  jumps: [
    [3, 16],
    [30, 7],
  ],
};
/** What the first release's page left in local storage, after some designing and a hand of Climb. */
const firstRelease = JSON.parse(readFileSync(new URL("testdata/snakes-climb-storage-v1.json", import.meta.url)));

const shows = (page, size, jumps) =>
  until(
    async () =>
      (await page.getByLabel("Last square").inputValue()) === String(size) &&
      (await page.locator(".snakes-designer-jumps li").count()) === jumps,
    `a board of ${size} with ${jumps} jumps`,
  );
const keeps = (page, names) =>
  until(
    async () => String(await page.locator(".snakes-designer-kept span").allTextContents()) === String(names),
    `the kept boards ${names}`,
  );
const undoOffered = (page) => button(page, "Undo").and(page.locator(":not(.snakes-designer *)"));

async function resize(page, size) {
  await page.getByLabel("Last square").fill(String(size));
  await page.keyboard.press("Enter");
}

test("no slip in the designer loses a board", async (t) => {
  const app = await launch(t);
  const page = await app.phone();
  await page.goto(designer);
  await shows(page, 100, 19);

  await t.test("a lower last square says what it removed, and can be undone, even after a reload", async () => {
    await resize(page, 40);
    await sees(page, "Removed 15 snakes and ladders that did not fit a board ending on 40.");
    await screenshot(page, "designer-lowered");
    await undoOffered(page).tap();
    await shows(page, 100, 19);
    await resize(page, 40);
    await shows(page, 40, 4);
    await page.reload();
    await button(page, "Undo").tap();
    await shows(page, 100, 19);
  });

  await t.test("the offered name replaces no board, and one that is replaced can come back", async () => {
    for (const size of [101, 102]) {
      await resize(page, size);
      await button(page, "Save").tap();
      await button(page, "Keep on this device").tap();
    }
    await keeps(page, ["My board", "My board 2"]);
    await resize(page, 103);
    await button(page, "Save").tap();
    await button(page, "Replace “My board 2”").waitFor();
    await screenshot(page, "designer-save");
    await page.getByLabel("Name").fill("My board ");
    await sees(page, "Another kept board has this name.");
    await assertAccessible(page);
    await button(page, "Replace “My board”").tap();
    await undoOffered(page).tap();
    await button(page, "My board").tap();
    await shows(page, 101, 19);
  });

  await t.test("a double tap on a bin removes one thing, which can come back", async () => {
    await doubleTap(button(page, "Remove: My board"), () => keeps(page, ["My board 2"]));
    await undoOffered(page).tap();
    await keeps(page, ["My board", "My board 2"]);
    await doubleTap(button(page, "Remove: Ladder from 4 to 14"), () => shows(page, 101, 18));
    await shows(page, 101, 18);
    await undoOffered(page).tap();
    await shows(page, 101, 19);
  });

  await t.test("the rules, the heat map and a half-typed list outlast a reload", async () => {
    await page.getByLabel("Rules").selectOption("plain");
    await page.getByRole("switch", { name: /^Heat map/ }).tap();
    await button(page, "Open").tap();
    await page.getByLabel("Or paste").fill("3 -> 22");
    await page.reload();
    assert.equal(await page.getByLabel("Rules").inputValue(), "plain");
    assert.equal(await page.getByRole("switch", { name: /^Heat map/ }).isChecked(), false);
    await button(page, "Open").tap();
    assert.equal(await page.getByLabel("Or paste").inputValue(), "3 -> 22");
    await button(page, "Close").tap();
  });

  await t.test("the server is said to be away only while it is", async () => {
    const away = page.getByRole("alert").getByText("cannot be reached");
    await app.server.kill();
    await button(page, "Print").tap();
    await button(page, "Download the PDF").tap();
    await away.and(page.locator("dialog *")).waitFor();
    await app.server.start();
    await until(async () => (await away.count()) === 0, "the notice to go");
    await button(page, "Close").tap();

    await page.route("**/games", (route) => route.abort());
    await page.reload();
    await sees(page, "cannot be reached");
    await page.unroute("**/games");
    await shows(page, 101, 19);
  });

  await t.test("Play asks for a name, and seats the player under it", async () => {
    await button(page, "Play on this board").tap();
    await page.getByLabel("Your name").fill("Ana");
    await page.keyboard.press("Enter");
    await phase(page, "lobby");
    const { players, setup } = await app.server.api(`tables/${page.url().split("/").at(-1)}`);
    assert.deepEqual([players[0].name, setup.options.rules, setup.options.board.size], ["Ana", "plain", 101]);
  });
});

test("a lobby designs its own board, beside what the first release stored", async (t) => {
  const app = await launch(t);
  const page = await app.phone();
  await page.goto("healthz");
  await page.evaluate((kept) => Object.assign(localStorage, kept) && null, firstRelease);
  const table = await app.table({ game: "snakes", players: ["Ana"], options: { board: small, finish: "bounce" } });
  const design = () => page.getByRole("link", { name: "Design a board" }).tap();

  await page.goto(designer);
  await shows(page, 30, 2);
  await keeps(page, ["Jungle"]);

  await table.sit(page, 0);
  await sees(page, "36 squares");
  assert.equal(await page.getByText("100 squares").count(), 0);
  await design();
  await shows(page, 36, 2);
  await button(page, "Go on with my latest design instead").waitFor();
  await screenshot(page, "designer-from-lobby");
  await assertNoScroll(page, { sideways: true });
  await resize(page, 37);
  await page.getByLabel("Rules").selectOption("plain");
  await page.reload();
  await shows(page, 37, 2);
  assert.equal(await page.getByLabel("Rules").inputValue(), "plain");

  await page.goBack();
  await design();
  await shows(page, 36, 2);
  assert.equal(await page.getByLabel("Rules").inputValue(), "table");
  await button(page, "Go on with my latest design instead").tap();
  for (const size of [37, 36, 37, 36]) {
    await shows(page, size, 2);
    await button(page, "Undo").tap();
  }
  await shows(page, 30, 2);

  // The table plays by the rules that the figures were for.
  await button(page, "Jungle").tap();
  await page.getByLabel("Rules").selectOption("plain");
  await button(page, "Play on this board").tap();
  await phase(page, "lobby");
  const { board, finish } = (await table.snapshot()).setup.options;
  assert.deepEqual([board, finish], [JSON.parse(firstRelease["sobremesa.snakes.boards"])[0].board, "exact"]);

  const deal = [["r9 r1 g5", "b2 b3"]];
  const climb = await app.table({ game: "climb", players: ["Ana", "Ben"], options: { chance: "typed", deal } });
  await climb.sit(page, 0);
  await climb.start();
  await button(page, "Hand settings").tap();
  assert.ok(await page.getByRole("switch", { name: "Pass for me when I cannot play" }).isChecked());
  await page.getByRole("dialog").getByRole("button", { name: "Sort by number", pressed: true }).waitFor();
});
