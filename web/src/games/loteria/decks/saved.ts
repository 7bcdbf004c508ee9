import { signal } from "@preact/signals";
import { keep, recall } from "../../../kit";
import type { Card } from "../art";

export interface SavedDeck {
  id: string;
  name: string;
  /** Those that a game or a print takes. */
  cards: Card[];
  /** The rest of a longer list, each with its place in the whole. */
  spare?: (Card & { place: number })[];
}

/** A deck's whole list in its order, with the spare cards marked. */
export function wholeList({ cards, spare = [] }: SavedDeck): (Card & { spare?: boolean })[] {
  const list: (Card & { spare?: boolean })[] = [...cards];
  for (const { place, ...card } of spare) list.splice(place, 0, { ...card, spare: true });
  return list;
}

const key = "loteria.decks";

/** The decks that this browser keeps. */
export const savedDecks = signal(recall<SavedDeck[]>(key, []));

// Another tab may have saved a deck since this one looked.
function change(update: (decks: SavedDeck[]) => SavedDeck[]): boolean {
  savedDecks.value = update(recall<SavedDeck[]>(key, []));
  return keep(key, savedDecks.value);
}

export const forgetDeck = (id: string): boolean => change((decks) => decks.filter((deck) => deck.id !== id));

/** False means that the browser will forget it. */
export const saveDeck = (saved: SavedDeck): boolean =>
  change((decks) => [...decks.filter(({ id }) => id !== saved.id), saved].sort((a, b) => a.name.localeCompare(b.name)));

export const newDeck = (name = "", cards: Card[] = []): SavedDeck => ({
  id: Math.random().toString(36).slice(2),
  name,
  cards,
});

/** Whether printed tablas of one deck are also tablas of the other: they hold cards by their place in it. */
export const sameNames = (a: Card[], b: Card[]): boolean =>
  a.length === b.length && a.every(({ name }, i) => name === b[i]?.name);

/** Whether a deck is too small for a tabla of 4×4. */
export const needsSmallTablas = (cards: Card[]): boolean => cards.length < 16;

/** The options that put a deck on a table. */
export const deckOptions = ({ cards }: SavedDeck) => ({
  deck: cards,
  ...(needsSmallTablas(cards) && { side: 3 }),
  ...(cards.some(({ clue }) => !clue) && { clues: null }),
});
