import { useEffect } from "preact/hooks";
import { isTelevision } from "../../app/remote";
import type { Keeper } from "./keeper";
import { wakeLock } from "./lock";
import { addVideo } from "./video";

function bestKeeper(): Keeper | null {
  // Plain HTTP has no wake lock.
  if ("wakeLock" in navigator) return wakeLock();
  // A television may draw any video on a plane of its own, in the page's place.
  return isTelevision ? null : addVideo();
}

/** Keeps the screen on. */
export function useAwake(): void {
  useEffect(() => {
    const keeper = bestKeeper();
    if (!keeper) return;
    keeper.hold();
    // A hidden page loses its hold, and Safari grants one only during a tap.
    const chances = ["visibilitychange", "click", "touchend", "keydown"];
    for (const event of chances) document.addEventListener(event, keeper.hold);
    return () => {
      for (const event of chances) document.removeEventListener(event, keeper.hold);
      keeper.release();
    };
  }, []);
}
