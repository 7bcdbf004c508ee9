import { titleOf } from "../app/catalog";
import { ReactButton } from "../company/Reactions";
import { Button, Countdown, muted, type Table, unlocked } from "../kit";
import { t } from "../texts";
import { invitation, shortAddress, takesGuests, typedCode } from "./Invite";
import { QRCode } from "./links";
import { Status } from "./Status";
import { openSheet } from "./sheet";

export function Header({ table }: { table: Table }) {
  const { game, code, phase, settings, race, waiting } = table.snapshot;
  const timed = settings.timer > 0 && race === null && waiting.length > 0 && table.deadline !== null;
  const subtitle = [phase !== "lobby" && !table.tv && code, settings.name].filter(Boolean).join(" · ");
  return (
    <header class="bar room-bar">
      <Button kind="quiet" icon="menu" label={t.menu.title} onClick={() => openSheet("menu")} />
      <h1 class="bar-title">
        <span>{titleOf(game)}</span> {subtitle && <small>{subtitle}</small>}
      </h1>
      <Status table={table} />
      <div class="bar-tools">
        <ReactButton table={table} />
        <Button kind="quiet" icon="help" label={t.page.howToPlay} onClick={() => openSheet("how")} />
        {phase !== "lobby" && (
          <Button kind="quiet" icon="history" class="bar-history" label={t.menu.history} onClick={table.showHistory} />
        )}
        <SoundButton tv={table.tv} />
      </div>
      {table.tv && phase !== "lobby" && takesGuests() && (
        <div class="corner">
          <p>
            <small>{shortAddress()}</small> <b>{typedCode(code)}</b>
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
      onClick={() => {
        muted.value = !silent;
      }}
    />
  );
}
