// The figures of docs/peers.md. `make bench-peers` runs it.
import { setTimeout as sleep } from "node:timers/promises";
import { openByHand, phase } from "../helpers/index.js";
import { ask, openParty, takeSeat } from "./party.js";

const app = await openParty();
const host = await app.phone();
await openByHand(host, "chouette", "Host");
const link = await host.locator(".copy-link a").getAttribute("href");

/** Holds back what a page sends and receives. */
function slowLink(eachWayMs) {
  const { send } = RTCDataChannel.prototype;
  RTCDataChannel.prototype.send = function (data) {
    setTimeout(() => this.readyState === "open" && send.call(this, data), eachWayMs);
  };
  const { set } = Object.getOwnPropertyDescriptor(RTCDataChannel.prototype, "onmessage");
  Object.defineProperty(RTCDataChannel.prototype, "onmessage", {
    set(hear) {
      set.call(this, (event) => setTimeout(() => hear?.(event), eachWayMs));
    },
  });
}

async function guest(name, eachWayMs) {
  const page = await app.phone();
  if (eachWayMs) await page.addInitScript(slowLink, eachWayMs);
  await page.goto(link);
  await takeSeat(page, name);
  return page;
}

/** Shouts a fixed time after each race arrives, and reports that time as the page does. */
function react(afterMs) {
  const code = new URLSearchParams(location.search).get("t");
  const line = window.transport.connect(`api/v1/tables/${code}/live`, {
    opened: () => line.send(JSON.stringify({ token: window.token })),
    closed() {},
    received(text) {
      const { race } = JSON.parse(text);
      const seen = performance.now();
      const shout = () =>
        line.send(JSON.stringify({ move: "caillou", race, ms: Math.round(performance.now() - seen) }));
      if (race) setTimeout(shout, afterMs);
    },
  });
}

const quick = await guest("Quick", 75);
const near = await guest("Near");
const options = { chance: "typed", goal: 9999, quiet_ms: 0, race_ms: 5000 };
await ask(host, "/controls", { control: "setup", options });
await ask(host, "/start", {});
for (const [page, afterMs] of [
  [quick, 200],
  [near, 250],
]) {
  await ask(page, "");
  await page.evaluate(react, afterMs);
}
await sleep(3000);

const races = 100;
let won = 0;
for (let race = 0; race < races; race++) {
  const before = await ask(host, "");
  const { error } = await ask([host, quick, near][before.waiting[0]], "/moves", { move: "roll 1 2 1" });
  if (error) throw new Error(error.message);
  let after;
  do {
    await sleep(100);
    after = await ask(host, "");
  } while (after.race !== null);
  if (after.scores[1] > before.scores[1] && after.scores[2] <= before.scores[2]) won++;
}
console.log(`50 ms quicker on a link 150 ms slower: won ${won} of ${races} races`);

await ask(host, "/controls", { control: "abandon" });
await ask(host, "/controls", { control: "setup", game: "loteria", options: { pace: 0 } });
const guests = [quick, near];
while (guests.length < 12) guests.push(await guest(`Guest ${guests.length + 1}`));
await ask(host, "/start", {});
for (const page of guests) await phase(page, "playing");
for (let call = 0; call < 10; call++) await ask(host, "/moves", { move: "call" });
const views = await Promise.all(guests.map((page) => ask(page, "")));
console.log(
  `guests who saw ten calls of Lotería: ${views.filter(({ view }) => view?.called.length === 10).length} of 12`,
);
await app.close();
