import { useEffect, useState } from "preact/hooks";
import { moduleOf } from "../app/catalog";
import { tokenFor } from "../app/tokens";
import { explain } from "../app/wording";
import { api, apiDownload, Button, Dialog, type Table, useTask } from "../kit";
import type { RoundReport } from "../kit/generated";
import { t } from "../texts";

interface Props {
  code: string;
  round: number;
  table?: Table;
  onClose(): void;
}

/** A round's report, as its game draws it. Any game's can be downloaded. */
export function ReportDialog({ code, round, table, onClose }: Props) {
  const path = `tables/${code}/rounds/${round}/report`;
  const token = tokenFor(code);
  const [found, setFound] = useState<RoundReport | null>(null);
  const { busy, refusal, run } = useTask();
  useEffect(() => {
    run(() => api<RoundReport>(path, { token }).then(setFound));
  }, [path]);

  const save = () => apiDownload(`sobremesa-${code}-${round}-report.xlsx`, `${path}.xlsx`, { token });

  const Report = found && moduleOf(found.game)?.Report;
  const footer = found && (
    <Button icon="download" disabled={busy} onClick={() => run(save)}>
      {t.result.downloadReport}
    </Button>
  );
  return (
    <Dialog title={t.result.report} wide footer={footer} onClose={onClose}>
      {refusal && (
        <p class="problem" role="alert">
          {explain(refusal)}
        </p>
      )}
      {!found && !refusal && <p class="muted">{t.page.loading}</p>}
      {Report && <Report report={found.report} names={found.players} id={`${code} ${round}`} table={table} />}
    </Dialog>
  );
}
