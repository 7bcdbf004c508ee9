import type { ComponentChildren } from "preact";
import { useAfter } from "../../kit";
import { t } from "./texts";
import type { Props } from "./types";

const slowAnswerMs = 700;
const entries = ["race", "timeout", "undo"];

/**
 * Holds buttons that answer the game as it stands on screen. They take nothing more while the last answer is not in,
 * since that would be a second answer to the same question. With `quiet`, something else on screen says so.
 */
export function Entry({ table, quiet, children }: Props & { quiet?: boolean; children: ComponentChildren }) {
  const unanswered = table.pending.some(({ move, control = "" }) => move || entries.includes(control));
  const slow = useAfter(unanswered, slowAnswerMs);
  return (
    <fieldset class="chouette-entry" disabled={unanswered}>
      {children}
      {slow && !quiet && (
        <p class="keypad-stalled" role="status">
          {t.notInYet}
        </p>
      )}
    </fieldset>
  );
}
