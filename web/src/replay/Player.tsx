import "./replay.css";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { moduleOf, titleOf } from "../app/catalog";
import {
  Button,
  Icon,
  type Mark,
  media,
  muted,
  pageURL,
  refusalOf,
  type SeatLook,
  seatLook,
  TableContext,
  toast,
} from "../kit";
import { useStage } from "../room/stage";
import { t as frame } from "../texts";
import { Chart } from "./Chart";
import { Controls } from "./Controls";
import { type Film, hasHands, loadFilm } from "./film";
import { Hands, type Viewpoint, ViewpointPicker } from "./Hands";
import { useKeys, usePlayback } from "./playback";
import { Review, type Reviewed } from "./Review";
import { ReplayTable } from "./table";
import { t } from "./texts";

const largeScreen = media("(min-width: 900px) and (min-height: 500px)");

export interface Position {
  move: number;
  viewpoint: Viewpoint;
  /** Absent while the review is closed. */
  reviewed?: Reviewed;
}

interface Props {
  film: Film;
  /** The player goes there whenever this changes, and is free to move on from it. */
  position: Position;
  onPosition?(position: Position): void;
  look?(seat: number): SeatLook;
  /** The screen that Back leads to. */
  back: string;
  backLabel?: string;
  /** Stands among the buttons of the top bar. */
  tools?: ComponentChildren;
  /** Stands above the stage. */
  children?: ComponentChildren;
}

/** Plays a film on its game's own drawing. */
export function Player({ film, position, onPosition, look = seatLook, back, backLabel, tools, children }: Props) {
  const table = useMemo(() => {
    const made = new ReplayTable(film, look, () => largeScreen.value);
    made.seek(position.move);
    return made;
  }, [film]);
  const playback = usePlayback(table);
  const secrets = useMemo(() => hasHands(film), [film]);
  const [viewpoint, setViewpoint] = useViewpoint(table, secrets ? position.viewpoint : "all");
  const [chartOpen, setChartOpen] = useState(false);
  const reviews = Boolean(moduleOf(film.game)?.review);
  const [reviewed, setReviewed] = useState(reviews ? position.reviewed : undefined);
  const { Stage } = useStage(film.game);
  const at = table.at.value;
  const large = largeScreen.value;
  useKeys(table, playback);
  useTvLooks(large);
  useLayoutEffect(() => playback.seek(position.move), [position.move]);
  useEffect(() => onPosition?.({ move: at, viewpoint, reviewed }), [at, viewpoint, reviewed]);

  function showMark({ move, seat }: Mark): void {
    playback.seek(move);
    if (secrets) setViewpoint(seat);
  }

  // A phone has room for one of the three.
  const showsChart = large || chartOpen;
  const showsReview = reviewed !== undefined && (large || !chartOpen);
  const showsHands = secrets && viewpoint === "all" && (large || !(chartOpen || showsReview));
  return (
    <TableContext.Provider value={table}>
      <div class={`room replay ${table.tv ? "tv" : ""} ${large ? "large" : ""}`} data-move={at}>
        <header class="bar room-bar">
          <a class="button quiet round" href={pageURL(back)} aria-label={backLabel ?? frame.page.back}>
            <Icon name="back" />
          </a>
          <h1 class="bar-title">
            <span>{titleOf(film.game)}</span> <small>{t.moveOf(at, film.moves)}</small>
          </h1>
          {secrets && <ViewpointPicker table={table} value={viewpoint} onChange={setViewpoint} />}
          {tools}
          <Mute />
        </header>
        <main>
          {children}
          <div class="replay-scene">
            <div class={`stage ${table.still.value ? "replay-still" : ""}`}>
              <Stage key={`${table.tv} ${table.snapshot.seat}`} table={table} />
            </div>
          </div>
          {(showsChart || showsHands || showsReview) && (
            <div class="replay-side">
              {reviewed !== undefined && (
                <div hidden={!showsReview}>
                  <Review table={table} reviewed={reviewed} onMark={showMark} onClose={() => setReviewed(undefined)} />
                </div>
              )}
              {showsHands && <Hands table={table} />}
              {showsChart && <Chart table={table} onSeek={playback.seek} />}
            </div>
          )}
          <Controls table={table} playback={playback}>
            {!large && <ChartButton open={chartOpen} onClick={() => setChartOpen(!chartOpen)} />}
            {reviews && reviewed === undefined && (
              <Button
                kind="quiet"
                icon="help"
                label={t.review}
                onClick={() => {
                  setChartOpen(false);
                  setReviewed(typeof viewpoint === "number" ? viewpoint : "all");
                }}
              />
            )}
          </Controls>
        </main>
      </div>
    </TableContext.Provider>
  );
}

/** Seats the table's viewer. A hall's film lacks most hands, so such a seat has the record replayed for it. */
function useViewpoint(table: ReplayTable, given: Viewpoint) {
  const [viewpoint, setViewpoint] = useState(given);
  useEffect(() => setViewpoint(given), [given]);
  useLayoutEffect(() => {
    const { film } = table;
    const seat = typeof viewpoint === "number" ? viewpoint : -1;
    table.viewer.value = film.seats.includes(seat) ? { seat, film } : null;
    if (seat < 0 || film.seats.includes(seat)) return;
    let wanted = true;
    loadFilm(film.record, { seat: String(seat) }).then(
      (own) => {
        if (wanted) table.viewer.value = { seat, film: own };
      },
      (error) => {
        if (!wanted) return;
        toast(table.explain(refusalOf(error)), "bad");
        setViewpoint("all");
      },
    );
    return () => {
      wanted = false;
    };
  }, [table, viewpoint]);
  return [viewpoint, setViewpoint] as const;
}

function useTvLooks(large: boolean): void {
  useLayoutEffect(() => {
    const page = document.documentElement;
    for (const name of ["data-tv", "data-replay"]) page.toggleAttribute(name, large);
    return () => {
      for (const name of ["data-tv", "data-replay"]) page.removeAttribute(name);
    };
  }, [large]);
}

function Mute() {
  return (
    <Button
      kind="quiet"
      icon={muted.value ? "mute" : "sound"}
      label={muted.value ? frame.menu.unmute : frame.menu.mute}
      repeat
      onClick={() => {
        muted.value = !muted.value;
      }}
    />
  );
}

function ChartButton({ open, onClick }: { open: boolean; onClick(): void }) {
  return (
    <Button kind={open ? "accent" : "quiet"} class="round" label={t.chart} aria-pressed={open} onClick={onClick}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M3 4v16h18M7 15l4-6 4 4 5-7" />
      </svg>
    </Button>
  );
}
