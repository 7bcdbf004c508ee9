import { ask, question, stored, toast } from "../kit";
import type { Device } from "./device";
import { t } from "./texts";

const day = 24 * 60 * 60 * 1000;
/** A game that cannot be saved tries again every few seconds. */
const remindAfterMs = 30_000;

/** Whether the browser has promised not to delete the games to make room. Null until it is asked. */
export const persistent = stored<boolean | null>("persistent", null);

export async function askToPersist(): Promise<void> {
  persistent.value = (await navigator.storage.persist?.().catch(() => false)) ?? false;
}

let remindedAt = -Infinity;

export async function sayFull(device: Device): Promise<void> {
  if (question.peek() || performance.now() - remindedAt < remindAfterMs) return;
  const agreed = await ask(t.full);
  remindedAt = performance.now();
  if (!agreed) return;
  await device.sweep(Date.now() - day);
  toast(t.swept);
}
