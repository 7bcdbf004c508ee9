import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import test from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const file = (path) => fileURLToPath(new URL(path, import.meta.url));

// WebRTC sends to the machine's own addresses, so this runs in a network namespace that leads nowhere.
test("guests play at a table that a browser hosts", () => {
  const { NODE_TEST_CONTEXT: _, ...env } = process.env;
  const command = [process.execPath, file("peers/guests.js")];
  const { status, error, stdout, stderr } = spawnSync(file("../../scripts/offline"), command, {
    env,
    encoding: "utf8",
  });
  assert.equal(status, 0, `${error ?? ""}${stdout}${stderr}`);
});

test("nothing is sent to a peer after a message that did not go out whole", async () => {
  const { outputFiles } = await build({ entryPoints: [file("../src/peers/outbox.ts")], format: "esm", write: false });
  const { Outbox } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
  const happened = [];
  const send = async (text, onProgress) => {
    happened.push(text);
    onProgress(text === "stalled" ? 0.5 : 1);
  };
  const outbox = new Outbox(send, () => happened.push("given up"));
  for (const text of ["first", "stalled", "queued"]) outbox.add(text);
  await settle();
  outbox.add("later");
  await settle();
  assert.deepEqual(happened, ["first", "stalled", "given up"]);
});
