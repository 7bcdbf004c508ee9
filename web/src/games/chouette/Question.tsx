import { useState } from "preact/hooks";
import { Button } from "../../kit";
import { cries } from "./french";
import { Picker, seatsIn } from "./parts";
import { t } from "./texts";
import type { Cry, Game, Props } from "./types";

/** The shout that a scorekeeper must be asked about. It gives the throw away, so no player's screen may use it. */
export function questionOf(table: Game): Cry | undefined {
  const { keeper, dice } = table.snapshot.view;
  const fits = ([, throws]: [string, number[][]]) => throws.some((other) => String(other) === String(dice));
  return Object.entries(keeper?.questions ?? {}).find(fits)?.[0] as Cry | undefined;
}

export function enterRace(table: Game, cry?: Cry, seats: number[] = []) {
  const shouts = seats.map((seat) => ({ seat, move: cry, ms: 0 }));
  return table.control("race", { shouts, race: table.snapshot.race }, { quiet: !cry });
}

function ThrowerFirst({ table }: Props) {
  const { thrower } = table.snapshot.view;
  return (
    <>
      <p class="chouette-question">{t.throwerFirst(table.name(thrower))}</p>
      <div class="chouette-actions">
        <Button onClick={() => enterRace(table, "raitournelle", [thrower])}>{t.yes}</Button>
        <Button onClick={() => enterRace(table, "raitournelle")}>{t.no}</Button>
      </div>
    </>
  );
}

function wordsOf(cry: Cry, several: boolean): string {
  const { word } = cries[cry];
  if (cry === "tichette") return several ? t.whoAllShouted(word) : t.whoShouted(word);
  if (several) return t.whoTied;
  return cry === "grelotte" ? t.whoLast(word) : t.whoFirst(word);
}

/** Asks who was first or last, and enters a race that has that result. */
export function Question({ table, cry }: Props & { cry: Cry }) {
  const { thrower, keeper } = table.snapshot.view;
  const [tied, setTied] = useState<number[]>();
  if (cry === "artichette") return <ThrowerFirst table={table} />;
  const seats = seatsIn(table).filter((seat) => seat !== thrower || (cry !== "fruits" && cry !== "attrape"));
  const answer = (named: number[]) => {
    // Where there are ties, the last are entered as those who kept silent, unless that is everybody.
    const others = seats.filter((seat) => !named.includes(seat));
    return enterRace(table, cry, cry === "grelotte" && keeper?.ties && others.length > 0 ? others : named);
  };
  const pick = (seat: number) => {
    if (!tied) return answer([seat]);
    return setTied(tied.includes(seat) ? tied.filter((other) => other !== seat) : [...tied, seat]);
  };
  const question = wordsOf(cry, tied !== undefined);
  // A chouette has one catcher, so there the table must settle a tie itself.
  const several = keeper?.ties && seats.length > 1 && cry !== "attrape";
  return (
    <>
      <p class="chouette-question">{question}</p>
      <Picker table={table} label={question} seats={seats} chosen={tied} onPick={pick} />
      {tied ? (
        <div key="tied" class="chouette-tools">
          <Button onClick={() => setTied(undefined)}>{t.back}</Button>
          <Button kind="primary" disabled={tied.length < 2} onClick={() => answer(tied)}>
            {t.done}
          </Button>
        </div>
      ) : (
        <div key="plain" class="chouette-tools">
          <Button onClick={() => enterRace(table, cry)}>{t.nobody}</Button>
          {several && <Button onClick={() => setTied([])}>{cry === "tichette" ? t.several : t.tie}</Button>}
        </div>
      )}
    </>
  );
}
