import { useSignal } from "@preact/signals";
import { Button } from "..";
import { fewestCards, longList, mostCards, type Row, takeAtRandom, takeFirst } from "./rows";
import { listTexts as t } from "./texts/lists";
import { type Editing, usualCards } from "./useDraft";

const cardsOnTabla = 16;

/** Ticks the cards of a list that a game or a print takes. */
export function Taking({ editing }: { editing: Editing }) {
  const { draft, update, undoable } = editing;
  const most = Math.min(mostCards, draft.rows.length);
  const taken = draft.rows.filter((row) => !row.spare).length;
  const typed = useSignal(String(Math.min(usualCards, most)));
  const count = Math.min(most, Math.max(fewestCards, Math.round(Number(typed.value))));

  function take(rows: Row[]) {
    const spares = new Set(draft.rows.filter((row) => row.spare).map(({ key }) => key));
    update({ rows });
    undoable(t.ticksChanged, () =>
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
