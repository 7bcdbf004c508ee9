import assert from "node:assert/strict";
import test from "node:test";
import { inspect, plainMove, sees, showsScore, strip, twoPlayers } from "./helpers/frame.js";
import { button, joinByHand, launch, openByHand, phase, until } from "./helpers/index.js";
import { tlsProxy } from "./helpers/proxy.js";

/** Stands between a page and the server. `up` and `down` see each message, and drop it by returning false. */
async function tap(page) {
  const wire = {
    sockets: [],
    sent: [],
    up: () => true,
    down: () => true,
    /** Lets through, both ways, only what `passes`. */
    filter(passes) {
      wire.up = passes;
      wire.down = passes;
    },
  };
  await page.routeWebSocket(/\/live$/, (socket) => {
    const server = socket.connectToServer();
    wire.sockets.push(socket);
    socket.onMessage((text) => {
      wire.sent.push(JSON.parse(text));
      if (wire.up(JSON.parse(text), socket)) server.send(text);
    });
    server.onMessage((text) => wire.down(JSON.parse(text), socket) && socket.send(text));
  });
  return wire;
}

async function tapped(app) {
  let wire;
  const before = async ({ ana }) => {
    wire = await tap(ana);
  };
  const players = await twoPlayers(app, { before });
  await plainMove(players.ana, "roll").waitFor();
  return { ...players, wire };
}

const hourMs = 3_600_000;

/** A page's clock starts in 1970, and `stopClock` stops it an hour later, however slow the machine is. */
const startClock = (page) => page.clock.install({ time: 0 });
const stopClock = (page) => page.clock.pauseAt(hourMs);

test("a reload and a second tab keep the seat and the hand, and closing one tab unseats nobody", async (t) => {
  const app = await launch(t);
  const table = await app.table({ game: "climb", players: ["Ana"] });
  const first = await joinByHand(await app.phone(), table.code, "Ben");
  await table.start();
  const hand = async (page) => {
    await page.goto(`t/${table.code.toLowerCase()}?plain`);
    return page.locator(".plain-private").textContent();
  };
  const dealt = await hand(first);
  assert.match(dealt, /([roygbp]\d){9}/);
  const second = await first.context().newPage();
  assert.equal(await hand(second), dealt);
  await first.goto(`t/${table.code}?plain&tv`);
  await first.locator(".plain-view").waitFor();
  assert.doesNotMatch(await first.locator("main").textContent(), /[roygbp]\d[roygbp]\d/, "the TV view shows a hand");
  await first.close();

  await table.move(0, (await table.snapshot(0)).moves[0]);
  await plainMove(second, "pass").tap();
  await until(async () => (await table.snapshot()).waiting[0] === 0);
  assert.deepEqual(
    (await table.snapshot()).players.map(({ name }) => name),
    ["Ana", "Ben"],
  );
});

test("beans are where they were after a dead socket and after a reload", async (t) => {
  const app = await launch(t);
  const table = await app.table({ game: "loteria", options: { pace: 0, chance: "typed" }, players: ["Ana", "Ben"] });
  const ben = await app.phone();
  const wire = await tap(ben);
  await table.sit(ben, 1);
  await table.start();
  const cell = ben.locator("button.loteria-cell").first();
  const card = await cell.getAttribute("data-card");
  await table.move(0, `call ${card}`);
  await ben.locator(`.loteria-current[data-card="${card}"]`).waitFor();
  await cell.tap();
  await until(async () => (await table.snapshot(1)).private.beans.length === 1);
  const beans = () =>
    ben.locator('.loteria-cell[aria-pressed="true"]').evaluateAll((cells) => cells.map(({ dataset }) => dataset.card));

  const dead = wire.sockets.at(-1);
  wire.filter((_, socket) => socket !== dead);
  const missed = (Number(card) % 54) + 1;
  await table.move(0, `call ${missed}`);
  await ben.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await ben.locator(`.loteria-current[data-card="${missed}"]`).waitFor();
  assert.deepEqual(await beans(), [card]);
  await ben.reload();
  await cell.waitFor();
  assert.deepEqual(await beans(), [card]);
});

