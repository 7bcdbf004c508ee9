import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { closeDialog } from "./helpers/frame.js";
import { hasPattern, joinCrowd } from "./helpers/hall.js";
import {
  assertAccessible,
  assertNoScroll,
  button,
  codeOf,
  joinByHand,
  launch,
  openByHand,
  phase,
  result,
  screenshot,
  until,
} from "./helpers/index.js";
import { tablasOf, unfold } from "./helpers/loteria.js";
import { builtProduct } from "./helpers/server.js";

const hamper = "Hamper, from the bakery";
const markup = '<i>Ham</i> & "=1+1"';
const dialog = (page) => page.getByRole("dialog").last();
const round = (page, number) => page.getByRole("region", { name: `Round ${number}` });
const labelOf = (locator) => locator.getByRole("img").getAttribute("aria-label");
/** The cards that a tabla's label lists, where they are numbers. */
const numbersIn = (label) =>
  label
    .split(", ")
    .slice(1)
    .map((name) => Number.parseInt(name, 10) || 0);

async function tablasOn(page) {
  await page.locator("fieldset.loteria-tabla").first().waitFor();
  return page
    .locator("fieldset.loteria-tabla")
    .evaluateAll((tablas) => tablas.map((tabla) => [...tabla.children].map((cell) => Number(cell.dataset.card ?? 0))));
}

async function setOutEvening(host) {
  await button(host, "Prizes and rounds").click();
  await host.getByLabel("Prize for: Line").fill("A bottle of cider");
  await button(host, "Add a round").click();
  await button(round(host, 2), "Full tabla").click();
  await round(host, 2).getByRole("switch").click();
  await host.getByLabel("Prize for: Line").fill(markup);
  await host.getByLabel("Prize for: Full tabla").fill(hamper);
  await button(host, "Add a round").click();
  await button(round(host, 3), "More patterns").click();
  await button(dialog(host), "X").click();
  await button(round(host, 3), "Line").click();
  await host.getByLabel("Prize for: X").fill("Two cinema tickets");
  await button(host, "Play earlier").click();
}

/** Calls until every prize is won, and returns who took each. Of `phones` and `paper`, all who have a pattern shout. */
async function playRound({ table, host, phones, paper }, patterns) {
  const winners = patterns.map(() => []);
  const held = await Promise.all(phones.map((phone) => phone.tablas()));
  for (let calls = 1; calls <= 75; calls++) {
    const { called } = (await table.move(undefined, "call")).view;
    const open = patterns.filter((_, prize) => winners[prize].length === 0);
    const wins = (tabla) => open.some((pattern) => hasPattern(tabla, pattern, called));
    const onPhones = phones.filter((_, i) => held[i].some(wins));
    const onPaper = paper.filter(wins).map((tabla) => paper.indexOf(tabla) + 1);
    if (onPhones.length + onPaper.length === 0) continue;

    const prize = patterns.indexOf(open[0]);
    if (onPaper.length > 0) await button(host, "Somebody shouted").click();
    await Promise.all(onPhones.map((phone) => phone.claim()));
    winners[prize].push(...onPhones.map(({ name }) => name));
    for (const number of onPaper) {
      const name = `No. ${number} at ${calls}, ${open[0]}`;
      await host.getByLabel(/number/i).fill(`No. ${number.toLocaleString("ar-EG")}`);
      await button(host, "Check").click();
      await host.getByLabel("Winner’s name").fill(name);
      await button(host, "Give the prize").click();
      await host.locator(".loteria-winner").getByText(name).waitFor();
      winners[prize].push(name);
    }
    await until(async () => (await table.snapshot()).view.prizes[prize].winners === winners[prize].length);
    if (open.length === 1) {
      // Unless it was stopped for paper, the game ends by itself.
      if (onPaper.length > 0) await button(host, "End the round").click();
      return { winners, calls };
    }
    if (onPaper.length > 0) await button(host, "Go on calling").click();
    await until(async () => !(await table.snapshot()).view.paper.stopped);
  }
  assert.fail("the deck ran out");
}

