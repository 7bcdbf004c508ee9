import { type Signal, signal } from "@preact/signals";
import { siteName } from "./address";
import { site } from "./site";

const prefix = site ? `${siteName} ` : "sobremesa.";

// Holds what the browser refused to store, for as long as the page is open.
const unsaved = new Map<string, unknown>();

/** Whether a reload would lose something. */
export const hasUnsaved = (): boolean => unsaved.size > 0;

/** Reads what this browser kept. All its tabs share it. */
export function recall<T>(key: string, otherwise: T): T {
  if (unsaved.has(key)) return (unsaved.get(key) ?? otherwise) as T;
  try {
    return JSON.parse(localStorage.getItem(prefix + key) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** Keeps a value as JSON; null forgets it. False means that storage is blocked or full, so a reload will lose it. */
export function keep(key: string, value: unknown): boolean {
  try {
    if (value === null) localStorage.removeItem(prefix + key);
    else localStorage.setItem(prefix + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
  return !unsaved.has(key);
}

/** A signal that survives a reload and follows the browser's other tabs. Make it once, at the top of a module. */
export function stored<T>(key: string, initial: T): Signal<T> {
  let saved = recall(key, initial);
  const kept = signal(saved);
  kept.subscribe((value) => {
    if (value !== saved) keep(key, value === initial ? null : value);
    saved = value;
  });
  addEventListener("storage", (event) => {
    if (event.key !== prefix + key) return;
    saved = recall(key, initial);
    kept.value = saved;
  });
  return kept;
}
