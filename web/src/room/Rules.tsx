import { cardOf, gameNames, infoOf, moduleOf, translate } from "../app/catalog";
import { Button, Icon, type Options, offerUndo, type Snapshot, Switch, type Table } from "../kit";
import type { Game, Option, Preset } from "../kit/generated";
import { t } from "../texts";
import { OptionField } from "./OptionField";
import { openSheet } from "./sheet";

/** The keys on which a game's presets differ: choosing a preset resets those, and leaves the host's other choices. */
function decidedByPresets({ presets }: Game, keys: string[]): string[] {
  return keys.filter((key) => new Set(presets.map(({ options }) => JSON.stringify(options[key]))).size > 1);
}

/** The options that the host set, with their values. */
export function givenOptions({ game, code, setup }: Snapshot): Options {
  const given = Object.fromEntries(Object.entries(setup.options).filter(([key]) => setup.given.includes(key)));
  return moduleOf(game)?.unredact?.(given, code) ?? given;
}

/** Presets and house rules, built from the game's own description of its options. */
export function Rules({ table }: { table: Table }) {
  const { game, host, setup, settings } = table.snapshot;
  const info = infoOf(game);
  const module = moduleOf(game);
  if (!info) return null;
  const presets = info.presets;
  const current = setup.options.rules ?? presets[0]?.name;
  const elsewhere = ["rules", "chance", ...(module?.panelOptions ?? []), ...(module?.overruled?.(setup.options) ?? [])];
  const options = info.options.filter(({ key, secret }) => !secret && !elsewhere.includes(key));
  const changed = options.filter(({ key }) => setup.given.includes(key));
  const advanced = options.filter((option) => option.advanced);
  function field(option: Option) {
    const Own = host && module?.optionFields?.[option.key];
    if (Own) return <Own key={option.key} table={table as Table<null, null>} />;
    return <OptionField key={option.key} table={table} option={option} />;
  }
  const reset = decidedByPresets(
    info,
    changed.map(({ key }) => key),
  );
  /** Drops house rules, with a way back. */
  async function drop(keys: string[], others: Options = {}): Promise<void> {
    const before = { rules: current, ...givenOptions(table.snapshot) };
    if (await table.setOptions({ ...Object.fromEntries(keys.map((key) => [key, null])), ...others })) return;
    if (keys.length > 0) offerUndo(t.lobby.rulesDropped(keys.length), () => table.setOptions(before));
  }
  const kept = Object.entries(givenOptions(table.snapshot)).filter(([key]) => !reset.includes(key));
  const wordsOf = ({ name, help, options }: Preset) => {
    const words = module?.texts.presets[name] ?? { name: translate(game, name), help };
    if (typeof words.help === "string") return { name: words.name, help: words.help };
    const played = name === current ? setup.options : { ...options, ...Object.fromEntries(kept), rules: name };
    return { name: words.name, help: words.help(played as never) };
  };
  const hasDice = cardOf(game)?.scorekeeper !== undefined;
  const typed = setup.options.chance === "typed";
  // Where it is on already, as at a table opened through the API, it can always be turned off.
  const typedSwitch = (typed || module?.typedChance !== false) && (
    <Switch
      checked={typed}
      disabled={settings.scorekeeper}
      onChange={(on) => table.setOptions({ chance: on ? "typed" : null })}
    >
      {t.lobby.typed} <small>{t.lobby.typedHelp}</small>
    </Switch>
  );

  return (
    <section class="panel stack" aria-label={t.lobby.rules}>
      <div class="panel-head">
        <h2>{t.lobby.rules}</h2>
        {host && gameNames().length > 1 && (
          <Button kind="bare" class="link" onClick={() => openSheet("games")}>
            {t.result.anotherGame}
          </Button>
        )}
      </div>
      {presets.length < 2 && <p>{presets[0]?.help || info.summary}</p>}
      {presets.length > 1 &&
        presets
          .filter(({ name }) => host || name === current)
          .map((preset) => {
            const { name } = preset;
            const words = wordsOf(preset);
            return (
              <Button
                key={name}
                kind="bare"
                class="preset"
                aria-pressed={name === current}
                disabled={!host}
                onClick={() => drop(reset, { rules: name })}
              >
                <b>{words.name}</b> <span>{words.help}</span>
              </Button>
            );
          })}
      {module?.LobbyPanel && <module.LobbyPanel table={table as Table<null, null>} />}
      {host ? (
        <details class="fold">
          <summary>
            <Icon name="sliders" /> {t.lobby.houseRules}{" "}
            {changed.length > 0 && <span class="count">{changed.length}</span>}
          </summary>
          <div class="stack">
            {options.filter((option) => !option.advanced).map(field)}
            {hasDice && typedSwitch}
            <details class="fold">
              <summary>{t.lobby.moreRules}</summary>
              <div class="stack">
                {advanced.map(field)}
                {!hasDice && typedSwitch}
              </div>
            </details>
            {changed.length > 0 && (
              <Button size="small" icon="undo" onClick={() => drop(changed.map(({ key }) => key))}>
                {t.lobby.resetRules}
              </Button>
            )}
          </div>
        </details>
      ) : (
        changed.map(field)
      )}
      {typed && <p class="note">{t.lobby.typedTable}</p>}
    </section>
  );
}
