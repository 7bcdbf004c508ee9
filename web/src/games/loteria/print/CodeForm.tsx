import { useSignal } from "@preact/signals";
import { Button, refusalOf, verbatim } from "../../../kit";
import type { SavedDeck } from "../decks";
import { classicCards, deckOfSet, lookUpSet, type PrintedSet, recentSets } from "./sets";
import { explain, t } from "./texts";

type Use = (printed: PrintedSet, deck: SavedDeck | undefined) => unknown;

interface Props {
  /** The deck to assume for a set that this browser did not print. */
  deck: SavedDeck | undefined;
  action: string;
  onUse: Use;
  onReprint?: Use;
}

/** Takes the code from the foot of a printed tabla. */
export function CodeForm({ deck: assumed, action, onUse, onReprint }: Props) {
  const code = useSignal("");
  const problem = useSignal("");

  async function check(use: Use) {
    problem.value = "";
    try {
      const printed = await lookUpSet(code.value);
      const deck = deckOfSet(printed.set, assumed);
      if (printed.cards === (deck?.cards.length ?? classicCards)) await use(printed, deck);
      else problem.value = t.otherDeck(printed.cards);
    } catch (error) {
      problem.value = explain(refusalOf(error));
    }
  }

  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        check(onUse);
      }}
    >
      <label class="field">
        {t.code}
        <input
          class="loteria-set-code"
          placeholder="XXXXX-XXXXX"
          autocapitalize="characters"
          {...verbatim}
          maxLength={20}
          value={code}
          onInput={(event) => (code.value = event.currentTarget.value)}
        />
      </label>
      {recentSets.value.length > 0 && (
        <fieldset class="loteria-recent-sets">
          <legend class="muted">{t.recent}</legend>
          <div>
            {recentSets.value.map(({ set, count, side, deck }) => (
              <Button key={set} size="small" aria-pressed={code.value === set} onClick={() => (code.value = set)}>
                <span class="loteria-set-code">{set}</span>{" "}
                <span class="muted">
                  {t.tablas(count)} · {side}×{side} {deck && <bdi>· {deck.name}</bdi>}
                </span>
              </Button>
            ))}
          </div>
        </fieldset>
      )}
      {problem.value && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <div class="row">
        <Button type="submit" kind="primary">
          {action}
        </Button>
        {onReprint && <Button onClick={() => check(onReprint)}>{t.printAgain}</Button>}
      </div>
    </form>
  );
}