test("three rounds in a hall of 300, on paper and phones, agree with the book", async (t) => {
  const app = await launch(t);
  const table = await app.table({ game: "loteria", seatless: true, options: { pace: 0, ties: "share" } });
  const host = await table.hostOn(await app.laptop());
  const tv = await table.watch(await app.tv({ locale: "es" }));
  await unfold(host);
  await host.getByLabel("Deck").selectOption("numbers-75");
  await until(async () => (await table.snapshot()).setup.options.side === 5);
  await button(host, "Print tablas").first().click();
  await host.getByLabel("How many").fill("150");
  await Promise.all([host.waitForEvent("download"), button(host, "Make the PDF").click()]);
  await button(host, "Back to the table").click();
  const set = await until(async () => (await table.snapshot()).setup.options.paper);
  const paper = tablasOf(set, Array.from({ length: 75 }, (_, i) => i + 1).join("\n"));

  await setOutEvening(host);
  await host.getByLabel("Tablas in play").fill("300");
  await dialog(host).getByText("for 300 tablas at 8 s a card").waitFor();
  // The exact mean for a full tabla is 61.1.
  await round(host, 3)
    .getByText(/about (60|61|62) cards, [89] min/)
    .waitFor();
  await assertAccessible(host);
  await screenshot(host, "hall-editor");
  await button(host, "Done").click();

  const ana = await joinByHand(await app.phone(), table.code, "Ána");
  const crowd = [];
  for (let i = 1; i < 150; i++) crowd.push(await joinCrowd(app, table.code, `Guest ${i}`));
  await host.getByLabel("Find a player").fill("ana");
  await button(host, "Manage Ána").click();
  await button(dialog(host), "3").click();
  await closeDialog(host);
  await host.getByText("for 302 tablas").waitFor();
  await button(ana, /^Swap tabla 2/).tap();
  const choice = button(ana, /^Choice 4/);
  const picked = numbersIn(await labelOf(choice));
  await choice.tap();
  await dialog(ana).waitFor({ state: "detached" });
  await screenshot(ana, "hall-three-tablas");
  await screenshot(host, "hall-lobby-host");
  await tv.getByText(hamper).waitFor();
  await screenshot(tv, "hall-lobby-tv");

  const onPage = { name: "Ána", tablas: () => tablasOn(ana), claim: () => ana.locator(".loteria-shout").tap() };
  const hall = { table, host, paper, phones: [onPage, ...crowd] };
  // One side keeps silent in each of two rounds, so that every run has winners on paper and on phones.
  const evening = [
    { start: /^Start/, patterns: ["line"], names: ["A bottle of cider"], silent: { phones: [] } },
    { start: "Start round 2", patterns: ["x"], names: ["Two cinema tickets"], silent: { paper: [] } },
    { start: "Start round 3", patterns: ["line", "full"], names: [markup, hamper] },
  ];
  const played = [];
  for (const [i, { start, patterns, names, silent }] of evening.entries()) {
    await button(host, start).click();
    await phase(ana, "playing");
    const tablas = await tablasOn(ana);
    assert.deepEqual([tablas.length, tablas[1]], [3, picked]);
    assert.deepEqual(await crowd[100].tablas(), [crowd[100].picked]);
    for (const name of names) await tv.locator(".loteria-prizes").getByText(name).waitFor();
    await assertNoScroll(ana);
    await screenshot(tv, `hall-round-${i + 1}-tv`);
    await screenshot(ana, `hall-round-${i + 1}-phone`);
    const { winners, calls } = await playRound({ ...hall, ...silent }, patterns);
    t.diagnostic(`round ${i + 1}: ${calls} cards, won by ${winners.join("; ")}`);
    played.push(names.map((name, prize) => [name, winners[prize].sort()]));
    await (await result(tv)).getByText(names.at(-1)).first().waitFor();
    for (const name of evening[i + 1]?.names ?? []) await tv.locator(".room-foot").getByText(name).waitFor();
    await screenshot(tv, `hall-result-${i + 1}-tv`);
    await screenshot(ana, `hall-result-${i + 1}-phone`);
  }
  await button(host, "Play again").waitFor();

  const { rounds } = await app.server.api(`tables/${table.code}/rounds`);
  const kept = rounds.map(({ prizes, players }) =>
    prizes.map(({ name, seats }) => [name, seats.map((seat) => players[seat].name).sort()]),
  );
  assert.deepEqual(kept, played);
  for (const { round } of rounds) {
    const record = await fetch(
      `http://127.0.0.1:${app.server.port}/api/v1/tables/${table.code}/rounds/${round}/record`,
    );
    execFileSync(builtProduct(), ["verify", "-"], { input: await record.text() });
  }
});

