import { useSignal } from "@preact/signals";
import { ask, Button, refusalOf, verbatim } from "../../../kit";
import { type SavedDeck, savedDecks } from "../decks";
import { numberDecks } from "../hall/numbers";
import { classicCards, deckOfSet, isKnown, lookUpSet, matchDeck, type PrintedSet, recentSets } from "./sets";
import { explain, t } from "./texts";

type Use = (printed: PrintedSet, deck: SavedDeck | undefined) => unknown;

interface Props {
  /** The deck to assume for a set that this browser did not print. */
  deck: SavedDeck | undefined;
  action: string;
  firstCode?: string;
  onUse: Use;
  onReprint?: Use;
}

const mostShown = 20;

const sizeOf = (deck: SavedDeck | undefined) => deck?.cards.length ?? classicCards;

/** The chosen deck, or else one that this browser has of the set's size. */
function likeliestDeck({ cards }: PrintedSet, chosen: SavedDeck | undefined): SavedDeck | undefined {
  return [chosen, ...savedDecks.value, ...numberDecks].find((deck) => sizeOf(deck) === cards);
}

/** A code that lacks the deck's mark may only be an old one, so the paper settles it. */
async function isItsDeck({ set }: PrintedSet, deck: SavedDeck | undefined): Promise<boolean> {
  const { marked, row } = await matchDeck(set, deck);
  return marked || ask({ title: t.sameDeck, text: t.topRow(row.join(" · ")), yes: t.rowMatches, no: t.rowDiffers });
}

/** Takes the code from the foot of a printed tabla. */
export function CodeForm({ deck: assumed, action, firstCode = "", onUse, onReprint }: Props) {
  const code = useSignal(firstCode);
  const problem = useSignal("");

  async function check(use: Use) {
    problem.value = "";
    try {
      const printed = await lookUpSet(code.value);
      const deck = deckOfSet(printed.set, likeliestDeck(printed, assumed));
      if (printed.cards !== sizeOf(deck)) problem.value = t.otherDeck(printed.cards);
      else if (isKnown(printed.set) || (await isItsDeck(printed, deck))) await use(printed, deck);
      else problem.value = t.wrongDeck;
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
            {recentSets.value.slice(0, mostShown).map(({ set, count, side, deck }) => (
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
