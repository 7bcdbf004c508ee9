import { navigate } from "../app/router";
import { forgetTable } from "../app/tokens";
import { ask, Button, type Player, SeatMark, type Table } from "../kit";
import { t } from "../texts";
import { ownPlayers } from "./seating";
import { openSheet } from "./sheet";

/** The players of this device who have a seat to give up. */
export const mayLeave = (table: Table): Player[] => ownPlayers(table).filter(({ left }) => !left);

/** Gives up one seat, after asking. The page goes home once the device has none left. */
export async function leaveSeat(table: Table, { id, name, next }: Player): Promise<void> {
  const inGame = table.snapshot.phase === "playing" && !next;
  const text = inGame ? t.leave.inGame : t.leave.betweenGames;
  if (!(await ask({ title: t.leave.question(name), text, yes: t.leave.yes, no: t.leave.no }))) return;
  // Seats may have been renumbered while the question was open.
  const own = mayLeave(table);
  const player = own.find((player) => player.id === id);
  const { code, owner } = table.snapshot;
  if (!player || (await table.leave(player.seat))) return;
  if (own.length > 1) return openSheet(null);
  if (!inGame && !owner) forgetTable(code);
  navigate("");
}

export function WhoIsLeaving({ table }: { table: Table }) {
  return (
    <div class="stack">
      {mayLeave(table).map((player) => (
        <Button key={player.id} onClick={() => leaveSeat(table, player)}>
          <SeatMark look={table.look(player.seat)} /> <bdi>{player.name}</bdi>
        </Button>
      ))}
    </div>
  );
}
