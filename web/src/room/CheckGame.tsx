import { moduleOf } from "../app/catalog";
import { useLoad } from "../app/hooks";
import { apiFetch, Dialog, type Drawn, Icon, type Table } from "../kit";
import { keptFor } from "../live/entropy";
import type { Verdict } from "../live/verify";
import { t } from "../texts";

function fault(verdict: Verdict): string {
  if (verdict.fault === "draw") return t.check.faults.draw(verdict.line, verdict.recorded, verdict.drawn);
  return verdict.fault ? t.check.faults[verdict.fault] : "";
}

/** Checks the finished game's chance here in the browser, against what this browser kept. */
export function CheckGame({ table, onClose }: { table: Table; onClose(): void }) {
  const { snapshot } = table;
  const { code, game, round, setup } = snapshot;
  const kept = keptFor(code, round);
  const events = table.history;
  const typed = setup.options.chance === "typed";
  const witness = (lines: Drawn[]) => (typed ? undefined : moduleOf(game)?.outcomes?.(lines, events, snapshot));
  const { value: verdict, failed } = useLoad(`${round}`, async () => {
    const [{ verify }, record] = await Promise.all([import("../live/verify"), apiFetch(`tables/${code}/record`)]);
    return verify(await record.text(), kept, witness);
  });
  return (
    <Dialog title={t.check.title} onClose={onClose}>
      <div class="stack">
        <div class="stack" role="status">
          {!verdict && <p>{failed ? t.errors.offline : t.page.loading}</p>}
          {verdict?.fault && (
            <>
              <p class="verdict problem">
                <Icon name="close" /> {t.check.failed}
              </p>
              <p>{fault(verdict)}</p>
            </>
          )}
          {verdict?.fault === null && (
            <>
              <p class="verdict">
                <Icon name="shield" /> {t.check.passed}
              </p>
              <ul class="steps">
                <li>{kept ? t.check.seedKept : t.check.seedOnly}</li>
                <li>{kept?.added ? t.check.entropyIn : t.check.entropyNone}</li>
                <li>{t.check.draws(verdict.draws)}</li>
                <li>{typed ? t.check.typed : verdict.shown > 0 ? t.check.shown(verdict.shown) : t.check.notShown}</li>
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
