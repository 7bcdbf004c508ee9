import type { TableEvent } from "../../kit";
import { t } from "./texts";
import type { DuelDie, GameEvent, Raced, Scored, Thrown } from "./types";

/** The recent events, less those that were taken back. */
export const standingEvents = (events: TableEvent[]) => (events as GameEvent[]).filter(({ undone }) => !undone);

/** An event that the report gives a line of its own. */
interface Note {
  type: keyof typeof t.notes;
  seat: number;
}

export interface ThrowReport {
  thrown?: Thrown;
  race?: Raced;
  changes: Scored[];
  notes: Note[];
  /** The sum of a bleu-rouge's throw, if nobody named it. */
  unnamed?: number;
  /** The dice of each round of a duel. */
  duel: DuelDie[][];
}

const emptyReport = (thrown?: Thrown): ThrowReport => ({ thrown, changes: [], notes: [], duel: [] });

/** The latest throw that has a result. It stays while the next one is raced, so there is time to read it. */
export function lastReport(events: TableEvent[]): ThrowReport | undefined {
  let settled: ThrowReport | undefined;
  let report = emptyReport();
  for (const event of standingEvents(events)) {
    if (event.type === "throw") report = emptyReport(event);
    else if (event.type === "race")
      report.race = { ...event, shouts: [...(report.race?.shouts ?? []), ...event.shouts] };
    else if (event.type === "total_missed") report.unnamed = event.total;
    else if (event.type === "score") report.changes.push(event);
    else if (event.type === "duel") report.duel.push([]);
    else if (event.type === "duel_die") report.duel.at(-1)?.push(event);
    else if (event.type in t.notes) report.notes.push(event as Note);
    if (report.race || report.unnamed || report.changes.length > 0) settled = report;
  }
  return settled;
}

/** The last round of a duel that is over, for as long as no other dice have been thrown or called for. */
export function decidedDuel(events: TableEvent[]): DuelDie[] | undefined {
  const latest = standingEvents(events).findLast(({ type }) => ["throw", "challenge", "duel_die"].includes(type));
  const report = lastReport(events);
  const decided = report?.changes.some(({ why }) => why === "duel");
  return latest?.type === "duel_die" && decided ? report?.duel.at(-1) : undefined;
}
