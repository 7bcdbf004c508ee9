import { useEffect } from "preact/hooks";
import { announce, type Held, play, reducedMotion } from "../../../kit";
import { autoBeans } from "../AutoBeans";
import { t } from "../texts";
import type { Game, Private } from "../types";
import { pencil, pencilledBy, takeRightGuess } from "./guesses";

const markedCards = (moves: (string | undefined)[]): number[] =>
  moves.flatMap((move) => (move?.startsWith("mark ") ? [Number(move.slice("mark ".length))] : []));

/** Beans and pencilled guesses, for every seat on this device. */
export function useBeans(table: Game) {
  const { view } = table.snapshot;

  /** The beans that show although the server has not stored them yet. */
  const unsentOf = (held: Held<Private>) =>
    markedCards(table.pending.filter(({ seat }) => seat === held.seat).map(({ move }) => move));
  const beansOf = (held: Held<Private>) => [...(held.private?.beans ?? []), ...unsentOf(held)];

  async function place(held: Held<Private>, card: number) {
    if (beansOf(held).includes(card)) return;
    play("bean");
    const refusal = await table.move(`mark ${card}`, { seat: held.seat, aside: true, quiet: true });
    if (refusal) announce(table.explain(refusal));
  }

  const automatic = table.seats.filter(({ seat }) => autoBeans.value.includes(table.name(seat)));
  useEffect(() => {
    for (const held of automatic) for (const card of markedCards(held.moves)) place(held, card);
  }, [JSON.stringify(automatic.map(({ seat, moves }) => [seat, moves]))]);

  useEffect(() => {
    for (const held of table.seats) {
      const card = takeRightGuess(table, held.seat);
      if (card) place(held, card);
    }
  }, [view.called.length]);

  function tap(held: Held<Private>, card: number, cell: HTMLElement) {
    if (beansOf(held).includes(card)) return;
    if (held.moves.includes(`mark ${card}`)) {
      place(held, card);
    } else if (view.riddle) {
      play("tap");
      pencil(table, held.seat, pencilledBy(table, held.seat) === card ? undefined : card);
    } else {
      announce(t.errors.not_called);
      const shake = { translate: ["0", "-6%", "6%", "-3%", "0"] };
      cell.animate(reducedMotion.value ? { opacity: [0.4, 1] } : shake, 260);
    }
  }

  return { beansOf, unsentOf, tap };
}
