import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertAccessible,
  assertNoScroll,
  button,
  joinByHand,
  launch,
  phase,
  result,
  screenshot,
  until,
} from "./helpers/index.js";
import { callToALine, lineOf } from "./helpers/loteria.js";

const shout = (page) => page.locator(".loteria-shout");
const cell = (page, card) => page.locator(`.loteria-cell[data-card="${card}"]`);
const beanOn = (page, card) => cell(page, card).and(page.locator('[aria-pressed="true"]'));
const showing = (page, card) => page.locator(`.loteria-current[data-card="${card}"]`).waitFor();
const range = (from, count) => Array.from({ length: count }, (_, i) => from + i);

async function cardsOn(page) {
  await page.locator("button.loteria-cell").first().waitFor();
  return page.locator("button.loteria-cell").evaluateAll((cells) => cells.map((cell) => Number(cell.dataset.card)));
}

/** Gives a page a voice for each language, and notes what it says in `window.said`. */
const withVoices = (page) =>
  page.addInitScript(() => {
    window.said = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () =>
      ["es-MX", "en-US", "fr-FR", "ar-EG"].map((lang) => ({ lang, localService: true }));
    speechSynthesis.speak = ({ text, lang }) => text && window.said.push(`${lang} ${text}`);
  });

const heard = (page) => until(() => page.evaluate(() => window.said.length > 0 && window.said));

test("a round by taps beside a TV, with a late player, and the same tablas in the next", async (t) => {
  const app = await launch(t);
  const table = await app.table({ game: "loteria", players: ["Ana", "Ben"], options: { pace: 0, penalty: 200 } });
  const ana = await table.sit(await app.phone(), 0);
  const ben = await table.sit(await app.phone({ locale: "fr", colorScheme: "dark" }), 1);
  const tv = await app.tv({ locale: "es" });
  await withVoices(tv);
  await table.watch(tv);
  await table.start();
  const before = { ana: await cardsOn(ana), ben: await cardsOn(ben) };
  await screenshot(ana, "loteria-start");

  await button(tv, "Cantar aquí").click();
  await button(ana, "Next card").tap();
  const { view, setup } = await until(async () => {
    const snapshot = await table.snapshot();
    return snapshot.view.called.length === 1 && snapshot;
  });
  const first = setup.options.deck[view.called[0] - 1];
  await showing(tv, view.called[0]);
  assert.deepEqual(await heard(tv), [`es-MX ${first.clue}`, `es-MX ${first.name}`]);

  await shout(ben).tap();
  await ben.getByText("De retour dans 200 cartes").waitFor();
  assert.ok(await shout(ben).isDisabled());

  const called = await callToALine(table, [before.ana]);
  const eva = await joinByHand(await app.phone(), table.code, "Eva");
  before.eva = await cardsOn(eva);
  assert.equal(new Set(Object.values(before).map((cards) => String(cards.toSorted()))).size, 3);

  await showing(ana, called.at(-1));
  for (const card of lineOf(before.ana, called)) await cell(ana, card).tap();
  await until(async () => (await table.snapshot(0)).private.ready);
  await ana.reload();
  await ana.locator(".loteria-shout.ready").waitFor();
  for (const [name, page] of Object.entries({ ana, ben, tv })) {
    await assertNoScroll(page);
    await screenshot(page, `loteria-play-${name}`);
  }
  await assertAccessible(ana);
  await assertAccessible(tv);

  await shout(ana).tap();
  await (await result(tv)).getByRole("img", { name: /^Tabla ganadora/ }).waitFor();
  assert.deepEqual((await table.snapshot()).winners, [0]);
  await (await result(eva)).getByRole("switch", { name: "New tabla next round" }).tap();
  await eva.getByRole("switch", { name: "New tabla next round", checked: true }).waitFor();
  await assertAccessible(eva);
  await screenshot(eva, "loteria-result");
  await screenshot(tv, "loteria-result-tv");

  await Promise.all([result(ana), result(ben)]);
  await table.start();
  for (const page of [ana, ben, eva]) await phase(page, "playing");
  assert.deepEqual(await cardsOn(ana), before.ana);
  assert.deepEqual(await cardsOn(ben), before.ben);
  assert.notDeepEqual(await cardsOn(eva), before.eva);
});

test("the host pauses and sets the pace, and four tablas fit", async (t) => {
  const app = await launch(t);
  const options = { rules: "fiesta", tablas_each: 4, pace: 600, voice: "fr-FR" };
  const table = await app.table({ game: "loteria", players: ["Ana"], options });
  const ana = await app.phone();
  await withVoices(ana);
  await table.sit(ana, 0);
  await table.start();
  assert.equal((await cardsOn(ana)).length, 64);
  await button(ana, "Pause").tap();
  await until(async () => (await table.snapshot()).settings.paused);
  await button(ana, "Lotería settings").tap();
  await button(ana, "3").tap();
  await until(async () => (await table.snapshot()).settings.pace === 3);
  await assertAccessible(ana);
  await screenshot(ana, "loteria-settings");
  await button(ana.getByRole("dialog"), "Close").tap();
  await button(ana.locator(".loteria"), "Resume").tap();
  const [said] = await heard(ana);
  assert.match(said, /^fr-FR L/);
  await assertNoScroll(ana);
  await screenshot(ana, "loteria-four");
});

test("a word and its meaning in another script each get a voice that can read them", async (t) => {
  const app = await launch(t);
  const deck = Array.from({ length: 16 }, (_, i) => ({ name: `word ${i}`, clue: "كلمة" }));
  const table = await app.table({ game: "loteria", players: ["Ana"], options: { deck, pace: 0, voice: "ar" } });
  const ana = await app.phone();
  await withVoices(ana);
  await table.sit(ana, 0);
  await table.start();
  await button(ana, "Next card").tap();
  assert.match(String(await heard(ana)), /^ar-EG كلمة,en-US word \d+$/);
});

