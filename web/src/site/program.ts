import { pageURL, type SiteSettings, siteName } from "../kit";
import type { FromWorker, Start, ToWorker } from "./messages";

/** The service worker knows this name too. */
export const programCache = `${siteName} programs`;

/** Why this browser cannot run a program, or null if it can. */
export function browserFault(): "insecure" | "unsupported" | null {
  if (!isSecureContext) return "insecure";
  const needed = ["WebAssembly", "Worker", "TransformStream", "BroadcastChannel"];
  return needed.every((name) => name in self) && "locks" in navigator ? null : "unsupported";
}

/** The engine or the tools, in a worker that starts when it is needed, and again after a failure. */
export class Program {
  readonly #site: SiteSettings;
  readonly #name: "engine" | "tools";
  readonly #listener: (message: FromWorker) => void;
  #worker?: Worker;
  /** What was posted before the program was ready. */
  #early: ToWorker[] | null = [];

  constructor(site: SiteSettings, name: "engine" | "tools", listener: (message: FromWorker) => void) {
    this.#site = site;
    this.#name = name;
    this.#listener = listener;
  }

  start(): void {
    if (this.#worker) return;
    const worker = new Worker(pageURL(this.#site.worker));
    this.#worker = worker;
    const hear = (message: FromWorker) => this.#worker === worker && this.#hear(message);
    worker.onmessage = ({ data }) => hear(data);
    // An error with no message is a script that did not arrive.
    worker.onerror = ({ message }) =>
      hear({ type: "failed", fault: message ? "crashed" : "download", detail: message });
    const start: Start = { url: pageURL(this.#site[this.#name]), cacheName: programCache, database: siteName };
    worker.postMessage(start);
  }

  post(message: ToWorker): void {
    if (!this.#worker && message.type === "end") return;
    this.start();
    if (this.#early) this.#early.push(message);
    else this.#worker?.postMessage(message);
  }

  stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#early = [];
  }

  #hear(message: FromWorker): void {
    if (message.type === "failed") {
      console.warn(`${this.#name}: ${message.detail}`);
      this.stop();
    } else if (message.type === "ready") {
      for (const early of this.#early ?? []) this.#worker?.postMessage(early);
      this.#early = null;
    }
    this.#listener(message);
  }
}