test("a screen is kept awake from the first tap, where the browser asks for one", async (t) => {
  const before = ({ ana }) =>
    ana.addInitScript(() => {
      window.locks = 0;
      navigator.wakeLock = {
        async request() {
          if (!["click", "touchend"].includes(window.event?.type)) throw new DOMException("", "NotAllowedError");
          window.locks++;
          return new EventTarget();
        },
      };
    });
  const { ana } = await twoPlayers(await launch(t), { before });
  await plainMove(ana, "roll").tap();
  await showsScore(ana, "Ana", 1);
  assert.equal(await ana.evaluate(() => window.locks), 1);
});

test("a phone that wakes with a dead socket catches up by itself", async (t) => {
  const { table, ana, wire } = await tapped(await launch(t));
  const dead = wire.sockets.at(-1);
  wire.filter((_, socket) => socket !== dead);
  await table.move(0, "roll");
  await table.move(1, "roll");
  await ana.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await showsScore(ana, "Ben", 1);
  await plainMove(ana, "roll").tap();
  await showsScore(ana, "Ana", 2);
});

test("a dead socket is replaced although the player keeps tapping, and so is one that never opens", async (t) => {
  let wire;
  const before = async ({ ana }) => {
    await startClock(ana);
    wire = await tap(ana);
  };
  const { table, ana } = await twoPlayers(await launch(t), { before });
  await plainMove(ana, "roll").waitFor();
  await stopClock(ana);
  // A message from the server starts the page's wait afresh.
  await table.move(0, "roll");
  await showsScore(ana, "Ana", 1);
  wire.filter(() => false);
  const opened = wire.sockets.length;
  for (const die of [1, 2, 3, 4]) {
    await ana.getByLabel("Type a move").fill(`roll ${die}`);
    await ana.keyboard.press("Enter");
    await ana.clock.runFor(2000);
  }
  await until(() => wire.sockets.length === opened + 1, "a second socket");

  await ana.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await ana.clock.runFor(2000);
  await until(() => wire.sockets.length === opened + 2, "a third socket");
});

test("a move whose answer is lost is sent again, and made once", async (t) => {
  const { table, ana, wire } = await tapped(await launch(t));
  const dead = wire.sockets.at(-1);
  wire.down = (_, socket) => socket !== dead;
  await plainMove(ana, "roll").tap();
  await until(async () => (await table.snapshot()).scores[0] === 1);
  // It is Ana's turn again by the time that her roll arrives a second time.
  await table.move(1, "roll");
  await dead.close();

  await showsScore(ana, "Ben", 1);
  const rolls = () => wire.sent.filter(({ move }) => move);
  await until(() => rolls().length >= 2);
  assert.equal(rolls()[0].id, rolls()[1].id);
  await table.move(0, "roll");
  assert.deepEqual((await table.snapshot()).scores, [2, 1]);
});

test("a double tap makes one move", async (t) => {
  const app = await launch(t);
  const table = await app.table({ game: "snakes", options: strip(9), players: ["Ana"] });
  const ana = await table.sit(await app.phone(), 0, "?plain");
  await table.start();
  await plainMove(ana, "roll").evaluate((roll) => {
    roll.click();
    roll.click();
  });
  await showsScore(ana, "Ana", 1);
  await plainMove(ana, "roll").tap();
  await showsScore(ana, "Ana", 2);
  assert.deepEqual((await table.snapshot()).scores, [2]);
});

test("a countdown is right whatever the phone takes the time of day to be", async (t) => {
  let wire;
  const before = async ({ ana }) => {
    await startClock(ana);
    wire = await tap(ana);
  };
  const { table, ana } = await twoPlayers(await launch(t), { before });
  await plainMove(ana, "roll").waitFor();
  await stopClock(ana);
  wire.down = (message, socket) => {
    socket.send(JSON.stringify(message.deadline_ms ? { ...message, deadline_ms: 90_500 } : message));
    return false;
  };
  await table.control("settings", { timer: 600 });
  const timer = ana.getByRole("banner").getByRole("timer");
  await timer.getByText("91").waitFor();
  await ana.clock.setSystemTime(24 * hourMs);
  await ana.clock.runFor(3000);
  await timer.getByText("88").waitFor();
});

