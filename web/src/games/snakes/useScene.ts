import { useEffect, useMemo, useState } from "preact/hooks";
import { play, type Sound, useEvents } from "../../kit";
import { type Leg, legsOf } from "./legs";
import { isRoll, type Roll, type SnakesTable, standingRolls } from "./types";

/** What is on show. While pawns move it lags behind the snapshot. */
export interface Scene {
  squares: number[];
  /** The latest roll shown, and the part of it that is under way. */
  roll?: Roll;
  leg?: Leg;
}

const sounds: Record<Leg["kind"], Sound> = {
  throw: "dice",
  hop: "step",
  climb: "up",
  slide: "down",
  return: "bad",
  balk: "bad",
};

// Further behind than this, the page skips to the present.
const longestQueue = 8;

/** Plays each roll as it comes, faster when others are waiting behind it. */
export function useScene(table: SnakesTable): Scene {
  const [moving, setMoving] = useState<Scene | null>(null);
  const player = useMemo(() => scenePlayer(table, setMoving), [table]);
  useEffect(() => player.stop, [player]);
  useEvents(table, (events, jumped) => (jumped ? player.stop() : player.add(events.filter(isRoll))));

  const { scores, events } = table.snapshot;
  player.rest(scores);
  return moving ?? { squares: scores, roll: standingRolls(events).at(-1) };
}

function scenePlayer(table: SnakesTable, show: (scene: Scene | null) => void) {
  let queue: Roll[] = [];
  let squares: number[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;

  function stop() {
    clearTimeout(timer);
    queue = [];
    timer = undefined;
    squares = table.snapshot.scores;
    table.animating.value = false;
    show(null);
  }

  function nextRoll() {
    const roll = queue.shift();
    if (roll) nextLeg(roll, legsOf(roll, table.snapshot.setup.options));
    else stop();
  }

  function nextLeg(roll: Roll, [leg, ...rest]: Leg[]) {
    if (!leg) return nextRoll();
    const ms = table.duration(leg.ms) / (1 + queue.length);
    squares = squares.map((square, seat) => (seat === leg.seat ? leg.to : square));
    // A roomful of phones would patter along with every pawn.
    if (leg.kind !== "hop" || table.tv || table.holds(leg.seat)) play(sounds[leg.kind]);
    show({ squares, roll, leg: { ...leg, ms } });
    timer = setTimeout(() => nextLeg(roll, rest), ms);
  }

  return {
    stop,
    /** Notes where the pawns were last drawn at rest, which is where the next roll finds them. */
    rest(scores: number[]) {
      if (timer === undefined) squares = scores;
    },
    add(rolls: Roll[]) {
      const latest = rolls.at(-1);
      if (!latest) return;
      queue.push(...rolls);
      if (document.hidden || table.duration(1000) === 0 || queue.length > longestQueue) {
        const outcome = legsOf(latest, table.snapshot.setup.options).findLast(({ kind }) => kind !== "hop");
        play(sounds[outcome?.kind ?? "throw"]);
        stop();
      } else if (timer === undefined) {
        table.animating.value = true;
        nextRoll();
      }
    },
  };
}
