import "./lobby.css";
import { useState } from "preact/hooks";
import { botLevels } from "../app/catalog";
import { NameForm } from "../app/NameForm";
import { Button, Dialog, Refused, type Table, useAfter } from "../kit";
import { t } from "../texts";
import { Invite, NobodyJoined } from "./Invite";
import { levelName, PlayerList } from "./Players";
import { Rules } from "./Rules";
import { WaitingForHost } from "./Waiting";

const patienceMs = 30_000;

export function Lobby({ table }: { table: Table }) {
  const { code, host, players, setup, settings, round } = table.snapshot;
  const guests = players.some(({ seat, bot, offline }) => !bot && !offline && !table.holds(seat));
  const lonely = useAfter(host && !guests && !settings.scorekeeper && round === 0, patienceMs);
  const missing = setup.min_seats - players.length;
  const excess = players.length - setup.max_seats;
  // A column with no control in it can be scrolled by keyboard only if it takes the focus itself.
  const scrollStop = host ? undefined : 0;
  return (
    <main class={`lobby ${(host || table.tv) && !settings.scorekeeper ? "" : "invite-last"}`}>
      <div class="lobby-scroll">
        <div class="lobby-panels">
          <section class="lobby-invite stack" aria-label={t.menu.invite}>
            <Invite code={code} />
          </section>
          <div class="stack" tabIndex={scrollStop}>
            {lonely && <NobodyJoined table={table} />}
            <section class="panel stack" aria-label={t.lobby.who}>
              <h2>
                {t.lobby.who} <span class="count">{players.length}</span>
              </h2>
              <PlayerList table={table} />
              {table.hasToken && <AddPlayers table={table} />}
            </section>
          </div>
          <div tabIndex={scrollStop}>
            <Rules table={table} />
          </div>
        </div>
      </div>
      <div class="room-foot">
        {host ? (
          <>
            {(missing > 0 || excess > 0) && (
              <p role="status">{missing > 0 ? t.lobby.needMore(missing) : t.lobby.tooMany(setup.max_seats)}</p>
            )}
            <Button
              kind="primary"
              size="big"
              icon="play"
              disabled={missing > 0 || excess > 0}
              onClick={() => table.control("start")}
            >
              {t.lobby.start}
            </Button>
          </>
        ) : (
          <WaitingForHost table={table} />
        )}
      </div>
    </main>
  );
}

function AddBot({ table, full }: { table: Table; full: boolean }) {
  const levels = botLevels(table.snapshot.game);
  if (levels.length === 0) {
    return (
      <Button size="small" icon="bot" repeat disabled={full} onClick={() => table.addSeat({ bot: "random" })}>
        {t.lobby.addBot}
      </Button>
    );
  }
  return (
    <fieldset class="add-bots" disabled={full} aria-label={t.lobby.addBot}>
      <span>{t.lobby.addBot}</span>
      {levels.map((bot) => (
        <Button key={bot} size="small" icon="plus" repeat onClick={() => table.addSeat({ bot })}>
          {levelName(bot)}
        </Button>
      ))}
    </fieldset>
  );
}

function AddPlayers({ table }: { table: Table }) {
  const { game, host, players, setup, settings } = table.snapshot;
  const [asking, setAsking] = useState(false);
  const full = players.length >= setup.max_seats;
  async function add(name: string): Promise<void> {
    const refusal = await table.addSeat({ name }, { quiet: true });
    if (refusal) throw new Refused(refusal);
    setAsking(false);
  }
  return (
    <>
      {host && !settings.scorekeeper && <AddBot table={table} full={full} />}
      <Button size="small" icon="person" disabled={full} onClick={() => setAsking(true)}>
        {settings.scorekeeper ? t.lobby.addPlayer : t.lobby.addHere}
      </Button>
      {asking && (
        <Dialog title={t.lobby.addPlayer} onClose={() => setAsking(false)}>
          <NameForm label={t.lobby.theirName} action={t.lobby.add} game={game} onName={add}>
            {!settings.scorekeeper && <p class="muted">{t.lobby.addHereHelp}</p>}
          </NameForm>
        </Dialog>
      )}
    </>
  );
}
