import { useState } from "preact/hooks";
import { Button, type IconName } from "../../../kit";
import { nextMoves } from "../lesson/answers";
import { t as lesson } from "../lesson/texts";
import { paceOf } from "../Pace";
import { t } from "../texts";
import type { Game } from "../types";
import { CardPicker } from "./CardPicker";

/** The host's pause, next card, reveal, and "somebody shouted". */
export function HostButtons({ table }: { table: Game }) {
  const { phase, settings, setup, view } = table.snapshot;
  const [picking, setPicking] = useState(false);
  const paced = paceOf(table) > 0;
  const typed = setup.options.chance === "typed";
  const callText = typed ? t.enterCard : setup.options.clues ? t.nextClue : t.nextCard;
  const ways: Record<string, { text: string; icon: IconName }> = {
    call: { text: callText, icon: typed ? "pencil" : "skip" },
    reveal: { text: t.reveal, icon: "eye" },
    again: { text: lesson.missedCard, icon: "again" },
    finish: { text: lesson.finish, icon: "check" },
  };
  const [due, other] = nextMoves(table);
  const go = (move: string) => (typed && move === "call" ? setPicking(true) : table.move(move));
  return (
    <>
      {paced && (
        <Button
          icon={settings.paused ? "play" : "pause"}
          label={settings.paused ? t.resume : t.pause}
          onClick={() => table.control(settings.paused ? "resume" : "pause")}
        />
      )}
      {other && <Button icon={ways[other]?.icon} label={ways[other]?.text} onClick={() => go(other)} />}
      {view.paper?.closing ? (
        <Button class="loteria-wide" onClick={() => table.move("continue")}>
          {t.endRound}
        </Button>
      ) : (
        <Button
          class="loteria-wide"
          kind={paced || !table.tv ? "plain" : "accent"}
          icon={ways[due ?? "call"]?.icon}
          disabled={!due}
          onClick={() => due && go(due)}
        >
          {ways[due ?? "call"]?.text}
        </Button>
      )}
      {view.paper && (
        <Button
          class="loteria-wide"
          kind="primary"
          disabled={phase === "over" || (view.called.length === 0 && !view.riddle)}
          onClick={() => table.move("stop", { aside: true })}
        >
          {t.somebodyShouted}
        </Button>
      )}
      {picking && <CardPicker table={table} onClose={() => setPicking(false)} />}
    </>
  );
}
