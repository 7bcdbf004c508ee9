import type { ComponentChildren } from "preact";
import { additions } from "../app/additions";
import { Button, formatList, type Table, useAfter } from "../kit";
import { t } from "../texts";
import { isWatcher, joinsNextRound, ownPlayers, whyNoSeat } from "./seating";
import { openSheet } from "./sheet";
import { TakeOver, useHostAway } from "./Waiting";

const line = (tone: "" | "bad" | "calm", text: string, action?: ComponentChildren) => (
  <div class={`status ${tone}`} role="status">
    <span>{text}</span>
    {action}
  </div>
);

const button = (text: string, onClick: () => unknown) => (
  <Button size="small" onClick={onClick}>
    {text}
  </Button>
);

/** Says whom a bot is playing for. Each player of a shared device comes back alone. */
function standInLine(table: Table) {
  const replaced = table.seats.map(({ seat }) => seat).filter((seat) => table.snapshot.players[seat]?.stand_in);
  const [first] = replaced;
  if (first === undefined) return null;
  const text = table.seats.length === 1 ? t.status.standIn : t.status.standInFor(formatList(replaced.map(table.name)));
  if (replaced.length > 1)
    return line(
      "",
      text,
      button(t.status.whoIsBack, () => openSheet("players")),
    );
  return line(
    "",
    text,
    button(t.status.back, () => table.control("back", { seat: first })),
  );
}

/** Says what keeps this reader from playing, and offers the way on. It lies over the bar, so the game never shifts. */
export function Status({ table }: { table: Table }) {
  const { phase, settings, host, fault } = table.snapshot;
  const lost = useAfter(!table.connected, 700);
  const leaderless = useHostAway(table) && !host;
  const unsent = table.pending.length;
  const waitingFor = lost && additions.value.guests?.waitingFor();
  if (waitingFor) return line("bad", waitingFor);
  if (lost) return line("bad", unsent > 0 ? t.status.notInYet(unsent) : t.status.reconnecting);
  if (phase !== "playing") return null;
  // Only a host can get a game going again.
  if (leaderless && (fault || settings.paused)) {
    return line("", fault ? t.lobby.hostAway : t.status.pausedHostAway, <TakeOver table={table} size="small" />);
  }
  if (fault) return line("bad", t.status.fault, host && button(t.menu.end, () => openSheet("end")));
  const standIn = standInLine(table);
  if (standIn) return standIn;
  if (settings.paused) return line("", t.status.paused, host && button(t.menu.resume, () => table.control("resume")));
  if (!host && table.seats.length === 0 && ownPlayers(table).some(({ next }) => next))
    return line("calm", t.status.next);
  if (!isWatcher(table)) return null;
  const offer = joinsNextRound(table) ? t.join.playNext : t.join.takeSeat;
  return line("calm", t.status.watching, !whyNoSeat(table) && button(offer, () => openSheet("seat")));
}
