// A page can stay open while its server is upgraded.
import { site } from "./site";
import { hasUnsaved } from "./storage";
import { transport } from "./transport";

/** A page that is younger than this is not replaced, so nodes of two releases cannot keep it reloading. */
const youngMs = 10_000;

const ownScript = document.querySelector<HTMLElement>("script[data-page]")?.dataset.page;

async function servedScript(): Promise<string | undefined> {
  const index = await transport.request("", { cache: "no-cache" });
  return (await index.text()).match(/data-page="([^"]+)"/)?.[1];
}

/** Reloads if the server now has another page, unless that would lose something. A site has its own way to update. */
export async function reloadIfOutdated(): Promise<void> {
  if (site || performance.now() < youngMs) return;
  const served = await servedScript().catch(() => undefined);
  if (served && served !== ownScript && !hasUnsaved()) location.reload();
}
