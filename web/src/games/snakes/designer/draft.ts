// What is in the designer, kept across a reload together with the way back from it.
import { batch } from "@preact/signals";
import { stored } from "../../../kit";
import type { Design } from "./boards";

/** What was last in the designer. */
export const draft = stored<Design | null>("snakes.draft", null);
/** The designs that Undo leads back through, oldest first. */
export const earlier = stored<Design[]>("snakes.earlier", []);
/** The code of the table from whose board the draft was begun. */
const draftTable = stored("snakes.draftTable", "");

/** The rules chosen for the figures, and the code of the table that the designer was opened from then. */
export const chosenRules = stored("snakes.rules", { table: "", preset: "" });
export const showHeat = stored("snakes.heat", true);

const mostSteps = 100;
// About 250 KB of the browser's storage.
const mostJumps = 20_000;

/** The draft, unless the designer was opened from a table that the draft has nothing to do with. */
export const draftFor = (table: string): Design | null => (!table || draftTable.value === table ? draft.value : null);

/** Makes the next visit from a lobby begin with that table's board and rules. The draft itself is kept. */
export function detachFromTable(): void {
  draftTable.value = "";
  if (chosenRules.value.table) chosenRules.value = { table: "", preset: "" };
}

/** Replaces the design on show. Undo leads back to it, and then to any draft that it stood in front of. */
export function changeDraft(shown: Design, next: Design, table: string): void {
  const hidden = draft.value && !draftFor(table) ? [draft.value] : [];
  batch(() => {
    earlier.value = latestSteps([...earlier.value, ...hidden, shown]);
    draft.value = next;
    draftTable.value = table;
  });
}

export function undoDraft(): void {
  const last = earlier.value.at(-1);
  if (!last) return;
  batch(() => {
    draft.value = last;
    earlier.value = earlier.value.slice(0, -1);
  });
}

function latestSteps(steps: Design[]): Design[] {
  let jumps = 0;
  const tooOld = steps.findLastIndex(({ board }) => {
    jumps += board.jumps.length;
    return jumps > mostJumps;
  });
  return steps.slice(tooOld + 1).slice(-mostSteps);
}
