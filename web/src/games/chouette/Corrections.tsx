import { useState } from "preact/hooks";
import { Button, Dialog, toast } from "../../kit";
import { standingEvents } from "./history";
import { Picker, seatsIn } from "./parts";
import { t } from "./texts";
import type { Game, Props } from "./types";

const bevueWho = (table: Game) => t.bevueWho(table.snapshot.setup.options.bevue);

function AdjustSheet({ table, onClose }: Props & { onClose(): void }) {
  const [seat, setSeat] = useState(table.snapshot.view.turn);
  const [text, setText] = useState("");
  const points = /^\d{1,6}$/.test(text.trim()) ? Number(text) : 0;
  const adjust = (sign: number) => {
    onClose();
    return table.move(`adjust ${seat} ${sign * points}`);
  };
  const footer = (
    <>
      <Button icon="minus" disabled={!points} onClick={() => adjust(-1)}>
        {t.takeAway}
      </Button>
      <Button icon="plus" disabled={!points} onClick={() => adjust(1)}>
        {t.add}
      </Button>
    </>
  );
  return (
    <Dialog title={t.adjustWho} class="chouette-sheet" onClose={onClose} footer={footer}>
      <Picker table={table} label={t.adjustWho} seats={seatsIn(table)} chosen={[seat]} onPick={setSeat} />
      <label class="field">
        {t.points}
        <input inputMode="numeric" maxLength={6} value={text} onInput={(event) => setText(event.currentTarget.value)} />
      </label>
    </Dialog>
  );
}

export function Corrections({ table }: Props) {
  const [open, setOpen] = useState<"bevue" | "adjust">();
  const close = () => setOpen(undefined);
  const allowed = table.snapshot.moves.some((move) => move.startsWith("blunder"));
  const blunder = (seat: number) => {
    close();
    return table.move(`blunder ${seat}`);
  };
  return (
    <>
      <Button disabled={!allowed} onClick={() => setOpen("bevue")}>
        {t.bevue}
      </Button>
      <Button disabled={!allowed} onClick={() => setOpen("adjust")}>
        {t.adjust}
      </Button>
      {open === "bevue" && (
        <Dialog title={bevueWho(table)} onClose={close}>
          <Picker table={table} label={bevueWho(table)} seats={seatsIn(table)} onPick={blunder} />
        </Dialog>
      )}
      {open === "adjust" && <AdjustSheet table={table} onClose={close} />}
    </>
  );
}

/** On the result: the rules take a bévue only between throws, so the last throw is undone first. */
export function LateBevue({ table }: Props) {
  const [open, setOpen] = useState(false);
  const { host, settings, view, events, ranks } = table.snapshot;
  const lastChange = standingEvents(events).findLast((event) => event.type === "score");
  const endedByCorrection = lastChange?.why === "adjust" || lastChange?.why === "bevue";
  if (!host || !settings.scorekeeper || ranks.length === 0 || endedByCorrection) return null;
  const blunder = async (seat: number) => {
    setOpen(false);
    if (await table.control("undo", { lines: view.keeper?.lines })) return;
    if (!(await table.move(`blunder ${seat}`))) toast(t.throwAgain);
  };
  return (
    <>
      <Button class="chouette-late" disabled={table.pending.length > 0} onClick={() => setOpen(true)}>
        {t.lateBevue}
      </Button>
      {open && (
        <Dialog title={bevueWho(table)} class="chouette-sheet" onClose={() => setOpen(false)}>
          <p>{t.lateBevueHelp}</p>
          <Picker table={table} label={bevueWho(table)} seats={seatsIn(table)} onPick={blunder} />
        </Dialog>
      )}
    </>
  );
}
