// Upgrades a server under pages that stay open. `make long-upgrade` runs it: see docs/compatibility.md.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { openTab } from "../helpers/book.js";
import { closeDialog } from "../helpers/frame.js";
import { button, joinByHand, launch, phase, result, screenshot, until } from "../helpers/index.js";
import { builtProduct } from "../helpers/server.js";
import { findBelongings } from "./find.js";
import { leaveBelongings, leavePreferences } from "./leave.js";
import { checkGame } from "./tables.js";
import { play } from "./taps.js";
import { joinInTerminal } from "./terminal.js";

const { SOBREMESA_EARLIER: earlier, SOBREMESA_POSTGRES: postgres } = process.env;
assert.ok(earlier && postgres, "run this through make long-upgrade");

const stores = { SQLite: [], PostgreSQL: ["--database", postgres, "--node-addr", "127.0.0.1:0"] };

/** None can end within two turns. */
const games = {
  snakes: { finish: "over", board: { size: 20, columns: 5, jumps: [[3, 7]] } },
  loteria: { pace: 0, side: 3, race_ms: 0 },
  chouette: { goal: 210, race_ms: 60_000, quiet_ms: 0, tie_ms: 0 },
  climb: { goal: 0 },
};

async function openTable(app, game, players) {
  const table = await app.table({ game, options: games[game], players });
  await table.control("settings", { stand_in: 0 });
  return table;
}

/** Ana and Ben on their phones, and a TV. */
async function gather(app, game) {
  const table = await openTable(app, game, ["Ana", "Ben"]);
  const phones = [await table.sit(await app.phone(), 0), await table.sit(await app.phone(), 1)];
  return { table, phones, pages: [...phones, await table.watch(await app.tv())] };
}

async function leaveInPlay(app, game) {
  const party = await gather(app, game);
  await party.table.start();
  await play(party.table, party.phones, 2);
  return party;
}

async function leaveFinished(app) {
  const party = await leaveInPlay(app, "snakes");
  await play(party.table, party.phones);
  return party;
}

async function startInTerminal(t, app, name) {
  const table = await openTable(app, "snakes", []);
  const terminal = await joinInTerminal(t, earlier, app, table, name);
  await table.start();
  terminal.roll(1);
  await until(async () => (await table.snapshot()).scores[0] > 0);
  return { table, terminal };
}

/** Returns a check that the pages were not loaded again, and got every file that they asked for. */
function watchPages(pages) {
  const slips = [];
  for (const page of pages) {
    page.on("load", () => slips.push(`${page.url()} was loaded again`));
    page.on("response", (got) => got.status() === 404 && slips.push(`${got.url()} is gone`));
  }
  return () => assert.deepEqual(slips, []);
}

/** Meanwhile a guest does what the first release could not: waits for the next round, and applauds. */
async function finish(app, { table, phones, pages }, name) {
  const { token } = await app.server.api(`tables/${table.code}/seats`, { body: { name: "Late", next: true } });
  await app.server.api(`tables/${table.code}/controls`, { body: { control: "react", reaction: "clap" }, token });
  await play(table, phones, 1);
  await screenshot(pages.at(-1), `upgrade-${name}`);
  await play(table, phones);
  const { players, winners } = await table.snapshot();
  for (const page of pages) await (await result(page)).getByText(players[winners[0]].name).first().waitFor();
  await checkGame(phones[0]);
  await closeDialog(phones[0]);
}

/** The host's page has never loaded the next game, whose first seat is Ben's. */
async function playAnother({ table, phones: [ana, ben] }) {
  await checkGame(ana);
  await closeDialog(ana);
  await button(ana, "Another game").tap();
  await button(ana.getByRole("dialog"), /Climb/).tap();
  await phase(ana, "lobby");
  await table.control("setup", { options: games.climb });
  await button(ana, "Start").tap();
  await phase(ben, "playing");
  table.tokens.reverse();
  await play(table, [ben, ana]);
}

