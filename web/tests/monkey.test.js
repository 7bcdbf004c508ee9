// A clumsy player at each game and scorekeeper. SOBREMESA_MONKEY chooses the seeds: "7", or a range such as "2-20".
// A seed fixes the monkey's choices but not the server's dice, so a failure also prints all that the monkey did.
import assert from "node:assert/strict";
import { test } from "node:test";
import { button, launch, phase, result, screenshot } from "./helpers/index.js";
import { Monkey } from "./monkey/monkey.js";
import { openRelay } from "./monkey/relay.js";
import { watchTraffic } from "./monkey/traffic.js";
import {
  assertCallsDrawn,
  assertMovesRecorded,
  assertNoSecondMove,
  assertPawnsDrawn,
  assertResultAgrees,
  assertScoresDrawn,
  replayRecord,
} from "./monkey/verdict.js";

const [firstSeed, lastSeed = firstSeed] = (process.env.SOBREMESA_MONKEY ?? "1").split("-").map(Number);
assert.ok(firstSeed <= lastSeed, 'SOBREMESA_MONKEY is a seed or a range, such as "7" or "2-20"');
const mostExtraTaps = 200;
const leastDoubleTappedMoves = 2;

const board = {
  size: 30,
  columns: 6,
  jumps: [
    [3, 14],
    [17, 5],
  ],
};
const snakes = { game: "snakes", options: { board, finish: "over" }, assertDrawn: assertPawnsDrawn };
const deck = [..."ABCDEFGHIJKL"].map((name) => ({ name }));
const deal = [
  ["r1 r2 g5", "b3 b7 p2"],
  ["o8 o9 y2", "y1 g3 p5"],
];

// The games are short, so that many end. One phone holds both seats, so a second tap always has somebody to play for.
const tables = {
  Snakes: snakes,
  "Snakes' scorekeeper": { ...snakes, scorekeeper: true },
  Lotería: { game: "loteria", options: { deck, side: 3, pace: 0, race_ms: 500 }, assertDrawn: assertCallsDrawn },
  "Cul de chouette": { game: "chouette", options: { goal: 100 } },
  "Cul de chouette's scorekeeper": { game: "chouette", options: { goal: 100 }, scorekeeper: true },
  Climb: { game: "climb", options: { chance: "typed", goal: 3, deal } },
};

async function seatMonkey(t, app, table, seed) {
  const relay = await openRelay(t, app.server.port);
  const page = await app.phone({ origin: relay.origin });
  const traffic = await watchTraffic(page);
  await table.hostOn(page);
  // Coming from the home page gives Back somewhere to go.
  await page.goto("");
  await page.locator(`a[href$="t/${table.code}"]`).tap();
  await phase(page, "lobby");
  return new Monkey({ page, relay, traffic, seed, screen: await page.context().newCDPSession(page) });
}

async function closeDialogs(page) {
  for (let open = await page.locator("dialog[open]").count(); open > 0; open--) await page.keyboard.press("Escape");
}

async function showResult(page) {
  await phase(page, "over");
  await closeDialogs(page);
  if (await page.locator(".to-result").isVisible()) await page.locator(".to-result").tap();
  return result(page);
}

async function doubleTapOn(monkey, name) {
  const target = button(monkey.page, name);
  await target.tap({ trial: true });
  const { x, y, width, height } = await target.boundingBox();
  await monkey.doubleTap({ name, x: x + width / 2, y: y + height / 2 });
}

async function play(t, app, { assertDrawn = assertScoresDrawn, ...setup }, seed) {
  const table = await app.table({ ...setup, players: ["Ana", "Ben"], shared: true });
  await table.control("settings", { stand_in: 0, speed: 400 });
  const monkey = await seatMonkey(t, app, table, seed);
  const { page, traffic } = monkey;
  const isOver = async () => (await table.snapshot()).phase === "over";
  const isMade = ({ move, answer }) => move && answer === "ack";
  const doubleTappedMoves = () => monkey.doubleTaps.filter(({ first }) => first.some(isMade)).length;
  let earlierRequests = 0;
  let lines = 0;

  async function judgeRound() {
    await showResult(page);
    const record = await replayRecord(page);
    assertNoSecondMove(monkey.doubleTaps);
    assertMovesRecorded([...traffic.requests.values()].slice(earlierRequests), record);
    await assertResultAgrees(page, record);
    await button(page, "See the table").tap();
    await assertDrawn(page.locator(".stage"), record);
    earlierRequests = traffic.requests.size;
    lines += record.lines.length;
    monkey.trail.push(`the record's ${record.lines.length} lines agree`);
  }

  async function nextRound() {
    await judgeRound();
    await showResult(page);
    await doubleTapOn(monkey, "Play again");
  }

  try {
    await doubleTapOn(monkey, "Start");
    for (const act of [...monkey.deal(), ...monkey.deal()]) {
      if (await isOver()) await nextRound();
      await act();
    }
    for (let extra = 0; doubleTappedMoves() < leastDoubleTappedMoves; extra++) {
      // A monkey that finds nothing to press, or whose taps are not traced, would pass every other check.
      assert.ok(extra < mostExtraTaps, "the monkey double-taps too few moves");
      if (await isOver()) await nextRound();
      // A double tap on a card picks it and puts it back, so single taps are needed too.
      if (extra % 3 === 2) await monkey.tap();
      else await monkey.doubleTap();
    }
    await table.control("abandon").catch((refusal) => assert.equal(refusal.code, "game_over"));
    await judgeRound();
    t.diagnostic(`${monkey.doubleTaps.length} double taps, ${lines} lines`);
  } catch (error) {
    t.diagnostic(monkey.trail.join("; "));
    await screenshot(page, `monkey-${seed}`);
    throw error;
  }
}

for (let seed = firstSeed; seed <= lastSeed; seed++) {
  // A monkey spends most of its time waiting between taps.
  test(`after a monkey with seed ${seed}, the page agrees with the record`, { concurrency: true }, async (t) => {
    const app = await launch(t);
    await Promise.all(
      Object.entries(tables).map(([name, setup]) => t.test(name, (t) => play(t, app, setup, `${seed} ${name}`))),
    );
  });
}
