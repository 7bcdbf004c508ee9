import type { Card } from "../generated";

export type { Card };

/** The number of a card's built-in picture, or 0. */
export const artNumber = (card: Card): number => Number(card.picture?.match(/^art:(\d+)$/)?.[1] ?? 0);
