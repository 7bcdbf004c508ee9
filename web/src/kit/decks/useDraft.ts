import { useSignal } from "@preact/signals";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { currentScreen, formatList, offerUndo, refusalOf } from "..";
import { type Draft, keepDraft, keptDraft, startDraft } from "./drafts";
import { type Choices, isBackup, isPicture, type Reading, readDeck, uploadPicture, withLostPictures } from "./files";
import { freeName, mostCards, type Row, rowFor, rowOf, stem, takeFirst, withEdits } from "./rows";
import type { SavedDeck } from "./saved";
import { explain, t } from "./texts";

const mostNamed = 5;
/** How many cards of a list that is too long are ticked at first: those of the classic deck. */
export const usualCards = 54;

function listNames(rows: Row[]): string {
  const names = rows.slice(0, mostNamed).map(({ name }) => name);
  return formatList(rows.length > mostNamed ? [...names, `+${rows.length - mostNamed}`] : names);
}

/** A deck being edited, and the ways in which lists and pictures get into it. */
export function useDraft(deck: SavedDeck) {
  const untouched = useMemo(() => startDraft(deck), [deck]);
  /** What was refused, as against the draft's notes. */
  const problems = useSignal<string[]>([]);
  const busy = useSignal("");
  /** The file last read, which can be read again in another way. */
  const source = useSignal<{ file: Blob; choices: Choices; reading: Reading } | null>(null);
  const closed = useRef(false);
  const withdrawUndo = useRef(() => {});

  const current = () => keptDraft(deck.id) ?? untouched;

  function update(changes: Partial<Draft>) {
    // Pictures go on arriving after the editor is closed, unless its draft is discarded.
    if (!closed.current) keepDraft({ ...current(), ...changes, openAt: currentScreen() });
    else if (keptDraft(deck.id)) keepDraft({ ...current(), ...changes });
  }

  useEffect(() => {
    if (keptDraft(deck.id)) update({});
    return () => {
      closed.current = true;
      withdrawUndo.current();
    };
  }, []);

  const undoable = (text: string, undo: () => void) => {
    withdrawUndo.current = offerUndo(text, undo);
  };
  const note = (text: string) => update({ notes: [...current().notes, text] });
  const change = ({ key }: Row, changes: Partial<Row>) =>
    update({ rows: current().rows.map((row) => (row.key === key ? { ...row, ...changes } : row)) });
  function add(row: Row, at = current().rows.length) {
    const { rows } = current();
    update({ rows: [...rows.slice(0, at), row, ...rows.slice(at)] });
  }

  function remove(row: Row) {
    const at = current().rows.findIndex(({ key }) => key === row.key);
    update({ rows: current().rows.filter(({ key }) => key !== row.key) });
    undoable(t.cardRemoved(at + 1), () => add(row, at));
  }

  function setPicture(row: Row, picture?: string) {
    change(row, { picture, wanted: undefined });
    if (!row.picture || row.picture === picture) return;
    undoable(picture ? t.pictureReplaced : t.pictureRemoved, () => change(row, { picture: row.picture }));
  }

  async function read(file: Blob, choices: Choices = {}): Promise<boolean> {
    busy.value = t.reading;
    problems.value = [];
    try {
      const found = await readDeck(file, choices);
      source.value = { file, choices, reading: found.reading };
      if (found.refusal) {
        problems.value = [(await isBackup(file)) ? t.isBackup : explain(found.refusal)];
        return false;
      }
      const lost = await withLostPictures(found.rows);
      const listed = found.rows.map((row) => (lost.includes(row) ? { ...row, picture: undefined } : row));
      const { name, rows, notes, listed: before } = current();
      const merged = withEdits(listed, before, rows);
      const tooMany = merged.filter((row) => !row.spare).length > mostCards;
      update({
        name: name || (file instanceof File ? stem(file.name) : ""),
        rows: tooMany ? takeFirst(merged, usualCards) : merged,
        notes: lost.length > 0 ? [...found.notes, t.lostPictures(listNames(lost))] : found.notes,
        listed,
        pasting: false,
      });
      if (rows.length > 0) undoable(t.listReadAgain, () => update({ rows, notes, listed: before }));
      return true;
    } catch (error) {
      problems.value = [explain(refusalOf(error))];
      return false;
    } finally {
      busy.value = "";
    }
  }

  async function upload(files: File[], place: (picture: string, file: File) => void) {
    problems.value = [];
    update({});
    for (const [index, file] of files.entries()) {
      busy.value = t.uploading(index + 1, files.length);
      try {
        place(await uploadPicture(file), file);
      } catch (error) {
        const refusal = refusalOf(error);
        const why = refusal.code === "too_large" ? t.pictureTooLarge : explain(refusal);
        problems.value = [...problems.value, t.about(file.name, why)];
      }
    }
    busy.value = "";
  }

  const choosePicture = (row: Row, files: File[]) => upload(files, (picture) => setPicture(row, picture));

  /** A picture that is for no card becomes a new one, named after its file. A phone may give all its photos one name. */
  async function addPictures(files: File[]) {
    const hadRows = current().rows.length > 0;
    const taken = new Set<string>();
    const added: Row[] = [];
    await upload(files, (picture, file) => {
      const { rows } = current();
      const free = rows.filter(({ key }) => !taken.has(key));
      const found = rowFor(free, file.name, picture);
      const row = found ?? rowOf({ name: freeName(rows, stem(file.name)), picture });
      taken.add(row.key);
      if (found) {
        change(row, { picture, wanted: undefined });
      } else {
        add(row);
        added.push(row);
      }
      update({ pasting: false });
    });
    if (hadRows && added.length > 0) note(t.newCards(listNames(added)));
  }

  /** Takes a list, pictures, or both. */
  async function open(files: File[]) {
    const [list, ...others] = files.filter((file) => !isPicture(file));
    if (list && !(await read(list))) return;
    for (const other of others) note(t.otherFile(other.name));
    await addPictures(files.filter(isPicture));
  }

  return {
    draft: current(),
    problems,
    current,
    source,
    undoable,
    busy,
    update,
    change,
    add,
    remove,
    setPicture,
    read,
    choosePicture,
    addPictures,
    open,
  };
}

export type Editing = ReturnType<typeof useDraft>;
