// The server's types, and what the drawing reads from them.
import type { Player, Snapshot, Table } from "../../kit";
import type { Board, Jump, Options, Roll, View } from "./generated";

export type * from "./generated";

export type SnakesTable = Table<View, null, Options>;

export const squareCount = ({ size, first }: Board): number => size - first + 1;

export const isLadder = ([from, to]: Jump): boolean => to > from;

export const isRoll = (event: { type: string }): event is Roll => event.type === "roll";

/** The recent rolls of this game that have not been undone, oldest first. */
export function standingRolls(events: { type: string }[]): Roll[] {
  const started = events.findLastIndex(({ type }) => type === "table.started");
  return events
    .slice(started + 1)
    .filter(isRoll)
    .filter(({ undone }) => undone === undefined);
}

const isBot = (player?: Player) => Boolean(player?.bot || player?.stand_in || player?.removed);

/** Bots would at once replay what was taken back, so undo reaches through their rolls to a person's. */
export function linesToUndo({ events, players }: Pick<Snapshot, "events" | "players">): number {
  const rolls = standingRolls(events);
  const byPerson = rolls.findLastIndex(({ seat }) => !isBot(players[seat]));
  return byPerson < 0 ? 1 : rolls.length - byPerson;
}

export const totalOf = (roll: Roll): number => roll.dice.reduce((sum, face) => sum + face, 0);

/** The snakes and ladders that a roll took, in order. */
export const jumpsOf = ({ via = [], to }: Roll): Jump[] => via.map((from, i) => [from, via[i + 1] ?? to]);
