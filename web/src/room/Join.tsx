import { useMemo, useState } from "preact/hooks";
import { titleOf } from "../app/catalog";
import { GamePicture } from "../app/GameParts";
import { NameForm } from "../app/NameForm";
import { Message, TopBar } from "../app/Page";
import { navigate, setFlag } from "../app/router";
import { deviceSecret, myName, randomText, tokenFor } from "../app/tokens";
import { api, Button, formatList, isAway, refusalOf, searchable, type Table, useTask } from "../kit";
import { t } from "../texts";
import { joinsNextRound, someNames, staying, whyNoSeat } from "./seating";

interface JoinProps {
  table: Table;
  onSeated(token: string): void;
}

const askForSeat = async ({ snapshot: { code } }: Table, body: object) =>
  (
    await api<{ token: string }>(`tables/${code}/seats`, {
      body: { ...body, device: deviceSecret() },
      token: tokenFor(code),
    })
  ).token;

/** How to get one's own seat back. A new phone has none, and nor has a code scanner, a chat app or a private tab. */
function wayBack(table: Table, name: string): string {
  const host = table.everybody.find((player) => player.host);
  const wasHost = host && isAway(host) && searchable(host.name) === searchable(name);
  return wasHost ? t.join.lostHostSeat(t.menu.takeOver) : t.join.lostSeat;
}

export function JoinForm({ table, onSeated }: JoinProps) {
  // The same id on each try, so that a lost answer does not cost a second seat.
  const id = useMemo(randomText, []);
  const [takenName, setTakenName] = useState("");
  async function join(name: string): Promise<void> {
    setTakenName("");
    try {
      onSeated(await askForSeat(table, { name, id, next: true }));
    } catch (error) {
      if (refusalOf(error).code === "name_taken") setTakenName(name);
      throw error;
    }
    myName.value = name;
    setFlag("watch", false);
    setFlag("tv", false);
  }
  return (
    <NameForm
      label={t.join.yourName}
      action={joinsNextRound(table) ? t.join.playNext : t.join.join}
      initial={myName.value}
      game={table.snapshot.game}
      onName={join}
    >
      {takenName && <p class="note way-back">{wayBack(table, takenName)}</p>}
      {joinsNextRound(table) && !takenName && <p class="muted">{t.errors.already_started}</p>}
    </NameForm>
  );
}

/** What a guest sees after scanning the code. */
export function Join({ table, unseated, onSeated }: JoinProps & { unseated: boolean }) {
  const { game, code, settings } = table.snapshot;
  const closed = whyNoSeat(table);
  const some = someNames(staying(table));
  const seatWaits = staying(table).some(isAway);
  return (
    <>
      <TopBar />
      <main class="narrow">
        <div class="join">
          <GamePicture game={game} />
          <div class="stack">
            <div>
              <h1 dir="auto">{settings.name || titleOf(game)}</h1>
              <p class="muted">
                {settings.name ? titleOf(game) : t.lobby.table} <b>{code}</b>
                {some.length > 0 && ` · ${formatList(some)}`}
              </p>
            </div>
            {unseated && (
              <p class="note" role="alert">
                {t.errors.unauthorized}
              </p>
            )}
            {closed ? <p class="note">{t.errors[closed]}</p> : <JoinForm table={table} onSeated={onSeated} />}
            <div class="pair">
              <Button kind={closed ? "primary" : "quiet"} icon="eye" onClick={() => setFlag("watch", true)}>
                {t.join.watch}
              </Button>
              <Button kind="quiet" icon="tv" onClick={() => setFlag("tv", true)}>
                {t.menu.tv}
              </Button>
            </div>
            {closed && seatWaits && !unseated && <p class="muted hint">{t.join.lostSeat}</p>}
          </div>
        </div>
      </main>
    </>
  );
}

/** Takes over a seat with the link that the host made for it. */
export function Ticket({ table, ticket, onSeated }: JoinProps & { ticket: string }) {
  const { busy, refusal, run } = useTask();
  const id = useMemo(randomText, []);
  const leave = () => navigate(`t/${table.snapshot.code}`, { replace: true });
  const take = async () => {
    onSeated(await askForSeat(table, { ticket, id }));
    leave();
  };
  const spent = refusal?.code === "unauthorized";
  return (
    <Message title={t.join.ticketTitle}>
      <p>{t.join.ticketHelp}</p>
      {refusal && (
        <p class="problem" role="alert">
          {spent ? t.join.ticketSpent : table.explain(refusal)}
        </p>
      )}
      <Button kind="primary" size="big" disabled={busy} onClick={spent ? leave : () => run(take)}>
        {spent ? t.join.toTable : t.join.takeSeat}
      </Button>
      {refusal && !spent && <Button onClick={leave}>{t.join.toTable}</Button>}
    </Message>
  );
}