/** Guests come, change and go, from the earlier home page, from today's page and through the API. */
async function fillLobby(app, { table, pages }, home) {
  const lists = (names) =>
    until(async () => {
      const shown = await Promise.all(pages.map((page) => page.locator(".players bdi").allTextContents()));
      return shown.every((list) => String(list) === String(names));
    }, `the players ${names}`);
  await home.getByRole("textbox").fill(table.code);
  await home.keyboard.press("Enter");
  await home.getByLabel("Your name").fill("Cleo");
  await button(home, "Join").tap();
  await lists(["Ana", "Ben", "Cleo"]);
  const { token } = await app.server.api(`tables/${table.code}/seats`, { body: { name: "Dev" } });
  const eva = await joinByHand(await app.phone(), table.code, "Eva");
  await table.control("rename", { seat: 2, name: "Chloé" });
  await lists(["Ana", "Ben", "Chloé", "Dev", "Eva"]);
  await app.server.api(`tables/${table.code}/controls`, { body: { control: "leave" }, token });
  await lists(["Ana", "Ben", "Chloé", "Eva"]);
  await button(pages[0], "Start").tap();
  await phase(eva, "playing");
  await play(table, [pages[0], pages[1], home, eva]);
}

/** Today's page has the seat, and the book has each round with a record that verifies. */
async function checkAfterReload(app, { table, pages: [ana] }, rounds) {
  await ana.reload();
  await button(await result(ana), "Play again").waitFor();
  await checkGame(ana);
  await ana.goto(`t/${table.code}/book`);
  await openTab(ana, "Rounds");
  const book = await app.server.api(`tables/${table.code}/rounds`);
  assert.equal(book.count, rounds);
  await until(async () => (await ana.locator(".book-round").count()) === rounds, "the rounds");
  for (const { round } of book.rounds) {
    const record = await fetch(
      `http://127.0.0.1:${app.server.port}/api/v1/tables/${table.code}/rounds/${round}/record`,
    );
    execFileSync(builtProduct(), ["verify", "-"], { input: await record.text() });
  }
}

for (const [store, args] of Object.entries(stores)) {
  test(`an upgrade on ${store}`, async (t) => {
    const app = await launch(t, { binary: earlier, args });
    const owner = await app.laptop();
    const left = await leaveBelongings(owner, app.server.api);
    await leavePreferences(owner);
    const inPlay = {};
    for (const game of Object.keys(games)) inPlay[game] = await leaveInPlay(app, game);
    const finished = await leaveFinished(app);
    const lobby = await gather(app, "snakes");
    const [home, toolUser] = [await app.phone(), await app.phone()];
    for (const page of [home, toolUser]) await page.goto("");
    const tom = await startInTerminal(t, app, "Tom");
    const una = await startInTerminal(t, app, "Una");
    await una.terminal.quit();
    const parties = [...Object.values(inPlay), finished, lobby];
    const assertUndisturbed = watchPages([home, toolUser, ...parties.flatMap(({ pages }) => pages)]);

    const { snakes } = inPlay;
    const { waiting, scores } = await snakes.table.snapshot();
    await app.server.kill("SIGTERM");
    await button(snakes.phones[waiting[0]], /^Roll/).tap();
    await app.server.start(builtProduct());

    await t.test("a roll that was tapped between the two servers is made", () =>
      until(async () => String((await snakes.table.snapshot()).scores) !== String(scores)),
    );
    for (const [game, party] of Object.entries(inPlay)) {
      await t.test(`${game} is played to its end, and checked`, () => finish(app, party, game));
    }
    await t.test("a finished round is checked, and another game follows", () => playAnother(finished));
    await t.test("a lobby fills, and its game is played", () => fillLobby(app, lobby, home));
    await t.test("the tools open from the earlier home page", async () => {
      const tools = { "Board designer": "Save", "Print tablas": "Make the PDF", "Your own decks": "New deck" };
      for (const [name, action] of Object.entries(tools)) {
        await toolUser.getByRole("link", { name }).tap();
        await button(toolUser, action).waitFor();
        await toolUser.goBack();
      }
    });
    await t.test("no page was reloaded, or missed a file", assertUndisturbed);

    await t.test("the earlier terminal plays on, and joins anew", async () => {
      tom.terminal.roll(20);
      await tom.terminal.ends(/Tom wins/);
      const tim = await startInTerminal(t, app, "Tim");
      tim.terminal.roll(20);
      await tim.terminal.ends(/Tim wins/);
    });
    await t.test("today's terminal takes back a seat that the earlier one kept", async () => {
      const terminal = await joinInTerminal(t, builtProduct(), app, una.table, "Una");
      terminal.roll(20);
      await terminal.ends(/Una wins/);
    });
    await t.test("after a reload, the seats, the books and the records are whole", async () => {
      for (const party of parties) await checkAfterReload(app, party, party === finished ? 2 : 1);
    });
    await t.test("so is all that a browser kept", () => findBelongings(owner, app.server.api, left));
    // An earlier page logs each kind of event that is new to it, and shows the server's English.
    app.problems = app.problems.filter((problem) => !problem.startsWith("no text for the event table.renamed"));
  });
}
