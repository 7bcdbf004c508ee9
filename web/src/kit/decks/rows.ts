import type { Card } from "../cards";
import type { SavedDeck } from "./saved";
import { t } from "./texts";

export const fewestCards = 12;
export const mostListed = 5000;
export const mostCards = 200;
/** With more cards than a hall's 90 numbers, a Lotería drags. */
export const longList = 90;

/** A card in the editor. `wanted` is a picture file that the deck's file names, and that is not uploaded yet. */
export interface Row extends Card {
  key: string;
  wanted?: string;
  /** Kept in the list, but not taken by a game or a print. */
  spare?: boolean;
}

export const rowOf = (card: Card): Row => ({ ...card, key: Math.random().toString(36).slice(2) });

export const isUpload = (picture = ""): boolean => /^[0-9a-f]{32}$/.test(picture);

const tidy = (text = "") => text.normalize().replace(/\s+/g, " ").trim();

export const cardsOf = (rows: Row[]): Card[] =>
  rows
    .map(({ name, clue, picture }) => ({ name: tidy(name), clue: tidy(clue) || undefined, picture }))
    .filter(({ name, clue, picture }) => name || clue || picture);

/** The rows as a deck keeps them. */
export function partsOf(rows: Row[]): Pick<SavedDeck, "cards" | "spare"> {
  const filled = rows.filter((row) => cardsOf([row]).length > 0);
  const spare = filled.flatMap((row, place) => (row.spare ? cardsOf([row]).map((card) => ({ ...card, place })) : []));
  return { cards: cardsOf(filled.filter((row) => !row.spare)), ...(spare.length > 0 && { spare }) };
}

export const takeFirst = (rows: Row[], count: number): Row[] =>
  rows.map((row, index) => ({ ...row, spare: index >= count || undefined }));

/** Those after the last that is taken, or the list's last if fewer are left. */
export function takeNext(rows: Row[], count: number): Row[] {
  const start = Math.min(rows.findLastIndex((row) => !row.spare) + 1, rows.length - count);
  return rows.map((row, index) => ({ ...row, spare: index < start || index >= start + count || undefined }));
}

export function takeAtRandom(rows: Row[], count: number): Row[] {
  let wanted = count;
  return rows.map((row, index) => {
    const taken = Math.random() * (rows.length - index) < wanted;
    if (taken) wanted--;
    return { ...row, spare: !taken || undefined };
  });
}

/** What keeps the rows from being a deck, and the row to mend. */
export function faultOf(rows: Row[]): { text: string; row?: Row } | null {
  const numbers = new Map<string, number>();
  for (const [index, row] of rows.entries()) {
    const [card] = cardsOf([row]);
    if (!card) continue;
    if (!card.name) return { text: t.unnamed(index + 1), row };
    const first = numbers.get(card.name.toLowerCase());
    if (first) return { text: t.twice(first, index + 1, card.name), row };
    numbers.set(card.name.toLowerCase(), index + 1);
  }
  const count = partsOf(rows).cards.length;
  if (count < fewestCards) return { text: t.errors.deck_too_small({ count, limit: fewestCards }) };
  return count > mostCards ? { text: t.tooMany(mostCards) } : null;
}

export const baseName = (path: string): string => path.split(/[\\/]/).at(-1) ?? "";
export const stem = (file: string): string => tidy(file.replace(/\.\w+$/, "").replaceAll("_", " "));

/** The name, with a number after it if a row has it already. */
export function freeName(rows: Row[], wanted: string): string {
  const taken = new Set(rows.map(({ name }) => tidy(name).toLowerCase()));
  let name = wanted;
  for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${wanted} ${number}`;
  return name;
}

/**
 * Carries the editor's work over to a list that has been read again. `before` is the list as it was last read, and
 * `edited` what the editor made of it: cards stay changed, added or removed, unless their line has left the list.
 */
export function withEdits(listed: Row[], before: Row[], edited: Row[]): Row[] {
  if (edited.length === 0) return listed;
  const oldByName = new Map(before.map((row) => [row.name, row]));
  const oldKeys = new Set(before.map(({ key }) => key));
  const mineByKey = new Map(edited.map((row) => [row.key, row]));
  const kept = listed.flatMap((row) => {
    const old = oldByName.get(row.name);
    if (!old) return row;
    const mine = mineByKey.get(old.key);
    if (!mine) return [];
    const clue = row.clue === old.clue ? mine.clue : row.clue;
    return { ...mine, key: row.key, clue, picture: row.picture === old.picture ? mine.picture : row.picture };
  });
  const added = edited.filter((row) => !oldKeys.has(row.key));
  return [...kept, ...added];
}

/**
 * The row that a picture file is for: the one that names the file, or else the one named like it. A file's name is no
 * reason to replace another uploaded picture.
 */
export function rowFor(rows: Row[], file: string, uploaded: string): Row | undefined {
  const same = (sensitivity: "accent" | "base", a: string, b: string) =>
    a.localeCompare(b, "en", { sensitivity, ignorePunctuation: true }) === 0;
  return (
    rows.find(({ wanted }) => wanted && same("accent", baseName(wanted), file)) ??
    rows.find(
      ({ name, picture }) => (!isUpload(picture) || picture === uploaded) && same("accent", name, stem(file)),
    ) ??
    rows.find(({ name, picture }) => !picture && same("base", name, stem(file)))
  );
}
