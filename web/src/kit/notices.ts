import { signal } from "@preact/signals";

interface Notice {
  id: number;
  text: string;
  tone: "info" | "bad";
}

interface UndoOffer {
  id: number;
  text: string;
  undo(): void;
}

export interface Question {
  /** The question itself, as in "Remove Ben?". */
  title: string;
  /** What will be lost. */
  text?: string;
  /** The words of the button that goes ahead, and of the one that does not ("Cancel" by default). */
  yes: string;
  no?: string;
}

/** What the frame is showing, and what it is reading out. */
export const notice = signal<Notice | null>(null);
export const undoOffer = signal<UndoOffer | null>(null);
export const question = signal<(Question & { id: number; answer(yes: boolean): void }) | null>(null);
export const announcements = signal<Notice[]>([]);

const undoOfferMs = 10_000;

let count = 0;

/** Says something to screen readers only. The frame already announces every event. */
export function announce(text: string): void {
  announcements.value = [...announcements.peek().slice(-7), { id: ++count, text, tone: "info" }];
}

/** Shows a line at the top of the screen for a few seconds. */
export function toast(text: string, tone: Notice["tone"] = "info"): void {
  const shown = { id: ++count, text, tone };
  notice.value = shown;
  setTimeout(
    () => {
      if (notice.peek() === shown) notice.value = null;
    },
    2500 + 45 * text.length,
  );
}

/** Says what was just done, beside an Undo button, for ten seconds. Returns what withdraws the offer sooner. */
export function offerUndo(text: string, undo: () => unknown): () => void {
  const id = ++count;
  const withdraw = () => {
    if (undoOffer.peek()?.id === id) undoOffer.value = null;
  };
  undoOffer.value = {
    id,
    text,
    undo() {
      withdraw();
      undo();
    },
  };
  setTimeout(withdraw, undoOfferMs);
  return withdraw;
}

/** Asks before something that cannot be undone. Closing the dialog, or leaving the screen, answers no. */
export function ask(asked: Question): Promise<boolean> {
  question.peek()?.answer(false);
  return new Promise((resolve) => {
    const answer = (yes: boolean) => {
      question.value = null;
      resolve(yes);
    };
    question.value = { ...asked, id: ++count, answer };
  });
}
