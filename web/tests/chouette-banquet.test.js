import assert from "node:assert/strict";
import { test } from "node:test";
import { check, clipped, keep, patient, scoresAre, shown, step, typed } from "./helpers/chouette.js";
import { assertNoScroll, button, launch, result, screenshot, until } from "./helpers/index.js";

const shoutPlaces = (page) =>
  page.locator(".chouette-shout").evaluateAll((all) =>
    all.map((shout) => {
      const { offsetLeft: x, offsetTop: y, offsetWidth: width, offsetHeight: height } = shout;
      return { x, y, width, height };
    }),
  );

test("three phones finish a banquet, in three languages", async (t) => {
  const app = await launch(t);
  const options = { ...patient, rules: "banquet", chance: "typed", goal: 200, bevue: 15 };
  const table = await app.table({ game: "chouette", options, players: ["Ana", "Ben", "Eva"] });
  const ana = await table.sit(await app.phone(), 0);
  const ben = await table.sit(await app.phone({ locale: "es" }), 1);
  const eva = await table.sit(await app.phone({ locale: "fr", colorScheme: "dark" }), 2);
  const tv = await table.watch(await app.tv({ locale: "fr", viewport: { width: 1280, height: 720 } }));
  await table.start();
  await step(ana, "turn");
  const places = await shoutPlaces(ana);
  assert.equal(places.length, 7);
  assert.ok(places.every(({ width, height }) => width >= 60 && height >= 44));
  const shoutsStay = async () => assert.deepEqual(await shoutPlaces(ana), places);

  // A verdier that is lost, on dice that add up to a prime.
  await table.move(0, "roll 2 6");
  await button(ben, "Apostar a 2 4 6").tap();
  await shoutsStay();
  await check(eva, "verdier");
  await button(eva, "Sans pari").tap();
  await button(ana, "Bet on 2 4 6").tap();
  await button(ana, "Throw the cul").waitFor();
  await table.move(0, "roll 5");
  await step(ana, "race");
  await screenshot(ana, "chouette-seven-shouts");
  assert.deepEqual(await clipped(ana, ".chouette-shout"), []);
  for (const phone of [ana, ben, eva]) await button(phone, "Tichette").tap();
  await scoresAre(table, [-44, -44, -39]);

  // A bleu-rouge that another player names.
  await typed(table, 1, "roll 3 4 3");
  await button(ben, "Suma de 12").tap();
  await button(eva, "Somme de 8").tap();
  await button(ana, "8 is Eva’s").waitFor();
  assert.ok(await button(ana, "12 is Ben’s").isDisabled());
  await shoutsStay();
  await check(ana, "sums");
  await screenshot(tv, "chouette-banquet-tv");
  assert.deepEqual(await clipped(tv, ".chouette-aside"), []);
  await button(ana, "A sum of 18").tap();
  await step(ben, "bleu_rouge");
  await table.move(1, "roll 6 6 6");
  await scoresAre(table, [128, -35, -39]);

  // Two caught sixes that fail give Ana and Ben a civet each.
  await typed(table, 2, "roll 6 6 2");
  await button(eva, "Garder 36").tap();
  await shown(ana, "Shout Attrape to sirote it yourself: +100 or −36");
  await check(ana, "catch");
  await button(ana, "Attrape").tap();
  await button(ben, "No apostar").tap();
  await button(eva, "Parier sur le 2").tap();
  await step(ana, "sirop");
  await table.move(0, "roll 2");
  await button(eva, "Fruits").tap();
  await scoresAre(table, [92, -35, 42]);
  await typed(table, 0, "roll 6 6 2");
  await button(ana, "Bank 36").tap();
  await shown(ben, "Cobró Ana");
  await ben.keyboard.press("o");
  await step(ana, "bets");
  for (const seat of [0, 2]) await table.move(seat, "bet none");
  await table.move(1, "roll 2");
  await button(eva, "Fruits").tap();
  await scoresAre(table, [128, -71, 62]);

  // Ana doubles Ben's civet, and he wins the game with it.
  await button(ben, "Civet").tap();
  await button(ben, "Cul de chouette").tap();
  await button(ben, "Apostar 102").tap();
  await button(ana, "Double to 204").tap();
  await shown(tv, /Ben joue son civet\s: 204/);
  await table.move(1, "roll 6 6 6");
  await scoresAre(table, [128, 233, 62]);
  for (const page of [ana, eva, tv]) await (await result(page)).getByRole("heading", { name: /Ben/ }).waitFor();
  await result(ben);
});

