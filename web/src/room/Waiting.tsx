import { Button, type Table, useAfter } from "../kit";
import { t } from "../texts";
import { whyNoSeat } from "./Join";
import { openSheet } from "./sheet";

/** A host who reloads the page is not away. */
export const useHostAway = (table: Table): boolean => useAfter(!table.snapshot.host_online, 1500);

export function TakeOver({ table }: { table: Table }) {
  const { host, host_online, seat } = table.snapshot;
  if (host || host_online || seat === null) return null;
  return (
    <Button icon="crown" onClick={() => table.control("takeover")}>
      {t.menu.takeOver}
    </Button>
  );
}

/** What those who are not the host see in place of the start button. */
export function WaitingForHost({ table }: { table: Table }) {
  const { players, seat, phase } = table.snapshot;
  const host = players.find((player) => player.host)?.name ?? t.lobby.theHost;
  const away = useHostAway(table);
  return (
    <>
      <p role="status">
        {seat !== null && phase === "lobby" && `${t.lobby.seated} `}
        {away ? t.lobby.hostAway : phase === "over" ? t.lobby.waitingNext(host) : t.lobby.waiting(host)}
      </p>
      {away && <TakeOver table={table} />}
      {seat === null && !table.tv && !whyNoSeat(table.snapshot) && (
        <Button kind="primary" onClick={() => openSheet("seat")}>
          {t.join.takeSeat}
        </Button>
      )}
    </>
  );
}
