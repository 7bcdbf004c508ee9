// Runs one of the site's two programs. The site command puts Go's own wasm_exec.js before this.
// The first message says which program, and the program answers the rest.
import { Decompress } from "fzstd";
import type { Fault, News, Start } from "./messages";

declare class Go {
  argv: string[];
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

function fail(fault: Fault, error: unknown): void {
  const news: News = { type: "failed", fault, detail: String(error) };
  postMessage(news);
}

const wasmType = "application/wasm";

/** Unpacks the program while it is still arriving. */
function unpack(packed: ReadableStream<Uint8Array>): Response {
  const unpacker = new Decompress();
  const unpacking = new TransformStream<Uint8Array, Uint8Array>({
    start(output) {
      unpacker.ondata = (data) => data.length > 0 && output.enqueue(data);
    },
    transform: (chunk) => unpacker.push(chunk),
    flush: () => unpacker.push(new Uint8Array(), true),
  });
  return new Response(packed.pipeThrough(unpacking), { headers: { "Content-Type": wasmType } });
}

/** Takes the program from the cache, or downloads it and keeps it for when there is no network. */
async function load({ url, cacheName }: Start): Promise<WebAssembly.Module | undefined> {
  // Private windows have no cache.
  const cache = await self.caches?.open(cacheName).catch(() => null);
  const kept = await cache?.match(url);
  // biome-ignore lint/style/noRestrictedGlobals: a worker has no transport
  const response = kept ?? (await fetch(url));
  if (!response.ok || !response.body) {
    fail(response.status === 404 ? "outdated" : "download", `HTTP ${response.status}`);
    return;
  }
  // It is kept unpacked, so that later visits start sooner. The page and the service worker keep it as it comes.
  const isUnpacked = kept?.headers.get("Content-Type") === wasmType;
  const program = isUnpacked ? response : unpack(response.body);
  // A full device plays on, and its home page says that it still needs the internet.
  const keeping = isUnpacked ? null : cache?.put(url, program.clone()).catch(() => {});
  try {
    return await WebAssembly.compileStreaming(program);
  } catch (error) {
    // A host may have answered with a page of its own, or the kept copy may be damaged.
    await keeping;
    await cache?.delete(url);
    throw error;
  }
}

async function run(start: Start): Promise<void> {
  const program = await load(start).catch((error) =>
    fail(error instanceof WebAssembly.CompileError ? "unsupported" : "download", error),
  );
  if (!program) return;
  const go = new Go();
  go.argv = ["sobremesa", start.database];
  await go.run(await WebAssembly.instantiate(program, go.importObject));
  fail("crashed", "the program has ended");
}

self.onmessage = ({ data }) => run(data).catch((error) => fail("crashed", error));
