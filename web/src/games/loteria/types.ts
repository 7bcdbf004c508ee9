import type { Table } from "../../kit";
import type { Options, Pattern, Private, View } from "./generated";

export type * from "./generated";

export type PatternName = Exclude<Pattern, number[]>;
export type Game = Table<View, Private, Options>;
export type Lobby = Table<null, null, Options>;
