// What today's Chromium can show of televisions and phones. tests/television has the runs on a real old engine.
import assert from "node:assert/strict";
import test from "node:test";
import { assertAccessible, button, joinByHand, launch, screenshot, until } from "./helpers/index.js";
import { misplaced } from "./helpers/layout.js";
import { passForOld } from "./helpers/old.js";
import { choose, enterCode, shows, televisionAgent } from "./helpers/remote.js";

const television = { viewport: { width: 1280, height: 720 }, userAgent: televisionAgent };
const iPhoneAgent =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 15_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/15.0 Mobile/15E148 Safari/604.1";

test("a remote enters a code, and the old browsers' page lays each game out as the usual one does", async (t) => {
  const app = await launch(t);
  const table = await app.table({ game: "snakes", players: ["Ana", "Ben"], seatless: true });
  const usual = await app.tv(television);
  const asked = [];
  usual.on("request", (request) => asked.push(request.url()));
  await table.watch(usual);
  const old = await app.tv(television);
  await passForOld(old);
  await old.goto("");
  await enterCode(old, table.code);
  await shows(old, "[data-old] .room.tv .lobby");
  assert.deepEqual(await misplaced(old, usual, 2), []);

  for (const [game, options] of Object.entries({ snakes: {}, loteria: { pace: 0 }, chouette: {}, climb: {} })) {
    await table.control("setup", { game, options });
    await table.start();
    for (const page of [old, usual]) await shows(page, `.stage [class*="${game}"]`);
    assert.deepEqual(await misplaced(old, usual, 2), [], game);
    await table.control("abandon");
  }

  await choose(old, "header button", "Menu");
  await choose(old, "dialog button", "Close");
  await shows(old, "dialog", false);
  assert.equal(await old.locator("video").count(), 0);

  // Back closes a dialog first, and then leads home, where the table needs no code.
  await choose(old, "header button", "Menu");
  await shows(old, "dialog[open]");
  await old.evaluate(() => history.back());
  await shows(old, "dialog", false);
  assert.equal(await old.locator(".room.tv").count(), 1);
  await old.evaluate(() => history.back());
  await choose(old, ".home-tables a", "Ana");
  await shows(old, ".room.tv");
  assert.deepEqual(
    asked.filter((url) => url.includes("/old-")),
    [],
  );
});

test("a browser that is older still is told so", async (t) => {
  const page = await (await launch(t)).tv();
  await page.addInitScript(() => delete window.BigInt);
  await page.goto("");
  await page.getByText("This browser is too old").waitFor();
});

test("a lobby explains the ways onto a TV, and opens the TV view", async (t) => {
  const app = await launch(t);
  const table = await app.table({ game: "loteria", players: ["Ana"] });
  const ana = await table.sit(await app.phone(), 0);
  await screenshot(ana, "onto-tv-lobby");
  await button(ana, "Show it on a TV").tap();
  const ways = await ana.getByRole("dialog").innerText();
  for (const words of [new URL(app.url).host, table.code, "HDMI", "Cast"]) assert.ok(ways.includes(words), words);
  await assertAccessible(ana);
  await screenshot(ana, "onto-tv");
  const opened = ana.context().waitForEvent("page");
  await ana.getByRole("link", { name: "Open the TV view here" }).tap();
  await (await opened).locator(".room.tv").waitFor();
});

test("on plain HTTP a video keeps a phone awake from its tap on Join, until it leaves the table", async (t) => {
  const app = await launch(t);
  const table = await app.table({ game: "loteria", players: ["Ana"] });
  const android = await joinByHand(await app.phone(), table.code, "Ben");
  const iPhone = await joinByHand(await app.phone({ userAgent: iPhoneAgent }), table.code, "Chloé");
  const videoOf = (page) =>
    page.locator("video").evaluate(({ paused, muted, loop, videoWidth, clientWidth, clientHeight }) => ({
      playing: !paused && videoWidth > 0,
      muted,
      loop,
      covers: clientWidth === innerWidth && clientHeight === innerHeight,
    }));
  for (const page of [android, iPhone]) await until(async () => (await videoOf(page)).playing, "the video to play");
  assert.deepEqual(await videoOf(android), { playing: true, muted: true, loop: false, covers: true });
  assert.deepEqual(await videoOf(iPhone), { playing: true, muted: false, loop: false, covers: true });

  // Both a late moment and the very end lead back to the start.
  for (const secondsLeft of [2, 0]) {
    const video = android.locator("video");
    await video.evaluate(
      (video, left) => void Object.assign(video, { currentTime: video.duration - left }),
      secondsLeft,
    );
    await until(() => video.evaluate(({ paused, currentTime }) => !paused && currentTime < 2), "a rewind");
  }

  await android.evaluate(() => {
    history.pushState(null, "", "/");
    dispatchEvent(new PopStateEvent("popstate"));
  });
  await shows(android, "video", false);
});
