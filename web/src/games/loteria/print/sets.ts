import { api, apiFetch, drawText, keep, language, needsDrawing, reachable, stored, toolURL } from "../../../kit";
import { type SavedDeck, sameNames, savedDecks } from "../decks";
import type { DeckMatch, PrintRequest, Set as SetOfTablas } from "../types";

/** What a set's code stands for. */
export type PrintedSet = SetOfTablas;

export type Look = Required<Pick<PrintRequest, "title" | "per_page" | "paper" | "ink_saving" | "caller">>;

export const classicCards = 54;

export const lookUpSet = (code: string): Promise<PrintedSet> =>
  api(`games/loteria/set?${new URLSearchParams({ code })}`);

export type KeptSet = PrintedSet & { deck?: SavedDeck };

const key = "loteria.sets";

/** The sets printed from this browser, newest first, each with its own deck as it then was. */
export const recentSets = stored<KeptSet[]>(key, []);

export const isKnown = (set: string): boolean => recentSets.value.some((old) => old.set === set);

/** Keeps the sets that are new here. False means that the browser will forget them. */
export function addSets(sets: KeptSet[]): boolean {
  for (const kept of sets) if (!isKnown(kept.set)) recentSets.value = [...recentSets.value, kept];
  return keep(key, recentSets.value);
}

export const matchDeck = (set: string, deck: SavedDeck | undefined): Promise<DeckMatch> =>
  api("games/loteria/set", { body: { set, deck: deck?.cards.map(({ name }) => ({ name })) } });

const hasClues = ({ cards }: SavedDeck) => cards.some(({ clue }) => clue);

/** A deck without the rest of its long list. */
export const asPrinted = (deck: SavedDeck): SavedDeck => ({ ...deck, spare: undefined });

/**
 * The deck that is on a set's paper, or `assumed` if the set was not printed here. Clues and pictures added since are
 * welcome, but with a card more, fewer or renamed the table would judge other tablas than the players hold.
 */
export function deckOfSet(set: string, assumed: SavedDeck | undefined): SavedDeck | undefined {
  const known = recentSets.value.find((old) => old.set === set);
  if (!known) return assumed;
  const { deck } = known;
  if (!deck) return undefined;
  const alike = savedDecks.value.filter(({ cards }) => sameNames(cards, deck.cards));
  // A long deck comes out of a QR code without its clues, which its file then brings.
  const withClues = hasClues(deck) ? undefined : alike.find(hasClues);
  return alike.find(({ id }) => id === deck.id) ?? withClues ?? deck;
}

interface Order extends Look {
  deck: SavedDeck | undefined;
  count: number;
  side: number;
  free: boolean;
  /** A set to keep the tablas of. A larger `count` adds to them. */
  set?: string;
}

export interface Printout {
  printed: PrintedSet;
  pdf: Blob;
  /** How many tablas, from the first, share no line. */
  unshared: number;
}

/** The texts that the PDF's own font may not set as the page shows them. */
function drawnTexts({ title, caller, ink_saving }: Look, cards: SavedDeck["cards"] = []) {
  const color = ink_saving ? "#000" : "#33201a";
  const names = cards.map(({ name }) => name);
  const clues = caller ? cards.map(({ clue }) => clue ?? "") : [];
  const draw = (texts: string[], bold: boolean, wrap: boolean) =>
    [...new Set(texts)].filter(needsDrawing).map((text) => drawText(text, { color, bold, wrap }));
  // Of two drawings of one text, the later is used.
  return [...draw([title], true, false), ...draw(clues, false, true), ...draw(names, true, true)];
}

export async function printSet({ deck, ...order }: Order): Promise<Printout> {
  const body = {
    ...order,
    deck: deck?.cards,
    language: language.value,
    address: await reachable(toolURL("loteria", "print")),
    drawn: drawnTexts(order, deck?.cards),
  };
  const response = await apiFetch("games/loteria/print", { body });
  const set = response.headers.get("Loteria-Set") ?? "";
  const printed = {
    set,
    cards: deck?.cards.length ?? classicCards,
    side: order.side,
    free: order.free,
    count: order.count,
  };
  // The rest of a long list is not on the paper, and would fill the browser's storage.
  const onPaper = deck && asPrinted(deck);
  recentSets.value = [{ ...printed, deck: onPaper }, ...recentSets.value.filter((old) => old.set !== set)];
  return { printed, pdf: await response.blob(), unshared: Number(response.headers.get("Loteria-Unshared")) };
}
