import { useLayoutEffect, useRef } from "preact/hooks";
import { reducedMotion } from "./preferences";
import { t } from "./texts";

// The cells of a 3 by 3 grid that hold a pip, for each face.
const pips = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

interface DieProps {
  /** Null is a blank die. Above 6 it shows a numeral. */
  value: number | null;
  /** The die tumbles whenever this changes, as with the `seq` of the throw. */
  throwId?: number | string;
  /** How long it tumbles. Its value shows throughout, so a race is never delayed. */
  ms?: number;
  class?: string;
}

/** A die, sized by `--die` and coloured by `--die-face` and `--die-pip`. */
export function Die({ value, throwId, ms = 380, class: extra = "" }: DieProps) {
  const svg = useRef<SVGSVGElement>(null);
  const shown = useRef(throwId);
  useLayoutEffect(() => {
    if (shown.current === throwId) return;
    shown.current = throwId;
    if (reducedMotion.peek() || ms <= 0) return;
    const spin = Math.random() < 0.5 ? -1 : 1;
    svg.current?.animate(
      [
        { transform: `translate(${spin * -35}%, -45%) rotate(${spin * -250}deg) scale(0.7)` },
        { transform: `translate(0, 5%) rotate(${spin * -30}deg) scale(1.08)`, offset: 0.5 },
        { transform: `translate(0, -9%) rotate(${spin * 9}deg)`, offset: 0.75 },
        { transform: "none" },
      ],
      { duration: ms, easing: "ease-out" },
    );
  }, [throwId, ms]);
  const cells = pips[value ?? 0];
  return (
    <svg
      ref={svg}
      class={`die ${value === null ? "blank" : ""} ${extra}`}
      viewBox="0 0 60 60"
      role="img"
      aria-hidden={value === null}
      aria-label={t.die(value ?? 0)}
    >
      <rect class="die-edge" x="1" y="3" width="58" height="56" rx="13" />
      <rect class="die-face" x="1" y="1" width="58" height="55" rx="13" />
      {cells?.map((cell) => (
        <circle key={cell} cx={15.5 + (cell % 3) * 14.5} cy={14.5 + Math.floor(cell / 3) * 14} r="5.4" />
      ))}
      {!cells && (
        <text x="30" y="39">
          {value}
        </text>
      )}
    </svg>
  );
}