test("a banquet is kept on one phone, and an ordinary throw takes three taps", async (t) => {
  const { phone, tap, stands, step, check } = await keep(t, { rules: "banquet", goal: 250, bevue: 15 });
  await tap(2, 6, 4);
  await stands([72, 0, 0], 1);
  await tap("Verdier", "4 6", "Ana", "Eva");
  await check("verdier");
  await tap("Done");
  await step("cul");
  await tap(1, "Ben");
  await stands([67, 11, -5], 2);
  await tap(2, 2, 3, "Several", "Ana", "Ben", "Done", "Bank 4");
  await stands([45, 11, -1], 0);

  await tap(3, 4, 3, "A sum of 7");
  await button(phone, "7 is Ana’s").waitFor();
  await check("sums");
  await tap("A sum of 8", "A sum of 9");
  await step("bleu_rouge");
  await tap(6, 6, 6);
  await stands([54, 11, -1], 1);
  await shown(phone, "Nobody named 18.");

  await tap(6, 6, 2);
  await button(phone, "Bank 36").waitFor();
  await check("bank");
  await tap("Banked, and somebody caught it", "Eva", "No more bets");
  await step("sirop");
  await tap(2, "Nobody shouted");
  await stands([54, 47, -37], 2);
  await tap(1, 3, 6);
  await stands([54, 47, -37], 0);
  await tap(6, 6, 2, "Sirote for 100", "No more bets");
  await step("sirop");
  await tap(2, "Nobody shouted", "Bévue");
  await phone.getByText("Who shouted wrongly? (−15)").waitFor();
  await tap("Ben");
  await stands([18, 32, -37], 1);
  await tap(1, 3, 6);
  await stands([18, 32, -37], 2);
  await check("banquet-tools");

  // One undo takes back a civet with its doubles.
  const doubledCivet = ["Civet", "Cul de chouette", "Stake 102", "Ana", "Done"];
  await tap(...doubledCivet);
  await shown(phone, "Eva’s civet: 204 on cul de chouette");
  await tap("Undo", ...doubledCivet);
  await shown(phone, "Eva’s civet: 204 on cul de chouette");
  await tap(6, 6, 6);
  await (await result(phone)).getByRole("heading", { name: "Eva wins" }).waitFor();
});

test("a group's mix is kept for the next table, and the help shows only its rules", async (t) => {
  const app = await launch(t);
  const phone = await app.phone({ locale: "en" });
  const rule = (name) => phone.getByRole("switch", { name: new RegExp(`^${name} [A-Z]`) });
  const first = await app.table({ game: "chouette", players: ["Ana", "Ben"] });
  await first.hostOn(phone);
  assert.equal(await button(phone, "Keep this mix for next time").count(), 0);
  await phone.getByText("House rules").tap();
  await rule("Attrape-oiseau").tap();
  await phone.getByText("Attrape-oiseau needs Sirotage.").waitFor();
  await rule("Tichette").tap();
  await phone.getByLabel("Price of a wrong shout").fill("25");
  await phone.keyboard.press("Enter");
  await phone.getByText("A wrong shout costs 25.").waitFor();
  await button(phone, "Keep this mix for next time").tap();

  const options = { rules: "tavern", goal: 50 };
  const next = await app.table({ game: "chouette", options, players: ["Ana", "Ben"], scorekeeper: true });
  await next.hostOn(phone);
  await button(phone, "Forget “Our mix”").tap();
  await button(phone, "Undo").tap();
  await phone.getByRole("button", { name: /^Our mix The classic game, plus tichette\./ }).tap();
  const { setup } = await until(async () => {
    const snapshot = await next.snapshot();
    return snapshot.setup.options.tichette && snapshot;
  });
  assert.deepEqual(setup.options, { ...(await first.snapshot()).setup.options, chance: "typed" });
  await screenshot(phone, "chouette-mix");
  await assertNoScroll(phone, { sideways: true });

  await next.start();
  for (const help of ["Combinations", "How to play"]) {
    await button(phone, help).tap();
    const words = await phone.getByRole("dialog").innerText();
    assert.match(words, /Tichette.*costs 25|costs 25.*Tichette/s);
    assert.doesNotMatch(words, /sirotage|verdier|bleu-rouge|artichette|soufflette|civet|attrape/i);
    await button(phone, "Close").tap();
  }
});
