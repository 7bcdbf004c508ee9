// What the server sends. docs/games/loteria.md gives the meaning of each key.
import type { Table } from "../../kit";
import type { Card } from "./art";

export type PatternName = "line" | "corners" | "center" | "square" | "full";
export type Pattern = PatternName | number[];

export interface Options {
  patterns: Pattern[];
  prizes: "one" | "each";
  ties: "fastest" | "share";
  race_ms: number;
  side: number;
  places: number;
  pace: number;
  clues: boolean;
  deck: Card[];
  paper: string;
  voice: string;
}

export interface Win {
  seat: number;
  call: number;
  tabla: number[];
  pattern: Pattern;
  cells: number[];
  paper?: number;
}

export interface Prize {
  patterns: Pattern[];
  open: boolean;
  winners: number;
  wins: Win[];
}

export type Reason = "no_pattern" | "no_beans" | "not_latest" | "prize_gone";

export interface Checked {
  number: number;
  tabla: number[];
  prizes: number[];
  cells: number[];
  seat: number | null;
  given: { prize: number; seat: number; call: number; pattern: Pattern; cells: number[] }[];
  reason?: Reason;
  gone: number[];
  nearest: { pattern: Pattern; cells: number[]; missing: number[] } | null;
}

export interface Paper {
  count: number;
  stopped: boolean;
  closing: boolean;
  checked: Checked | null;
}

export interface View {
  called: number[];
  left: number;
  clue: string;
  riddle: boolean;
  prizes: Prize[];
  paper: Paper | null;
}

export interface Private {
  tablas: number[][];
  beans: number[];
  ready: boolean;
  out: number;
  won: number[];
}

export interface Events {
  called: { card: number; name: string; call: number };
  clue: { clue: string };
  won: { seats: number[]; prize: number; patterns: Pattern[]; paper?: number };
  false_claim: { seats: number[]; reasons: Reason[]; prizes: number[][] };
  late_claim: { seats: number[]; prizes: number[][] };
  stopped: object;
  checked: { paper: number; wins: boolean; reason?: Reason; seats?: number[] };
  unchecked: { paper: number };
  revoked: { seat: number; prize: number; pattern: Pattern; paper: number };
  continued: object;
}

export type GameEvent = { [Type in keyof Events]: Events[Type] & { type: Type; seq: number } }[keyof Events];

export type Game = Table<View, Private, Options>;
export type Lobby = Table<null, null, Options>;
