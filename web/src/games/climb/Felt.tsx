import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, type Held, SeatMark } from "../../kit";
import { Face, FaceArt } from "./Face";
import { type ClimbTable, listed, type Out, type Private } from "./model";
import { t } from "./texts";

interface FeltProps {
  table: ClimbTable;
  /** The seat whose hand this device shows. */
  taker?: Held<Private>;
  handEnd: Out | null;
}

/** The game's last few events in words, newest first. */
export function recent(table: ClimbTable, count: number): string[] {
  const { events } = table.snapshot;
  return events
    .slice(events.findLastIndex(({ type }) => type === "table.started") + 1)
    .filter(({ type }) => Object.hasOwn(t.events, type))
    .slice(-count)
    .reverse()
    .map((event) => table.tell(event));
}

export function Felt({ table, taker, handEnd }: FeltProps) {
  const { view } = table.snapshot;
  const takes = listed(taker?.moves ?? [], "take").flat();
  const [latest] = recent(table, 1);
  // The next hand is dealt at once, so only the game's last hand may keep the middle of the table.
  const ended = view.phase === "finished";
  return (
    <section class="climb-felt" aria-label={t.table}>
      <div class="climb-middle">
        {ended ? (
          <>
            <Row cards={view.table} />
            <p class="climb-banner">{t.goesOut(table.name(view.turn))}</p>
          </>
        ) : taker && takes.length > 0 ? (
          <Takes cards={takes} onTake={(card) => table.move(`take ${card}`, { seat: taker.seat })} />
        ) : view.table.length > 0 ? (
          <>
            <Row cards={view.table} beaten={view.beaten} />
            <p class="climb-value">
              <b>{view.value}</b>
              <SeatMark look={table.look(view.last)} />
              <bdi>{table.name(view.last)}</bdi>
            </p>
          </>
        ) : (
          <>
            <div class="climb-row climb-vacant" />
            <p class="climb-value">{t.emptyTable}</p>
          </>
        )}
      </div>
      {handEnd && !ended ? (
        <LastHand name={table.name(handEnd.seat)} cards={handEnd.cards} />
      ) : (
        <p class="climb-latest">{ended ? t.pointPerCard : latest}</p>
      )}
    </section>
  );
}

/** Who went out of the hand before this one, and with what. */
function LastHand({ name, cards }: { name: string; cards: string[] }) {
  return (
    <p class="climb-last-hand">
      <bdi>{name}</bdi> <span>{t.wentOut}</span>
      <span role="img" aria-label={t.named(cards)}>
        {cards.map((card) => (
          <svg key={card} viewBox="0 0 60 84" aria-hidden="true">
            <FaceArt card={card} />
          </svg>
        ))}
      </span>
    </p>
  );
}

function Row({ cards, beaten = [] }: { cards: string[]; beaten?: string[] }) {
  return (
    <div class="climb-row" style={{ "--across": `${cards.length + beaten.length * 0.7}` }}>
      {beaten.length > 0 && (
        <span class="climb-beaten" role="img" aria-label={t.beaten(beaten)}>
          {beaten.map((card) => (
            <Face key={card} card={card} />
          ))}
        </span>
      )}
      <span class="climb-set" role="img" aria-label={t.named(cards)}>
        {cards.map((card) => (
          <Face key={card} card={card} />
        ))}
      </span>
    </div>
  );
}

/** The beaten set to choose from. */
function Takes({ cards, onTake }: { cards: string[]; onTake(card: string): unknown }) {
  const choices = useRef<HTMLFieldSetElement>(null);
  const choosing = cards.length > 1;
  useLayoutEffect(() => {
    if (choosing) choices.current?.querySelector("button")?.focus({ preventScroll: true });
  }, [choosing]);
  return (
    <>
      <fieldset
        ref={choices}
        class="climb-row climb-takes"
        style={{ "--across": `${cards.length}` }}
        aria-label={t.takeOne}
      >
        {cards.map((card) => (
          <Button key={card} kind="bare" label={t.take(card)} onClick={() => onTake(card)}>
            <Face card={card} />
          </Button>
        ))}
      </fieldset>
      <p class="climb-value climb-prompt">{t.takeOneBack}</p>
    </>
  );
}
