import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import test from "node:test";
import { openTab, playFor, sprint, standings } from "./helpers/book.js";
import { closeDialog, inspect, sees } from "./helpers/frame.js";
import { button, joinByHand, launch, phase, result, until } from "./helpers/index.js";

const link = (page, name) => page.getByRole("link", { name });
const confirm = (page) => button(page.getByRole("dialog").last(), "Delete").click();
const shows = (page, rows) => until(async () => String(await standings(page)) === String(rows), String(rows));

async function friends(app, players) {
  const table = await app.table({ game: "snakes", options: sprint, players });
  const tokens = Object.fromEntries(players.map((name, seat) => [name, table.tokens[seat]]));
  return { table, tokens, play: (winner, first) => playFor(app, table, tokens, winner, first) };
}

test("a group names its table, finds it at home, and reads its book", async (t) => {
  const app = await launch(t);
  const { table, play } = await friends(app, ["Ana", "=1+1", "<b>Eva"]);
  const ana = await table.sit(await app.phone(), 0);
  await button(ana, "Menu").tap();
  await ana.getByLabel("The table’s name").fill("x".repeat(41));
  await button(ana, "Save").tap();
  await sees(ana, "at most 40 characters");
  await ana.getByLabel("The table’s name").fill("Friday <club>");
  await button(ana, "Save").tap();
  await sees(ana, "The name is saved.");
  await closeDialog(ana);
  await play("Ana", [1, 1, 2]);
  for (let round = 2; round <= 12; round++) await play(round > 9 ? "=1+1" : "Ana");

  await ana.goto("");
  await sees(ana, "Ana, =1+1, and <b>Eva");
  await inspect(ana, "book-home");
  await link(ana, "The book of Friday <club>").tap();
  await shows(ana, ["1 Ana 9 12 0 (9)", "2 =1+1 3 12 3 (3)", "3 <b>Eva 0 12 0 (0)"]);
  assert.match(await ana.locator(".book-duels li").first().innerText(), /9–3\s+=1\+1/);
  assert.match(await ana.locator(".book-feats").innerText(), /Longest ladder\s+3 squares\s+<b>Eva\s+Round 1/);
  await inspect(ana, "book-standings");

  await openTab(ana, "Rounds");
  await button(ana, "Earlier rounds (2)").tap();
  await button(ana, /Round 1 ·/).tap();
  await ana.locator(".book-details summary").tap();
  await sees(ana, "Real dice or cards");
  await inspect(ana, "book-rounds");
  await link(ana, "Replay").tap();
  await ana.locator(".replay").waitFor();
  await ana.goBack();
  await button(ana, /Round 12 ·/).tap();
  await link(ana, "Replay").tap();
  await link(ana, "The table’s book").tap();
  await button(ana, /Round 12 ·/).waitFor();

  await openTab(ana, "The table");
  await inspect(ana, "book-table");
  const [file] = await Promise.all([ana.waitForEvent("download"), button(ana, "CSV").tap()]);
  const rows = (await readFile(await file.path(), "utf8")).trim().split("\n");
  assert.equal(rows.length, 1 + 12 * 3);
  assert.match(rows[2], /^1,[^,]+,snakes,'=1\+1,1,3,/);

  await table.start();
  await phase(ana, "playing");
});

test("a regular on a new phone gets their place back, and the host deletes", async (t) => {
  const app = await launch(t);
  const { table, tokens, play } = await friends(app, ["Ana", "Ben"]);
  // Zoe has no device. One that has just played would count as present, and its seat could not be moved.
  await app.server.api(`tables/${table.code}/seats`, { body: { name: "Zoe", offline: true }, token: table.host });
  tokens.Zoe = table.host;
  await play("Ben");
  await play("Zoe");
  await table.control("setup");
  const seat = (await table.snapshot()).players.findIndex(({ name }) => name === "Ben");
  await table.control("remove", { seat });
  const ana = await table.hostOn(await app.phone());
  const ben = await joinByHand(await app.phone(), table.code, "Ben");
  await sees(ana, "Is it the Ben who played round 2?");
  await inspect(ana, "book-regular");
  await button(ana, "Same person").tap();
  await sees(ana, "Their rounds now count together.");
  tokens.Ben = await ben.evaluate((code) => JSON.parse(localStorage.getItem(`sobremesa.token.${code}`)), table.code);
  await play("Ben");
  await link(await result(ana), "The table’s book").tap();
  await shows(ana, ["1 Ben 2 3 1 (1)", "2 Zoe 1 3 0 (1)", "3 Ana 0 3 0 (0)"]);

  await openTab(ana, "Rounds");
  await button(ana, /Round 1 ·/).tap();
  await button(ana, "Delete this round").tap();
  await confirm(ana);
  await button(ana, /Round 1 ·/).waitFor({ state: "detached" });
  await openTab(ana, "The table");
  await button(ana, "Manage Zoe").tap();
  // The tests' site takes no guests.
  if (process.env.SOBREMESA_ON !== "site") {
    await button(ana, "Move to another device").tap();
    await sees(ana, "Whoever scans this plays on as Zoe");
  }
  await inspect(ana, "book-person");
  await button(ana, "Delete this name").tap();
  await confirm(ana);
  await openTab(ana, "Standings");
  await shows(ana, ["1 Ben 1 2 1 (1)", "2 Ana 0 2 0 (0)"]);

  await openTab(ana, "The table");
  await ana.getByRole("switch", { name: /Private book/ }).tap();
  await until(async () => (await table.snapshot()).settings.private_book);
  const stranger = await app.phone();
  await stranger.goto(`t/${table.code}/book`);
  await sees(stranger, "Only those at this table can read its book.");

  await button(ana, "Delete the table").tap();
  await confirm(ana);
  await ana.locator(".home").waitFor();
  assert.equal(await ana.locator(".home-tables").count(), 0);
  await sees(ben, `There is no table ${table.code}`);
});

test("a week later the host plays without those who have not come, and they keep their standings", async (t) => {
  const app = await launch(t);
  const { table, tokens, play } = await friends(app, ["Ana", "Ben", "Eva", "Dai"]);
  await play("Ben");
  const ana = await app.phone();
  // The server's clock cannot be put forward, so its word on the evening is changed on the way.
  await ana.route(/\/rounds\?/, async (route) => {
    const book = await app.server.api(`tables/${table.code}/rounds`);
    await route.fulfill({ json: { ...book, evening: { ...book.evening, tonight: false } } });
  });
  await table.hostOn(ana);
  await sees(ana, "Not here yet: Ben, Eva, and Dai.");
  await inspect(ana, "book-absent");
  await button(ana, "Play without them").tap();
  await table.sit(await app.phone(), 2);
  await sees(ana, "Not here yet: Ben and Dai.");
  await button(ana.getByRole("dialog"), "Play without them").tap();
  await sees(ana, "Not in the next round: Ben and Dai.");
  await playFor(app, table, tokens, "Eva");
  await link(await result(ana), "The table’s book").tap();
  await shows(ana, ["1 Ben 1 1 1 (1)", "2 Eva 1 2 1 (1)", "3 Dai 0 1 0 (0)", "4 Ana 0 2 0 (0)"]);
});

test("the result shows every winner of every prize", async (t) => {
  const app = await launch(t);
  const players = ["Ana", "Ben", "Eva", "Dai", "Flo", "Gus", "Hal", "Ida", "Jo"];
  const options = {
    pace: 0,
    patterns: ["corners", "full"],
    prizes: "each",
    places: 9,
    ties: "share",
    prize_names: ["Ham", ""],
  };
  const table = await app.table({ game: "loteria", options, players, seatless: true });
  await table.start();
  for (let calls = 0; calls < 54; calls++) await table.move(undefined, "call");
  await Promise.all(players.map((_, seat) => table.move(seat, "claim")));
  const tv = await table.watch(await app.tv({ locale: "es" }));
  const prizes = (await result(tv)).locator(".prize-list > div");
  assert.deepEqual(await prizes.locator("dt").allTextContents(), ["Ham Esquinas", "Tabla llena "]);
  for (const prize of await prizes.all()) assert.deepEqual(await prize.locator("dd").allTextContents(), players);
  await inspect(tv, "book-prizes");
  await link(tv, "Libro de la mesa").click();
  await tv.locator("html[data-tv] .book-ranking").waitFor();
  await inspect(tv, "book-tv");
});

test("games against bots do not push a group off this device", async (t) => {
  const app = await launch(t);
  const { table, play } = await friends(app, ["Ana", "Ben"]);
  await play("Ben");
  const ana = await table.hostOn(await app.phone());
  await until(() => ana.evaluate(() => localStorage.getItem("sobremesa.tables")?.includes("Ben")));
  await ana.goto("");
  await ana.evaluate(() => {
    const [group] = JSON.parse(localStorage.getItem("sobremesa.tables"));
    const passing = Array.from({ length: 40 }, (_, i) => ({ code: `OLD${i}`, game: "climb", at: 2 }));
    localStorage.setItem("sobremesa.tables", JSON.stringify([...passing, { ...group, at: 1 }]));
  });
  await button(ana.locator('[data-game="snakes"]'), "Play against bots").tap();
  await phase(ana, "playing");
  await ana.goto("");
  await link(ana, /Ana and Ben/).tap();
  await button(await result(ana), "Play again").waitFor();
});
