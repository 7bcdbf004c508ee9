import { setTimeout as sleep } from "node:timers/promises";
import { until } from "./checks.js";

/** Flicks a finger from one point of the screen to another. */
export async function swipe(page, from, to) {
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", from);
  await touch("touchMove", to);
  await touch("touchEnd");
  await screen.detach();
}

const tapMs = 30;
const gapMs = 120;

async function centreOf(locator) {
  await until(() => locator.isEnabled());
  // Hovering scrolls to the control, and waits until it is still and within the pointer's reach.
  await locator.hover();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * Taps where each of `locators` is now, one after another, whatever has come to be there. The taps are stamped 150 ms
 * apart however slow the machine is. `between` is awaited after each but the last. With no touch screen they are clicks.
 */
export async function quickTaps(locators, between = () => sleep(gapMs)) {
  const page = locators[0].page();
  const points = [];
  for (const locator of locators) points.push(await centreOf(locator));
  const hasTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  const screen = await page.context().newCDPSession(page);
  const send = (down, point, ms) => {
    const timestamp = ms / 1000;
    const touch = { type: down ? "touchStart" : "touchEnd", touchPoints: down ? [point] : [], timestamp };
    const mouse = { type: down ? "mousePressed" : "mouseReleased", ...point, button: "left", clickCount: 1, timestamp };
    return hasTouch ? screen.send("Input.dispatchTouchEvent", touch) : screen.send("Input.dispatchMouseEvent", mouse);
  };
  const start = Date.now();
  for (const [place, point] of points.entries()) {
    const at = start + place * (tapMs + gapMs);
    if (place > 0) await between();
    await sleep(Math.max(0, at + tapMs - Date.now()));
    await Promise.all([send(true, point, at), send(false, point, at + tapMs)]);
  }
  await screen.detach();
}

/** Taps twice on one spot. Give `between` to wait for what the first tap brings up, so that the second lands on it. */
export const doubleTap = (locator, between) => quickTaps([locator, locator], between);
