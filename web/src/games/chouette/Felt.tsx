import { useRef } from "preact/hooks";
import { Button, Countdown, Die, Icon, SeatMark, TurnLine } from "../../kit";
import { named } from "./french";
import { decidedDuel, lastReport } from "./history";
import { awaited, Owl } from "./parts";
import { t } from "./texts";
import type { Game, Props } from "./types";
import { missedBecause, sirotageWarning } from "./wager";

const tumbleMs = 300;

/** How the duel stands: why there is another round, or whose die lost it. */
function duelLine(table: Game): string | undefined {
  const { view, events } = table.snapshot;
  const report = lastReport(events);
  if (view.duel) return `${report && report.duel.length > 1 ? t.duelTied : ""} ${t.dueling(view.duel.stake)}`;
  const loss = report?.changes.find(({ why }) => why === "duel");
  const deciding = decidedDuel(events)?.find(({ seat }) => seat === loss?.seat);
  return loss && deciding && t.duelLost(table.name(loss.seat), deciding.die, -loss.points);
}

/** What is going on besides an ordinary throw. */
function situation(table: Game): string[] {
  const { view, hold } = table.snapshot;
  const { challenge, civet, soufflette, sirotage, phase, missed, dice } = view;
  const { name } = table;
  const lines = [
    hold && t.holding(name(hold.seat)),
    duelLine(table),
    challenge && missed && dice && !soufflette && missedBecause(dice, missed, challenge.combination),
    phase === "soufflette" && t.choosingSoufflette,
    sirotage && phase === "sirotage" && t.choosingSirotage(sirotage.points, sirotage.cul),
    // Whoever chooses has the warning beside the buttons.
    (table.tv || !awaited(table)) && sirotageWarning(table),
    sirotage && view.catching && t.catching(sirotage.points, sirotage.cul),
    phase === "verdier" && t.verdierOpen,
    phase === "cul" && t.culDue,
    phase === "doubles" && t.doubling,
    phase === "totals" && t.naming,
    phase === "bleu_rouge" && t.throwingForSums,
    sirotage &&
      ["bets", "sirop", "race"].includes(phase) &&
      !view.catching &&
      t.sipping(name(view.thrower), sirotage.value),
    phase === "bets" && t.betting,
    soufflette && soufflette.left > 0 && t.dared(name(soufflette.to), soufflette.left),
    challenge && t.challenged(name(challenge.from), name(challenge.to), named(challenge.combination), challenge.stake),
    civet && t.civetRides(name(civet.from), named(civet.combination), civet.stake),
  ];
  return lines.filter((line) => typeof line === "string").slice(0, 2);
}

interface FeltProps extends Props {
  picked: number[];
  /** Given while this device chooses the dice to throw again. */
  onPick?(position: number): void;
}

function ThreeDice({ table, picked, onPick }: FeltProps) {
  const { dice, rolled, throws } = table.snapshot.view;
  const lastThrown = useRef([0, 0, 0]);
  lastThrown.current = lastThrown.current.map((before, position) => (rolled[position] ? throws : before));
  return (
    <div class="chouette-dice">
      {lastThrown.current.map((throwId, position) => {
        const value = dice?.[position] || null;
        const pressed = picked.includes(position + 1);
        return (
          <span key={position} class={pressed ? "picked" : undefined}>
            <Die value={value} throwId={throwId} ms={Math.min(tumbleMs, table.duration(tumbleMs))} />
            {value === null && <Owl />}
            {onPick && (
              <Button
                kind="bare"
                repeat
                label={t.pickUp(position + 1, value ?? 0)}
                aria-pressed={pressed}
                onClick={() => onPick(position + 1)}
              >
                <Icon name="again" />
              </Button>
            )}
          </span>
        );
      })}
    </div>
  );
}

function DuelDice({ table, dice }: Props & { dice: { seat: number; die?: number }[] }) {
  const over = !table.snapshot.view.duel;
  const highest = Math.max(...dice.map(({ die = 0 }) => die));
  return (
    <ul class={`chouette-duel ${dice.length > 4 ? "crowded" : ""}`}>
      {dice.map(({ seat, die }) => (
        <li key={seat} class={over && die === highest ? "lost" : undefined}>
          <Die value={die ?? null} throwId={die} ms={table.duration(tumbleMs)} />
          <SeatMark look={table.look(seat)} />
          <span class="sr-only">{table.name(seat)}</span>
        </li>
      ))}
    </ul>
  );
}

export function Felt(props: FeltProps) {
  const { table } = props;
  const { view, setup, events } = table.snapshot;
  const duel = view.duel?.seats.map((seat) => ({ seat, die: view.players[seat]?.die })) ?? decidedDuel(events);
  const { race_ms, bet_ms } = setup.options;
  const lengths: Partial<Record<string, number>> = { race: race_ms, bets: bet_ms, verdier: bet_ms, doubles: bet_ms };
  const total = lengths[view.phase];
  return (
    <div class="chouette-felt">
      {view.phase === "race" ? (
        <p class="turn-line">
          <SeatMark look={table.look(view.thrower)} />
          <span>{(view.catching ? t.banked : t.threw)(table.name(view.thrower))}</span>
        </p>
      ) : (
        <TurnLine table={table} />
      )}
      <div class="chouette-tray">{duel ? <DuelDice table={table} dice={duel} /> : <ThreeDice {...props} />}</div>
      <div class="chouette-situation">
        {situation(table).map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      <Countdown until={total ? table.deadline : table.holdEnds} total={total} />
    </div>
  );
}
