import type { Outcome, Table } from "../kit";

/** For a page that cannot tell a shout from another move. */
export const moveOrShout = (table: Table, move: string, seat?: number): Outcome =>
  table.snapshot.race === null ? table.move(move, { seat }) : table.shout(move, { seat });
