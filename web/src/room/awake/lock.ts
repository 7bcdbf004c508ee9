import type { Keeper } from "./keeper";

export function wakeLock(): Keeper {
  let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null);
  let held = false;
  const lose = () => {
    held = false;
    return null;
  };
  return {
    hold() {
      if (held || document.hidden) return;
      held = true;
      lock = navigator.wakeLock.request("screen").catch(lose);
      lock.then((granted) => granted?.addEventListener("release", lose));
    },
    release: () => void lock.then((granted) => granted?.release()),
  };
}
