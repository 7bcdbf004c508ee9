// Writes a release's browser fixtures. `make fixtures` runs it: see docs/compatibility.md.
import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { launch, launchSite } from "../helpers/index.js";
import { onSite, reachInvitations, releases, storageOf } from "./fixtures.js";
import { leaveBelongings, leaveMore, leavePreferences } from "./leave.js";

const release = process.env.RELEASE;
assert.ok(release, "name the release, as in RELEASE=v3");

// The flag refuses a file that exists, since a released one is never written again.
const save = (kind, fixture) =>
  writeFileSync(join(releases, `${release}.${kind}.json`), `${JSON.stringify(fixture)}\n`, { flag: "wx" });

async function leaveEverything(page, api) {
  const left = await leaveBelongings(page, api);
  Object.assign(left, await leaveMore(page, api, left));
  await leavePreferences(page);
  return left;
}

test("a server's page, with the database that its seats and pictures are in", async (t) => {
  const app = await launch(t);
  const page = await app.laptop();
  const left = await leaveEverything(page, app.server.api);
  await app.server.kill("SIGTERM");
  const file = join(app.server.data, "sobremesa.db");
  assert.ok(!existsSync(`${file}-wal`));
  save("browser", { left, storage: await storageOf(page), database: gzipSync(readFileSync(file)).toString("base64") });
});

test("the site", async (t) => {
  const page = await (await launchSite(t)).laptop();
  const left = await leaveEverything(page, onSite(page));
  await reachInvitations(page);
  left.invitation = await page.evaluate((code) => {
    const { makeHostKeys, secretOf, typedForm } = window.invitations;
    return typedForm({ code, secret: secretOf(code, makeHostKeys(code).publicKey) });
  }, left.group.code);
  save("site", { left, storage: await storageOf(page) });
});
