import { useEffect, useRef, useState } from "preact/hooks";
import { Button, Dialog, type Held, TurnLine } from "../../kit";
import { Felt, recent } from "./Felt";
import { Curtain, Hand } from "./Hand";
import { type ClimbTable, momentOf, type Private } from "./model";
import { useFlights, useHandEnd } from "./motion";
import { preferencesOf } from "./preferences";
import { ScoreSheet } from "./ScoreSheet";
import { Seats } from "./Seats";
import { Settings } from "./Settings";
import { t } from "./texts";

export function Board({ table }: { table: ClimbTable }) {
  const { view } = table.snapshot;
  const root = useRef<HTMLDivElement>(null);
  const [dialog, setDialog] = useState<"sheet" | "settings" | null>(null);
  const held = table.tv ? [] : table.seats;
  const onTurn = held.find(({ moves }) => moves.length > 0);

  // A shared device shows a hand only once its player asks, and only until the turn moves on.
  const [askedBy, setAskedBy] = useState<number>();
  if (askedBy !== undefined && askedBy !== onTurn?.seat) setAskedBy(undefined);
  const asked = askedBy === onTurn?.seat ? onTurn : undefined;
  const shown = held.length === 1 ? held[0] : asked;

  const handEnd = useHandEnd(table);
  useFlights(table, root);
  useForcedMove(table, onTurn);

  const close = () => setDialog(null);
  return (
    <div ref={root} class={`climb ${held.length === 0 ? "climb-watching" : ""}`}>
      <Seats table={table} points={handEnd?.points} />
      <Felt table={table} taker={shown} handEnd={handEnd} />
      <div class="climb-status">
        <Button class="climb-open-sheet" icon="list" label={t.sheet} onClick={() => setDialog("sheet")} />
        <TurnLine table={table} />
        {held.length > 0 && <Button icon="sliders" label={t.settings} onClick={() => setDialog("settings")} />}
      </div>
      {shown && <Hand key={`${shown.seat}.${view.hand}`} table={table} held={shown} />}
      {!shown && held.length > 1 && (
        <Curtain table={table} seat={onTurn?.seat} onShow={() => setAskedBy(onTurn?.seat)} />
      )}
      {held.length === 0 && <Side table={table} />}
      <div class="climb-air" />
      {dialog === "sheet" && (
        <Dialog title={t.sheet} onClose={close}>
          <ScoreSheet table={table} />
        </Dialog>
      )}
      {dialog === "settings" && <Settings table={table} onClose={close} />}
    </div>
  );
}

/** Beside the table on a TV: the score sheet, or the last moves until there is a score. */
function Side({ table }: { table: ClimbTable }) {
  const scored = table.snapshot.view.sheet.length > 0;
  return (
    <div class="climb-side panel">
      <h2>{scored ? t.sheet : t.lastMoves}</h2>
      {scored ? (
        <ScoreSheet table={table} latest={6} />
      ) : (
        <ol class="climb-recent">
          {recent(table, 6).map((line, i) => (
            <li key={i}>{line}</li>
          ))}
        </ol>
      )}
    </div>
  );
}

/** Makes a move that is no choice: the take of a lone card and, if the player wishes, a pass. */
function useForcedMove(table: ClimbTable, onTurn: Held<Private> | undefined): void {
  const { view, settings } = table.snapshot;
  const [only] = onTurn?.moves.length === 1 && !settings.paused ? onTurn.moves : [];
  const seat = onTurn?.seat;
  const autoPass = seat !== undefined && preferencesOf(table, seat).autoPass;
  const move = only?.startsWith("take") || (only === "pass" && autoPass) ? only : undefined;
  const moment = momentOf(view);
  useEffect(() => {
    if (!move) return;
    const timer = setTimeout(
      () => table.move(move, { seat, quiet: true }),
      table.duration(move === "pass" ? 800 : 400),
    );
    return () => clearTimeout(timer);
  }, [table, move, seat, moment]);
}
