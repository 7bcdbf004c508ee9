// What the server sends. docs/api.md gives the meaning of each key.

export type Options = Record<string, unknown>;

export interface Player {
  seat: number;
  name: string;
  /** Stays the same while seats rotate. */
  id: number;
  wins: number;
  bot?: string;
  host?: boolean;
  online?: boolean;
  offline?: boolean;
  stand_in?: boolean;
  removed?: boolean;
  fresh?: boolean;
  next?: boolean;
  left?: boolean;
  newcomer?: boolean;
}

/** Whether a person who plays on a device is not connected. */
export const isAway = ({ bot, offline, online, removed }: Player): boolean => !bot && !offline && !online && !removed;

export interface Settings {
  locked: boolean;
  paused: boolean;
  scorekeeper: boolean;
  timer: number;
  stand_in: number;
  pace: number;
  speed: number;
}

interface Setup<O = Options> {
  options: O & { rules?: string; chance: "seeded" | "typed" };
  given: string[];
  min_seats: number;
  max_seats: number;
  joinable: boolean;
  commitment: string;
  seed?: string;
  next_commitment?: string;
}

/** One of the seats that this device plays. */
export interface Held<Private = unknown> {
  seat: number;
  moves: string[];
  private: Private | null;
}

export interface TableEvent {
  type: string;
  seq: number;
  /** The server's English wording. */
  text?: string;
  /** The `seq` of the undo that took it back. */
  undone?: number;
}

export interface Snapshot<View = unknown, Private = unknown, O = Options> {
  code: string;
  game: string;
  phase: "lobby" | "playing" | "over";
  round: number;
  setup: Setup<O>;
  seq: number;
  /** In order of seat. */
  players: Player[];
  settings: Settings;
  host_online: boolean;
  host_away: boolean;
  owner: boolean;
  seat: number | null;
  moves: string[];
  private: Private | null;
  held: Held<Private>[];
  host: boolean;
  waiting: number[];
  race: number | null;
  deadline_ms: number | null;
  hold: { seat: number; ms: number } | null;
  scores: number[];
  ranks: number[];
  winners: number[];
  lines: number;
  /** Null in the lobby. */
  view: View;
  events: TableEvent[];
  fault: string | null;
}

/** Why the server said no. The code is `offline` when it could not be reached. */
export interface Refusal {
  code: string;
  message: string;
  details?: unknown;
}
