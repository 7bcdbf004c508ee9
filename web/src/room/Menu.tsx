import { infoOf } from "../app/catalog";
import { Preferences } from "../app/Page";
import { hasFlag, setFlag } from "../app/router";
import { BookLink } from "../book/BookLink";
import { TableName } from "../book/TableName";
import { EditCall, JoinCall } from "../company/Call";
import { AllowReactions, ShowReactions } from "../company/Reactions";
import { Button, Dialog, Icon, pageURL, Segmented, Switch, type Table } from "../kit";
import { t } from "../texts";
import { leaveSeat, mayLeave } from "./Leave";
import { openSheet } from "./sheet";
import { TakeOver } from "./Waiting";

export function Menu({ table, onClose }: { table: Table; onClose(): void }) {
  const { code, host, phase, settings, setup } = table.snapshot;
  const playing = phase === "playing";

  const [first, ...others] = mayLeave(table);

  return (
    <Dialog title={`${t.lobby.table} ${code}`} onClose={onClose} wide={host}>
      <div class="menu">
        <div class="menu-grid">
          <Button icon="plus" onClick={() => openSheet("invite")}>
            {t.menu.invite}
          </Button>
          <Button icon="people" onClick={() => openSheet("players")}>
            {t.menu.players}
          </Button>
          <Button icon="help" onClick={() => openSheet("how")}>
            {t.page.howToPlay}
          </Button>
          <Button icon="history" onClick={table.showHistory}>
            {t.menu.history}
          </Button>
          <BookLink code={code} />
          {host && playing && (
            <>
              <Button
                icon={settings.paused ? "play" : "pause"}
                onClick={() => table.control(settings.paused ? "resume" : "pause").then(onClose)}
              >
                {settings.paused ? t.menu.resume : t.menu.pause}
              </Button>
              <Button kind="danger" icon="close" onClick={() => openSheet("end")}>
                {t.menu.end}
              </Button>
            </>
          )}
        </div>
        <JoinCall table={table} />
        <TakeOver table={table} />
        {host && <HostSettings table={table} />}
        <div class="stack">
          <h3>{t.menu.thisDevice}</h3>
          <Preferences />
          <ShowReactions table={table} />
          {(hasFlag("tv") || !table.tv) && (
            <Switch checked={table.tv} onChange={(on) => setFlag("tv", on)}>
              {t.menu.tv} <small>{t.menu.tvHelp}</small>
            </Switch>
          )}
          <div class="pair">
            <a class="button" href={pageURL("")}>
              <Icon name="home" /> {t.page.home}
            </a>
            {first && (!host || others.length > 0) && !settings.scorekeeper && (
              <Button kind="danger" onClick={() => (others.length > 0 ? openSheet("leave") : leaveSeat(table, first))}>
                {t.menu.leave}
              </Button>
            )}
          </div>
        </div>
        {setup.options.chance !== "typed" && (
          <p class="muted hint" title={setup.commitment}>
            <Icon name="shield" /> {t.menu.sealed} <code>{setup.commitment.slice(0, 12)}</code>
          </p>
        )}
      </div>
    </Dialog>
  );
}

function HostSettings({ table }: { table: Table }) {
  const { settings } = table.snapshot;
  const seconds = (value: number) => (value === 0 ? t.menu.off : value < 60 ? `${value} s` : `${value / 60} min`);
  const choice = (
    key: "speed" | "timer" | "stand_in",
    label: string,
    values: number[],
    text: (value: number) => string,
  ) => (
    <div class="field">
      {label}
      <Segmented
        label={label}
        value={settings[key]}
        choices={[...new Set([...values, settings[key]])].sort((a, b) => a - b).map((value) => [value, text(value)])}
        onChange={(value) => table.control("settings", { [key]: value })}
      />
    </div>
  );
  return (
    <div class="stack">
      <h3>{t.menu.wholeTable}</h3>
      <TableName table={table} />
      {choice("speed", t.menu.speed, [50, 100, 200, 400], (percent) => (percent === 50 ? "½×" : `${percent / 100}×`))}
      {!settings.scorekeeper && choice("timer", t.menu.timer, [0, 15, 30, 60, 120], seconds)}
      {!settings.scorekeeper && choice("stand_in", t.menu.standIn, [0, 15, 45, 120, 300], seconds)}
      {infoOf(table.snapshot.game)?.coach && (
        <Switch checked={settings.hints} onChange={(hints) => table.control("settings", { hints })}>
          {t.menu.hints} <small>{t.menu.hintsHelp}</small>
        </Switch>
      )}
      <Switch checked={settings.locked} onChange={(locked) => table.control("settings", { locked })}>
        {t.menu.lock} <small>{t.menu.lockHelp}</small>
      </Switch>
      <AllowReactions table={table} />
      <EditCall table={table} />
    </div>
  );
}
