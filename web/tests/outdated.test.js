import assert from "node:assert/strict";
import { test } from "node:test";
import { plainMove, showsScore, strip } from "./helpers/frame.js";
import { button, launch, result } from "./helpers/index.js";

/** From now on the page is an hour old, and is told that its server has another. `asked` counts how often. */
async function outdate(page) {
  await page.evaluate(() => {
    const now = performance.now.bind(performance);
    const request = window.fetch;
    performance.now = () => now() + 3_600_000;
    window.asked = 0;
    window.fetch = async (url, init) => {
      const response = await request(url, init);
      if (url !== document.baseURI) return response;
      window.asked++;
      return new Response((await response.text()).replace(/main-\w+\.js/g, "main-NEXT.js"));
    };
  });
}

const reloadsAfter = (page, act) => Promise.all([page.waitForEvent("load"), act()]);

test("an outdated page finishes its game, and reloads for new rules or a file that is gone", async (t) => {
  const app = await launch(t);
  const table = await app.table({ game: "snakes", options: strip(2), players: ["Ana"] });
  await table.start();
  const ana = await table.sit(await app.phone(), 0, "?plain");
  await outdate(ana);
  await app.server.restart();
  await plainMove(ana, "roll").tap();
  await showsScore(ana, "Ana", 1);
  await table.move(0, "roll");
  await result(ana);
  assert.equal(await ana.evaluate(() => window.asked), 0);
  await reloadsAfter(ana, () => table.control("setup", { options: strip(3) }));

  await table.start();
  await table.control("abandon");
  await result(ana);
  await outdate(ana);
  await ana.route(/check-\w+\.js$/, (route) => route.fulfill({ status: 404 }));
  await reloadsAfter(ana, () => button(ana, "Check this game").tap());
  await result(ana);
});
