import { Button, Die, SeatMark } from "../../kit";
import type { Game, Props } from "./types";

export function MiniDice({ dice }: { dice: number[] }) {
  return (
    <span class="chouette-mini">
      {dice.map((value, position) => (
        <Die key={position} value={value || null} />
      ))}
    </span>
  );
}

/** Sits on a die that has not been thrown yet. */
export function Owl() {
  return (
    <svg class="chouette-owl" viewBox="0 0 60 60" aria-hidden="true">
      <path d="m13 10 10 5q7-2 14 0l10-5q1 6-1 10c5 14 0 28-16 28S9 34 14 20q-2-4-1-10z" fill="#a9622f" />
      <path d="M23 27h.01M37 27h.01" stroke="#fffdf8" stroke-width="13" stroke-linecap="round" />
      <path d="M24 27h.01M36 27h.01" stroke="#33201a" stroke-width="5.5" stroke-linecap="round" />
      <path d="M27 33h6l-3 7z" fill="#f6b93b" />
    </svg>
  );
}

/** A grelottine is a little bell. */
export function Bell() {
  return (
    <svg class="chouette-token" viewBox="0 0 24 24" aria-hidden="true">
      <circle cx="12" cy="4.5" r="2.7" fill="none" />
      <circle cx="12" cy="14" r="8.5" fill="#f6b93b" />
      <path d="M3.8 12h16.4M12 17v5" />
      <circle cx="12" cy="16.5" r="1" />
    </svg>
  );
}

/** A civet is a pot of stew. */
export function Pot() {
  return (
    <svg class="chouette-token" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M4 11h16v6a5 5 0 0 1-5 5H9a5 5 0 0 1-5-5zM4 11q8-9 16 0" fill="#e8794a" />
      <path d="M1 13h3M20 13h3M12 3v3" />
    </svg>
  );
}

export function Who({ table, seat }: Props & { seat: number }) {
  return (
    <>
      <SeatMark look={table.look(seat)} />
      <bdi class="chouette-name">{table.name(seat)}</bdi>
    </>
  );
}

interface PickerProps extends Props {
  label: string;
  seats: number[];
  /** With this, the buttons stay pressed. */
  chosen?: number[];
  onPick(seat: number): unknown;
}

/** A button for each of some players. */
export function Picker({ table, label, seats, chosen, onPick }: PickerProps) {
  const columns = seats.length > 9 ? 4 : seats.length > 4 || seats.length === 3 ? 3 : 2;
  return (
    <fieldset class="chouette-picker" aria-label={label} data-columns={columns}>
      {seats.map((seat) => (
        <Button key={seat} aria-pressed={chosen?.includes(seat)} onClick={() => onPick(seat)}>
          <Who table={table} seat={seat} />
        </Button>
      ))}
    </fieldset>
  );
}

export const seatsIn = (table: Game): number[] =>
  table.snapshot.view.players.flatMap(({ out }, seat) => (out ? [] : [seat]));

/** The first of this device's seats that the game waits for. */
export const awaited = (table: Game) => table.seats.find(({ seat }) => table.snapshot.waiting.includes(seat));

/** What follows a verb in each listed move that has it. */
export const argumentsOf = (moves: string[], verb: string): string[][] =>
  moves.filter((move) => move.startsWith(`${verb} `)).map((move) => move.split(" ").slice(1));
