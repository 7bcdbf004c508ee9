import "./plain.css";
import { useState } from "preact/hooks";
import { Button, Countdown, PlayerChip, Segmented, type Table, TurnLine, UndoBar, verbatim } from "../kit";
import { t } from "../texts";
import { moveOrShout } from "./move";
import { isEmpty, Value } from "./Value";

const mostChips = 16;
const mostMoves = 200;

/** Scores, whose turn it is, and the clock. */
export function Standing({ table }: { table: Table }) {
  const { players, scores } = table.snapshot;
  return (
    <div class="plain-standing">
      <div class="row">
        {players
          .filter(({ seat }) => seat < mostChips || table.holds(seat))
          .map(({ id, seat }) => (
            <PlayerChip key={id} table={table} seat={seat}>
              {scores[seat]}
            </PlayerChip>
          ))}
      </div>
      <TurnLine table={table} />
      <Countdown until={table.deadline} />
    </div>
  );
}

/** The seat that a device with several is playing: the one picked this turn, or else the one that is to move. */
export function useActingSeat(table: Table) {
  const { waiting } = table.snapshot;
  const turn = waiting.join();
  const [picked, pick] = useState({ seat: -1, turn });
  const acting =
    table.seats.find(({ seat }) => picked.turn === turn && seat === picked.seat) ??
    table.seats.find(({ seat }) => waiting.includes(seat)) ??
    table.seats[0];
  const picker = table.seats.length > 1 && (
    <Segmented
      label={t.plain.playAs}
      value={acting?.seat}
      choices={table.seats.map(({ seat }) => [seat, table.name(seat)])}
      onChange={(seat = -1) => pick({ seat, turn })}
    />
  );
  return { acting, picker };
}

/** Plays any game from its view and its listed moves. */
export function Plain({ table }: { table: Table }) {
  const { view, events, phase, host, setup } = table.snapshot;
  const { acting, picker } = useActingSeat(table);
  const [typed, setTyped] = useState("");
  const moves = acting?.moves ?? table.snapshot.moves;
  const make = (move: string) => moveOrShout(table, move, acting?.seat);
  const submit = async (event: Event) => {
    event.preventDefault();
    if (typed.trim() && !(await make(typed))) setTyped("");
  };
  const latest = events
    .filter(({ undone }) => !undone)
    .map(table.tell)
    .filter(Boolean)
    .slice(-3);

  return (
    <div class="plain-page">
      <Standing table={table} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <section class="plain-view" aria-label={t.plain.table} tabIndex={0}>
        {!isEmpty(acting?.private) && (
          <details key={acting?.seat} class="panel plain-private" open={table.seats.length === 1}>
            <summary>{t.plain.yours}</summary>
            <Value value={acting?.private} />
          </details>
        )}
        {!isEmpty(view) && (
          <div class="panel">
            <Value value={view} />
          </div>
        )}
        <details class="panel">
          <summary>{t.lobby.rules}</summary>
          <Value value={setup.options} />
        </details>
      </section>
      <ol class="plain-events">
        {latest.map((line, place) => (
          <li key={place}>{line}</li>
        ))}
      </ol>
      {phase === "playing" && (acting || host) && (
        <div class="plain-controls">
          {picker}
          <fieldset class="plain-moves" aria-label={t.plain.moves}>
            {moves.slice(0, mostMoves).map((move) => (
              <Button key={move} kind="primary" onClick={() => make(move)}>
                {move}
              </Button>
            ))}
          </fieldset>
          <form onSubmit={submit}>
            <input
              value={typed}
              aria-label={t.plain.type}
              placeholder={t.plain.type}
              {...verbatim}
              autocapitalize="none"
              onInput={(event) => setTyped(event.currentTarget.value)}
            />
            <Button type="submit">{t.plain.send}</Button>
          </form>
          <UndoBar table={table} />
        </div>
      )}
    </div>
  );
}
