// What earlier releases left in browsers. See docs/compatibility.md.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { gunzipSync } from "node:zlib";
import { launch, launchSite } from "./helpers/index.js";
import { findBelongings, findCopies } from "./upgrade/find.js";
import { deviceWith, fixtures, onSite, reachInvitations } from "./upgrade/fixtures.js";

// Much of their time goes to waiting for the guard against double taps.
describe("what a release left is whole", { concurrency: true }, () => {
  for (const { name, left, storage, database } of fixtures("browser")) {
    test(name, async (t) => {
      const app = await launch(t, { database: gunzipSync(Buffer.from(database, "base64")) });
      await findBelongings(await deviceWith(app, storage), app.server.api, left);
      if (left.copies) await findCopies(await app.laptop(), left);
    });
  }

  for (const { name, left, storage } of fixtures("site")) {
    test(name, async (t) => {
      const page = await deviceWith(await launchSite(t), storage);
      await findBelongings(page, onSite(page), left);
      await reachInvitations(page);
      const [invited, hosted] = await page.evaluate((typed) => {
        const { hostKeys, readInvitation, secretOf } = window.invitations;
        const { code, secret } = readInvitation(typed);
        return [secret, secretOf(code, hostKeys(code).publicKey)];
      }, left.invitation);
      assert.equal(invited, hosted);
    });
  }
});
