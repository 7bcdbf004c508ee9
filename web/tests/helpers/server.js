import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const repository = fileURLToPath(new URL("../../..", import.meta.url));

/** Builds a main package into bin/. Go leaves a binary that is up to date alone. */
export function buildBinary(pkg, name) {
  const binary = join(repository, "bin", name + (process.platform === "win32" ? ".exe" : ""));
  execFileSync("go", ["build", "-o", binary, pkg], { cwd: repository, stdio: "inherit" });
  return binary;
}

// A run that is interrupted must not leave its servers behind.
const running = new Set();
process.on("exit", () => {
  for (const child of running) child.kill("SIGKILL");
});
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

let product = process.env.SOBREMESA_BIN;

export function builtProduct() {
  product ??= buildBinary("./cmd/sobremesa", "sobremesa");
  return product;
}

/** The real binary, on a loopback port of its own and a throwaway data folder, which may begin with a `database`. */
export async function serve({ args = [], env, binary = builtProduct(), database } = {}) {
  const data = mkdtempSync(join(tmpdir(), "sobremesa-"));
  if (database) writeFileSync(join(data, "sobremesa.db"), database);
  let child;

  const server = {
    port: 0,
    data,
    async start(program = binary) {
      const flags = ["--addr", `127.0.0.1:${server.port}`, "--data", data, "--rate-limits=false", ...args];
      child = spawn(program, ["serve", ...flags], {
        env: { ...process.env, ...env },
        stdio: ["ignore", "pipe", "pipe"],
      });
      running.add(child);
      let output = "";
      server.port = await new Promise((listening, failed) => {
        const read = (chunk) => {
          output = (output + chunk).slice(-10_000);
          const port = output.match(/http:\/\/(?:127\.0\.0\.1|localhost):(\d+)/)?.[1];
          if (port) listening(Number(port));
        };
        child.stdout.on("data", read);
        child.stderr.on("data", read);
        child.on("error", failed).on("exit", () => failed(new Error(`serve stopped: ${output}`)));
      });
    },
    async kill(signal = "SIGKILL") {
      if (child.exitCode !== null || child.signalCode !== null) return;
      child.kill(signal);
      await once(child, "exit");
    },
    async restart() {
      await server.kill();
      await server.start();
    },
    async close() {
      await server.kill();
      rmSync(data, { recursive: true, force: true });
    },
    /** Asks the API: a POST if there is a body. A refusal is thrown, with its `code`. */
    async api(path, { body, token } = {}) {
      const response = await fetch(`http://127.0.0.1:${server.port}/api/v1/${path}`, {
        method: body ? "POST" : "GET",
        headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
        body: JSON.stringify(body),
      });
      const answer = await response.json();
      if (!response.ok) throw Object.assign(new Error(`${path}: ${answer.error.message}`), answer.error);
      return answer;
    },
  };
  await server.start();
  return server;
}
