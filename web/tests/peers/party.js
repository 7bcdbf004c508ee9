import assert from "node:assert/strict";
import { once } from "node:events";
import { networkInterfaces } from "node:os";
import { WebSocketServer } from "ws";
import { openBrowser, withDevices } from "../helpers/app.js";
import { button } from "../helpers/index.js";
import { serveFolder, siteItem, writeSite } from "../helpers/site.js";

/** As much of a Nostr relay as Trystero needs. */
async function startRelay() {
  const relay = new WebSocketServer({ host: "127.0.0.1", port: 7447 });
  relay.on("connection", (socket) => {
    socket.topics = new Map();
    socket.on("message", (text) => {
      const [type, subject, filter] = JSON.parse(text);
      if (type === "REQ") socket.topics.set(subject, filter["#x"]);
      if (type === "CLOSE") socket.topics.delete(subject);
      if (type !== "EVENT") return;
      for (const client of relay.clients) {
        for (const [id, topics] of client.topics) {
          if (topics.includes(subject.tags[0][1])) client.send(JSON.stringify(["EVENT", id, subject]));
        }
      }
    });
  });
  await once(relay, "listening");
  return relay;
}

/** A site, its relay, and devices that share nothing else. */
export async function openParty() {
  const outside = Object.keys(networkInterfaces()).filter((name) => !/^(lo|ve\d)$/.test(name));
  assert.deepEqual(outside, [], "run this through scripts/offline, which makes a network namespace");
  const relay = await startRelay();
  const files = await serveFolder(writeSite({ args: ["--relay", "ws://127.0.0.1:7447"] }));
  const browser = await openBrowser(["WebRtcHideLocalIpsWithMdns"]);
  const app = withDevices(browser, files, files.url);
  return {
    ...app,
    async close() {
      relay.close();
      await app.close().finally(() => browser.close());
    },
  };
}

export async function takeSeat(page, name) {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join").click();
  await page.locator("[data-phase]").waitFor();
}

/** Asks through the page's own transport, with its token. The status is 0 if there was no answer. */
export const ask = (page, path, body) =>
  page.evaluate(
    async ([path, body, tokenItem]) => {
      const links = [...document.querySelectorAll("link[rel=modulepreload]")];
      const modules = await Promise.all(links.map(({ href }) => import(href)));
      window.transport = modules.flatMap(Object.values).find((value) => value?.connect && value.request);
      const code = new URLSearchParams(location.search).get("t");
      window.token = JSON.parse(localStorage.getItem(tokenItem + code));
      const headers = { Authorization: `Bearer ${window.token}` };
      const init = { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) };
      const response = await window.transport.request(`api/v1/tables/${code}${path}`, init).catch(() => null);
      return { status: response?.status ?? 0, ...(await response?.json()) };
    },
    [path, body, siteItem("token.")],
  );
