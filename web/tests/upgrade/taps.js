// Plays each game by tapping its pages, which may be an earlier release's. `phones` are by seat.
import { button, until } from "../helpers/index.js";
import { drawnHand } from "./tables.js";

/** Waits until a tap has changed the table. */
async function tap(table, target, seat) {
  const state = async () => {
    const { seq, private: own } = await table.snapshot(seat);
    return JSON.stringify([seq, own]);
  };
  const before = await state();
  await target.tap();
  await until(async () => (await state()) !== before, "a tap to reach the table");
}

function snakes(table, phones, { waiting: [seat] }) {
  return tap(table, button(phones[seat], /^Roll/));
}

async function loteria(table, phones) {
  for (const [seat, phone] of phones.entries()) {
    const { moves, private: own } = await table.snapshot(seat);
    if (own.ready) return tap(table, phone.locator(".loteria-shout.ready"));
    const card = moves.find((move) => move.startsWith("mark"))?.split(" ")[1];
    if (card) return tap(table, phone.locator(`.loteria-cell[data-card="${card}"]`), seat);
  }
  return tap(table, button(phones[0], "Next card"));
}

function cryFor(dice) {
  const [low, middle, high] = dice.toSorted();
  if (low === middle && low + middle === high) return "Caillou";
  return middle === low + 1 && high === middle + 1 ? "Grelotte" : undefined;
}

async function chouette(table, phones, { waiting: [seat] }) {
  await tap(table, button(phones[seat], "Throw"));
  const cry = cryFor((await table.snapshot()).view.dice);
  if (cry) await button(phones[seat], cry).tap();
  await until(async () => (await table.snapshot()).race === null);
}

async function climb(table, phones, { waiting: [seat], seq }) {
  const phone = phones[seat];
  const { moves, private: own, seq: now } = await table.snapshot(seat);
  // The page makes a lone take by itself.
  if (now !== seq || (moves.length === 1 && moves[0].startsWith("take"))) {
    return until(async () => (await table.snapshot()).seq !== seq);
  }
  await until(async () => String((await drawnHand(phone)).sort()) === String(own.hand.toSorted()), "the hand");
  const [verb, ...cards] = moves.toSorted((a, b) => b.length - a.length)[0].split(" ");
  if (verb === "take") return tap(table, phone.locator(`.climb-takes [data-card="${cards[0]}"]`));
  if (verb === "pass") return tap(table, button(phone, "Pass"));
  await phone.locator(".climb-playable").first().waitFor();
  for (const card of cards) await phone.locator(`.climb-hand button:has([data-card="${card}"])`).tap();
  return tap(table, phone.locator(".climb-actions .primary"));
}

const turns = { snakes, loteria, chouette, climb };
const longestGame = 300;

/** Plays so many turns, or to the end. */
export async function play(table, phones, count = longestGame) {
  for (let turn = 0; turn < count; turn++) {
    const snapshot = await table.snapshot();
    if (snapshot.phase === "over") return;
    await turns[snapshot.game](table, phones, snapshot);
  }
}
