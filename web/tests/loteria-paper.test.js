import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertAccessible, assertNoScroll, button, launch, phase, result, screenshot, until } from "./helpers/index.js";
import { callToALine, lineOf, tablasOf, unfold } from "./helpers/loteria.js";
import { repository } from "./helpers/server.js";

const windowsCSV = join(repository, "internal/builtin/decks/deckfile/testdata/animals-windows.csv");
const markup = '<b>Tía</b> "=1+1"';

/** Calls until a printed tabla has a line, and returns the numbers of one that has and one that has not. */
async function callToAWinner(table, tablas) {
  const called = await callToALine(table, tablas);
  const wins = tablas.map((tabla) => lineOf(tabla, called) !== undefined);
  return { winner: wins.indexOf(true) + 1, loser: wins.indexOf(false) + 1 };
}

async function check(page, number) {
  await page.getByLabel(/number/i).fill(String(number));
  await button(page, "Check").click();
}

test("30 tablas printed from a Windows CSV are played from the caller's screen", async (t) => {
  const app = await launch(t);
  const table = await app.table({ game: "loteria", seatless: true, options: { pace: 0 } });
  const caller = await table.hostOn(await app.laptop());

  await unfold(caller);
  await button(caller, "New deck").click();
  await caller.locator('input[type="file"]').setInputFiles(windowsCSV);
  await button(caller, /^Save/).click();
  await caller.locator(".deck-sample").waitFor();
  assert.equal((await table.snapshot()).setup.options.deck.length, 30);
  await button(caller, "Print tablas").first().click();
  const [pdf] = await Promise.all([caller.waitForEvent("download"), button(caller, "Make the PDF").click()]);
  assert.equal(readFileSync(await pdf.path(), "latin1").slice(0, 5), "%PDF-");
  await button(caller, "Back to the table").click();
  const set = await until(async () => (await table.snapshot()).setup.options.paper);
  assert.equal(pdf.suggestedFilename(), `loteria-${set}.pdf`);
  const tablas = tablasOf(set, readFileSync(windowsCSV));
  assert.equal(tablas.length, 30);
  await screenshot(caller, "loteria-lobby-tv");

  await button(caller, /^Start/).click();
  await phase(caller, "playing");
  const { winner, loser } = await callToAWinner(table, tablas);
  const watcher = await table.watch(await app.phone({ locale: "es" }), "?watch");
  await screenshot(caller, "loteria-caller");
  await screenshot(watcher, "loteria-watcher");

  await button(caller, "Somebody shouted").click();
  await check(caller, 31);
  await caller.getByText("This set has tablas 1 to 30.").waitFor();
  await screenshot(caller, "loteria-stopped");
  await check(caller, loser);
  await caller.getByRole("heading", { name: "No win" }).waitFor();
  await watcher.getByRole("heading", { name: "No gana" }).waitFor();
  await caller.getByText(/\d cards? short of the line/).waitFor();
  await screenshot(caller, "loteria-paper-false");

  await check(caller, winner);
  await caller.getByLabel("Winner’s name").fill(markup);
  await assertAccessible(caller);
  await assertNoScroll(caller);
  await screenshot(caller, "loteria-paper-true");
  await caller.setViewportSize({ width: 667, height: 331 });
  await screenshot(caller, "loteria-paper-sideways");
  const [verdict, work] = await Promise.all(
    [".loteria-verdict h2", ".loteria-desk-work"].map((part) => caller.locator(part).boundingBox()),
  );
  assert.ok(verdict.y + verdict.height <= work.y, "the form covers the verdict");
  await button(caller, "Give the prize").click();
  await watcher.locator(".loteria-verdict").getByText(markup, { exact: true }).waitFor();
  await screenshot(watcher, "loteria-paper-watcher");
  await button(caller, "End the round").click();
  await (await result(caller)).getByRole("heading", { name: `${markup} wins` }).waitFor();

  const next = await table.start();
  assert.equal(next.setup.options.paper, set);
  const again = await callToAWinner(table, tablas);
  await button(caller, "Somebody shouted").click();
  await check(caller, again.winner);
  await button(caller, markup).click();
  await caller.locator(".loteria-winner").waitFor();
  await button(caller, "End the round").click();
  await phase(caller, "over");
  const { players } = await table.snapshot();
  assert.deepEqual(
    players.map(({ name, wins, offline }) => ({ name, wins, offline })),
    [{ name: markup, wins: 2, offline: true }],
  );
});

