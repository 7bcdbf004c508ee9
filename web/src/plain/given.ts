import { dark, type Held, language, play, type Table, type TableEvent } from "../kit";
import { moveOrShout } from "./move";
import type { Slots } from "./slots";

/** The `table` that a game's own drawing is given. docs/drawing.md promises each key for good. */
export function given(table: Table, acting: Held | undefined, fresh: TableEvent[], slots: Slots) {
  const { phase, view, waiting, race, scores, winners, players, setup } = table.snapshot;
  const { seat, moves, private: secret } = acting ?? table.snapshot;
  const facts = {
    view,
    private: secret,
    seat,
    moves,
    waiting,
    race,
    over: phase === "over",
    scores,
    winners,
    players: players.map(({ seat, name }) => ({ name, ...table.look(seat) })),
    options: setup.options,
    fresh,
    deadline: table.deadline,
    tv: table.tv,
    language: language.value,
    dark: dark.value,
  };
  return {
    // A drawing that sorts its hand must not change what the page holds.
    ...structuredClone(facts),
    move: (move: unknown) => moveOrShout(table, String(move), acting?.seat),
    check: (move: unknown) => table.check(String(move), acting?.seat),
    sound: play,
    part: (value: unknown) => slots.add({ value: structuredClone(value) }),
    controls: () => slots.add({ controls: true }),
  };
}
