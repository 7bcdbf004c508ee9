import { signal } from "@preact/signals";
import { pageURL, type SiteSettings, type Transport, transport } from "../kit";
import type { Server } from "../kit/generated";
import { Calls, refusalFor } from "./calls";
import type { Fault, FromWorker, News } from "./messages";
import { pictureAddresses } from "./pictures";
import { browserFault, Program } from "./program";
import { SharedEngine } from "./tabs";

/** A worker's memory never shrinks, so the tools are let go when they rest. */
const toolsRestMs = 60_000;

/** Why the engine did not start, until it does. */
export const engineFault = signal<Fault | null>(null);

/** The transport of a site: this device is its own server. */
export interface Device extends Transport {
  /** Starts the engine ahead of the first request. */
  prepare(): void;
  /** Deletes the tables that were last used before a time, but for the spared codes, and counts them. */
  sweep(before: number, spared: string[]): Promise<number>;
}

const needsTools = (path: string) => /^api\/v1\/(games\/|pictures$|review\b)/.test(path);

/** Nothing is downloaded or started until a request needs it. */
export function thisDevice(site: SiteSettings, onNews: (news: News) => void): Device {
  function dispatch(calls: Calls, message: FromWorker): void {
    if ("id" in message) {
      calls.hear(message);
      return;
    }
    if (message.type === "failed") calls.lose(message.fault);
    onNews(message);
  }

  // Until this device takes its place, the page's transport asks the static host.
  const fromHost = transport.request;

  let engine: SharedEngine | undefined;
  const tables = new Calls((message) => {
    prepare();
    if (engine) engine.post(message);
    else setTimeout(() => tables.lose(browserFault() ?? undefined));
  });

  function prepare(): void {
    if (engine) return;
    engineFault.value = browserFault();
    if (engineFault.peek()) return;
    engine = new SharedEngine(site, {
      hear(message) {
        engineFault.value = message.type === "failed" ? message.fault : null;
        dispatch(tables, message);
      },
      lost: () => tables.lose(),
    });
  }

  let resting: number | undefined;
  const toolProgram = new Program(site, "tools", (message) => {
    dispatch(tools, message);
    clearTimeout(resting);
    resting = setTimeout(() => tools.idle && toolProgram.stop(), toolsRestMs);
  });
  const tools: Calls = new Calls((message) => toolProgram.post(message));

  const request: Transport["request"] = async (path, init, sender) => {
    // The home page asks these two, and must not cost a download of the engine.
    if (path === "api/v1/games") return fromHost(site.games);
    if (path === "api/v1/server") {
      const about: Server = { version: site.version, urls: [], public_url: "", dev: false };
      return new Response(JSON.stringify(about));
    }
    if (!needsTools(path)) {
      // The download begins now, and not after the page has next been drawn.
      prepare();
      return tables.request(path, init, sender);
    }
    const fault = browserFault();
    return fault ? refusalFor(fault) : tools.request(path, init, sender);
  };
  const picture = pictureAddresses(request);

  return {
    request,
    connect: (path, listener, sender) =>
      tables.connect(path.match(/^api\/v1\/tables\/(\w+)\/live$/)?.[1] ?? "", listener, sender),
    url: (path) => (path.startsWith("api/") ? picture(path) : pageURL(path)),
    prepare,
    sweep: (before, spared) => tables.sweep(before, spared),
  };
}
