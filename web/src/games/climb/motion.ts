import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { play, useEvents } from "../../kit";
import type { ClimbTable, GameEvent, Out, Play, Take } from "./model";

const flightMs = 320;
const handEndMs = 6000;
const lastPlayMs = 1400;

interface Sighting {
  face: Element;
  box: DOMRect;
  inHand: boolean;
}

const faces = (root: Element) => [...root.querySelectorAll<SVGElement>("[data-card]")];
const inHand = (face: Element) => face.closest(".climb-hand") !== null;

/** The transform that centres a box on another, and scales it to `width`. */
function over(box: DOMRect, other: DOMRect, width = other.width): string {
  const x = other.x + other.width / 2 - (box.x + box.width / 2);
  const y = other.y + other.height / 2 - (box.y + box.height / 2);
  return `translate(${x}px, ${y}px) scale(${width / box.width})`;
}

/** Sounds each move, and flies cards from where they were drawn before it to where they are drawn after. */
export function useFlights(table: ClimbTable, root: RefObject<HTMLElement | null>): void {
  const pending = useRef<{ events: GameEvent[]; before: Map<string, Sighting> } | null>(null);

  useEvents<GameEvent>(table, (events) => {
    const types = events.map(({ type }) => type);
    if (types.includes("out") && table.snapshot.phase === "playing") play("up");
    else if (types.includes("play")) play("card");
    else if (types.includes("take")) play("bean");
    else if (types.includes("pass")) play("step");
    if (!root.current || table.duration(flightMs) === 0) return;
    const before = faces(root.current).map(
      (face) => [face.dataset.card ?? "", { face, box: face.getBoundingClientRect(), inHand: inHand(face) }] as const,
    );
    pending.current = { events, before: new Map(before) };
  });

  useLayoutEffect(() => {
    if (root.current && pending.current) {
      fly(root.current, pending.current.events, pending.current.before, table.duration(flightMs));
    }
    pending.current = null;
  });
}

function fly(root: HTMLElement, events: GameEvent[], before: Map<string, Sighting>, duration: number): void {
  const timing = { duration, easing: "cubic-bezier(.2, .8, .3, 1)" };
  const dealt = events.some(({ type }) => type === "deal");
  const seatBox = (card: string) => {
    const event = events.findLast((e): e is Play | Take =>
      e.type === "play" ? e.cards.includes(card) : e.type === "take" && e.card === card,
    );
    return event && root.querySelector(`[data-seat="${event.seat}"]`)?.getBoundingClientRect();
  };

  const left = new Map(before);
  for (const face of faces(root)) {
    const card = face.dataset.card ?? "";
    if (dealt && inHand(face)) continue;
    left.delete(card);
    for (const running of face.getAnimations()) running.cancel();
    const box = face.getBoundingClientRect();
    const seen = before.get(card)?.box;
    const seat = seatBox(card);
    const from = seen ? over(box, seen) : seat && `${over(box, seat, box.width / 3)} rotate(-25deg)`;
    if (from) face.animate({ transform: [from, "none"] }, timing);
  }

  // A card that is no longer drawn leaves as a copy: to whoever took it, or off the table. Hands leave no trace.
  const frame = root.getBoundingClientRect();
  for (const [card, { face, box, inHand }] of left) {
    if (inHand) continue;
    const copy = face.cloneNode(true) as SVGElement;
    copy.removeAttribute("data-card");
    Object.assign(copy.style, { left: `${box.x - frame.x}px`, top: `${box.y - frame.y}px`, width: `${box.width}px` });
    root.querySelector(".climb-air")?.append(copy);
    const seat = seatBox(card);
    const to = seat ? over(box, seat, box.width / 3) : `translateX(${-frame.width / 4}px) rotate(-20deg)`;
    const flight = copy.animate(
      { transform: ["none", to], opacity: [1, seat ? 1 : 0.5, 0] },
      { duration, easing: "ease-in" },
    );
    flight.onfinish = () => copy.remove();
    flight.oncancel = () => copy.remove();
  }
}

/** How the last hand ended, for a moment after the next is dealt. The game's last play holds the result back. */
export function useHandEnd(table: ClimbTable): Out | null {
  const [end, setEnd] = useState<Out | null>(null);
  useEvents<GameEvent>(table, (events, jumped) => {
    const out = events.findLast((event) => event.type === "out");
    if (out || jumped) setEnd(out ?? null);
    if (out && table.snapshot.phase === "over") table.animating.value = true;
  });
  useEffect(() => {
    if (!end) return;
    const ended = table.snapshot.phase === "over";
    const release = () => {
      table.animating.value = false;
    };
    const timer = ended ? setTimeout(release, table.duration(lastPlayMs)) : setTimeout(() => setEnd(null), handEndMs);
    return () => {
      clearTimeout(timer);
      if (ended) release();
    };
  }, [table, end]);
  return end;
}
