// Holds a page, and what it sent, against the record as the real binary replays it.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual, promisify } from "node:util";
import { closeDialog } from "../helpers/frame.js";
import { button, result, until } from "../helpers/index.js";
import { repository } from "../helpers/server.js";
import { isShout } from "./traffic.js";

const binary =
  process.env.SOBREMESA_BIN ?? join(repository, "bin", process.platform === "win32" ? "sobremesa.exe" : "sobremesa");
const replay = async (...args) => (await promisify(execFile)(binary, ["replay", ...args])).stdout;

/** Has the page check the finished game, downloads its record, and replays it. */
export async function replayRecord(page) {
  await button(await result(page), "Check this game").tap();
  const verdict = page.getByRole("dialog").locator(".verdict");
  assert.equal(await verdict.getAttribute("class"), "verdict", await verdict.innerText());
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download the record").tap()]);
  await closeDialog(page);
  const file = await download.path();
  const [header, ...lines] = readFileSync(file, "utf8").trim().split("\n").map(JSON.parse);
  return { header, lines, ...JSON.parse(await replay("--json", file)) };
}

const numbersIn = (text) => (text.replaceAll("−", "-").match(/-?\d+/g) ?? []).map(Number);

/** The page has a few seconds to catch up, so that a difference is reported and not a timeout. */
async function assertBecomes(read, wanted, what) {
  await until(async () => isDeepStrictEqual(await read(), wanted), what, 10_000).catch(() => {});
  assert.deepEqual(await read(), wanted, what);
}

export async function assertResultAgrees(page, { header, scores, ranks }) {
  const shown = async () => {
    const rows = await page
      .locator(".ranks tbody tr")
      .evaluateAll((rows) => rows.map(({ cells }) => [...cells].map((cell) => cell.textContent.trim())));
    // A score of nothing may be put in words.
    return Object.fromEntries(
      rows.map(([rank, name, score]) => [name, { rank: numbersIn(rank)[0], score: numbersIn(score)[0] ?? 0 }]),
    );
  };
  const wanted = Object.fromEntries(
    header.players.map((name, seat) => [name, { rank: ranks[seat], score: scores[seat] }]),
  );
  await assertBecomes(shown, wanted);
}

/** The game's own drawing lists each player with their score. */
export async function assertScoresDrawn(stage, { header, scores }) {
  for (const [seat, name] of header.players.entries()) {
    const entry = stage.getByRole("listitem").filter({ hasText: name }).first();
    const shows = async () => numbersIn(await entry.innerText()).includes(scores[seat]);
    await assertBecomes(shows, true, `the table does not show ${name} with ${scores[seat]}`);
  }
}

export async function assertPawnsDrawn(stage, { scores }) {
  const squares = () =>
    stage.locator(".snakes-pawn").evaluateAll((pawns) => pawns.map(({ dataset }) => Number(dataset.square)).sort());
  await assertBecomes(squares, scores.toSorted());
}

/** Lotería's drawing counts the cards that were called. */
export async function assertCallsDrawn(stage, { header, lines }) {
  const count = `${lines.filter(({ move }) => move?.startsWith("call")).length}/${header.options.deck.length}`;
  const shown = async () => (await stage.innerText()).match(/\d+\/\d+/g)?.includes(count);
  await assertBecomes(shown, true, `the table does not show ${count} cards`);
}

/** Each move that the server confirmed is in the record once. One whose answer was lost for good may be there or not. */
export function assertMovesRecorded(requests, { lines }) {
  const moves = requests.filter((request) => "move" in request && !isShout(request));
  const recorded = lines.filter((line) => "move" in line);
  for (const text of new Set([...moves, ...recorded].map(({ move }) => move))) {
    const sent = moves.filter(({ move }) => move === text);
    const least = sent.filter(({ answer }) => answer === "ack").length;
    const most = sent.filter(({ answer }) => answer !== "error").length;
    const found = recorded.filter(({ move }) => move === text).length;
    assert.ok(found >= least && found <= most, `"${text}" is recorded ${found} times, not ${least} to ${most}`);
  }
}

/** A second tap may only finish what the first began on the same key, as with two equal dice, or be a first shout. */
export function assertNoSecondMove(doubleTaps) {
  const made = (requests) => requests.filter(({ answer }) => answer === "ack");
  for (const { name, first, second, sameControl } of doubleTaps) {
    if (made(second).length === 0 || (sameControl && made(first).length === 0)) continue;
    if (second.every(isShout) && !first.some(isShout)) continue;
    assert.fail(`a double tap on "${name}" sent ${JSON.stringify(first)}, and then ${JSON.stringify(second)}`);
  }
}
