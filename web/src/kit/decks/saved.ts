import { keep, recall, stored } from "..";
import type { Card } from "../cards";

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

// Browsers have decks under this name from when only Lotería took them.
const key = "loteria.decks";

/** The decks that this browser keeps. */
export const savedDecks = stored<SavedDeck[]>(key, []);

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
