import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, download, type Refusal, refusalOf, Segmented, Switch, stored, usualPaper } from "../../../kit";
import { downloadDeck, needsSmallTablas, type SavedDeck } from "../decks";
import { hasMiddle, sides } from "../hall/grid";
import { isNumberDeck } from "../hall/numbers";
import { t as words } from "../texts";
import { asPrinted, classicCards, type Look, type PrintedSet, type Printout, printSet } from "./sets";
import { explain, t } from "./texts";

export const look = stored<Look>("loteria.look", {
  title: "Lotería",
  per_page: 2,
  paper: usualPaper,
  ink_saving: false,
  caller: true,
});

const restyle = (change: Partial<Look>) => (look.value = { ...look.value, ...change });

const mostTablas = 5000;

/** The checklist, and the cards at nine to a page. */
const callerPages = (deck: SavedDeck | undefined) => 1 + Math.ceil((deck?.cards.length ?? classicCards) / 9);

interface Props {
  deck: SavedDeck | undefined;
  side: number;
  free?: boolean;
  /** A set to print again, or to add spares to. */
  again?: PrintedSet;
  /** What can be done with a set once it is printed. */
  next(printed: PrintedSet): ComponentChildren;
  /** `isNew` is false if the set holds all the tablas of the one before. */
  onPrinted?(printed: PrintedSet, isNew: boolean): unknown;
}

export function PrintForm({ deck, side: firstSide, free: firstFree = false, again, next, onPrinted }: Props) {
  /** The set that is on paper already. Printing keeps its tablas, until the reader asks for a new set. */
  const existing = useSignal(again);
  const count = useSignal("30");
  const spares = useSignal("0");
  const sparePages = useSignal("");
  const chosenSide = useSignal(firstSide);
  const chosenFree = useSignal(firstFree);
  const busy = useSignal(false);
  const refusal = useSignal<Refusal | null>(null);
  const made = useSignal<Printout | null>(null);
  const outcome = useRef<HTMLDivElement>(null);
  const asked = existing.value ? spares : count;
  const small = Boolean(deck && needsSmallTablas(deck.cards));
  const side = existing.value?.side ?? (small ? 3 : chosenSide.value);
  const free = existing.value ? Boolean(existing.value.free) : chosenFree.value && hasMiddle(side);

  useLayoutEffect(() => {
    if (made.value || refusal.value) outcome.current?.scrollIntoView({ block: "nearest" });
  }, [made.value, refusal.value]);

  const save = () => made.value && download(`loteria-${made.value.printed.set}.pdf`, made.value.pdf);

  async function make() {
    if (busy.value) return;
    const old = existing.value;
    const wanted = old ? old.count + Number(spares.value) : Number(count.value);
    const { per_page } = look.value;
    busy.value = true;
    refusal.value = null;
    try {
      made.value = await printSet({ ...look.value, deck, count: wanted, side, free, set: old?.set });
      existing.value = made.value.printed;
      spares.value = "0";
      sparePages.value =
        old && wanted > old.count
          ? t.sparePages(Math.ceil((old.count + 1) / per_page), Math.ceil(wanted / per_page))
          : "";
      save();
      onPrinted?.(made.value.printed, !old);
    } catch (error) {
      refusal.value = refusalOf(error);
    }
    busy.value = false;
  }

  function startNewSet() {
    existing.value = undefined;
    made.value = null;
    refusal.value = null;
  }

  const choice = <T,>(
    label: string,
    value: T,
    choices: [T, string][],
    onChange: (value: T) => unknown,
    disabled = false,
  ) => (
    <div class="field">
      <span aria-hidden="true">{label}</span>
      <Segmented {...{ label, value, choices, onChange, disabled }} />
    </div>
  );

  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        make();
      }}
    >
      <div class="loteria-print-fields">
        <label class="field loteria-print-title">
          {t.title}
          <input
            maxLength={120}
            value={look.value.title}
            onInput={(event) => restyle({ title: event.currentTarget.value })}
          />
        </label>
        <label class="field">
          {existing.value ? t.spares : t.count}
          <input
            type="number"
            inputMode="numeric"
            min={existing.value ? 0 : 1}
            max={mostTablas - (existing.value?.count ?? 0)}
            required={!existing.value}
            value={asked.value}
            onInput={(event) => (asked.value = event.currentTarget.value)}
          />
        </label>
        {choice(
          t.side,
          side,
          sides.map((n) => [n, `${n}×${n}`]),
          (n) => (chosenSide.value = n),
          small || Boolean(existing.value),
        )}
        {choice(
          t.perPage,
          look.value.per_page,
          [1, 2, 4].map((n) => [n, String(n)]),
          (n) => restyle({ per_page: n }),
        )}
        {choice<Look["paper"]>(
          t.paper,
          look.value.paper,
          [
            ["a4", "A4"],
            ["letter", t.letter],
          ],
          (paper) => restyle({ paper }),
        )}
      </div>
      {existing.value && (
        <div class="row">
          <small class="muted">{t.addMore(existing.value.count)}</small>
          <Button size="small" kind="quiet" icon="plus" onClick={startNewSet}>
            {t.startNewSet}
          </Button>
        </div>
      )}
      {hasMiddle(side) && (
        <Switch checked={free} disabled={Boolean(existing.value)} onChange={(on) => (chosenFree.value = on)}>
          {words.options.free.label}
        </Switch>
      )}
      <Switch checked={look.value.ink_saving} onChange={(on) => restyle({ ink_saving: on })}>
        {t.inkSaving}
      </Switch>
      <Switch checked={look.value.caller} onChange={(on) => restyle({ caller: on })}>
        {t.caller} <small>{t.morePages(callerPages(deck))}</small>
      </Switch>
      <Button type="submit" kind={made.value ? "plain" : "primary"} icon="print" disabled={busy.value}>
        {busy.value ? t.making : t.make}
      </Button>
      <div ref={outcome} class="loteria-print-outcome stack" aria-live="polite">
        {refusal.value && <p class="problem">{explain(refusal.value)}</p>}
        {made.value && !refusal.value && (
          <div class="loteria-printed stack">
            <p>{t.made(made.value.printed.count)}</p>
            <strong class="loteria-set-code">{made.value.printed.set}</strong>
            {sparePages.value && <p>{sparePages.value}</p>}
            {made.value.unshared < made.value.printed.count && <p>{t.sharedLines(made.value.unshared + 1)}</p>}
            {next(made.value.printed)}
            <Button kind="quiet" icon="download" onClick={save}>
              {t.downloadAgain}
            </Button>
            {deck && !isNumberDeck(deck) && (
              <Button kind="quiet" icon="download" onClick={() => downloadDeck(asPrinted(deck))}>
                {t.takeDeck}
              </Button>
            )}
          </div>
        )}
      </div>
    </form>
  );
}
