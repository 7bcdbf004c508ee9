import type { ComponentChildren } from "preact";
import { Icon } from "./Icon";
import type { SeatLook } from "./seats";
import { isAway } from "./snapshot";
import type { AnyTable } from "./table";
import { t } from "./texts";

/** A player's mark on a disc of their colour, 1.6 em wide. Inside an SVG, give it `x`, `y` and `size`. */
export function SeatMark({ look, x, y, size }: { look: SeatLook; x?: number; y?: number; size?: number }) {
  return (
    <svg
      class={size ? undefined : "seat-mark"}
      x={x}
      y={y}
      width={size}
      height={size}
      viewBox="-8 -8 40 40"
      aria-hidden="true"
    >
      <circle cx="12" cy="12" r="19" fill={look.color} stroke="#fffaf0" stroke-width="2" />
      <path d={look.mark} fill={look.ink} fill-rule="evenodd" />
    </svg>
  );
}

const longName = 12;

interface PlayerChipProps {
  table: AnyTable;
  seat: number;
  /** Highlights the chip. By default it is, while the game waits for this seat. */
  active?: boolean;
  class?: string;
  /** Shown after the name: a score, a number of cards. */
  children?: ComponentChildren;
}

/** A player's mark and name, and whether a bot plays the seat or the person is away. */
export function PlayerChip({ table, seat, active, class: extra = "", children }: PlayerChipProps) {
  const { players, waiting } = table.snapshot;
  const player = players[seat];
  if (!player) return null;
  const bot = player.bot || player.stand_in || player.removed;
  const away = isAway(player);
  const current = active ?? waiting.includes(seat);
  return (
    <span class={`chip ${current ? "active" : ""} ${away ? "away" : ""} ${extra}`} aria-current={current || undefined}>
      <SeatMark look={table.look(seat)} />
      <bdi class={`chip-name ${player.name.length > longName ? "long" : ""}`}>{player.name}</bdi>
      {bot && <Icon name="bot" />}
      {(bot || away) && <span class="sr-only">({bot ? t.bot : t.away})</span>}
      {children !== undefined && <span class="chip-extra">{children}</span>}
    </span>
  );
}
