// The boards that this device keeps, and the edits that can be made to one.
import { keep, stored } from "../../../kit";
import type { Board, Jump } from "../types";

export interface Design {
  name: string;
  board: Board;
}

const savedKey = "snakes.boards";
export const savedDesigns = stored<Design[]>(savedKey, []);

export const longestName = 60;

export const keptAs = (name: string): Design | undefined => savedDesigns.value.find((design) => design.name === name);

/** The design's name or, if another kept board has that, the same with the first free number: "My board 2". */
export function freeName({ name, board }: Design): string {
  const isFree = (candidate: string) => sameBoard(keptAs(candidate)?.board ?? board, board);
  const stem = name.replace(/ \d+$/, "").slice(0, longestName - 5);
  let candidate = name;
  for (let number = 2; !isFree(candidate); number++) candidate = `${stem} ${number}`;
  return candidate;
}

export function forget(name: string): void {
  savedDesigns.value = savedDesigns.value.filter((design) => design.name !== name);
}

/** False if the browser will forget it. */
export function save(design: Design): boolean {
  const others = savedDesigns.value.filter(({ name }) => name !== design.name);
  savedDesigns.value = [...others, design].sort((a, b) => a.name.localeCompare(b.name));
  return keep(savedKey, savedDesigns.value);
}

/** Brings a removed board back, beside any that has taken its name since. */
export const restore = (design: Design): boolean => save({ ...design, name: freeName(design) });

export const maxSize = 10_000;

const fingerprint = ({ size, columns, first, jumps }: Board) =>
  String([size, columns, first, jumps.toSorted(([a], [b]) => a - b)]);

export const sameBoard = (a: Board, b: Board): boolean => fingerprint(a) === fingerprint(b);

export const without = (board: Board, from: number): Board => ({
  ...board,
  jumps: board.jumps.filter(([start]) => start !== from),
});

/** Lays a jump, in the place of `old` if given. It is null if that cannot be drawn. The server judges the rest. */
export function withJump(board: Board, jump: Jump, old?: Jump): Board | null {
  const { jumps } = old ? without(board, old[0]) : board;
  if (!fits(board, jump) || jumps.some(([from]) => from === jump[0])) return null;
  return { ...board, jumps: old ? board.jumps.map((other) => (other[0] === old[0] ? jump : other)) : [...jumps, jump] };
}

const fits = ({ first, size }: Board, [from, to]: Jump) =>
  from !== to && from < size && [from, to].every((end) => Number.isInteger(end) && end >= first && end <= size);

/** Changes a board's measures, and drops the jumps that no longer fit. */
export function resized(board: Board, measures: Partial<Board>): Board {
  const next = { ...board, ...measures };
  return { ...next, jumps: next.jumps.filter((jump) => fits(next, jump)) };
}
