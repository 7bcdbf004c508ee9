// What screens are shown of the snapshot that the server sent.
import type { Held, Snapshot, TableEvent } from "../kit";

const standingEvents = 40;

export function seatsOf({ held, seat, moves, private: secret }: Snapshot): Held[] {
  if (held.length > 0) return held;
  return seat === null ? [] : [{ seat, moves, private: secret }];
}

/** The snapshot as a device with only these seats would have it. */
export function withSeats(snapshot: Snapshot, seats: Held[]): Snapshot {
  const [first = { seat: null, moves: [], private: null }] = seats;
  return { ...snapshot, ...first, held: seats.length > 1 ? seats : [] };
}

/** Leaves out those who wait for the next round, and a seat that was given up while the device plays on. */
export function thisRound(snapshot: Snapshot): Snapshot {
  const { players } = snapshot;
  const own = seatsOf(snapshot);
  const dealt = own.filter(({ seat }) => !players[seat]?.next);
  const staying = dealt.filter(({ seat }) => !players[seat]?.left);
  const seats = staying.length > 0 ? staying : dealt;
  const playing = players.some(({ next }) => next)
    ? { ...snapshot, players: players.filter(({ next }) => !next) }
    : snapshot;
  if (seats.length === own.length) return playing;
  // A host who is in no game still has the host's moves.
  return { ...withSeats(playing, seats), moves: seats[0]?.moves ?? snapshot.moves };
}

/** Drops old events. Those that were undone do not count, so they never push out one that stands. */
function latest(events: TableEvent[]): TableEvent[] {
  const oldest = events.filter(({ type, undone }) => !undone && type !== "table.undo").at(-standingEvents);
  return oldest ? events.slice(events.indexOf(oldest)) : events;
}

/** Applies an update, whose `players` are only the changed ones and whose `events` only the new ones. */
export function merge(old: Snapshot, changes: Partial<Snapshot>): Snapshot {
  const players = changes.players ? [...old.players] : old.players;
  for (const player of changes.players ?? []) players[player.seat] = player;
  const events = changes.events ? latest([...old.events, ...changes.events]) : old.events;
  return { ...old, ...changes, players, events };
}
