import { Button } from "./Button";
import type { AnyTable } from "./table";
import { t } from "./texts";

interface UndoBarProps {
  table: AnyTable;
  /** How many lines of the record one undo takes back. */
  lines?: number;
}

/** For the host of a typed table: what happened last, the history, and undo. Others see nothing. */
export function UndoBar({ table, lines = 1 }: UndoBarProps) {
  const { host, setup, events, lines: standing } = table.snapshot;
  if (!host || setup.options.chance !== "typed") return null;
  const last = events.findLast((event) => event.type !== "table.over" && !event.undone && table.tell(event));
  return (
    <div class="undo-bar">
      <Button kind="bare" class="undo-last" title={t.history} onClick={table.showHistory}>
        <span>{last ? table.tell(last) : t.nothingYet}</span>
      </Button>
      <Button
        size="small"
        icon="undo"
        disabled={standing === 0}
        onClick={() => table.control("undo", { lines: Math.min(lines, standing) })}
      >
        {t.undo}
      </Button>
    </div>
  );
}
