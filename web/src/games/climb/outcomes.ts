import { type Drawn, type Outcomes, shuffled } from "../../kit";
import type { GameEvent } from "./model";

const deck = [..."987654321"].flatMap((digit) => [..."roygbp"].map((colour) => colour + digit));
const handSize = 9;

/** Whoever is the first to play a card in a hand must be the seat that it was dealt to. */
export function outcomes(deals: Drawn[], events: { type: string }[]): Outcomes {
  const found: Outcomes = { shown: [], drawn: [] };
  let unplayed = new Map<string, number | undefined>();
  for (const event of events as GameEvent[]) {
    if (event.type === "deal") {
      const drew = deals[event.hand - 1]?.drew ?? [];
      const seatAt = (place: number) => (place < drew.length ? Math.floor(place / handSize) : undefined);
      unplayed = new Map(shuffled(deck, drew).map((card, place) => [card, seatAt(place)]));
    }
    if (event.type !== "play") continue;
    for (const card of event.cards.filter((card) => unplayed.has(card))) {
      found.shown.push(event.seat);
      found.drawn.push(unplayed.get(card));
      unplayed.delete(card);
    }
  }
  return found;
}
