import type { ComponentChildren } from "preact";
import { titleOf } from "../app/catalog";
import { Button, Countdown, muted, type Table, unlocked, useAfter } from "../kit";
import { t } from "../texts";
import { invitation, QRCode, shortAddress } from "./Invite";
import { whyNoSeat } from "./Join";
import { openSheet } from "./sheet";
import { useHostAway } from "./Waiting";

export function Header({ table }: { table: Table }) {
  const { game, code, phase, settings, race, waiting } = table.snapshot;
  const timed = settings.timer > 0 && race === null && waiting.length > 0 && table.deadline !== null;
  return (
    <header class="bar room-bar">
      <Button kind="quiet" icon="menu" label={t.menu.title} onClick={() => openSheet("menu")} />
      <h1 class="bar-title">
        <span>{titleOf(game)}</span> {phase !== "lobby" && !table.tv && <small>{code}</small>}
      </h1>
      <Status table={table} />
      <div class="bar-tools">
        <Button kind="quiet" icon="help" label={t.page.howToPlay} onClick={() => openSheet("how")} />
        {phase !== "lobby" && <Button kind="quiet" icon="history" label={t.menu.history} onClick={table.showHistory} />}
        <SoundButton tv={table.tv} />
      </div>
      {table.tv && phase !== "lobby" && (
        <div class="corner">
          <p>
            <small>{shortAddress()}</small> <b>{code}</b>
          </p>
          <QRCode text={invitation(code)} />
        </div>
      )}
      {timed && <Countdown until={table.deadline} total={settings.timer * 1000} />}
    </header>
  );
}

function SoundButton({ tv }: { tv: boolean }) {
  // Nobody touches a TV that was opened by its address, so it has to ask for the click that lets it sound.
  const asking = tv && !muted.value && !unlocked.value;
  const silent = asking || muted.value;
  return (
    <Button
      kind={asking ? "accent" : "quiet"}
      icon={silent ? "mute" : "sound"}
      label={silent ? t.menu.unmute : t.menu.mute}
      repeat
      onClick={() => (muted.value = !silent)}
    />
  );
}

/** What stands between this reader and play, with the way on. It lies over the bar, so the game never shifts. */
function Status({ table }: { table: Table }) {
  const { phase, settings, host, players, fault, seat } = table.snapshot;
  const lost = useAfter(!table.connected, 700);
  const leaderless = useHostAway(table) && !host && seat !== null;
  const replaced = table.seats.filter(({ seat }) => players[seat]?.stand_in);
  const line = (tone: string, text: string, action?: string, act?: () => unknown): ComponentChildren => (
    <div class={`status ${tone}`} role="status">
      <span>{text}</span>
      {action && (
        <Button size="small" onClick={act}>
          {action}
        </Button>
      )}
    </div>
  );
  if (lost)
    return line("bad", table.pending.length > 0 ? t.status.notInYet(table.pending.length) : t.status.reconnecting);
  if (phase !== "playing") return null;
  // Only a host can get a game going again.
  if (leaderless && (fault || settings.paused)) {
    return line("", t.lobby.hostAway, t.menu.takeOver, () => table.control("takeover"));
  }
  if (fault) return line("bad", t.status.fault, host ? t.menu.end : "", () => openSheet("end"));
  if (replaced.length > 0) {
    return line("", t.status.standIn, t.status.back, () => replaced.map(({ seat }) => table.control("back", { seat })));
  }
  if (settings.paused) return line("", t.status.paused, host ? t.menu.resume : "", () => table.control("resume"));
  if (seat !== null || table.tv) return null;
  return line("calm", t.status.watching, whyNoSeat(table.snapshot) ? "" : t.join.takeSeat, () => openSheet("seat"));
}