test("a host with a tabla stops for paper, which shares with a phone on the same card", async (t) => {
  const app = await launch(t);
  const paper = "4V805-DV58N";
  const [printed] = tablasOf(paper);
  const row = printed.slice(0, 4);
  const others = Array.from({ length: 54 }, (_, i) => i + 1).filter((card) => !printed.includes(card));
  const tablas = [[others.slice(0, 16)], [[...row, ...others.slice(0, 12)]]];
  const table = await app.table({
    game: "loteria",
    players: ["Ana", "Ben"],
    options: { chance: "typed", paper, tablas },
  });
  const ana = await table.sit(await app.phone(), 0);
  const ben = await table.sit(await app.phone({ locale: "fr" }), 1);
  await table.start();
  for (const card of row) await table.move(undefined, `call ${card}`);
  await ana.locator(`.loteria-current[data-card="${row[3]}"]`).waitFor();
  await assertNoScroll(ana);
  await screenshot(ana, "loteria-paper-host");

  await button(ana, "Somebody shouted").tap();
  await ben.getByRole("heading", { name: "On a crié" }).waitFor();
  await screenshot(ben, "loteria-paper-guest");
  await ben.setViewportSize({ width: 1024, height: 700 });
  await until(async () => {
    const [notice, stage] = await Promise.all(
      [".loteria-verdict", ".stage"].map((box) => ben.locator(box).boundingBox()),
    );
    return notice.y >= stage.y && notice.x >= stage.x;
  });
  await button(ben, "¡Lotería!").tap();
  await until(async () => (await table.snapshot()).scores[1] === 1);
  await check(ana, 1);
  await ana.getByLabel("Winner’s name").fill("Abuela");
  await assertNoScroll(ana);
  await assertAccessible(ana);
  await screenshot(ana, "loteria-paper-phone");
  await button(ana, "Give the prize").tap();
  await ana.locator(".loteria-winner").waitFor();
  await button(ana, "End the round").tap();
  await phase(ben, "over");
  assert.deepEqual((await table.snapshot()).winners, [1, 2]);
});

test("the desk says why, asks about a known name, and mends a wrong number or winner", async (t) => {
  const app = await launch(t);
  const paper = "4V805-DV58N";
  const row = tablasOf(paper)[0].slice(0, 4);
  const options = { chance: "typed", paper };
  const table = await app.table({ game: "loteria", players: ["Beto"], seatless: true, options });
  const host = await table.hostOn(await app.phone());
  const tv = await table.watch(await app.tv({ locale: "fr", viewport: { width: 1280, height: 720 } }));
  const { deck } = (await table.start()).setup.options;
  const scores = async () => (await table.snapshot()).scores;
  for (const card of row.slice(0, 3)) await table.move(undefined, `call ${card}`);
  await button(host, "Somebody shouted").tap();
  await check(host, 1);
  await host.getByText(`1 card short of the line: ${deck[row[3] - 1].name}.`).waitFor();
  await assertNoScroll(host);
  await screenshot(host, "loteria-desk-near");
  await screenshot(tv, "loteria-desk-near-tv");

  await table.move(undefined, "continue");
  await table.move(undefined, `call ${row[3]}`);
  await table.move(undefined, "check 1");
  await tv.getByRole("heading", { name: /Gagné/ }).waitFor();
  await button(host, "Wrong number").tap();
  await tv.getByRole("heading", { name: "On a crié" }).waitFor();

  await check(host, 1);
  const name = host.getByLabel("Winner’s name");
  await name.fill("beto");
  await button(host, "Give the prize").tap();
  await host.getByText("Beto is already playing here, on a phone").waitFor();
  await screenshot(host, "loteria-desk-same");
  await button(host, "No, somebody else").tap();
  await host.getByText("Add a surname or an initial").waitFor();
  assert.deepEqual([await scores(), await name.inputValue()], [[0], "beto"]);
  await screenshot(host, "loteria-desk-other");
  await button(host, "Give the prize").tap();
  await button(host, "Yes, the same person").tap();
  await until(async () => (await scores())[0] === 1);

  await button(host, "Take the prize back").tap();
  await until(async () => (await scores())[0] === 0);
  await name.fill("Beto R.");
  await button(host, "Give the prize").tap();
  await host.locator(".loteria-winner").waitFor();
  await check(host, 1);
  await host.getByRole("heading", { name: "Already won" }).waitFor();
  await tv.getByText("Beto R. a gagné la ligne avec ce carton.").waitFor();
  await assertNoScroll(host);
  await assertAccessible(host);
  await screenshot(host, "loteria-desk-again");
  await screenshot(tv, "loteria-desk-again-tv");
  await button(host, "End the round").tap();
  await phase(tv, "over");
  assert.deepEqual(await scores(), [0, 1]);
});

test("the longest verdict fits the phone of a host who plays", async (t) => {
  const app = await launch(t);
  const paper = "4V805-DV58N";
  const [printed] = tablasOf(paper);
  const others = Array.from({ length: 54 }, (_, i) => i + 1).filter((card) => !printed.includes(card));
  const sameCorners = printed.map((card, cell) => ([0, 3, 12, 15].includes(cell) ? card : others[cell]));
  const options = { rules: "fiesta", race_ms: 0, chance: "typed", paper, tablas: [[sameCorners], null] };
  const table = await app.table({ game: "loteria", players: ["María de los Ángeles", "Bartolomé"], options });
  await table.start();
  const play = async (...moves) => {
    for (const move of moves) await table.move(undefined, move);
  };
  const calls = (...cells) => cells.map((cell) => `call ${printed[cell]}`);
  await play(...calls(0, 1, 2, 3), "check 1", "award 1", "continue", ...calls(12, 15));
  await table.move(0, "claim");
  await play(...calls(5), "check 1");

  const host = await table.sit(await app.phone({ locale: "fr" }), 0);
  const why = host.getByText(/^Bartolomé a gagné la ligne.* a déjà gagné les coins. Il manque 3 cartes pour le centre/);
  await why.waitFor();
  await assertNoScroll(host);
  await screenshot(host, "loteria-desk-longest");
  const [words, work] = await Promise.all([why.boundingBox(), host.locator(".loteria-desk-work").boundingBox()]);
  assert.ok(words.y + words.height <= work.y + 1, "the reason runs into the form");
});
