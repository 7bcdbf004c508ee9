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

/** Its `players` are only the changed ones, and its `events` only the new ones. */
export type Update = Partial<Snapshot> & { departed?: number[] };

/** Those after a player who has departed move up a seat. */
function without(players: Snapshot["players"], departed: number[]): Snapshot["players"] {
  const staying = players.filter(({ id }) => !departed.includes(id));
  return staying.map((player, seat) => (player.seat === seat ? player : { ...player, seat }));
}

export function merge(old: Snapshot, { departed = [], ...changes }: Update): Snapshot {
  const players = changes.players ? without(old.players, departed) : old.players;
  for (const player of changes.players ?? []) players[player.seat] = player;
  const events = changes.events ? latest([...old.events, ...changes.events]) : old.events;
  return { ...old, ...changes, players, events };
}
