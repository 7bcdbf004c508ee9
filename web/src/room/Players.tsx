import { useState } from "preact/hooks";
import { botLevels } from "../app/catalog";
import { Button, Dialog, Icon, isAway, type Player, SeatMark, type Table } from "../kit";
import { t } from "../texts";
import { CopyLink, invitation, QRCode } from "./Invite";

const firstPage = 60;

export const levelName = (level: string): string => (t.players.levels as Record<string, string>)[level] ?? level;

function describe(table: Table, player: Player): string {
  const { players: words } = t;
  const { scorekeeper } = table.snapshot.settings;
  return [
    !scorekeeper && table.holds(player.seat) && (table.seats.length > 1 ? words.here : words.you),
    !scorekeeper && player.host && words.host,
    player.bot && (botLevels(table.snapshot.game).length > 0 ? words.bot(levelName(player.bot)) : words.anyBot),
    player.offline && words.noDevice,
    player.removed && words.removed,
    isAway(player) && words.away,
    player.stand_in && !player.removed && words.standIn,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** Who is at the table. The host can tap a player for what may be done with that seat. */
export function PlayerList({ table }: { table: Table }) {
  const { players, host, phase } = table.snapshot;
  const [all, setAll] = useState(false);
  const [chosenId, choose] = useState<number | null>(null);
  const chosen = players.find(({ id }) => id === chosenId);
  const crowd = players.length > 8;
  // In a crowd, those who have just joined look for their names at the top.
  const listed = crowd ? [...players].reverse() : players;
  return (
    <>
      {players.length === 0 && <p class="muted">{t.players.nobody}</p>}
      <ul class={`players ${crowd ? "crowd" : ""}`}>
        {listed.slice(0, all ? undefined : firstPage).map((player) => (
          <li key={player.id} class={isAway(player) ? "away" : ""}>
            <SeatMark look={table.look(player.seat)} />
            <span class="player-words">
              <bdi>{player.name}</bdi> <small>{describe(table, player)}</small>
            </span>
            {player.wins > 0 && <Wins count={player.wins} />}
            {host && !player.removed && (
              <Button
                kind="quiet"
                icon="more"
                label={t.players.manage(player.name)}
                onClick={() => choose(player.id)}
              />
            )}
            {!host && phase === "lobby" && table.seats.length > 1 && table.holds(player.seat) && (
              <Button
                kind="quiet"
                icon="close"
                label={t.players.unseat(player.name)}
                onClick={() => table.leave(player.seat)}
              />
            )}
          </li>
        ))}
      </ul>
      {!all && players.length > firstPage && (
        <Button size="small" onClick={() => setAll(true)}>
          {t.players.showAll(players.length)}
        </Button>
      )}
      {chosen && host && <SeatTools table={table} player={chosen} onClose={() => choose(null)} />}
    </>
  );
}

export function Wins({ count }: { count: number }) {
  return (
    <span class="wins" title={t.players.wins(count)}>
      <Icon name="trophy" />
      <span aria-hidden="true">{count}</span>
      <span class="sr-only">{t.players.wins(count)}</span>
    </span>
  );
}

function SeatTools({ table, player, onClose }: { table: Table; player: Player; onClose(): void }) {
  const { seat, name } = player;
  const [link, setLink] = useState("");
  const playing = table.snapshot.phase === "playing";
  const guest = !player.bot && !player.offline && !table.holds(seat);
  const about = describe(table, player);
  const run = (control: string) => async () => {
    if (!(await table.control(control, { seat }))) onClose();
  };
  async function reseat(): Promise<void> {
    const ticket = await table.reseat(seat);
    if (ticket) setLink(`${invitation(table.snapshot.code)}#ticket=${ticket}`);
  }
  return (
    <Dialog title={name} onClose={onClose}>
      {link && !player.online ? (
        <div class="stack ticket">
          <p>{t.players.reseatHelp(name)}</p>
          <QRCode text={link} />
          <CopyLink link={link} />
        </div>
      ) : (
        <div class="stack">
          {about && <p class="muted">{about}</p>}
          {guest && player.online && (
            <Button icon="crown" onClick={run("handover")}>
              {t.players.handOver}
            </Button>
          )}
          {!player.online && (playing || !player.bot) && (
            <Button icon="phone" onClick={reseat}>
              {t.players.reseat}
            </Button>
          )}
          {isAway(player) && playing && !player.stand_in && (
            <Button icon="bot" onClick={run("stand_in")}>
              {t.players.useBot}
            </Button>
          )}
          <Button kind="danger" icon="trash" onClick={run("remove")}>
            {t.players.remove}
          </Button>
          {playing && <p class="muted hint">{t.players.removeHelp}</p>}
        </div>
      )}
    </Dialog>
  );
}
