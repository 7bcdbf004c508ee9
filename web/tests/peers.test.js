// WebRTC sends to the machine's own addresses, so these tests run in a network namespace that leads nowhere.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import test from "node:test";
import { fileURLToPath } from "node:url";

const file = (path) => fileURLToPath(new URL(path, import.meta.url));

test("guests play at a table that a browser hosts", () => {
  const { NODE_TEST_CONTEXT: _, ...env } = process.env;
  const command = [process.execPath, file("peers/guests.js")];
  const { status, error, stdout, stderr } = spawnSync(file("../../scripts/offline"), command, {
    env,
    encoding: "utf8",
  });
  assert.equal(status, 0, `${error ?? ""}${stdout}${stderr}`);
});
