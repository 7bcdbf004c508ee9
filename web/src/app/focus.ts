import { signal } from "@preact/signals";

/** Under `serve --dev`, shows one of this device's seats as if it were the only one. "turn" is whichever is to move. */
export const focus = signal<number | "turn" | null>(null);
