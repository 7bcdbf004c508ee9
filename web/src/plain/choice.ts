import { createContext } from "preact";
import { useMemo, useState } from "preact/hooks";
import { infoOf } from "../app/catalog";
import { type Held, play, type Table, toast } from "../kit";
import { moveOrShout } from "./move";
import { type Piece, piecesIn } from "./parts";
import { follow, madeAtOnce, normal, offersOf } from "./taps";

/** A piece on the screen. Two cards may have one move. */
interface Tapped extends Piece {
  id: string;
}

/** A piece may be only some of a move's words, and a replay takes no moves. Neither is the player's fault. */
const unhelpful = ["bad_move", "game_over"];

export type Choice = ReturnType<typeof useChoice>;

/** Null where nothing can be played, as on a TV. */
export const ChoiceContext = createContext<Choice | null>(null);

/** The move that a seat is putting together from the cards and cells in `shown`. */
export function useChoice(table: Table, acting: Held | undefined, shown: unknown[]) {
  const { game, moves: hostsMoves } = table.snapshot;
  const moves = acting?.moves ?? hostsMoves;
  const described = infoOf(game)?.arguments ?? {};
  const pieces = piecesIn(shown);
  // What was chosen lasts while the same moves are on offer.
  const turn = JSON.stringify([acting?.seat, moves]);
  const offers = useMemo(() => offersOf(moves, pieces, described), [turn, JSON.stringify(pieces)]);
  const [kept, keep] = useState({ turn, chosen: [] as Tapped[] });
  if (kept.turn !== turn) keep({ turn, chosen: [] });
  const chosen = kept.turn === turn ? kept.chosen : [];
  const choose = (chosen: Tapped[]) => keep({ turn, chosen });
  const { complete, next } = follow(offers, chosen);
  const first = follow(offers, []).next;
  const placeOf = ({ id, move }: Tapped) => chosen.findIndex((other) => other.id === id && other.move === move);

  function make(move: string) {
    choose([]);
    return moveOrShout(table, move, acting?.seat);
  }

  async function explain(move: string): Promise<void> {
    const refusal = await table.check(move, acting?.seat);
    if (refusal && !unhelpful.includes(refusal.code)) toast(table.explain(refusal), "bad");
  }

  function tap(piece: Tapped): void {
    const place = placeOf(piece);
    if (place >= 0) {
      // The cells that followed a cell go with it.
      const dropped = (other: Tapped, at: number) =>
        at === place || (at > place && piece.kind === "cell" && other.kind === "cell");
      choose(chosen.filter((other, at) => !dropped(other, at)));
    } else if (next.has(piece.move)) {
      proceed([...chosen, piece]);
    } else if (first.has(piece.move)) {
      proceed([piece]);
    } else {
      explain(piece.move);
    }
  }

  function proceed(tapped: Tapped[]): void {
    const move = madeAtOnce(offers, tapped);
    if (move) {
      make(move);
      return;
    }
    play("tap");
    choose(tapped);
  }

  return {
    turn,
    described,
    /** The moves that need no more taps. With nothing chosen, those that name no piece. */
    complete,
    /** The places of a move's words that taps choose. */
    tappedIn: (move: string) => offers.find((offer) => offer.move === move)?.places ?? [],
    begun: chosen.length > 0,
    /** The kinds of piece that may be tapped next. */
    awaited: new Set(pieces.filter(({ move }) => next.has(normal(move))).map(({ kind }) => kind)),
    stateOf: (piece: Tapped) => ({
      chosen: placeOf(piece) >= 0,
      next: next.has(piece.move),
      usable: next.has(piece.move) || first.has(piece.move) || placeOf(piece) >= 0,
      pending: table.pending.some(({ move }) => move && normal(move) === piece.move),
    }),
    tap,
    make,
    clear: () => choose([]),
  };
}
