import { useSignal } from "@preact/signals";
import { Button } from "..";
import { fewestCards, longList, mostCards, type Row, takeAtRandom, takeFirst, takeNext } from "./rows";
import { listTexts as t } from "./texts/lists";
import { type Editing, usualCards } from "./useDraft";

const cardsOnTabla = 16;

/** Ticks the cards of a list that a game or a print takes. */
export function Taking({ editing }: { editing: Editing }) {
  const { draft, update, undoable } = editing;
  const most = Math.min(mostCards, draft.rows.length);
  const taken = draft.rows.filter((row) => !row.spare).length;
  // Next week's lesson is likely to be as long as this one.
  const typed = useSignal(String(taken > 0 && taken < draft.rows.length ? taken : Math.min(usualCards, most)));
  const count = Math.min(most, Math.max(fewestCards, Math.round(Number(typed.value))));

  function take(rows: Row[]) {
    const spares = new Set(draft.rows.filter((row) => row.spare).map(({ key }) => key));
    update({ rows });
    const places = rows.flatMap((row, index) => (row.spare ? [] : index + 1));
    const [first = 0, last = 0] = [places[0], places.at(-1)];
    undoable(last - first + 1 === places.length ? t.ticked(first, last) : t.ticksChanged, () =>
      update({ rows: editing.current().rows.map((row) => ({ ...row, spare: spares.has(row.key) || undefined })) }),
    );
  }

  return (
    <div class="stack">
      <p>
        {taken > longList && <b>{t.slow(taken, Math.round(taken / cardsOnTabla))}</b>} {t.takeHelp}
      </p>
      <label class="field">
        {t.howMany}
        <input
          type="number"
          min={fewestCards}
          max={most}
          value={typed.value}
          onInput={({ currentTarget }) => {
            typed.value = currentTarget.value;
          }}
        />
      </label>
      <div class="row">
        <Button size="small" onClick={() => take(takeFirst(draft.rows, count))}>
          {t.first(count)}
        </Button>
        {taken > 0 && draft.rows.at(-1)?.spare && (
          <Button size="small" onClick={() => take(takeNext(draft.rows, count))}>
            {t.next(count)}
          </Button>
        )}
        <Button size="small" onClick={() => take(takeAtRandom(draft.rows, count))}>
          {t.random(count)}
        </Button>
        <Button size="small" onClick={() => take(takeFirst(draft.rows, 0))}>
          {t.untick}
        </Button>
      </div>
    </div>
  );
}
