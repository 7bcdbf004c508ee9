import assert from "node:assert/strict";
import { test } from "node:test";
import { arm, check, patient, scoresAre, shown, step, typed } from "./helpers/chouette.js";
import { assertNoScroll, button, launch, result, screenshot, until } from "./helpers/index.js";

/** What a player would shout on seeing these dice. */
function cryFor(dice) {
  const [low, middle, high] = dice.toSorted();
  if (low === middle && low + middle === high) return "Caillou";
  return middle === low + 1 && high === middle + 1 ? "Grelotte" : undefined;
}

test("two phones play to the end by taps, with a TV beside them", async (t) => {
  const app = await launch(t);
  const table = await app.table({ game: "chouette", options: { ...patient, goal: 50 }, players: ["Ana", "Ben"] });
  const phones = [await table.sit(await app.phone(), 0), await table.sit(await app.phone(), 1)];
  const tv = await table.watch(await app.tv());
  await table.start();
  await step(phones[0], "turn");
  await check(phones[0], "start");

  let now = await table.snapshot();
  for (let throws = 1; now.phase !== "over"; throws++) {
    assert.ok(throws < 300, "the game does not end");
    const phone = phones[now.waiting[0]];
    await button(phone, "Throw").tap();
    const { view } = await until(async () => {
      const snapshot = await table.snapshot();
      return snapshot.view.throws === throws && snapshot;
    });
    const cry = cryFor(view.dice);
    if (cry) await button(phone, cry).tap();
    now = await until(async () => {
      const snapshot = await table.snapshot();
      return snapshot.race === null && snapshot;
    });
  }
  const winner = now.players[now.winners[0]].name;
  for (const [seat, page] of [...phones, tv].entries()) {
    const headline = await (await result(page)).getByRole("heading").innerText();
    assert.match(headline, new RegExp(seat === now.winners[0] ? "You win" : `${winner} wins`));
  }
});

test("a race is reported, and a challenge holds the next throw", async (t) => {
  const app = await launch(t);
  // The wide tie keeps the race open for a bévue that the network delivers late.
  const options = { ...patient, tie_ms: 2000, chance: "typed" };
  const table = await app.table({ game: "chouette", options, players: ["Ana", "Ben", "Chloé"] });
  const ben = await table.sit(await app.phone(), 1);
  const chloe = await table.sit(await app.phone({ locale: "fr", colorScheme: "dark" }), 2);
  const tv = await table.watch(await app.tv());
  await table.start();
  await arm(table, 3);

  const place = await button(ben, "Caillou").boundingBox();
  await typed(table, 0, "roll 3 6 3");
  await step(ben, "race");
  assert.deepEqual(await button(ben, "Caillou").boundingBox(), place);
  // The race's clock stands still for as long as the checks take.
  await table.control("pause");
  await check(ben, "race");
  await table.control("resume");
  await button(chloe, "Grelotte").tap();
  await ben.keyboard.press("c");
  await scoresAre(table, [100, 172, 90]);
  await shown(tv, "first caillou");
  assert.match(await tv.locator(".chouette-times").innerText(), /Ben\s+\d+\.\d\d\ss/);
  await shown(chloe, "bévue");
  await check(tv, "tv");

  const throwButton = (disabled) => ben.getByRole("button", { name: "Throw", exact: true, disabled }).waitFor();
  await throwButton(false);
  await Promise.all([shown(tv, "Chloé is preparing a challenge"), throwButton(true), button(chloe, "Défier").tap()]);
  await button(chloe, "Ben").tap();
  await button(chloe, "Chouette-velute").tap();
  await button(chloe, "Baisser la mise").tap();
  await button(chloe, "Défier pour 5").tap();
  await shown(tv, "Chloé challenges Ben: chouette-velute for 5");
  await table.move(1, "roll 5 5 1");
  await button(ben, "Pick up die 3, a 1").tap();
  await check(ben, "reroll");
  await button(ben, "Throw 1 again").tap();
  // With two fives left on the table, no third die meets the challenge.
  const { view } = await until(async () => {
    const snapshot = await table.snapshot();
    return snapshot.scores[2] === 95 && snapshot;
  });
  assert.deepEqual([view.dice[0], view.dice[1], view.turn], [5, 5, 1]);
  assert.equal(view.players[1].score, 172 - 5 + (view.dice[2] === 5 ? 90 : 25));

  // Space throws even while a shout has the focus, and neither holding it nor letting go presses that shout.
  await throwButton(false);
  await button(ben, "Caillou").evaluate((shout) => {
    shout.focus();
    shout.addEventListener("click", () => console.error("Space pressed the shout"));
  });
  await ben.keyboard.down("Space");
  await ben.keyboard.down("Space");
  await ben.keyboard.up("Space");
  await until(async () => (await table.snapshot()).view.throws > view.throws);
});

test("sixteen play the tavern rules on the smallest phone", async (t) => {
  const app = await launch(t);
  const players = ["Ana", "Maximiliano de la Fuente", ..."CDEFGHIJKLMNOP".split("").map((letter) => `${letter}amille`)];
  const options = { ...patient, rules: "tavern", chance: "typed" };
  const table = await app.table({ game: "chouette", options, players });
  const phone = await table.sit(await app.phone({ locale: "es" }), 1);
  const tv = await table.watch(await app.tv({ locale: "fr", colorScheme: "dark" }));
  await table.start();
  await arm(table, 16);

  // A challenge asked for during a throw opens as soon as that throw is settled.
  await typed(table, 0, "roll 5 5 1");
  await typed(table, 0, "sirote");
  await step(phone, "bets");
  await check(phone, "bets");
  await button(phone, "Apostar al 2").tap();
  for (let seat = 2; seat < 16; seat++) await table.move(seat, "bet none");
  await until(async () => (await table.snapshot()).view.phase === "sirop");
  await button(phone, "Retar").tap();
  await table.move(0, "roll 2");
  await button(phone, "Fruits").tap();
  await button(phone, "Retar por 25").waitFor();
  await check(phone, "challenge");
  await button(phone, "Cerrar").tap();
  assert.deepEqual((await table.snapshot()).scores.slice(0, 3), [75, 143, 100]);

  await typed(table, 1, "roll 4 2 1");
  await button(phone, "Retar a alguien").tap();
  await button(phone, "Camille").tap();
  await shown(tv, "Camille doit faire 4 2 1 en 3 lancers");
  await table.move(2, "roll 1 2 4");
  await shown(phone, "soufflette");
  await check(phone, "sixteen");
  await screenshot(tv, "chouette-tv-sixteen");
  await assertNoScroll(tv);
});
