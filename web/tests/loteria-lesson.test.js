import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible, assertNoScroll, button, launch, phase, result, screenshot, until } from "./helpers/index.js";
import { byRequest, cell, onTablet, seeded, showsClue, vocabulary } from "./helpers/lesson.js";
import { lineOf, pasteList, tablasOf, unfold } from "./helpers/loteria.js";

const range = (from, count) => Array.from({ length: count }, (_, i) => from + i);
const tablets = Number(process.env.SOBREMESA_TABLETS ?? 1);
const tablet = { viewport: { width: 768, height: 1024 } };
const text = (page, words) => page.getByText(words).first().waitFor();

/** Right seven times in ten, wrong twice and silent once. Undefined is no answer. */
function chooseAnswer(random, { tabla, beans }, card) {
  const luck = random();
  if (luck < 0.7) return tabla.includes(card) ? card : 0;
  const wrong = tabla.filter((other) => other !== card && !beans.includes(other));
  return luck < 0.9 ? wrong[Math.floor(random() * wrong.length)] : undefined;
}

/** Has a class answer one clue, and notes in `played` what the report should say of each answer. */
async function answerClue(pupils, card, random, played) {
  const given = pupils.map((pupil) => chooseAnswer(random, pupil, card));
  const answering = [];
  const shouters = [];
  for (const [seat, pupil] of pupils.entries()) {
    const answer = given[seat];
    const has = pupil.tabla.includes(card);
    const right = answer === (has ? card : 0);
    played.push({ seat, card, answer, right, missed: !right && (answer !== undefined || has) });
    if (answer !== undefined) answering.push(pupil.answer(answer, vocabulary[card - 1].clue));
    if (right && has) pupil.beans.push(card);
    if (!pupil.won && lineOf(pupil.tabla, pupil.beans)) shouters.push(pupil);
  }
  await Promise.all(answering);
  return { answered: answering.length, shouters };
}

const count = (answers, key) => answers.filter((answer) => answer[key]).length;