test("a shout names its race and the time since that race was shown", async (t) => {
  const app = await launch(t);
  const table = await app.table({ game: "loteria", options: { pace: 0 }, players: ["Ana", "Ben"] });
  const ben = await app.phone();
  await startClock(ben);
  const wire = await tap(ben);
  await table.sit(ben, 1, "?plain");
  await table.start();
  await ben.locator(".plain-page").waitFor();
  await stopClock(ben);
  const { race } = await table.move(0, "call");
  await plainMove(ben, "claim").waitFor();
  await ben.clock.runFor(800);
  await plainMove(ben, "claim").tap();
  const shout = await until(() => wire.sent.find(({ move }) => move === "claim"));
  assert.equal(shout.race, race);
  // The race is painted at the next frame, which is up to 16 ms into the 800.
  assert.ok(shout.ms >= 784 && shout.ms <= 800, `${shout.ms} ms`);
});

test("pages say that the server is gone, and come back with the move made meanwhile", async (t) => {
  const app = await launch(t);
  const { ana, ben } = await twoPlayers(app);
  await plainMove(ana, "roll").tap();
  await showsScore(ben, "Ana", 1);
  await app.server.kill();
  await sees(ben, "Connection lost");
  await inspect(ben, "reconnecting");
  await plainMove(ben, "roll").tap();
  await app.server.start();
  await showsScore(ana, "Ben", 1);
  await ben.getByText("Connection lost").waitFor({ state: "detached" });
});

test("a move that could not be saved says so, and can be made again", async (t) => {
  const { ana, wire } = await tapped(await launch(t));
  wire.up = ({ id, move }, socket) => {
    if (move) socket.send(JSON.stringify({ type: "error", id, code: "unavailable", message: "the disk is full" }));
    return !move;
  };
  await plainMove(ana, "roll").tap();
  await sees(ana, "could not save that");
  await showsScore(ana, "Ana", 0);
  wire.up = () => true;
  await plainMove(ana, "roll").tap();
  await showsScore(ana, "Ana", 1);
});

test("a browser that blocks storage can still join and play", async (t) => {
  const app = await launch(t);
  const table = await app.table({ game: "snakes", options: strip(9), seatless: true });
  const ana = await app.phone();
  await ana.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => window.blocked.storage }));
  await joinByHand(ana, `${table.code}?plain`, "Ana");
  await table.start();
  await plainMove(ana, "roll").tap();
  await showsScore(ana, "Ana", 1);
});

test("a TV that nobody has clicked asks for the click that lets it sound", async (t) => {
  const app = await launch(t);
  const table = await app.table({ game: "snakes", players: ["Ana"] });
  const tv = await table.watch(await app.tv());
  await button(tv, "Turn sound on").click();
  await button(tv, "Mute").click();
  await button(tv, "Turn sound on").waitFor();
});

test("one table serves the home network, and the world through a TLS proxy under a path", async (t) => {
  const outside = await tlsProxy(t, "/games/", () => app.server.port);
  const app = await launch(t, { args: ["--public-url", outside] });
  const host = await app.phone();
  const code = await openByHand(host, "snakes", "Ana");
  await button(host, "Invite somebody far away").tap();
  const link = await host.getByRole("dialog").getByRole("link").getAttribute("href");
  assert.equal(link, `${outside}t/${code}`);
  await host.keyboard.press("Escape");

  const cousin = await app.phone({ origin: outside, ignoreHTTPSErrors: true });
  await cousin.goto("");
  await cousin.getByLabel("Got a table’s code?").fill(link);
  await button(cousin, "Join").tap();
  await cousin.getByLabel("Your name").fill("Ben");
  await button(cousin, "Join").tap();
  await phase(cousin, "lobby");
  assert.equal(cousin.url(), link);
  await cousin.goto(`${link}?plain`);
  const qr = cousin.getByAltText("QR code of the link");
  assert.equal(new URL(await qr.getAttribute("src")).searchParams.get("text"), link);
  await until(() => qr.evaluate((image) => image.naturalWidth > 0));

  await host.goto(`t/${code}?plain`);
  await button(host, "Start").tap();
  await plainMove(host, "roll").tap();
  await cousin.locator(".plain-events").getByText(/Ana/).first().waitFor();
});
