// The tavern's follow-ups, alike for a player and a scorekeeper.
import { useState } from "preact/hooks";
import { Button, Dialog, Die, type Held } from "../../kit";
import { argumentsOf, Picker } from "./parts";
import { t } from "./texts";
import type { Game, Props } from "./types";
import { sirotageWarning } from "./wager";

interface ChoiceProps extends Props {
  actor: Held<null>;
}

function Sirotage({ table, actor: { seat } }: ChoiceProps) {
  const { points = 0, cul = 0 } = table.snapshot.view.sirotage ?? {};
  const warning = sirotageWarning(table);
  return (
    <>
      {warning && (
        <p class="chouette-warning" role="alert">
          {warning}
        </p>
      )}
      <div class="chouette-actions">
        <Button kind="primary" onClick={() => table.move("bank", { seat })}>
          {t.bank(points)}
        </Button>
        <Button kind="accent" onClick={() => table.move("sirote", { seat })}>
          {t.sirote(cul)}
        </Button>
      </div>
    </>
  );
}

function Bets({ table, actor: { seat, moves } }: ChoiceProps) {
  const numbers = argumentsOf(moves, "bet").flatMap(([number]) => (number && number !== "none" ? [number] : []));
  const who = t.betBy(table.name(seat));
  return (
    <>
      {table.seats.length > 1 && <p class="chouette-question">{who}</p>}
      <fieldset class="chouette-actions chouette-bets" aria-label={who}>
        {numbers.map((number) => (
          <Button
            key={number}
            kind="bare"
            label={t.betOn(number)}
            onClick={() => table.move(`bet ${number}`, { seat })}
          >
            <Die value={Number(number)} />
          </Button>
        ))}
        <Button size="small" onClick={() => table.move("bet none", { seat })}>
          {t.noBet}
        </Button>
      </fieldset>
    </>
  );
}

function Soufflette({ table, actor: { seat, moves } }: ChoiceProps) {
  const [open, setOpen] = useState(false);
  return (
    <div class="chouette-actions">
      <Button onClick={() => table.move("decline", { seat })}>{t.decline}</Button>
      <Button kind="primary" onClick={() => setOpen(true)}>
        {t.dare}
      </Button>
      {open && (
        <Dialog title={t.dareWhom} onClose={() => setOpen(false)}>
          <Picker
            table={table}
            label={t.dareWhom}
            seats={argumentsOf(moves, "soufflette").map(([other]) => Number(other))}
            onPick={(other) => {
              setOpen(false);
              return table.move(`soufflette ${other}`, { seat });
            }}
          />
        </Dialog>
      )}
    </div>
  );
}

const byPhase: Partial<Record<string, typeof Bets>> = { sirotage: Sirotage, bets: Bets, soufflette: Soufflette };

/** The part that asks for the choice that the game waits for, if it waits for one. */
export const choiceOf = (table: Game) => byPhase[table.snapshot.view.phase];
