import type { Table } from "../../kit";
import type { Combination, Options, View } from "./generated";

export type * from "./generated";

/** A combination that a wager can name. */
export type Target = Exclude<Combination, "velute+suite" | "neant">;

export type Game = Table<View, null, Options>;

export interface Props {
  table: Game;
}
