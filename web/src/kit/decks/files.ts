import { api, apiFetch, download, type Refusal, Refused, refusalOf } from "..";
import type { Card } from "../cards";
import type { FileWarning } from "../generated";
import { isUpload, type Row, rowOf } from "./rows";
import { type SavedDeck, wholeList } from "./saved";
import { shrink } from "./shrink";
import { t, tell } from "./texts";

// Safari turns a HEIC photo into the first of these, and as a PNG it could be too large.
export const pictureTypes = "image/jpeg,image/png,image/gif,image/webp";

/** Some systems give a HEIC photo no type. */
export const isPicture = (file: File): boolean => file.type.startsWith("image/") || /\.hei[cf]$/i.test(file.name);

/** What a person says about a file. Columns count from 1, and 0 is none. */
export interface Choices {
  separator?: string;
  encoding?: string;
  sheet?: string;
  title?: boolean;
  name?: number;
  clue?: number;
  picture?: number;
}

/** How a file was read, with its first rows. */
export interface Reading extends Choices {
  sheets?: string[];
  rows?: string[][];
}

const mostOfAKind = 3;
const mostTold = 100;

/** Keeps a right-to-left text from swapping places with its neighbours. */
const isolated = (text = "") => `\u2068${text}\u2069`;

/** A long list may have hundreds of notes of one kind, of which a few are told and the rest counted. */
function notesOf(warnings: FileWarning[]): string[] {
  return [...new Set(warnings.map(({ code }) => code))].flatMap((code) => {
    const all = warnings.filter((warning) => warning.code === code);
    const told = all.slice(0, code === "repeated" || code === "clue_added" ? mostOfAKind : mostTold);
    const inOneNote = code === "left_out" && all.length > mostOfAKind;
    const notes = inOneNote
      ? [
          t.linesLeftOut(
            all.length,
            told.map(({ text }) => isolated(text)),
          ),
        ]
      : told.map(tell);
    return all.length > told.length
      ? [...notes.slice(0, -1), `${notes.at(-1)} ${t.more(all.length - told.length)}`]
      : notes;
  });
}

/** What "Save everything" writes as its file's first key. */
export const backupFormat = "sobremesa-backup-1";

export const isBackup = async (file: Blob): Promise<boolean> =>
  (await new Response(file.slice(0, 100)).text()).includes(backupFormat);

/** Has the server read a list, a CSV file or a workbook. A refused one has a reading too. */
export async function readDeck(file: Blob, choices: Choices) {
  const query = new URLSearchParams({ choices: JSON.stringify(choices) });
  type Answer = { cards?: Card[]; warnings?: FileWarning[]; reading: Reading; refusal?: Refusal };
  const {
    cards = [],
    warnings = [],
    reading,
    refusal,
  } = await api<Answer>(`games/loteria/deck?${query}`, { body: file });
  const rows: Row[] = cards.map(({ name, clue, picture }) =>
    picture?.startsWith("art:") || isUpload(picture)
      ? rowOf({ name, clue, picture })
      : { ...rowOf({ name, clue }), wanted: picture },
  );
  return { rows, notes: notesOf(warnings), reading, refusal };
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
  return (await waitOutRateLimit(() => api<{ picture: string }>("pictures", { body: small }))).picture;
}

/** A folder of pictures may be asked for faster than the server allows. */
export async function waitOutRateLimit<T>(request: () => Promise<T>, tries = 30): Promise<T> {
  try {
    return await request();
  } catch (error) {
    if (refusalOf(error).code !== "too_fast" || tries === 1) throw error;
    await new Promise((waited) => setTimeout(waited, 1000));
    return waitOutRateLimit(request, tries - 1);
  }
}

/** Hands over a workbook, whose cells say that they are text: from CSV a spreadsheet makes 007 a number and 3/4 a date. */
export async function downloadWorkbook(deck: SavedDeck): Promise<void> {
  const cards = wholeList(deck).map(({ name, clue, picture }) => ({ name, clue, picture }));
  const response = await apiFetch("games/loteria/deck.xlsx", { body: { cards } });
  download(`${deck.name}.xlsx`, await response.blob());
}

/**
 * Hands over a file that reads back as the same list. Excel's separator for CSV depends on the country, but it splits
 * UTF-16 at tabs everywhere. A leading space keeps it from running a formula.
 */
export function downloadDeck(deck: SavedDeck): void {
  const cell = (text = "") => `"${text.replace(/^[=+@-]/, " $&").replaceAll('"', '""')}"`;
  const lines = wholeList(deck).map((card) => [card.name, card.clue, card.picture].map(cell).join("\t"));
  const text = `\ufeffName\tClue\tPicture\r\n${lines.join("\r\n")}\r\n`;
  const units = Uint16Array.from({ length: text.length }, (_, at) => text.charCodeAt(at));
  download(`${deck.name}.csv`, new Blob([units], { type: "text/csv" }));
}
