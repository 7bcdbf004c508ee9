import { ask, Button, formatList, isAway, type Player, type Table, useAfter, useTask } from "../kit";
import { takesGuests } from "../room/Invite";
import { someNames, staying } from "../room/seating";
import { openSheet } from "../room/sheet";
import { t as frame } from "../texts";
import { t } from "./texts";

/** Those who are here take a moment to connect, as when a site's host has just opened the table. */
const connectMs = 2000;

const absentFrom = (table: Table): Player[] => staying(table).filter((player) => isAway(player) && !player.host);

/** Tells the host of a new evening who has not come. Dealt in, they would be waited for, and then played by a bot. */
export function Absent({ table }: { table: Table }) {
  const absent = absentFrom(table);
  const settled = useAfter(true, connectMs);
  const { busy, run } = useTask();
  if (!settled || absent.length === 0) return null;

  const names = formatList(someNames(absent));
  async function playWithout(): Promise<void> {
    if (!(await ask({ title: t.withoutQuestion(names), text: t.withoutHelp, yes: t.without }))) return;
    // From the last seat down, since a removal renumbers those after it.
    for (const { id } of [...absent].reverse()) {
      // Somebody may have come while the question was open.
      const player = absentFrom(table).find((player) => player.id === id);
      if (player && (await table.control("remove", { seat: player.seat }))) return;
    }
  }
  return (
    <div class="note stack book-regular" role="status">
      <p>{t.notHere(names)}</p>
      <div class="pair">
        {takesGuests() && (
          <Button size="small" onClick={() => openSheet("invite")}>
            {frame.menu.invite}
          </Button>
        )}
        <Button size="small" disabled={busy} onClick={() => run(playWithout)}>
          {t.without}
        </Button>
      </div>
    </div>
  );
}
