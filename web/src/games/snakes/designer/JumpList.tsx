import { useRef, useState } from "preact/hooks";
import { announce, Button } from "../../../kit";
import { type Board, isLadder, type Jump, type JumpEffect } from "../types";
import { withJump, without } from "./boards";
import { nameOf } from "./Canvas";
import { turns } from "./Figures";
import { NumberBox, numberIn, Problem } from "./parts";
import { t } from "./texts";

const mostListed = 500;

interface Props {
  board: Board;
  effects: JumpEffect[];
  onChange(board: Board): void;
  /** Gets the board without a jump, and the words that say so. */
  onRemove(board: Board, told: string): void;
}

/** Every edit that a finger can make, by keyboard, beside what each jump is worth. */
export function JumpList({ board, effects, onChange, onRemove }: Props) {
  const [problem, setProblem] = useState(false);
  const form = useRef<HTMLFormElement>(null);
  const adds = new Map(effects.map(({ from, adds }) => [from, adds]));
  const squares = { min: board.first, max: board.size };
  const focusForm = () => form.current?.querySelector("input")?.focus({ preventScroll: true });

  function lay(jump: Jump, old?: Jump): boolean {
    const next = withJump(board, jump, old);
    setProblem(!next);
    if (next) onChange(next);
    return next !== null;
  }

  return (
    <>
      <form
        ref={form}
        class="snakes-designer-fields"
        onSubmit={(event) => {
          event.preventDefault();
          const jump: Jump = [numberIn(event.currentTarget, "from"), numberIn(event.currentTarget, "to")];
          if (!lay(jump)) return;
          announce(nameOf(jump));
          event.currentTarget.reset();
          focusForm();
        }}
      >
        {(["from", "to"] as const).map((end) => (
          <label key={end} class="field">
            {t[end]}
            <input name={end} type="number" inputMode="numeric" required {...squares} />
          </label>
        ))}
        <Button type="submit" icon="plus" label={t.add} />
      </form>
      <Problem text={problem ? t.cannotLay(board.first, board.size) : ""} />
      {board.jumps.length > 0 && <p class="muted">{t.addsHelp}</p>}
      <ul class="snakes-designer-jumps">
        {board.jumps.slice(0, mostListed).map((jump, i) => {
          const [from, to] = jump;
          const name = nameOf(jump);
          const added = adds.get(from);
          return (
            // A row keeps its place, and so its focus, while its squares change.
            <li key={i} class={isLadder(jump) ? "up" : "down"}>
              <span>{isLadder(jump) ? t.aLadder : t.aSnake}</span>
              <NumberBox label={t.startOf(name)} value={from} {...squares} onValue={(n) => lay([n, to], jump)} />
              <NumberBox label={t.endOf(name)} value={to} {...squares} onValue={(n) => lay([from, n], jump)} />
              <b>{typeof added === "number" ? turns(added, 1, "exceptZero") : ""}</b>
              <Button
                kind="quiet"
                icon="trash"
                label={t.removeOne(name)}
                onClick={() => {
                  onRemove(without(board, from), t.removed(name));
                  if (i === board.jumps.length - 1) focusForm();
                }}
              />
            </li>
          );
        })}
      </ul>
      {board.jumps.length > mostListed && <p class="muted">{t.more(board.jumps.length - mostListed)}</p>}
    </>
  );
}
