// Playwright scrolls a control to wherever suits it, and taps faster than any finger. Now and then that lands on the
// spot of its last tap, and the page rightly ignores it as a double tap. A person would tap again, and so do these.
// Tests of the guard itself use quickTaps and doubleTap, which do not come through here.
import { setTimeout as sleep } from "node:timers/promises";

const guardMs = 400;
const patched = new WeakSet();

/** The guard stops a tap at the window, so an ignored one never reaches the document. */
function watchTaps() {
  addEventListener("pointerdown", () => Object.assign(window, { tapIgnored: true }), true);
  document.addEventListener("pointerdown", () => Object.assign(window, { tapIgnored: false }), true);
}

export async function tapAgainIfIgnored(page) {
  await page.context().addInitScript(watchTaps);
  const locators = Object.getPrototypeOf(page.locator("html"));
  if (patched.has(locators)) return;
  patched.add(locators);
  for (const action of ["tap", "click"]) {
    const act = locators[action];
    locators[action] = async function (options) {
      await act.call(this, options);
      // A tap that left the page was not ignored.
      const ignored = await this.page()
        .evaluate(() => window.tapIgnored)
        .catch(() => false);
      if (!ignored || options?.force || options?.trial) return;
      await sleep(guardMs);
      await act.call(this, options);
    };
  }
}
