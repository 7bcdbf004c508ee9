import { useState } from "preact/hooks";
import { openTable } from "../app/open";
import { explain } from "../app/wording";
import { Button, Dialog, type GameCard, keep, recall, SeatMark, seatLook, useTask, verbatim } from "../kit";
import { t } from "../texts";

/** Asks who sits at the real table. One more box appears whenever the last is filled. */
export function ScorekeeperDialog({ card, onClose }: { card: GameCard; onClose(): void }) {
  const [least, most] = card.players;
  const [names, setNames] = useState(() => recall<string[]>("scorekeeper", []).slice(0, most));
  const { busy, refusal, run } = useTask();
  const filled = names.map((name) => name.trim()).filter(Boolean);
  const boxes = Math.min(most, Math.max(2, least, names.findLastIndex(Boolean) + 2));
  const rows = Array.from({ length: boxes }, (_, place) => names[place] ?? "");

  const twice = filled.find(
    (name, place) => filled.findIndex((other) => other.toLowerCase() === name.toLowerCase()) < place,
  );

  function type(place: number, name: string): void {
    const typed = rows.with(place, name);
    setNames(typed);
    // A tap beside the dialog closes it, and must not cost the names.
    keep("scorekeeper", typed.map((name) => name.trim()).filter(Boolean));
  }

  const submit = (event: Event) => {
    event.preventDefault();
    const [name, ...others] = filled;
    const table = { game: card.name, name, options: card.scorekeeper, scorekeeper: true };
    run(() =>
      openTable(
        table,
        others.map((name) => ({ name })),
      ),
    );
  };

  return (
    <Dialog title={t.home.keepScore} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <p class="muted">{t.home.keepScoreHelp}</p>
        {rows.map((name, place) => (
          <label key={place} class="scorekeeper-name">
            <SeatMark look={seatLook(place)} />
            <input
              value={name}
              aria-label={t.home.player(place + 1)}
              placeholder={t.home.player(place + 1)}
              {...verbatim}
              autocapitalize="words"
              onInput={(event) => type(place, event.currentTarget.value)}
            />
          </label>
        ))}
        {refusal && (
          <p class="problem" role="alert">
            {refusal.code === "name_taken" && twice ? t.home.nameTwice(twice) : explain(refusal, card.name)}
          </p>
        )}
        <Button type="submit" kind="primary" size="big" disabled={busy || filled.length < least}>
          {t.home.openIt}
        </Button>
      </form>
    </Dialog>
  );
}
