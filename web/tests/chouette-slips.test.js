import assert from "node:assert/strict";
import { test } from "node:test";
import { arm, check, clipped, keep, patient, scoresAre, shown, step } from "./helpers/chouette.js";
import { button, doubleTap, launch, screenshot, until } from "./helpers/index.js";

const labels = (locator) => locator.evaluateAll((dice) => dice.map((die) => die.getAttribute("aria-label")));

test("a wager warns before a sirotage and says why it was lost", async (t) => {
  const app = await launch(t);
  const options = { ...patient, rules: "tavern", chance: "typed" };
  const table = await app.table({ game: "chouette", options, players: ["Ana", "Ben", "Dani"] });
  const dani = await table.sit(await app.phone(), 2);
  const tv = await table.watch(await app.tv({ viewport: { width: 1280, height: 720 } }));
  const everywhere = (text) => Promise.all([dani, tv].map((page) => shown(page, text)));
  await table.start();
  await arm(table, 3);

  await button(dani, "Challenge").tap();
  await shown(dani, "These do not count: 1-1-2, 2-2-4, 3-3-6, 4-3-4, and three alike, even by sirotage.");
  await button(dani, "Close").tap();
  await until(async () => (await table.snapshot()).hold === null);
  await table.move(1, "challenge 2 chouette 20");
  await table.move(2, "roll 2 2 4");
  await everywhere("2 2 4 counts as chouette-velute, not chouette.");
  await table.move(2, "roll 5 5 1");
  await everywhere("A cul is no chouette: if the sirotage makes one, Dani loses the challenge (20).");
  await check(dani, "warning");
  await button(dani, "Sirote for 90").tap();
  await step(dani, "bets");
  for (const seat of [0, 1]) await table.move(seat, "bet none");
  await table.move(2, "roll 5");
  await scoresAre(table, [100, 120, 170]);
  await everywhere("5 5 5 counts as cul de chouette, not chouette.");
  await check(dani, "verdict");
  assert.deepEqual(await clipped(dani, ".chouette-lines"), []);
});

test("a duel shows its deciding die", async (t) => {
  const { app, table, phone, tap, step, check } = await keep(t, {});
  const tv = await table.watch(await app.tv({ viewport: { width: 1280, height: 720 } }));
  const everywhere = (text) => Promise.all([phone, tv].map((page) => shown(page, text)));
  await tap(3, 4, 5, "A tie", "Ben", "Eva", "Done");
  await step("duel");
  await tap(4);
  await shown(phone, "Eva’s turn");
  await tap(4);
  await everywhere("The highest dice tied. Duel! The highest die loses 20");
  await table.move(1, "roll 2");
  await table.move(2, "roll 6");
  await everywhere("Eva’s 6 is the highest, and loses 20");
  for (const page of [phone, tv]) assert.match(String(await labels(page.locator(".chouette-duel .die"))), /2.*,.*6/);
  await check("duel");
  await screenshot(tv, "chouette-duel-tv");

  // The dice stay in the report while the next throw is raced.
  await tap(3, 3, 6);
  await shown(tv, "Ben threw");
  assert.match(String(await labels(tv.getByRole("list", { name: "Duel" }).locator(".die"))), /2.*,.*6/);
});

test("a scorekeeper's double taps, undos and lost connection leave the right score", async (t) => {
  const { app, table, phone, tap, stands } = await keep(t, {});
  const asked = () => phone.getByText("Who was first").waitFor();
  const noDiceEntered = () => phone.getByText("Die 1 of 3").waitFor();

  await tap(3, 3);
  await doubleTap(button(phone, "6"), asked);
  await doubleTap(button(phone, "Ben"), () => stands([0, 72, 0], 1));
  await noDiceEntered();

  await tap(5, 5, 2);
  await stands([0, 97, 0], 2);
  await tap(1, "Undo");
  await stands([0, 72, 0], 1);
  assert.match(await phone.locator(".undo-last").innerText(), /back.*Ben throws 5 5 2/);
  await tap(6, 6, 6);
  await stands([0, 172, 0], 2);
  await noDiceEntered();

  // Far more is undone than a snapshot has events for.
  const pairs = 16;
  for (let made = 0; made < pairs; made++) {
    await table.move((made + 2) % 3, "roll 1 1 3");
    await until(async () => (await table.snapshot()).race === null);
  }
  await stands([5, 177, 6], 0);
  for (let left = pairs - 1; left >= 0; left--) {
    await tap("Undo");
    await until(async () => (await table.snapshot()).view.throws === 2 + left);
    await phone.locator(".chouette-lines", { hasText: ["Ben", "Eva", "Ana"][left % 3] }).waitFor();
  }
  await phone.reload();
  await stands([0, 172, 0], 2);
  assert.match(await phone.locator(".chouette-lines").innerText(), /^Ben\s+\+100\s+cul de chouette$/);

  // With the server down, one answer waits in plain sight, and nothing takes a second.
  await tap(2, 2, 4);
  await asked();
  await app.server.kill();
  await tap("Ana");
  await shown(phone, "That is not in yet");
  for (const name of ["Eva", "Undo"]) assert.ok(await button(phone, name).isDisabled(), name);
  await app.server.start();
  await stands([32, 172, 0], 0);
  await app.server.kill();
  await shown(phone, "Waiting for the server");
  assert.ok(await button(phone, "1").isDisabled());
});

test("a preset's words follow the house rules, and ten bettors can be read at 1280×720", async (t) => {
  const app = await launch(t);
  const players = "Ana Benjamín Chloé Daniela Eva Fernando Guadalupe Hugo Isabel Joaquín Karim".split(" ");
  const options = { ...patient, rules: "tavern", soufflette: false, chance: "typed" };
  const table = await app.table({ game: "chouette", options, players, scorekeeper: true });
  const guest = await table.watch(await app.phone(), "?watch");
  await guest.getByText("The classic game, plus sirotage, civet, and artichette.").waitFor();
  const tv = await table.watch(await app.tv({ viewport: { width: 1280, height: 720 } }));
  await table.start();

  const race = async (shouts) => table.control("race", { shouts, race: (await table.snapshot()).race });
  await table.move(0, "roll 6 6 1");
  await race([]);
  await table.move(0, "sirote");
  const bettors = players.map((_, seat) => seat).slice(1);
  for (const seat of bettors) await table.move(seat, `bet ${(seat % 6) + 1}`);
  await step(tv, "sirop");
  await check(tv, "ten-bets");
  await table.move(0, "roll 2");
  const shouts = bettors.map((seat) => ({ seat, move: seat < 9 ? "fruits" : "caillou", ms: 400 + 30 * seat }));
  await race(shouts);
  await shown(tv, "earns a civet");
  await check(tv, "ten-bettors");
  await check(guest, "ten-bettors-phone");
  assert.deepEqual(await clipped(tv, ".chouette-lines, .chouette-name"), []);
  const lines = tv.locator(".chouette-lines");
  assert.ok((await lines.evaluate((box) => Number.parseFloat(getComputedStyle(box).fontSize))) >= 18);
  for (const name of players) assert.ok((await lines.innerText()).includes(name), name);
});
