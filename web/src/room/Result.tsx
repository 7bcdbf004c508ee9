import "./result.css";
import { useEffect, useRef } from "preact/hooks";
import { gameNames, moduleOf } from "../app/catalog";
import { BookLink } from "../book/BookLink";
import { LazyRegulars } from "../book/Lazy";
import { Prizes } from "../book/Prizes";
import { Button, formatList, Icon, play, replayURL, SeatMark, seatLook, type Table, UndoBar } from "../kit";
import type { Prize } from "../kit/generated";
import { ReportButton } from "../report/ReportButton";
import { t } from "../texts";
import { Ranks } from "./Ranks";
import { someNames } from "./seating";
import { openSheet } from "./sheet";
import { WaitingForHost } from "./Waiting";

const headlineNames = 3;

function headline(table: Table): string {
  const { winners, ranks } = table.snapshot;
  const [first] = winners;
  if (ranks.length === 0) return t.result.abandoned;
  if (first === undefined) return t.result.noWinner;
  if (winners.length > headlineNames) return t.result.manyWin(winners.length);
  if (winners.length > 1) return t.result.theyWin(formatList(winners.map(table.name)));
  return table.seats.length === 1 && table.holds(first) ? t.result.youWin : t.result.wins(table.name(first));
}

export function Result({ table, plain, onPeek }: { table: Table; plain: boolean; onPeek(): void }) {
  const { game, code, round, host, lines, winners } = table.snapshot;
  const Extra = plain ? undefined : moduleOf(game)?.Result;
  const hasReport = moduleOf(game)?.Report !== undefined && table.snapshot.host_view != null;
  const upNext = moduleOf(game)?.upNext?.(table.snapshot);
  const heading = useRef<HTMLHeadingElement>(null);
  const coming = someNames(table.everybody.filter(({ next }) => next));
  const gone = someNames(table.everybody.filter(({ left, removed }) => left || removed));
  const listsPrizes = needsList(table.snapshot.setup.prizes ?? []);
  const won = winners.length > 0;
  useEffect(() => {
    heading.current?.focus();
    if (won) play("win");
  }, [won]);

  return (
    <div class="result">
      {won && <Confetti />}
      <div class="result-scroll">
        <div class="result-head">
          <div class="result-winners">
            {winners.slice(0, 5).map((seat) => (
              <SeatMark key={seat} look={table.look(seat)} />
            ))}
            {won && <Icon name="crown" />}
          </div>
          <h2 ref={heading} tabIndex={-1}>
            {headline(table)}
          </h2>
        </div>
        {hasReport && <ReportButton code={code} game={game} round={round} table={table} />}
        <LazyRegulars table={table} />
        <div class="result-body">
          {listsPrizes ? <PrizePanel table={table} /> : <Ranks table={table} />}
          {Extra && (
            <div class="result-extra">
              <Extra table={table} />
            </div>
          )}
        </div>
        {listsPrizes && (
          <div class="result-body">
            <Ranks table={table} />
          </div>
        )}
        {coming.length > 0 && <p class="muted hint">{t.result.coming(formatList(coming))}</p>}
        {gone.length > 0 && <p class="muted hint">{t.result.gone(formatList(gone))}</p>}
        {lines > 0 && (
          <UndoBar table={table} lines={moduleOf(game)?.undoLines?.(table.snapshot.view, table.snapshot)} />
        )}
        <div class="result-links">
          <BookLink code={code} class="quiet small" />
          <a class="button quiet small" href={replayURL(code, round)}>
            <Icon name="play" /> {t.result.replay}
          </a>
          <Button kind="quiet" size="small" icon="eye" onClick={onPeek}>
            {t.result.peek}
          </Button>
          <Button kind="quiet" size="small" icon="shield" onClick={() => openSheet("check")}>
            {t.check.title}
          </Button>
        </div>
      </div>
      <div class="room-foot">
        {table.tv && upNext && <b>{upNext.line}</b>}
        {host ? (
          <>
            <Button kind="primary" size="big" icon="again" onClick={() => table.control("start")}>
              {upNext?.button ?? t.result.again}
            </Button>
            <div class="pair">
              <Button onClick={() => table.control("setup")}>{t.result.changeRules}</Button>
              {gameNames().length > 1 && <Button onClick={() => openSheet("games")}>{t.result.anotherGame}</Button>}
            </div>
          </>
        ) : (
          <WaitingForHost table={table} />
        )}
      </div>
    </div>
  );
}

/** The headline says enough of a single prize that has no name and few winners. */
const needsList = (prizes: Prize[]) =>
  prizes.length > 1 || prizes.some(({ name, seats }) => name || seats.length > headlineNames);

function PrizePanel({ table }: { table: Table }) {
  const { game, setup } = table.snapshot;
  const { prizes = [] } = setup;
  return (
    <section class="panel result-prizes" aria-label={t.book.prizes}>
      <Prizes game={game} prizes={prizes} name={table.name} isOwn={table.holds} />
    </section>
  );
}

function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: 36 }, (_, piece) => (
        <i
          key={piece}
          style={{
            left: `${(piece * 61) % 100}%`,
            background: seatLook(piece % 8).color,
            animationDelay: `${(piece * 137) % 900}ms`,
            animationDuration: `${1700 + ((piece * 211) % 1100)}ms`,
          }}
        />
      ))}
    </div>
  );
}
