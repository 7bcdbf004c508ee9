import { signal } from "@preact/signals";

type Sheet = "menu" | "history" | "how" | "invite" | "players" | "games" | "seat" | "leave" | "check" | "end";

/** Which of the table's dialogs is open. */
export const sheet = signal<Sheet | null>(null);

export function openSheet(name: Sheet | null): void {
  sheet.value = name;
}
