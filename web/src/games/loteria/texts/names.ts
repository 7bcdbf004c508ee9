import { formatList, formatNumber, type Telling } from "../../../kit";
import type { Pattern, PatternName, Reason } from "../types";

const mostNames = 4;

/** "Ana and Ben", or of a crowd "Ana, Ben, Eva, Dai +26". */
export function winnerNames(seats: number[], table: Pick<Telling, "name">, count = seats.length): string {
  const names = seats.slice(0, mostNames).map((seat) => table.name(seat));
  return count > names.length ? `${names.join(", ")} +${formatNumber(count - names.length)}` : formatList(names);
}

/** Lists patterns in lower case, by the given names. */
export function listPatterns(
  patterns: Pattern[],
  names: Record<PatternName | "own", string>,
  type?: "disjunction",
): string {
  const words = patterns.map((pattern) => names[Array.isArray(pattern) ? "own" : pattern].toLowerCase());
  return formatList([...new Set(words)], type);
}

/** The different reasons of an event's false claims, by the given words. */
export const listReasons = (reasons: Reason[] | undefined, words: Record<Reason, string>): string =>
  formatList([...new Set(reasons)].map((reason) => words[reason]));
