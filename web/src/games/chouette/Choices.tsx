// The choices of the optional rules, alike for a player and a scorekeeper.
import { useState } from "preact/hooks";
import { Button, Dialog, Die, type Held, SeatMark } from "../../kit";
import { argumentsOf, Picker } from "./parts";
import { t } from "./texts";
import type { Game, Props } from "./types";
import { sirotageWarning } from "./wager";

interface ChoiceProps extends Props {
  actor: Held<null>;
}

export function Sirotage({ table, actor: { seat }, onBank }: ChoiceProps & { onBank?(): void }) {
  const { points = 0, cul = 0 } = table.snapshot.view.sirotage ?? {};
  const bank = () => {
    onBank?.();
    return table.move("bank", { seat });
  };
  const warning = sirotageWarning(table);
  return (
    <>
      {warning && (
        <p class="chouette-warning" role="alert">
          {warning}
        </p>
      )}
      <div class="chouette-actions">
        <Button kind="primary" onClick={bank}>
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

function YesOrNo({ table, actor: { seat }, move, yes, no }: ChoiceProps & { move: string; yes: string; no: string }) {
  return (
    <>
      {table.seats.length > 1 && <p class="chouette-question">{t.answerBy(table.name(seat))}</p>}
      <div class="chouette-actions">
        <Button onClick={() => table.move("decline", { seat })}>{no}</Button>
        <Button kind="primary" onClick={() => table.move(move, { seat })}>
          {yes}
        </Button>
      </div>
    </>
  );
}

const Verdier = (props: ChoiceProps) => <YesOrNo {...props} move="verdier" yes={t.betVerdier} no={t.noBet} />;

function Doubles(props: ChoiceProps) {
  const stake = props.table.snapshot.view.civet?.stake ?? 0;
  return <YesOrNo {...props} move="double" yes={t.doubleTo(2 * stake)} no={t.keepCivet} />;
}

const sums = Array.from({ length: 16 }, (_, place) => place + 3);

/** Every sum keeps its place, and one that is taken shows whose it is. */
function Totals({ table, actor: { seat, moves } }: ChoiceProps) {
  const { players } = table.snapshot.view;
  return (
    <fieldset class="chouette-sums" aria-label={t.sumBy(table.name(seat))}>
      {sums.map((sum) => {
        const namer = players.findIndex(({ total }) => total === sum);
        return (
          <Button
            key={sum}
            label={namer < 0 ? t.nameSum(sum) : t.sumOf(table.name(namer), sum)}
            disabled={!moves.includes(`total ${sum}`)}
            onClick={() => table.move(`total ${sum}`, { seat })}
          >
            {String(sum)}
            {namer >= 0 && <SeatMark look={table.look(namer)} />}
          </Button>
        );
      })}
    </fieldset>
  );
}

const byPhase: Partial<Record<string, typeof Bets>> = {
  sirotage: Sirotage,
  bets: Bets,
  soufflette: Soufflette,
  verdier: Verdier,
  doubles: Doubles,
  totals: Totals,
};

/** The part that asks for the choice that the game waits for, if it waits for one. */
export const choiceOf = (table: Game) => byPhase[table.snapshot.view.phase];