test("a lesson of 28, with wrong answers, has a report that agrees with what was played", async (t) => {
  const app = await launch(t);
  const players = range(1, 28).map((n) => (n === 3 ? "=1+1 <b>Zoë" : `Pupil ${n}`));
  const table = await app.table({
    game: "loteria",
    players,
    seatless: true,
    options: { places: 4, ties: "share", race_ms: 0 },
  });
  const teacher = await table.hostOn(await app.laptop());
  await unfold(teacher);
  await button(teacher, "New deck").click();
  await pasteList(
    teacher,
    vocabulary.map(({ name, clue }) => `${name}; ${clue}`),
  );
  await button(teacher, /^Save/).click();
  await teacher.locator(".deck-sample").waitFor();
  await teacher.getByRole("switch", { name: "Clues only" }).click();
  await teacher.getByRole("switch", { name: "Only a right answer", checked: true }).waitFor();
  await screenshot(teacher, "lesson-lobby");
  const pages = [];
  for (const seat of range(0, tablets)) pages.push(await table.sit(await app.phone(tablet), seat));
  await button(teacher, /^Start/).click();
  await phase(teacher, "playing");

  const pupils = [];
  for (const seat of players.keys()) {
    const [tabla] = (await table.snapshot(seat)).private.tablas;
    pupils.push({ tabla, beans: [], ...(pages[seat] ? onTablet(pages[seat]) : byRequest(table, seat)) });
  }
  const random = seeded(2128);
  const played = [];
  const isOver = async () => (await table.snapshot()).phase === "over";
  for (let clues = 0; clues < 72 && !(await isOver()); clues++) {
    await teacher.locator(".loteria-wide", { hasText: /Next clue|A missed card/ }).click();
    const { clue } = await until(async () => (await table.snapshot()).view.riddle && (await table.snapshot()).view);
    const card = vocabulary.findIndex((word) => word.clue === clue) + 1;
    const { answered, shouters } = await answerClue(pupils, card, random, played);
    await text(teacher, `${answered} of 28 answered`);
    await Promise.all(shouters.map((pupil) => pupil.shout()));
    if (shouters.length > 0) await text(teacher, `${shouters.length} shouted`);
    if (clues === 5) await Promise.all([screenshot(teacher, "lesson-teacher"), screenshot(pages[0], "lesson-tablet")]);
    await button(teacher, "Reveal").click();
    await until(async () => !(await table.snapshot()).view.riddle);
    for (const pupil of shouters) pupil.won = true;
  }
  const { scores, events } = await table.snapshot();
  assert.deepEqual(
    scores,
    pupils.map(({ won }) => (won ? 1 : 0)),
  );
  assert.ok(!events.some(({ type }) => type === "false_claim"));
  t.diagnostic(
    `${played.length / 28} clues, ${count(played, "right")} right answers, ${count(played, "missed")} misses`,
  );

  await screenshot(await result(teacher), "lesson-result");
  await button(teacher, "What was missed").click();
  const report = teacher.getByRole("dialog");
  const rows = async () =>
    (await report.locator(".loteria-report-row").allTextContents()).map((row) => row.split(" right")[0]);
  const figures = (answers) => `${count(answers, "missed")} missed${count(answers, "right")}`;
  const missedCards = vocabulary
    .map((word, i) => ({ ...word, answers: played.filter(({ card }) => card === i + 1) }))
    .filter(({ answers }) => count(answers, "missed") > 0)
    .sort((a, b) => count(b.answers, "missed") - count(a.answers, "missed"));
  await text(report, `28 pupils, ${played.length / 28} clues`);
  assert.deepEqual(
    await rows(),
    missedCards.map(({ name, clue, answers }) => `${name} ${clue}${figures(answers)}`),
  );
  assert.doesNotMatch(await report.innerText(), /Pupil \d/);
  await assertAccessible(teacher);
  await screenshot(teacher, "lesson-report-cards");
  await button(report, "By pupil").click();
  const byPupil = players.map((name, seat) => name + figures(played.filter((answer) => answer.seat === seat)));
  assert.deepEqual((await rows()).sort(), byPupil.sort());
  await report.locator("summary").first().click();
  await assertAccessible(teacher);
  await screenshot(teacher, "lesson-report-pupils");

  const [workbook] = await Promise.all([teacher.waitForEvent("download"), button(report, /^Download/).click()]);
  assert.equal(readFileSync(await workbook.path(), "latin1").slice(0, 2), "PK");
  const get = (path, token) =>
    fetch(`http://127.0.0.1:${app.server.port}/api/v1/tables/${table.code}/rounds/1/${path}`, {
      headers: { Authorization: `Bearer ${token}` },
    });
  const misses = (await (await get("report.csv?sheet=misses", table.host)).text()).trim().split("\n").slice(1);
  const listed = played.filter(({ missed }) => missed).sort((a, b) => a.seat - b.seat);
  assert.deepEqual(
    misses.map((row) => row.split(",").slice(1, 4)),
    listed.map(({ card, answer }) => [
      vocabulary[card - 1].name,
      vocabulary[card - 1].clue,
      vocabulary[answer - 1]?.name ?? "",
    ]),
  );
  assert.ok(!misses.some((row) => row.startsWith("=")));

  assert.equal((await get("report", table.tokens[0])).status, 403);
  assert.match(await (await get("record", table.host)).text(), /"answer \d/);
  assert.doesNotMatch(await (await get("record", table.tokens[0])).text(), /answer/);
  await result(pages[0]);
  assert.equal(await button(pages[0], "What was missed").count(), 0);
  await button(pages[0], "Check this game").tap();
  await text(pages[0], "Chance was not altered");

  await button(report, "Make a deck of the missed cards").click();
  await screenshot(teacher, "lesson-deck");
  await button(report, "Play it now").click();
  await phase(teacher, "lobby");
  const { deck, beans } = (await table.snapshot()).setup.options;
  assert.deepEqual(
    deck.slice(0, missedCards.length).map(({ name }) => name),
    missedCards.map(({ name }) => name),
  );
  assert.equal(beans, "earned");
  await button(teacher, /^Start/).click();
  await phase(teacher, "playing");

  await teacher.goto(`t/${table.code}/book`);
  await button(teacher, "Rounds").click();
  await teacher.locator(".book-round-head").click();
  await button(teacher, "What was missed").click();
  await text(teacher, "is among your decks");
});

test("a pupil who solves the clue wins with it, and a late answer counts for no other clue", async (t) => {
  const app = await launch(t);
  const tablas = [[range(1, 16)], [range(2, 16)]];
  const options = { chance: "typed", beans: "earned", deck: vocabulary, tablas };
  const table = await app.table({ game: "loteria", players: ["Ana", "Beto"], options });
  const ana = await table.sit(await app.phone({ locale: "fr", colorScheme: "dark" }), 0);
  const beto = await table.sit(await app.phone(), 1);
  const host = (...moves) =>
    moves.reduce((before, move) => before.then(() => table.move(undefined, move)), Promise.resolve());
  await table.start();
  for (const card of [2, 3, 4]) {
    await host(`call ${card}`);
    await table.move(1, `answer ${card}`);
    await host("reveal");
  }
  await text(beto, "Right!");

  await host("call 5");
  await showsClue(beto, "bread");
  await button(ana, "Pas sur mon carton").tap();
  await text(ana, "1 réponse sur 2");
  await assertNoScroll(ana);
  await assertAccessible(ana);
  await screenshot(ana, "lesson-host-phone");
  await app.server.kill();
  await cell(beto, 5).tap();
  const address = beto.url();
  await beto.goto("about:blank");
  await app.server.start();
  await host("reveal", "call 20");
  await beto.goto(address);
  await showsClue(beto, "apple");
  await until(() => beto.evaluate(() => !JSON.stringify(localStorage).includes("answer 5")));
  assert.equal((await table.snapshot(1)).private.answer, undefined);
  await cell(beto, 9).tap();
  await until(async () => (await table.snapshot(1)).private.answer);
  await host("reveal");
  await text(beto, "Not this time");
  await assertAccessible(beto);
  await Promise.all([screenshot(beto, "lesson-wrong"), screenshot(ana, "lesson-host-again")]);

  await button(ana, "Une carte manquée").tap();
  await showsClue(beto, "cat");
  await cell(beto, 2).tap();
  await until(async () => (await table.snapshot(1)).private.answer?.card === 2);
  await host("reveal", "again 5");
  await showsClue(beto, "bread");
  await beto.locator(".loteria-shout").tap();
  await text(beto, "Tap your answer first");
  await cell(beto, 5).tap();
  await beto.locator(".loteria-shout.ready").tap();
  await text(beto, "Wait for the reveal");
  await assertNoScroll(beto);
  await screenshot(beto, "lesson-held");
  assert.deepEqual((await table.snapshot(0)).view.called, [2, 3, 4, 5, 20]);
  await button(ana, "Révéler").tap();
  await text(await result(beto), "You win");
  await button(ana, "Voir les erreurs").tap();
  await button(ana, "Faire un jeu des cartes manquées").tap();
  await text(ana, "avec 12 cartes");
  await assertNoScroll(ana, { sideways: true });
  await screenshot(ana, "lesson-report-phone");
});

test("at the paper desk a tabla that needs the clue's card waits for the reveal, and wins", async (t) => {
  const app = await launch(t);
  const paper = "4V802-00010";
  const table = await app.table({ game: "loteria", seatless: true, options: { chance: "typed", clues: true, paper } });
  const teacher = await table.hostOn(await app.phone({ locale: "es" }));
  const tv = await table.watch(await app.tv());
  const row = tablasOf(paper)[0].slice(0, 4);
  await table.start();
  for (const card of row) {
    await table.move(undefined, `call ${card}`);
    if (card !== row[3]) await table.move(undefined, "reveal");
  }
  await button(teacher, "Alguien gritó").tap();
  await teacher.locator(".loteria-form input").fill("1");
  await teacher.keyboard.press("Enter");
  await text(tv, "Not decided yet");
  assert.equal(await tv.locator(".loteria-desk .loteria-tabla, .loteria-verdict.bad").count(), 0);
  await assertNoScroll(teacher);
  await Promise.all([screenshot(teacher, "lesson-desk"), screenshot(tv, "lesson-desk-tv")]);
  await button(teacher, "Revelar").tap();
  await text(tv, "It wins!");
});

test("a deck with no clues, or with too few cards for the class, is refused when it is chosen", async (t) => {
  const app = await launch(t);
  const players = range(1, 28).map((n) => `Pupil ${n}`);
  const table = await app.table({ game: "loteria", players, seatless: true, options: { beans: "earned" } });
  const teacher = await table.hostOn(await app.laptop());
  await teacher.getByRole("combobox", { name: "Deck" }).selectOption({ index: 1 });
  await text(teacher, "has no clue. Give every card one, or switch off “Clues only”.");
  await button(teacher, "New deck").click();
  await pasteList(
    teacher,
    vocabulary.slice(0, 17).map(({ name, clue }) => `${name}; ${clue}`),
  );
  await button(teacher, /^Save/).click();
  await text(teacher, "This deck has 17 cards, and these tablas need at least 18. Add 1, or use 3 rows.");
  await screenshot(teacher, "lesson-too-small");
  assert.equal((await table.snapshot()).setup.options.deck.length, 54);
});
