import { additions } from "../app/additions";
import { type SiteSettings, setTransport, site, stored } from "../kit";
import { type Device, engineFault, thisDevice } from "./device";
import { isInstalled, offerInstalling } from "./install";
import type { Fault, News } from "./messages";
import { CannotHost, KeepingNote, NoGuests, UpdateNote } from "./Notes";
import { canKeep, keepSite } from "./offline";
import { askToPersist, sayFull } from "./storage";
import { t } from "./texts";

/** Keeping the site downloads all of the page, which can wait for the first move. */
const keepAfterMs = 3000;

/** Whether this browser has run the engine or the tools. A guest's has not, and keeps nothing. */
const hasHosted = stored("hosted", false);

function reword(code: string): string | undefined {
  if (code.startsWith("site_")) return t.faults[code.slice("site_".length) as Fault];
  return (t.errors as Record<string, string>)[code];
}

/** Makes this device the page's server. It runs before anything is drawn, and downloads no engine. */
export async function startSite(): Promise<void> {
  if (!site) return;
  const device = hostHere(site);
  if (!site.guests) return;
  const { startPeers } = await import("../peers/start");
  startPeers(site, site.guests, device);
}

function hostHere(site: SiteSettings): Device {
  function keep(everything: boolean): void {
    // It is tried again at the next visit, and the home page says what is missing.
    if (canKeep()) keepSite(site, { everything }).catch(console.warn);
  }

  function hear(news: News): void {
    if (news.type === "full") sayFull(device);
    if (news.type !== "ready") return;
    hasHosted.value = true;
    askToPersist({ again: isInstalled() });
    setTimeout(() => keep(false), keepAfterMs);
  }

  const device: Device = thisDevice(site, hear);
  setTransport(device);
  additions.value = {
    HomeNews: UpdateNote,
    HomeFoot: () => <KeepingNote site={site} />,
    obstacle: () => engineFault.value && <CannotHost fault={engineFault.value} />,
    NoGuests,
    reword,
    prepare: device.prepare,
  };
  if (hasHosted.value) device.prepare();
  offerInstalling(() => {
    askToPersist({ again: true });
    keep(true);
  });
  if (isInstalled() || hasHosted.value) keep(isInstalled());
  return device;
}
