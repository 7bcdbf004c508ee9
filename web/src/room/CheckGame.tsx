import { useLoad } from "../app/hooks";
import { saveFile } from "../book/requests";
import { Button, Dialog, Icon, refusalOf, type Table } from "../kit";
import { keptFor } from "../live/entropy";
import type { Finding } from "../replay/check";
import { t } from "../texts";

function fault(finding: Finding): string {
  if (finding.fault === "draw") return t.check.faults.draw(finding.line, finding.recorded, finding.drawn);
  if (finding.fault === "rules") return t.check.faults.rules(finding.line);
  return finding.fault ? t.check.faults[finding.fault] : "";
}

/** Checks the finished game against its record, and against what this browser kept. */
export function CheckGame({ table, onClose }: { table: Table; onClose(): void }) {
  const { game, code, round, setup } = table.snapshot;
  const kept = keptFor(code, round);
  const {
    value: finding,
    failed,
    error,
  } = useLoad(`${round}`, async () => {
    const { checkRound } = await import("../replay/check");
    return checkRound(table);
  });
  const saveRecord = () => saveFile(code, "/record", `${game}-${code}-${round}.jsonl`);
  // In the foot it stays under a thumb, and in sight, while the verdict comes in above.
  const footer = (
    <Button icon="download" onClick={saveRecord}>
      {t.result.download}
    </Button>
  );
  return (
    <Dialog title={t.check.title} onClose={onClose} footer={footer}>
      <div class="stack">
        <div class="stack" role="status">
          {!finding && <p>{failed ? table.explain(refusalOf(error)) : t.page.loading}</p>}
          {finding?.fault && (
            <>
              <p class="verdict problem">
                <Icon name="close" /> {t.check.failed}
              </p>
              <p>{fault(finding)}</p>
            </>
          )}
          {finding?.fault === null && (
            <>
              <p class="verdict">
                <Icon name="shield" /> {finding.replayed ? t.check.passed : t.check.chancePassed}
              </p>
              <ul class="steps">
                <li>{kept ? t.check.seedKept : t.check.seedOnly}</li>
                <li>{kept?.added ? t.check.entropyIn : t.check.entropyNone}</li>
                <li>{t.check.draws(finding.draws)}</li>
                {setup.options.chance === "typed" && <li>{t.check.typed}</li>}
                {finding.compared > 0 && <li>{t.check.shown(finding.compared)}</li>}
                <li>{finding.replayed ? t.check.replayed(finding.replayed.moves) : t.check.notReplayed}</li>
                {finding.replayed && finding.replayed.seen > 0 && (
                  <li>{t.check.seen(finding.replayed.seen, finding.replayed.events)}</li>
                )}
              </ul>
            </>
          )}
        </div>
        <p class="muted hint">{t.check.limits}</p>
        <p class="muted hint">
          {t.check.commitment} <code>{kept?.commitment ?? setup.commitment}</code>
        </p>
      </div>
    </Dialog>
  );
}