test("a family sees its tablas and starts, in four taps and two names", async (t) => {
  const app = await launch(t);
  const [ana, ben] = [await app.phone(), await app.phone()];
  let taps = 0;
  for (const page of [ana, ben]) {
    await page.exposeFunction("countTap", () => taps++);
    await page.addInitScript(() => addEventListener("pointerdown", () => window.countTap(), true));
  }
  await joinByHand(ben, await openByHand(ana, "loteria", "Ana"), "Ben");
  const shown = await labelOf(button(ben, /^Swap tabla 1/));
  await assertAccessible(ben);
  await screenshot(ben, "family-lobby-guest");
  await button(ana, /^Start/).tap();
  const [cards] = await tablasOn(ben);
  assert.equal(taps, 4);
  const { deck } = (await app.server.api(`tables/${codeOf(ben)}`)).setup.options;
  assert.ok(shown.includes(cards.map((card) => deck[card - 1].name).join(", ")));
});

test("a pick outlasts a reload, and a removed round comes back", async (t) => {
  const app = await launch(t);
  const table = await app.table({ game: "loteria", players: ["Ana", "Ben"] });
  const ana = await table.sit(await app.phone(), 0);
  const ben = await table.sit(await app.phone({ locale: "fr", colorScheme: "dark" }), 1);
  const own = button(ben, /^Changer le carton 1/);
  await own.tap();
  await assertAccessible(ben);
  await screenshot(ben, "family-choices");
  const [, wanted] = (await labelOf(button(ben, /^Choix 3/))).split("Choix 3");
  await button(ben, /^Choix 3/).tap();
  await dialog(ben).waitFor({ state: "detached" });
  await ben.reload();
  assert.ok((await labelOf(own)).endsWith(wanted));

  const names = async () => (await table.snapshot()).setup.options.evening.map(({ prize_names }) => prize_names.at(-1));
  const hasRounds = (...wanted) => until(async () => String(await names()) === String(wanted), String(wanted));
  await unfold(ana);
  await setOutEvening(ana);
  await hasRounds("A bottle of cider", "Two cinema tickets", hamper);
  await screenshot(ana, "family-editor");
  await button(ana, "Remove").tap();
  await hasRounds("A bottle of cider", hamper);
  await button(ana, "Undo").tap();
  await hasRounds("A bottle of cider", "Two cinema tickets", hamper);
  await ana.getByLabel("Prize for: X").fill("Cheese");
  await ana.keyboard.press("Escape");
  await hasRounds("A bottle of cider", "Cheese", hamper);
  await button(ana, /^Round 2/).tap();
  await ben.getByText("manche 2 sur 3").scrollIntoViewIfNeeded();
  await assertAccessible(ben);
  await assertAccessible(ana);
  await screenshot(ben, "family-evening");
  assert.equal((await table.start()).view.prizes[0].name, "Cheese");
});

test("a drawn pattern is named, and a traditional card is entered as it is printed", async (t) => {
  const app = await launch(t);
  const table = await app.table({ game: "loteria", players: ["Ana"], options: { chance: "typed" } });
  const ana = await table.sit(await app.phone(), 0);
  await button(ana, "More patterns").tap();
  await button(ana, "Row 1, column 1").tap();
  await button(ana, "Row 2, column 2").tap();
  await ana.getByLabel("Its name").fill("Slide");
  await button(ana, "Add this pattern").tap();
  await ana.getByText("with the line or Slide wins").waitFor();
  await button(ana, /^Start/).tap();
  await button(ana, "Enter a card").tap();
  await ana.getByLabel("Name or number").fill("Borracho");
  await ana.getByText("Card 25 of a traditional deck is “El elote” here.").waitFor();
  await ana.keyboard.press("Enter");
  await ana.locator('.loteria-current[data-card="25"]').waitFor();
  assert.deepEqual((await table.snapshot()).view.prizes[0].patterns, ["line", [0, 5]]);
});
