import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Button } from "../../kit";
import { BoardArt, claimTouch } from "./board/BoardDrawing";
import { type Box, cell, clamp, layOut, type Point } from "./board/layout";
import { Pawns } from "./Pawns";
import { describeBoard, t } from "./texts";
import type { SnakesTable } from "./types";
import type { Scene } from "./useScene";

// Heights in rem. Where a square would not be readable, the camera follows the pawns close up.
const smallestReadable = { near: 1.35, tv: 1.7 };
const closeUp = 2.6;
const largest = 8;
const leastPawn = 1.5;
const lingerMs = 700;

/** The board and its pawns: all of it if its squares can be read, or else the part where the action is. */
export function Viewport({ table, scene }: { table: SnakesTable; scene: Scene }) {
  const { board } = table.snapshot.setup.options;
  const [frame, { width, height, rem }] = useMeasured();
  const [overview, setOverview] = useState(false);
  const active = scene.leg?.seat ?? table.snapshot.waiting[0] ?? table.snapshot.winners[0];
  const followed = useFollowed(scene, active);

  const layout = useMemo(() => layOut(board, width / height), [board, width, height]);
  const { bounds } = layout;
  const fit = (margin: number) =>
    Math.min(
      Math.max(1, width - margin) / bounds.width,
      Math.max(1, height - margin) / bounds.height,
      (largest * rem) / cell,
    );
  const crowded = fit(0) * cell < smallestReadable[table.tv ? "tv" : "near"] * rem;
  const following = crowded && !overview;
  const scale = following ? (closeUp * rem) / cell : fit(crowded ? leastPawn * rem : 0);
  const squareRem = (scale * cell) / rem;

  const size = { width: width / scale, height: height / scale };
  const pawn = layout.center(scene.squares[followed ?? 0] ?? 0);
  const [dragged, dragHandlers] = useDrag(`${scene.roll?.seq} ${overview}`, (from, by) => {
    const start = aim(bounds, size, from ?? pawn);
    return { x: start.x + size.width / 2 - by.x / scale, y: start.y + size.height / 2 - by.y / scale };
  });
  const seen = aim(bounds, size, dragged ?? pawn);
  const glide = dragged || !following ? 0 : table.duration(550);

  return (
    <div ref={frame} class={`snakes-viewport ${following ? "following" : ""}`}>
      {width > 1 && (
        <svg role="img" aria-label={describeBoard(board)} {...(following && dragHandlers)}>
          {/* In a zoomed page WebKit zooms the pixels of a CSS transform twice. In this box, 1% is one unit. */}
          <svg width="100" height="100" overflow="visible" aria-hidden="true">
            <g
              style={{
                transform: `scale(${scale}) translate(${-seen.x}%, ${-seen.y}%)`,
                transition: `transform ${glide}ms ease-out`,
              }}
            >
              <BoardArt
                layout={layout}
                visible={following ? surroundings(seen) : bounds}
                writing={squareRem < 1.1 ? "none" : squareRem < 2.5 ? "numbers" : "targets"}
              />
              <Pawns
                table={table}
                layout={layout}
                squares={scene.squares}
                leg={scene.leg}
                active={active}
                magnify={Math.max(1, leastPawn / squareRem)}
              />
            </g>
          </svg>
        </svg>
      )}
      {crowded && width > 1 && (
        <Button
          class="snakes-zoom"
          size="small"
          icon={overview ? "plus" : "minus"}
          label={overview ? t.zoomIn : t.zoomOut}
          onClick={() => setOverview(!overview)}
        />
      )}
    </div>
  );
}

/** The box of this size that is centred on a point, as far as the board allows. */
function aim(bounds: Box, size: Pick<Box, "width" | "height">, at: Point): Box {
  const start = (from: number, length: number, seen: number, middle: number) =>
    seen >= length ? from + (length - seen) / 2 : clamp(middle - seen / 2, from, from + length - seen);
  return {
    x: start(bounds.x, bounds.width, size.width, at.x),
    y: start(bounds.y, bounds.height, size.height, at.y),
    ...size,
  };
}

/** A box around what is seen that changes only now and then, so that the board is seldom redrawn. */
function surroundings({ x, y, width, height }: Box): Box {
  const block = 4 * cell;
  const corner = (at: number) => (Math.floor(at / block) - 1) * block;
  return { x: corner(x), y: corner(y), width: width + 3 * block, height: height + 3 * block };
}

function useMeasured() {
  const element = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 1, height: 1, rem: 16 });
  useLayoutEffect(() => {
    const box = element.current;
    if (!box) return;
    const measure = () =>
      setSize({
        width: box.clientWidth || 1,
        height: box.clientHeight || 1,
        rem: Number.parseFloat(getComputedStyle(document.documentElement).fontSize),
      });
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    measure();
    return () => observer.disconnect();
  }, []);
  return [element, size] as const;
}

/** The seat that the camera is on: the one that moves, and a moment later the one whose turn it is. */
function useFollowed({ roll, leg }: Scene, active: number | undefined): number | undefined {
  const [seenThrough, setSeenThrough] = useState(roll?.seq);
  const seq = roll?.seq;
  const moving = leg !== undefined;
  useEffect(() => {
    if (moving) return;
    const timer = setTimeout(() => setSeenThrough(seq), lingerMs);
    return () => clearTimeout(timer);
  }, [seq, moving]);
  return roll && seq !== seenThrough ? roll.seat : active;
}

/**
 * The point that a finger has dragged the view to, if any. `pan` moves it by some pixels. It is forgotten when `reset`
 * changes, unless the finger is still down.
 */
function useDrag(reset: unknown, pan: (from: Point | null, by: Point) => Point) {
  const [dragged, setDragged] = useState<Point | null>(null);
  const finger = useRef<Point | null>(null);
  useEffect(() => {
    if (!finger.current) setDragged(null);
  }, [reset]);
  const lift = ({ isPrimary }: PointerEvent) => {
    if (isPrimary) finger.current = null;
  };
  const handlers = {
    onPointerDown(event: PointerEvent) {
      if (!event.isPrimary || event.button !== 0) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      finger.current = { x: event.clientX, y: event.clientY };
    },
    onPointerMove({ isPrimary, clientX: x, clientY: y }: PointerEvent) {
      if (!finger.current || !isPrimary) return;
      const by = { x: x - finger.current.x, y: y - finger.current.y };
      finger.current = { x, y };
      setDragged((from) => pan(from, by));
    },
    onTouchMove: claimTouch,
    onPointerUp: lift,
    onPointerCancel: lift,
  };
  return [dragged, handlers] as const;
}
