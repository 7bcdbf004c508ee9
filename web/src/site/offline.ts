import { signal } from "@preact/signals";
import { pageURL, type SiteSettings } from "../kit";
import { browserFault, programCache } from "./program";

/** What works with no network: the games, or those and the tools too. */
export const offline = signal<"nothing" | "games" | "everything">("nothing");
/** A newer edition, downloaded and waiting. */
export const update = signal<ServiceWorker | null>(null);

/** Private windows have no service workers. */
export const canKeep = (): boolean => "serviceWorker" in navigator && !browserFault();

async function noteWhatIsKept(site: SiteSettings): Promise<void> {
  const cache = await caches.open(programCache);
  const [engine, tools] = await Promise.all([site.engine, site.tools].map((file) => cache.match(pageURL(file))));
  if (engine) offline.value = tools ? "everything" : "games";
}

function watchForUpdates(registration: ServiceWorkerRegistration): void {
  const note = () => {
    // The very first service worker also waits for an instant, and is no update.
    update.value = registration.active && registration.waiting;
  };
  const follow = () => registration.installing?.addEventListener("statechange", note);
  registration.onupdatefound = follow;
  follow();
  note();
}

/** Waits until the page is kept, and fails if it cannot be. */
async function firstInstalled({ installing, active }: ServiceWorkerRegistration): Promise<void> {
  if (active || !installing) return;
  await new Promise((resolve, reject) => {
    navigator.serviceWorker.ready.then(resolve);
    installing.addEventListener("statechange", () => {
      if (installing.state === "redundant") reject(new Error("the page could not be kept"));
    });
  });
}

/** Keeps the page and the programs that were used, or all of them, for when there is no network. */
export async function keepSite(site: SiteSettings, { everything = false } = {}): Promise<void> {
  const script = document.documentElement.hasAttribute("data-old") ? "service-worker.js?old" : "service-worker.js";
  const registration = await navigator.serviceWorker.register(pageURL(script));
  watchForUpdates(registration);
  if (everything) {
    const cache = await caches.open(programCache);
    for (const url of [site.engine, site.tools].map(pageURL)) {
      if (!(await cache.match(url))) await cache.add(url);
    }
  }
  await firstInstalled(registration);
  await noteWhatIsKept(site);
}

/** Loads the waiting edition, and returns false if other tabs keep it from that. */
export async function applyUpdate(): Promise<boolean> {
  const waiting = update.peek();
  if (!waiting) return false;
  waiting.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
  const { port1, port2 } = new MessageChannel();
  waiting.postMessage("take over", [port2]);
  return new Promise((answer) => {
    port1.onmessage = ({ data }) => answer(data);
  });
}
