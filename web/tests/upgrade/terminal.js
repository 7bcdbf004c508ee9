import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { until } from "../helpers/checks.js";
import { scratchFolder } from "../helpers/site.js";

/** The terminal keeps its seats' tokens under this. */
const home = scratchFolder();

/** Takes a seat with a program's `join --plain`, or takes it back. */
export async function joinInTerminal(t, binary, app, table, name) {
  const link = `http://127.0.0.1:${app.server.port}/t/${table.code}`;
  const env = { ...process.env, HOME: home, XDG_CACHE_HOME: "" };
  const child = spawn(binary, ["join", link, "--plain", "--name", name], { env });
  t.after(() => child.kill());
  const ended = once(child, "close");
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (text) => {
      output += text;
    });
  }
  const isHere = async () => (await table.snapshot()).players.some((player) => player.name === name && player.online);
  await until(isHere, `${name} to join`);
  return {
    /** Each line waits for the seat's turn. */
    roll: (times) => child.stdin.write("\n".repeat(times)),
    quit: () => child.kill() && ended,
    async ends(saying) {
      assert.deepEqual(await ended, [0, null], output);
      assert.match(output, saying);
    },
  };
}
