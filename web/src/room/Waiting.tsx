import { Button, type Table, useAfter } from "../kit";
import { t } from "../texts";
import { canTakeOver, isWatcher, ownPlayers, whyNoSeat } from "./seating";
import { openSheet } from "./sheet";

/** A host who reloads the page is not away. */
export const useHostAway = (table: Table): boolean => useAfter(!table.snapshot.host_online, 1500);

export function TakeOver({ table, size }: { table: Table; size?: "small" }) {
  if (!canTakeOver(table)) return null;
  return (
    <Button size={size} icon={size ? undefined : "crown"} onClick={() => table.control("takeover")}>
      {table.snapshot.owner ? t.menu.takeBack : t.menu.takeOver}
    </Button>
  );
}

/** What those who are not the host see in place of the start button. */
export function WaitingForHost({ table }: { table: Table }) {
  const { seat, phase } = table.snapshot;
  const host = table.everybody.find((player) => player.host)?.name ?? t.lobby.theHost;
  const away = useHostAway(table);
  const own = ownPlayers(table);
  const closed = whyNoSeat(table);
  const notPlayedYet = phase === "lobby" ? seat !== null : own.some(({ next }) => next);

  function words(): string {
    if (!away) return phase === "over" ? t.lobby.waitingNext(host) : t.lobby.waiting(host);
    if (own.length === 0 || canTakeOver(table)) return t.lobby.hostAway;
    return `${t.lobby.hostAway} ${own.every(({ newcomer }) => newcomer) ? t.errors.newcomer : t.lobby.takeOverSoon}`;
  }

  return (
    <>
      <p role="status">
        {notPlayedYet && `${t.lobby.seated} `}
        {words()}
      </p>
      {notPlayedYet && !away && !table.tv && (
        <Button size="small" icon="help" onClick={() => openSheet("how")}>
          {t.lobby.learn}
        </Button>
      )}
      <TakeOver table={table} />
      {isWatcher(table) && closed && !table.snapshot.settings.scorekeeper && <p class="muted">{t.errors[closed]}</p>}
      {isWatcher(table) && !closed && (
        <Button kind="primary" onClick={() => openSheet("seat")}>
          {t.join.takeSeat}
        </Button>
      )}
    </>
  );
}
