import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, DiceKeypad, UndoBar, useEvents } from "../../kit";
import { Bettors, VerdierButton } from "./Bettors";
import { choiceOf, Sirotage } from "./Choices";
import { Corrections } from "./Corrections";
import { CribButton } from "./Crib";
import { Entry } from "./Entry";
import { awaited } from "./parts";
import { enterRace, Question, questionOf } from "./Question";
import { t } from "./texts";
import type { GameEvent, Props } from "./types";
import { ChallengeButton, CivetButton } from "./Wagers";

/** Takes back the latest throw whole, with its race and all that followed. */
export const Undo = ({ table }: Props) => (
  <Entry table={table} quiet>
    <UndoBar table={table} lines={table.snapshot.view.keeper?.lines} />
  </Entry>
);

export function RealDice({ table, onThrow }: Props & { onThrow?(): void }) {
  const { wanted, phase } = table.snapshot.view;
  const actor = awaited(table);
  // The keys stay live through a race that enters itself, so that no quick tap is lost.
  const count = wanted || 3;
  // Dice that were half entered before a challenge are not the challenged player's.
  const [challenges, setChallenges] = useState(0);
  useEvents<GameEvent>(table, (heard) => {
    if (heard.some(({ type }) => type === "challenge")) setChallenges(challenges + 1);
  });
  const roll = (dice: number[]) => {
    onThrow?.();
    return table.move(`roll ${dice.join(" ")}`, { seat: actor?.seat });
  };
  return (
    <>
      {phase === "reroll" && <p class="chouette-question">{t.allThree}</p>}
      {count === 1 && <p class="chouette-question">{t.oneDie}</p>}
      <DiceKeypad key={`${count} ${challenges}`} count={count} disabled={!actor && phase !== "race"} onThrow={roll} />
    </>
  );
}

function Ask({ table }: Props) {
  const { view, race, seq } = table.snapshot;
  // A plain "Bank" also says that nobody caught the chouette, which spares the question.
  const [uncaught, setUncaught] = useState(false);
  useEvents<GameEvent>(table, (heard, jumped) => {
    if (jumped || heard.some(({ type }) => type === "race")) setUncaught(false);
  });
  const cry = view.catching && uncaught ? undefined : questionOf(table);
  const quiet = view.phase === "race" && race !== null && !cry;
  const entering = useRef(false);
  // Any change at the table is a reason to try again, should the last try have been refused.
  useLayoutEffect(() => {
    if (!quiet || entering.current) return;
    entering.current = true;
    enterRace(table).then(() => {
      entering.current = false;
    });
  }, [table, quiet, seq]);

  const actor = awaited(table);
  const Choice = choiceOf(table);
  if (cry)
    return (
      <Entry table={table}>
        <Question key={view.throws} table={table} cry={cry} />
      </Entry>
    );
  if (view.phase === "verdier" || view.phase === "doubles") {
    const verdier = view.phase === "verdier";
    return (
      <Entry table={table}>
        <Bettors table={table} move={verdier ? "verdier" : "double"} question={verdier ? t.whoVerdier : t.whoDoubles} />
      </Entry>
    );
  }
  if (actor && view.phase === "sirotage" && table.snapshot.setup.options.attrape) {
    const bankCaught = () => {
      setUncaught(false);
      return table.move("bank", { seat: actor.seat });
    };
    return (
      <Entry table={table}>
        <Sirotage table={table} actor={actor} onBank={() => setUncaught(true)} />
        <Button onClick={bankCaught}>{t.bankCaught}</Button>
      </Entry>
    );
  }
  if (Choice) {
    return (
      <Entry table={table}>
        {actor && <Choice table={table} actor={actor} />}
        {view.phase === "bets" && <Button onClick={() => table.control("timeout")}>{t.closeBets}</Button>}
      </Entry>
    );
  }
  return (
    <>
      <RealDice table={table} />
      <Entry table={table} quiet>
        <div class="chouette-tools">
          <CribButton table={table} />
          <Corrections table={table} />
          <VerdierButton table={table} />
          <ChallengeButton table={table} />
          <CivetButton table={table} />
        </div>
      </Entry>
    </>
  );
}

/** The scorekeeper's controls: the real dice, and only the questions that they raise. */
export function Keeper({ table }: Props) {
  return (
    <>
      <div class="chouette-ask">
        <Ask table={table} />
      </div>
      <Undo table={table} />
    </>
  );
}
