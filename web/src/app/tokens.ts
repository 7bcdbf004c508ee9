import { keep, recall, stored } from "../kit";
import type { Summary } from "../kit/generated";

export interface Visit extends Partial<Summary> {
  code: string;
  game: string;
  at: number;
}

const mostTables = 30;

export const myName = stored("name", "");

/** The tables at which this browser has a token or was the TV, latest first. */
export const visits = (): Visit[] => recall<Visit[]>("tables", []);

export const tokenFor = (code: string): string | null => recall<string | null>(`token.${code}`, null);

/** Whether people come back to a table: it has a name, or several have played a round there. */
export const isGroup = ({ name, people = 0, rounds = 0 }: Visit): boolean =>
  Boolean(name) || (people > 1 && rounds > 0);

export function rememberTable(code: string, game: string, token: string | null): void {
  const known = visits().find((visit) => visit.code === code);
  const others = visits().filter((visit) => visit.code !== code);
  if (token) keep(`token.${code}`, token);
  keep("tables", [{ ...known, code, game, at: Date.now() }, ...others]);
  // Each kind has room of its own, so that an afternoon against bots does not cost the host of a group their token.
  for (const kind of [others.filter(isGroup), others.filter((visit) => !isGroup(visit))]) {
    for (const old of kind.slice(mostTables)) forgetTable(old.code);
  }
}

/** Adds to what is remembered of a table, if it is remembered at all. */
export function describeTable(code: string, description: Partial<Summary>): void {
  if (!visits().some((visit) => visit.code === code)) return;
  keep(
    "tables",
    visits().map((visit) => (visit.code === code ? { ...visit, ...description } : visit)),
  );
}

/** Whether this browser hosted the table with no seat, as its shared screen. */
export const isBoard = (code: string): boolean => recall(`board.${code}`, false);

export function rememberBoard(code: string, board: boolean): void {
  keep(`board.${code}`, board || null);
}

export function forgetTable(code: string): void {
  keep(`token.${code}`, null);
  keep(`chance.${code}`, null);
  keep(`board.${code}`, null);
  keep(`unsent.${code}`, null);
  keep(
    "tables",
    visits().filter((visit) => visit.code !== code),
  );
}

/** Unguessable text. `crypto.randomUUID` is missing where the page is no secure context. */
export const randomText = (bytes = 16): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** The secret by which a table's book knows this browser again, after it has left and come back. */
export function deviceSecret(): string {
  const secret = recall("device", "") || randomText();
  keep("device", secret);
  return secret;
}
