import assert from "node:assert/strict";
import test from "node:test";
import { button, launchSite, phase } from "./helpers/index.js";

const playBots = async (page, game) => {
  await button(page.locator(`[data-game="${game}"]`), "Play against bots").tap();
  await phase(page, "playing");
};

test("a phone plays against bots, through a reload", async (t) => {
  const app = await launchSite(t);
  const page = await app.phone();
  await page.goto("");
  await playBots(page, "snakes");
  assert.match(page.url(), /\/family\/games\/\?t=\w+$/);
  await button(page, /Roll/).tap();
  await page.reload();
  await phase(page, "playing");
});
