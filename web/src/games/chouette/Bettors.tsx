// What a scorekeeper is asked where players on their own phones would each answer yes or no.
import { useState } from "preact/hooks";
import { Button, Dialog } from "../../kit";
import { MiniDice, Picker } from "./parts";
import { t } from "./texts";
import type { Props } from "./types";

/** Asks once who makes `move`. Everybody else declines. */
export function Bettors({ table, move, question }: Props & { move: "verdier" | "double"; question: string }) {
  // A bot that plays for a removed player answers for itself.
  const waiting = table.snapshot.waiting.filter(table.holds);
  const [chosen, setChosen] = useState<number[]>([]);
  const toggle = (seat: number) =>
    setChosen(chosen.includes(seat) ? chosen.filter((other) => other !== seat) : [...chosen, seat]);
  const answer = () => waiting.map((seat) => table.move(chosen.includes(seat) ? move : "decline", { seat }));
  return (
    <>
      <p class="chouette-question">{question}</p>
      <Picker table={table} label={question} seats={waiting} chosen={chosen} onPick={toggle} />
      <Button kind="primary" onClick={answer}>
        {chosen.length > 0 ? t.done : t.noOne}
      </Button>
    </>
  );
}

/** Enters the two chouettes alone, so that a throw on which nobody bets still takes three taps. */
export function VerdierButton({ table, onThrow }: Props & { onThrow?(): void }) {
  const [open, setOpen] = useState(false);
  const { keeper, turn } = table.snapshot.view;
  const pairs = keeper?.verdiers?.filter(([first, second]) => first < second);
  const roll = (dice: number[]) => {
    setOpen(false);
    onThrow?.();
    return table.move(`roll ${dice.join(" ")}`, { seat: turn });
  };
  if (!table.snapshot.setup.options.verdier) return null;
  return (
    <>
      <Button disabled={!pairs || !table.holds(turn)} onClick={() => setOpen(true)}>
        Verdier
      </Button>
      {open && pairs && (
        <Dialog title={t.verdierWhich} class="chouette-sheet" onClose={() => setOpen(false)}>
          <div class="chouette-pairs">
            {pairs.map((dice) => (
              <Button key={String(dice)} label={dice.join(" ")} onClick={() => roll(dice)}>
                <MiniDice dice={dice} />
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
