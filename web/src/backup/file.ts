// One file with everything that this browser keeps, and the pictures, which the server keeps.

import { fromBase64, toBase64 } from "../app/base64";
import { apiFetch, refusalOf } from "../kit";
import { backupFormat, uploadPicture, waitOutRateLimit } from "../kit/decks/files";
import { isUpload } from "../kit/decks/rows";
import { type SavedDeck, wholeList } from "../kit/decks/saved";
import { checked, everything, type Kept, Unreadable } from "./kept";

const largestFile = 400 * 2 ** 20;

function pictureIDs({ decks, sets }: Kept): string[] {
  const cards = [...decks, ...sets.flatMap(({ deck }) => deck ?? [])].flatMap(wholeList);
  return [...new Set(cards.map(({ picture }) => picture ?? ""))].filter((id) => isUpload(id));
}

/** Null if the server does not have it. */
async function fetchPicture(id: string): Promise<Uint8Array | null> {
  try {
    const response = await waitOutRateLimit(() => apiFetch(`pictures/${id}`));
    return new Uint8Array(await response.arrayBuffer());
  } catch (error) {
    if (refusalOf(error).code === "not_found") return null;
    throw error;
  }
}

/** `lost` counts the pictures that the server no longer has. */
export async function writeBackup(): Promise<{ file: Blob; lost: number }> {
  const kept = everything();
  const pictures: Record<string, string> = {};
  let lost = 0;
  for (const id of pictureIDs(kept)) {
    const picture = await fetchPicture(id);
    if (picture) pictures[id] = toBase64(picture);
    else lost++;
  }
  return {
    file: new Blob([JSON.stringify({ format: backupFormat, ...kept, pictures })], { type: "application/json" }),
    lost,
  };
}

async function parse(file: Blob) {
  try {
    const content = file.size <= largestFile && JSON.parse(await new Response(file).text());
    if (content.format !== backupFormat) throw new Unreadable();
    const kept = checked(content);
    const ids = pictureIDs(kept).filter((id) => content.pictures[id]);
    return { kept, pictures: ids.map((id) => ({ id, bytes: fromBase64(content.pictures[id]) })) };
  } catch {
    throw new Unreadable();
  }
}

/** Uploads the pictures that the server lacks, which may give them other ids. */
export async function readBackup(file: Blob): Promise<Kept> {
  const { kept, pictures } = await parse(file);
  const ids = new Map<string | undefined, string>();
  for (const { id, bytes } of pictures) {
    if (!(await fetchPicture(id))) ids.set(id, await uploadPicture(new File([bytes], id)));
  }
  const repictured = <C extends { picture?: string }>(card: C) => ({
    ...card,
    picture: ids.get(card.picture) ?? card.picture,
  });
  const moved = (deck: SavedDeck) => ({
    ...deck,
    cards: deck.cards.map(repictured),
    spare: deck.spare?.map(repictured),
  });
  return {
    boards: kept.boards,
    decks: kept.decks.map(moved),
    sets: kept.sets.map((set) => ({ ...set, deck: set.deck && moved(set.deck) })),
  };
}
