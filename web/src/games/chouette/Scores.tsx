import { Die, Icon, isAway, SeatMark } from "../../kit";
import { signed } from "./french";
import type { ThrowReport } from "./history";
import { Bell, Pot, Who } from "./parts";
import { t } from "./texts";
import type { Props } from "./types";

// The share of the track that lies before the start, for scores below zero.
const behind = 0.08;
const mostLanes = 5;

export function Track({ table }: Props) {
  const { players, goal } = table.snapshot.view;
  const place = (score: number) => {
    const share = Math.max(-1, Math.min(1, score / goal));
    return `${100 * (share < 0 ? behind * (1 - Math.sqrt(-share)) : behind + share * (1 - behind))}%`;
  };
  const lanes = Math.min(players.length, mostLanes);
  const lane = (seat: number) => `${22 + (52 * (seat % lanes)) / (lanes - 1)}%`;
  return (
    <div class="chouette-track" role="img" aria-label={t.track(goal)}>
      <div class="chouette-road">
        {players.map(({ score, out }, seat) =>
          out ? null : (
            <span key={seat} style={{ left: place(score), top: lane(seat) }}>
              <SeatMark look={table.look(seat)} />
            </span>
          ),
        )}
      </div>
      <b class="chouette-goal">
        <Icon name="trophy" />
        {goal}
      </b>
    </div>
  );
}

export function Scores({ table, report }: Props & { report?: ThrowReport }) {
  const { view, waiting, players } = table.snapshot;
  const active = view.phase === "race" ? [view.thrower] : waiting;
  return (
    <ul class="chouette-scores" aria-label={t.players}>
      {view.players.map(({ score, out, grelottine, civet, bet, verdier, total }, seat) => {
        const change = report?.changes.reduce((sum, e) => sum + (e.seat === seat ? e.points : 0), 0);
        const player = players[seat];
        const away = player && isAway(player) && !player.stand_in;
        const mine = table.seats.length === 1 && table.holds(seat);
        return (
          <li
            key={seat}
            class={[out && "out", away && "away", mine && "mine"].filter(Boolean).join(" ")}
            aria-current={active.includes(seat) || undefined}
          >
            <Who table={table} seat={seat} />
            <span class="chouette-holds">
              {grelottine && <Bell />}
              {civet && <Pot />}
              {bet && bet !== "none" && <Die value={Number(bet)} />}
              {verdier && (
                <b class="chouette-tag" aria-hidden="true">
                  V
                </b>
              )}
              {total && <b class="chouette-tag">{total}</b>}
              <span class="sr-only">
                {[grelottine && t.grelottine, civet && t.civet, verdier && "verdier", out && t.out]
                  .filter(Boolean)
                  .join(", ")}
              </span>
            </span>
            <b class="chouette-score">{String(score).replace("-", "−")}</b>
            {change ? (
              <span key={score} class={`chouette-change ${change < 0 ? "loss" : ""}`} aria-hidden="true">
                {signed(change)}
              </span>
            ) : null}
          </li>
        );
      })}
    </ul>
  );
}
