import { keep, recall, stored } from "../kit";

interface Visit {
  code: string;
  game: string;
  at: number;
}

const mostTables = 30;

export const myName = stored("name", "");

/** The tables at which this browser has a token, latest first. */
export const visits = (): Visit[] => recall<Visit[]>("tables", []);

export const tokenFor = (code: string): string | null => recall<string | null>(`token.${code}`, null);

export function rememberTable(code: string, game: string, token: string): void {
  const others = visits().filter((visit) => visit.code !== code);
  for (const old of others.splice(mostTables)) forgetTable(old.code);
  keep(`token.${code}`, token);
  keep("tables", [{ code, game, at: Date.now() }, ...others]);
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