test("a host who chose to call by hand starts the clock in mid-game, and stops it again", async (t) => {
  const app = await launch(t);
  const table = await app.table({ game: "loteria", players: ["Ana"], seatless: true });
  const host = await table.hostOn(await app.laptop());
  await button(host, "By hand").click();
  await until(async () => (await table.snapshot()).setup.options.pace === 0);
  assert.equal((await table.start()).deadline_ms, null);
  await button(host, "Lotería settings").click();
  await button(host.getByRole("dialog"), "3").click();
  await until(async () => (await table.snapshot()).view.called.length > 0);
  await button(host, "By hand").click();
  await until(async () => (await table.snapshot()).deadline_ms === null);
});

test("a parent holds a child's tabla, whose beans place themselves, and calls from a real deck", async (t) => {
  const app = await launch(t);
  const tablas = [[range(1, 16)], [[...range(1, 4), ...range(30, 12)]]];
  const options = { rules: "fiesta", chance: "typed", race_ms: 0, tablas };
  const table = await app.table({ game: "loteria", players: ["Ana", "Nico"], shared: true, options });
  const phone = await table.sit(await app.phone(), 0);
  const tv = await table.watch(await app.laptop({ colorScheme: "dark" }));
  await phone.getByRole("switch", { name: "Place Nico’s beans automatically" }).tap();
  await screenshot(phone, "loteria-lobby", { fullPage: true });
  await table.start();

  await button(phone, "Enter a card").tap();
  await phone.getByLabel("Name or number").fill("catrin");
  await assertAccessible(phone);
  await screenshot(phone, "loteria-typed");
  await button(phone.getByRole("dialog"), /^El catrín/).tap();
  for (const card of [1, 2, 3]) await table.move(undefined, `call ${card}`);
  await until(async () => (await table.snapshot(1)).private.ready);
  assert.deepEqual((await table.snapshot(0)).private.beans, []);
  await assertNoScroll(phone);
  await screenshot(phone, "loteria-child");

  await shout(phone).filter({ hasText: "Nico" }).tap();
  await tv.locator(".loteria-celebration").getByText("Nico").waitFor();
  assert.deepEqual((await table.snapshot()).scores, [0, 1]);
  await screenshot(phone, "loteria-won");
  await screenshot(tv, "loteria-won-tv");
  await assertAccessible(tv);

  await button(phone, /^Cards so far/).tap();
  await phone.getByRole("dialog").waitFor();
  assert.equal(await phone.locator(".loteria-sheet > li").count(), 4);
  await screenshot(phone, "loteria-so-far");
});

test("under clues a guess is pencilled in, and becomes a bean at the reveal; long names fit", async (t) => {
  const app = await launch(t);
  const deck = range(1, 12).map((n) => ({ name: String(7 * n), clue: `7 × ${n}` }));
  deck[0].name = "Supercalifragilisticoespialidoso";
  deck[1].name = "The number of days in a <b>fortnight</b>, or of lines in a sonnet";
  deck[2].name = "una frase muy larga ".repeat(5).trim();
  deck[3].name = "猫と犬と鳥";
  deck[4] = { ...deck[4], name: "WWW MMM", picture: "art:4" };
  deck[5].name = "Donaudampfschifffahrtsgesellschaft";
  const options = { chance: "typed", clues: true, side: 3, deck, tablas: [[range(1, 9)]] };
  const table = await app.table({ game: "loteria", players: ["Ana"], seatless: true, options });
  const ana = await table.sit(await app.phone(), 0);
  const tv = await table.hostOn(await app.laptop());
  await table.start();

  await table.move(undefined, "call 8");
  await ana.locator(".loteria-current").getByText("7 × 8").waitFor();
  await cell(ana, 7).tap();
  await cell(ana, 8).tap();
  await button(ana, "56, your guess").waitFor();
  await until(async () => (await table.snapshot(0)).private.answer?.card === 8);
  const seen = await table.snapshot(0);
  assert.deepEqual([seen.view.called, seen.private.beans, seen.moves], [[], [], []]);
  assert.doesNotMatch(JSON.stringify(seen.setup), /×/);
  assert.doesNotMatch(await tv.locator(".loteria").innerText(), /56/);
  await assertAccessible(ana);
  await screenshot(ana, "loteria-clue");
  await screenshot(tv, "loteria-clue-tv");

  await button(tv, "Reveal").click();
  await beanOn(ana, 8).waitFor();
  assert.equal(await beanOn(ana, 7).count(), 0);

  await table.move(undefined, "call 2");
  await table.move(undefined, "reveal");
  await ana.locator(".loteria-title").getByText(deck[1].name).waitFor();
  await assertNoScroll(ana);
  const spilling = await ana
    .locator(".deck-face, .deck-face-name, .loteria-fitted")
    .evaluateAll((boxes) =>
      boxes
        .filter((box) => box.scrollWidth > box.clientWidth + 2 || box.scrollHeight > box.clientHeight + 6)
        .map((box) => box.textContent),
    );
  await screenshot(ana, "loteria-long-names");
  assert.deepEqual(spilling, []);
  const tooLarge = (names) =>
    names
      .filter(
        (name) => name.offsetHeight > name.parentNode.clientHeight || name.offsetWidth > name.parentNode.clientWidth,
      )
      .map((name) => name.textContent);
  assert.deepEqual(await ana.locator(".deck-face-name > span").evaluateAll(tooLarge), []);
});
