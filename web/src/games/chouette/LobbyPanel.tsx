import { Button, offerUndo, stored, type Table } from "../../kit";
import { Crib } from "./Crib";
import { listRules } from "./french";
import { t } from "./texts";
import type { Options } from "./types";

type Lobby = Table<null, null, Options>;

/** A group's own rules: all the options that they come to, and the keys that differ from the preset's. */
interface Mix {
  options: Options;
  given: (keyof Options)[];
}

const mixes = stored<Mix[]>("chouette.mixes", []);

/** Real dice are a matter of the evening, not of the rules. */
const isHouseRule = (key: string) => key !== "chance" && key !== "rules";

function mixAt({ snapshot: { setup } }: Lobby): Mix {
  return { options: setup.options, given: setup.given.filter(isHouseRule) as Mix["given"] };
}

function isInPlay({ options }: Mix, table: Lobby): boolean {
  const now: Record<string, unknown> = { ...table.snapshot.setup.options };
  return Object.entries(options).every(([key, value]) => key === "chance" || now[key] === value);
}

function play({ options, given }: Mix, table: Lobby) {
  const dropped = mixAt(table).given.map((key) => [key, null]);
  const wanted = given.map((key) => [key, options[key]]);
  return table.setOptions({ ...Object.fromEntries([...dropped, ...wanted]), rules: options.rules });
}

function forget(mix: Mix): void {
  mixes.value = mixes.value.filter((other) => other !== mix);
  offerUndo(t.mixForgotten, () => {
    mixes.value = [...mixes.value, mix];
  });
}

function describe({ options, given }: Mix): string {
  const rules = options.rules === "kata" ? `${t.presets.kata.name}.` : t.mix(listRules(options));
  const timing = given.some((key) => key.endsWith("_ms")) ? t.mixTiming : "";
  return [rules, t.how.goal(options.goal), t.cribBevue(options.bevue), timing].join(" ");
}

/** Nothing shows until the host has changed a rule, or has kept a mix on this device. */
function Mixes({ table }: { table: Lobby }) {
  const current = mixAt(table);
  const isNew = current.given.length > 0 && !mixes.value.some((mix) => isInPlay(mix, table));
  const keepCurrent = () => {
    mixes.value = [...mixes.value, current];
  };
  return (
    <>
      {mixes.value.map((mix, place) => {
        const name = mixes.value.length > 1 ? `${t.ourMix} ${place + 1}` : t.ourMix;
        return (
          <div key={place} class="chouette-mix">
            <Button kind="bare" class="preset" aria-pressed={isInPlay(mix, table)} onClick={() => play(mix, table)}>
              <b>{name}</b> <span>{describe(mix)}</span>
            </Button>
            <Button kind="quiet" icon="trash" label={t.forgetMix(name)} onClick={() => forget(mix)} />
          </div>
        );
      })}
      {isNew && (
        <Button size="small" onClick={keepCurrent}>
          {t.keepMix}
        </Button>
      )}
    </>
  );
}

/** The host's own mixes of rules, and for newcomers who wait, the two main shouts. */
export function LobbyPanel({ table }: { table: Lobby }) {
  return (
    <>
      {table.snapshot.host && <Mixes table={table} />}
      <div class="chouette-primer">
        <Crib options={table.snapshot.setup.options} most={2} />
      </div>
    </>
  );
}
