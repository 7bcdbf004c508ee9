import { codeOnScreen } from "../app/router";
import { isGroup, visits } from "../app/tokens";
import { ask, question, stored, toast } from "../kit";
import type { Device } from "./device";
import { t } from "./texts";

const day = 24 * 60 * 60 * 1000;
/** A game that cannot be saved tries again every few seconds. */
const remindAfterMs = 30_000;

/** Whether the browser has promised not to delete the games to make room. Null until it is asked. */
export const persistent = stored<boolean | null>("persistent", null);

const askedAt = stored("persistAskedAt", 0);

/** Firefox asks its user, so this is done once a week. Installing the app changes the others' answer, hence `again`. */
export async function askToPersist({ again = false } = {}): Promise<void> {
  if (!again && Date.now() - askedAt.value < 7 * day) return;
  askedAt.value = Date.now();
  // Firefox gives no answer while its question is open.
  persistent.value ??= false;
  persistent.value = (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}

let remindedAt = -Infinity;

export async function sayFull(device: Device): Promise<void> {
  if (question.peek() || performance.now() - remindedAt < remindAfterMs) return;
  const agreed = await ask(t.full);
  remindedAt = performance.now();
  if (!agreed) return;
  const groups = visits().filter(isGroup);
  const deleted = await device.sweep(Date.now() - day, [codeOnScreen(), ...groups.map(({ code }) => code)]);
  toast(deleted > 0 ? t.swept : t.noneSwept);
}
