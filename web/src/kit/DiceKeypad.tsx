import { useState } from "preact/hooks";
import { useAfter } from "./after";
import { Button } from "./Button";
import { Die } from "./Die";
import { useEvents, useTable } from "./table";
import { t } from "./texts";

const slowAnswerMs = 700;

interface DiceKeypadProps {
  /** How many dice to ask for. */
  count: number;
  faces?: number[];
  disabled?: boolean;
  /** Called after the last die, with all of them in the order tapped. */
  onThrow(dice: number[]): unknown;
}

/** Asks what real dice showed, one tap a die. It takes no throw while the one before is not in yet. */
export function DiceKeypad({ count, faces = [1, 2, 3, 4, 5, 6], disabled, onThrow }: DiceKeypadProps) {
  const table = useTable();
  const [dice, setDice] = useState<number[]>([]);
  useEvents(table, (_, jumped) => {
    if (jumped) setDice([]);
  });

  const isLast = dice.length >= count - 1;
  const unanswered = table.pending.length > 0;
  const slow = useAfter(unanswered, slowAnswerMs);
  const stalled = slow || !table.connected;
  const enter = (face: number) => {
    const all = [...dice, face];
    setDice(isLast ? [] : all);
    if (isLast) onThrow(all.slice(-count));
  };
  return (
    <fieldset class="keypad" aria-label={t.whatCameUp} disabled={disabled}>
      {count > 1 && (
        <div class="keypad-entered">
          <span aria-live="polite">{t.dieOf(dice.length + 1, count)}</span>
          {Array.from({ length: count }, (_, place) => (
            <Die key={place} value={dice[place] ?? null} />
          ))}
          <Button
            kind="quiet"
            icon="undo"
            label={t.erase}
            repeat
            disabled={dice.length === 0}
            onClick={() => setDice(dice.slice(0, -1))}
          />
        </div>
      )}
      <div class="keypad-keys">
        {[...new Set(faces)].map((face) => (
          <Button
            key={face}
            kind="bare"
            label={String(face)}
            repeat={!isLast}
            disabled={stalled || (unanswered && isLast)}
            onClick={() => enter(face)}
          >
            <Die value={face} />
          </Button>
        ))}
        {stalled && (
          <p class="keypad-stalled" role="status">
            {unanswered ? t.notInYet : t.waitingForServer}
          </p>
        )}
      </div>
    </fieldset>
  );
}
