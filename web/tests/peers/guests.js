// Run by ../peers.test.js.
import assert from "node:assert/strict";
import test, { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { inspect, sees, strip } from "../helpers/frame.js";
import { button, openByHand, phase, until } from "../helpers/index.js";
import { siteItem } from "../helpers/site.js";
import { ask, openParty, takeSeat } from "./party.js";

const app = await openParty();
after(app.close);
const host = await app.phone();
const code = await openByHand(host, "snakes", "Ana");
const link = await host.locator(".copy-link a").getAttribute("href");
const guests = [await app.phone(), await app.phone(), await app.phone()];
const board = await app.tv();
// As on Chromium 69, which a TV may have.
await board.addInitScript(() => {
  const { setLocalDescription } = RTCPeerConnection.prototype;
  RTCPeerConnection.prototype.setLocalDescription = async function (description) {
    if (!description) throw new TypeError("1 argument required");
    return setLocalDescription.call(this, description);
  };
});

async function succeed(page, path, body) {
  const answer = await ask(page, path, body);
  assert.equal(answer.status, 200, JSON.stringify(answer.error));
  return answer;
}

test("guests join by the link or the typed code, and download no engine", async () => {
  app.server.asked.length = 0;
  await Promise.all([guests[0].goto(link), guests[1].goto(link), guests[2].goto("")]);
  await board.goto(link.replace("#", "&tv#"));
  const field = guests[2].locator(".code-form input");
  await field.fill(code);
  await field.press("Enter");
  await sees(guests[2], "not the whole code");
  await field.fill((await host.locator(".invite-code").textContent()).toLowerCase());
  await field.press("Enter");
  await guests[2].getByLabel("Your name").waitFor();
  for (const [index, name] of ["Ben", "Chloé", "Dev"].entries()) await takeSeat(guests[index], name);
  await sees(board, "Dev");
  assert.deepEqual(
    app.server.asked.filter((name) => name.endsWith(".bin")),
    [],
  );
  await inspect(host, "peers-host");
  await inspect(board, "peers-board");
});

test("a guest has a seat's rights, at one table", async () => {
  assert.equal((await ask(guests[0], "/start", {})).status, 403);
  assert.equal((await ask(guests[0], "/../../server")).status, 404);
  assert.equal((await ask(guests[0], "/live")).status, 404);
});

test("a guest that sends too much is cut off, and comes back", async () => {
  assert.equal((await ask(guests[0], "/moves", { move: "x".repeat(2 << 20) })).status, 413);
  assert.equal((await ask(guests[0], "/moves", { move: "x".repeat(7 << 20) })).status, 0);
  await succeed(guests[1], "");
  await until(async () => (await ask(guests[0], "")).status === 200);
});

test("a host that was about to leave the page, and stays, is found again", async () => {
  await host.evaluate(() => dispatchEvent(new Event("beforeunload")));
  await sees(guests[1], "Waiting for Ana’s device");
  for (const page of guests) await until(async () => (await ask(page, "")).status === 200);
});

const games = {
  snakes: strip(5),
  climb: { chance: "typed", goal: 0, deal: [["r1 r2", "g3 g4", "b5 b6", "r7 r8"]] },
  chouette: { goal: 20, quiet_ms: 300, race_ms: 1000 },
  loteria: { pace: 0, side: 3, deck: [..."ABCDEFGHIJKL"].map((name) => ({ name })) },
};

/** Each device makes the first move that it is waited for. In Lotería the host calls every card, and a guest claims. */
async function playOut(game) {
  for (let turn = 0; turn < 1000; turn++) {
    const { phase, waiting, players, view } = await succeed(host, "");
    if (phase === "over") return;
    if (game === "loteria" && view.called.length === 12) await ask(guests[0], "/moves", { move: "claim" });
    const name = game === "loteria" ? "Ana" : players[waiting[0]]?.name;
    const page = [host, ...guests][["Ana", "Ben", "Chloé", "Dev"].indexOf(name)];
    const { moves = [] } = page ? await ask(page, "") : {};
    const move = moves.find((move) => /^(roll|call|play)/.test(move)) ?? moves[0];
    const answer = move && (await ask(page, "/moves", { move }));
    if (answer?.status !== 200) await sleep(100);
  }
  assert.fail(`${game} did not end`);
}

for (const [game, options] of Object.entries(games)) {
  test(`a phone, three guests and a board finish ${game} through a reload of the host`, async () => {
    await succeed(host, "/controls", { control: "setup", game, options });
    await succeed(host, "/start", {});
    for (const page of [...guests, board]) await phase(page, "playing");
    if (game === "snakes") await button(host, /^Roll/).click();
    if (game === "climb")
      assert.equal((await ask(guests[0], "?seat=0")).status === 200, (await ask(guests[0], "")).seat === 0);
    const address = host.url();
    await host.goto("about:blank");
    for (const page of [...guests, board]) await sees(page, "Waiting for Ana’s device");
    await host.goto(address);
    await phase(host, "playing");
    for (const page of [...guests, board])
      await page.getByText("Waiting for Ana’s device").waitFor({ state: "hidden" });
    if (game === "loteria") await inspect(board, "peers-board-playing");
    await playOut(game);
    for (const page of [host, ...guests, board]) await phase(page, "over");
  });
}

test("a guest reads the book, and reviews an earlier round on its own phone", async () => {
  const [guest] = guests;
  const table = guest.url();
  await guest.locator(".result-links a").first().click();
  await guest.locator(".book-tabs").getByText("Rounds").click();
  await button(guest, /Round 2 ·/).click();
  await guest.locator('a[href*="replay/2"]').click();
  await button(guest, "Review").click({ timeout: 60_000 });
  await guest.locator(".replay-note", { hasText: /No move|chance of winning/ }).waitFor({ timeout: 60_000 });
  await guest.goto(table);
  await phase(guest, "over");
});

test("a deck's pictures reach the guests, and a ticket moves a seat to a new phone", async () => {
  const picture = await host.evaluate(async () => {
    const canvas = new OffscreenCanvas(40, 60);
    canvas.getContext("2d").fillRect(0, 0, 40, 60);
    const body = await canvas.convertToBlob();
    return (await (await window.transport.request("api/v1/pictures", { method: "POST", body })).json()).picture;
  });
  const deck = games.loteria.deck.map((card) => ({ ...card, picture }));
  await succeed(host, "/controls", { control: "setup", game: "loteria", options: { ...games.loteria, deck } });
  await succeed(host, "/start", {});
  const showsPictures = (page) =>
    page.waitForFunction(() => [...document.images].filter(({ naturalWidth }) => naturalWidth === 40).length >= 9);
  await showsPictures(guests[2]);

  const { seat } = await succeed(guests[2], "");
  await guests[2].close();
  await until(async () => !(await succeed(host, "")).players[seat].online, "the host to see the guest leave");
  const { ticket } = await succeed(host, "/controls", { control: "reseat", seat });
  guests[2] = await app.phone();
  await guests[2].goto(`${link}&ticket=${ticket}`);
  await guests[2].locator(".button.primary").click();
  await showsPictures(guests[2]);
  assert.equal((await succeed(guests[2], "")).seat, seat);
});

test("a guest who cannot join is told why", async () => {
  const old = await app.phone({ locale: "fr" });
  await old.addInitScript(() => delete window.RTCPeerConnection);
  await old.goto(link);
  await sees(old, "Ce navigateur ne peut pas se connecter");

  const newer = await app.phone();
  await newer.addInitScript(() => {
    const { parse } = JSON;
    JSON.parse = (text) => parse(/"edition"/.test(text) ? text.replace('"version":"', '"version":"next') : text);
  });
  await newer.goto(link);
  await sees(newer, "another version");

  // The host is gone, and a device that knows its public key, as any guest does, answers in its place.
  const item = siteItem(`hostKeys.${code}`);
  const keys = JSON.parse(await host.evaluate((item) => localStorage.getItem(item), item));
  for (const page of [host, ...guests, board, old, newer]) await page.close();
  const pretender = await app.phone();
  const wrongKeys = JSON.stringify({ ...keys, secretKey: "11".repeat(32) });
  await pretender.addInitScript(([item, value]) => localStorage.setItem(item, value), [item, wrongKeys]);
  await pretender.goto(`?t=${code}`);
  const lost = await app.phone({ locale: "es" });
  await lost.addInitScript(() => {
    const { parse } = JSON;
    JSON.parse = (text) => {
      window.welcomed ||= /"type":"welcome"/.test(text);
      return parse(text);
    };
  });
  const late = await app.phone();
  const cutOff = await app.phone();
  await cutOff.addInitScript(() => {
    window.relayIsDown = true;
    // Trystero waits a random time between its tries.
    Math.random = () => 0;
    window.WebSocket = class extends WebSocket {
      constructor(url) {
        super(window.relayIsDown ? `ws://${location.host}` : url);
      }
    };
  });
  const closedTable = link.replace(/join=\w+/, "join=000000000000");
  await Promise.all([lost.goto(link), late.goto(closedTable), cutOff.goto(closedTable)]);
  await until(() => lost.evaluate(() => window.welcomed));
  await sees(lost, "El anfitrión está, pero no hay conexión");
  await sees(late, "The table is not open");
  await sees(cutOff, "reaches none of the relays");
  await cutOff.evaluate(() => delete window.relayIsDown);
  await inspect(late, "peers-no-answer");
  await sees(cutOff, "The table is not open");
});
