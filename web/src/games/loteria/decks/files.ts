import { api, apiFetch, download, Refused, refusalOf } from "../../../kit";
import type { DeckFile } from "../types";
import { isUpload, type Row, rowOf } from "./rows";
import type { SavedDeck } from "./saved";
import { shrink } from "./shrink";
import { tell } from "./texts";

// Safari turns a HEIC photo into the first of these, and as a PNG it could be too large.
export const pictureTypes = "image/jpeg,image/png,image/gif,image/webp";

/** Some systems give a HEIC photo no type. */
export const isPicture = (file: File): boolean => file.type.startsWith("image/") || /\.hei[cf]$/i.test(file.name);

/** Has the server read a list, a CSV file or a workbook. */
export async function readDeck(file: Blob): Promise<{ rows: Row[]; notes: string[] }> {
  const { cards, warnings } = await api<DeckFile>("games/loteria/deck", { body: file });
  const rows = cards.map(({ name, clue, picture }) =>
    picture?.startsWith("art:") || isUpload(picture)
      ? rowOf({ name, clue, picture })
      : { ...rowOf({ name, clue }), wanted: picture },
  );
  return { rows, notes: warnings.map(tell) };
}

/** The rows whose pictures were uploaded to another server. */
export async function withLostPictures(rows: Row[]): Promise<Row[]> {
  const isLost = ({ picture }: Row) =>
    isUpload(picture) &&
    apiFetch(`pictures/${picture}`).then(
      () => false,
      (error) => refusalOf(error).code === "not_found",
    );
  const lost = await Promise.all(rows.map(isLost));
  return rows.filter((_, index) => lost[index]);
}

const largestPicture = 16 * 2 ** 20;

/** Returns the picture's id. */
export async function uploadPicture(file: File): Promise<string> {
  const small = await shrink(file);
  // A browser reports an upload that the server cuts short as a lost connection.
  if (small.size > largestPicture) throw new Refused({ code: "too_large", message: file.name });
  return send(small);
}

/** A folder of pictures may run into the server's rate limit, so that is waited out. */
async function send(file: Blob, tries = 30): Promise<string> {
  try {
    return (await api<{ picture: string }>("pictures", { body: file })).picture;
  } catch (error) {
    if (refusalOf(error).code !== "too_fast" || tries === 1) throw error;
    await new Promise((waited) => setTimeout(waited, 1000));
    return send(file, tries - 1);
  }
}

/** Hands over a file that reads back as the same deck. A leading space keeps a spreadsheet from running a formula. */
export function downloadDeck({ name, cards }: SavedDeck): void {
  const cell = (text = "") => `"${text.replace(/^[=+@-]/, " $&").replaceAll('"', '""')}"`;
  const lines = cards.map((card) => [card.name, card.clue, card.picture].map(cell).join(","));
  download(`${name}.csv`, new Blob([`\ufeffName,Clue,Picture\r\n${lines.join("\r\n")}\r\n`], { type: "text/csv" }));
}
