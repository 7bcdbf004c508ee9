import { stored } from "../../../kit";
import type { Game } from "../types";

/** A card that a player has pencilled in for a clue. Only this browser knows of it. */
interface Guess {
  code: string;
  round: number;
  seat: number;
  /** The clue, and how many cards had been called before it. */
  clue: string;
  called: number;
  card: number;
}

const mostKept = 50;
const guesses = stored<Guess[]>("loteria.guesses", []);

function guessOf({ snapshot }: Game, seat: number): Guess | undefined {
  return guesses.value.find(
    (guess) => guess.code === snapshot.code && guess.round === snapshot.round && guess.seat === seat,
  );
}

/** The seat's guess at the clue that is up. */
export function pencilledBy(table: Game, seat: number): number | undefined {
  const { riddle, clue, called } = table.snapshot.view;
  const guess = guessOf(table, seat);
  return riddle && guess?.clue === clue && guess.called === called.length ? guess.card : undefined;
}

/** Replaces the seat's guess, or with no card rubs it out. */
export function pencil(table: Game, seat: number, card?: number): void {
  const { code, round, view } = table.snapshot;
  const old = guessOf(table, seat);
  const others = guesses.value.filter((guess) => guess !== old).slice(-mostKept);
  guesses.value = card ? [...others, { code, round, seat, clue: view.clue, called: view.called.length, card }] : others;
}

/** Forgets a guess whose card has been revealed, even while this page was away, and returns that card if it was right. */
export function takeRightGuess(table: Game, seat: number): number | undefined {
  const guess = guessOf(table, seat);
  const revealed = guess && table.snapshot.view.called[guess.called];
  if (!guess || !revealed) return undefined;
  pencil(table, seat);
  return revealed === guess.card ? revealed : undefined;
}
