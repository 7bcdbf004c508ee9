import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Dialog, DiceKeypad, toast, UndoBar } from "../../kit";
import { choiceOf } from "./Choices";
import { CribButton } from "./Crib";
import { Entry } from "./Entry";
import { standingEvents } from "./history";
import { awaited, Picker, seatsIn } from "./parts";
import { enterRace, Question, questionOf } from "./Question";
import { t } from "./texts";
import type { Props } from "./types";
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
  const roll = (dice: number[]) => {
    onThrow?.();
    return table.move(`roll ${dice.join(" ")}`, { seat: actor?.seat });
  };
  return (
    <>
      {phase === "reroll" && <p class="chouette-question">{t.allThree}</p>}
      {count === 1 && <p class="chouette-question">{t.oneDie}</p>}
      <DiceKeypad key={count} count={count} disabled={!actor && phase !== "race"} onThrow={roll} />
    </>
  );
}

function AdjustSheet({ table, onClose }: Props & { onClose(): void }) {
  const [seat, setSeat] = useState(table.snapshot.view.turn);
  const [text, setText] = useState("");
  const points = /^\d{1,6}$/.test(text.trim()) ? Number(text) : 0;
  const adjust = (sign: number) => {
    onClose();
    return table.move(`adjust ${seat} ${sign * points}`);
  };
  const footer = (
    <>
      <Button icon="minus" disabled={!points} onClick={() => adjust(-1)}>
        {t.takeAway}
      </Button>
      <Button icon="plus" disabled={!points} onClick={() => adjust(1)}>
        {t.add}
      </Button>
    </>
  );
  return (
    <Dialog title={t.adjustWho} class="chouette-sheet" onClose={onClose} footer={footer}>
      <Picker table={table} label={t.adjustWho} seats={seatsIn(table)} chosen={[seat]} onPick={setSeat} />
      <label class="field">
        {t.points}
        <input inputMode="numeric" maxLength={6} value={text} onInput={(event) => setText(event.currentTarget.value)} />
      </label>
    </Dialog>
  );
}

export function Corrections({ table }: Props) {
  const [open, setOpen] = useState<"bevue" | "adjust">();
  const close = () => setOpen(undefined);
  const allowed = table.snapshot.moves.some((move) => move.startsWith("blunder"));
  const blunder = (seat: number) => {
    close();
    return table.move(`blunder ${seat}`);
  };
  return (
    <>
      <Button disabled={!allowed} onClick={() => setOpen("bevue")}>
        {t.bevue}
      </Button>
      <Button disabled={!allowed} onClick={() => setOpen("adjust")}>
        {t.adjust}
      </Button>
      {open === "bevue" && (
        <Dialog title={t.bevueWho} onClose={close}>
          <Picker table={table} label={t.bevueWho} seats={seatsIn(table)} onPick={blunder} />
        </Dialog>
      )}
      {open === "adjust" && <AdjustSheet table={table} onClose={close} />}
    </>
  );
}

/** On the result: the rules take a bévue only between throws, so the last throw makes way for it. */
export function LateBevue({ table }: Props) {
  const [open, setOpen] = useState(false);
  const { host, settings, view, events, ranks } = table.snapshot;
  const lastChange = standingEvents(events).findLast((event) => event.type === "score");
  const endedByCorrection = lastChange?.why === "adjust" || lastChange?.why === "bevue";
  if (!host || !settings.scorekeeper || ranks.length === 0 || endedByCorrection) return null;
  const blunder = async (seat: number) => {
    setOpen(false);
    if (await table.control("undo", { lines: view.keeper?.lines })) return;
    if (!(await table.move(`blunder ${seat}`))) toast(t.throwAgain);
  };
  return (
    <>
      <Button class="chouette-late" disabled={table.pending.length > 0} onClick={() => setOpen(true)}>
        {t.lateBevue}
      </Button>
      {open && (
        <Dialog title={t.bevueWho} class="chouette-sheet" onClose={() => setOpen(false)}>
          <p>{t.lateBevueHelp}</p>
          <Picker table={table} label={t.bevueWho} seats={seatsIn(table)} onPick={blunder} />
        </Dialog>
      )}
    </>
  );
}

function Ask({ table }: Props) {
  const { view, race, seq } = table.snapshot;
  const cry = questionOf(table);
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
