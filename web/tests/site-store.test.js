import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { launchSite } from "./helpers/index.js";
import { repository } from "./helpers/server.js";
import { scratchFolder } from "./helpers/site.js";

test("the IndexedDB store passes the suite of every store", async (t) => {
  const folder = scratchFolder();
  const env = { ...process.env, GOOS: "js", GOARCH: "wasm" };
  const go = (...args) => execFileSync("go", args, { cwd: repository, env, encoding: "utf8" }).trim();
  go("test", "-c", "-trimpath", "-o", join(folder, "tests.wasm"), "./internal/browser/indexeddb");
  copyFileSync(join(go("env", "GOROOT"), "lib/wasm/wasm_exec.js"), join(folder, "go.js"));
  writeFileSync(join(folder, "index.html"), '<script src="go.js"></script>');

  const page = await (await launchSite(t, folder)).laptop();
  const lines = [];
  page.on("console", (message) => lines.push(message.text()));
  await page.goto("");
  const status = await page.evaluate(async () => {
    const go = new window.Go();
    go.argv = ["tests", "-test.v", "-test.timeout=3m"];
    const exited = new Promise((exit) => {
      go.exit = exit;
    });
    const program = await (await fetch("tests.wasm")).arrayBuffer();
    go.run((await WebAssembly.instantiate(program, go.importObject)).instance);
    return exited;
  });
  assert.equal(status, 0, lines.join("\n"));
  assert.match(lines.join("\n"), /PASS: TestStore\/sweeping/);
});
