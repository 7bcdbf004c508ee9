// Runs one of the site's two programs. Go's own wasm_exec.js stands before this.
// The first message says which, and the program answers the rest.

/** Returns the program's gzipped bytes as they arrive, and keeps them for when there is no network. */
async function download(url, cacheName) {
  // Private windows have no cache.
  const cache = await self.caches?.open(cacheName).catch(() => null);
  const kept = await cache?.match(url);
  if (kept) return { body: kept.body, cache };
  const response = await fetch(url);
  if (!response.ok) throw Object.assign(new Error(`HTTP ${response.status}`), { gone: response.status === 404 });
  // A full device plays on, and says that it is not ready for play without a network.
  const keeping = cache?.put(url, response.clone()).catch(() => {});
  return { body: response.body, cache, keeping };
}

self.onmessage = async ({ data: { url, cacheName, database } }) => {
  const fail = (fault, error) => postMessage({ type: "failed", fault, detail: String(error) });
  const go = new self.Go();
  go.argv = ["sobremesa", database];
  let program;
  let source;
  try {
    source = await download(url, cacheName);
    const unpacked = source.body.pipeThrough(new DecompressionStream("gzip"));
    const wasm = new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
    program = await WebAssembly.instantiateStreaming(wasm, go.importObject);
    await source.keeping;
  } catch (error) {
    // What came may have been a wifi's login page.
    await source?.keeping;
    await source?.cache?.delete(url);
    if (error instanceof WebAssembly.CompileError || error instanceof RangeError) return fail("unsupported", error);
    return fail(error.gone ? "outdated" : "download", error);
  }
  await go.run(program.instance);
  fail("crashed", "the program has ended");
};
