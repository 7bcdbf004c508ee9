import { useState } from "preact/hooks";
import { Button, Dialog } from "../../kit";
import { VerdierButton } from "./Bettors";
import { choiceOf } from "./Choices";
import { Corrections } from "./Corrections";
import { CribButton } from "./Crib";
import { Entry } from "./Entry";
import { RealDice, Undo } from "./Keeper";
import { useKeys } from "./keys";
import { awaited } from "./parts";
import { t } from "./texts";
import type { Props } from "./types";
import { ChallengeButton, CivetButton } from "./Wagers";

interface ActionsProps extends Props {
  picked: number[];
}

function ThrowButton({ table, picked }: ActionsProps) {
  const { view, hold, settings } = table.snapshot;
  const actor = awaited(table);
  const rerolling = actor !== undefined && view.phase === "reroll";
  const move = rerolling ? ["reroll", ...picked.toSorted()].join(" ") : "roll";
  const ready = actor?.moves.includes(move) === true && !hold && !settings.paused && table.pending.length === 0;
  const roll = () => table.move(move, { seat: actor?.seat });
  useKeys((key, target) => {
    const meant = key === " " && ready && !target.closest("dialog, a, button:not(.chouette-shout)");
    if (meant) roll();
    return meant;
  });
  let text = actor && view.wanted === 1 ? t.rollOne : t.roll;
  if (actor && view.phase === "cul") text = t.rollCul;
  if (rerolling) text = t.rollAgain(picked.length);
  if (table.seats.every(({ seat }) => view.players[seat]?.out)) text = t.youAreOut;
  return (
    <Button kind="primary" class="chouette-throw" disabled={!ready} onClick={roll}>
      {text}
    </Button>
  );
}

/** On a table with typed dice that has no scorekeeper: real dice for a player, and corrections for the host. */
function TypedButton({ table }: Props) {
  const [open, setOpen] = useState(false);
  const { host } = table.snapshot;
  const title = host ? t.keeper : t.typeDice;
  const throwing = awaited(table)?.moves.includes("roll");
  return (
    <>
      <Button icon="pencil" label={title} disabled={!host && !throwing} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={title} class="chouette-sheet" onClose={() => setOpen(false)}>
          {throwing && <RealDice table={table} onThrow={() => setOpen(false)} />}
          <div class="chouette-tools">
            {throwing && <VerdierButton table={table} onThrow={() => setOpen(false)} />}
            {host && <Corrections table={table} />}
          </div>
          <Undo table={table} />
        </Dialog>
      )}
    </>
  );
}

export function Actions({ table, picked }: ActionsProps) {
  const { view } = table.snapshot;
  const seated = table.seats.length > 0 && !table.tv;
  const actor = awaited(table);
  const Choice = choiceOf(table);
  const choosing = seated && actor && Choice;
  if (!seated && !view.keeper) return null;
  return (
    <>
      {choosing && (
        <Entry table={table}>
          <Choice table={table} actor={actor} />
        </Entry>
      )}
      {/* Hidden and not removed, so that a challenge asked for during the throw is remembered. */}
      <div class="chouette-actions" hidden={Boolean(choosing)}>
        <CribButton table={table} />
        {view.keeper && <TypedButton table={table} />}
        {seated && (
          <>
            <ChallengeButton table={table} />
            <CivetButton table={table} />
            <ThrowButton table={table} picked={picked} />
          </>
        )}
      </div>
    </>
  );
}
