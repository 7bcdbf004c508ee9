// Run by `make test-television`. Chromium 69 is the TV of a table that a phone hosts on the static site.
import test from "node:test";
import { button, openByHand } from "../helpers/index.js";
import { choose, enterCode, shows, televisionAgent } from "../helpers/remote.js";
import { openParty } from "../peers/party.js";
import { openOldPage } from "./engine.js";

test("a remote enters a site's code, watches, and finds the table again without it", async (t) => {
  const party = await openParty();
  t.after(party.close);
  const host = await party.phone();
  await openByHand(host, "chouette", "Ana");
  await button(host, "Easy").tap();
  const code = (await host.locator(".invite-code").innerText()).replace(/\s/g, "");

  const old = await openOldPage(party.url, { width: 1280, height: 720, userAgent: televisionAgent });
  t.after(old.close);
  await old.goto("");
  await enterCode(old, code);
  await shows(old, ".room.tv .players li:nth-child(2)");
  await old.screenshot("site-lobby-720-old");
  await button(host, "Start").tap();
  await button(host, "Throw").tap();
  await shows(old, "section.chouette-report");
  await old.screenshot("site-midway-720-old");

  await old.goto("");
  await choose(old, ".home-tables a", "Ana");
  await shows(old, ".room.tv .chouette");
});
