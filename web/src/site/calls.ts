import { randomText } from "../app/tokens";
import type { Connection, ConnectionListener, Sender } from "../kit";
import type { Fault, Reply, ToWorker } from "./messages";

/** How often a table is told a guest's round trip, besides with each of their messages. */
const roundTripEveryMs = 1000;
const bodiless = new Set([204, 205, 304]);

/** A program that cannot run refuses as a server would, so that every screen can say why. */
export const refusalFor = (fault: Fault): Response =>
  new Response(JSON.stringify({ error: { code: `site_${fault}`, message: fault } }), { status: 503 });

/** Makes requests and connections out of messages to a program. */
export class Calls {
  readonly #post: (message: ToWorker) => void;
  readonly #open = new Map<string, (reply: Reply, fault?: Fault) => void>();

  constructor(post: (message: ToWorker) => void) {
    this.#post = post;
  }

  get idle(): boolean {
    return this.#open.size === 0;
  }

  hear(reply: Reply): void {
    this.#open.get(reply.id)?.(reply);
  }

  /** Ends every call, since the program that had them is gone. */
  lose(fault?: Fault): void {
    for (const [id, hear] of [...this.#open]) hear({ type: "closed", id }, fault);
  }

  async request(path: string, init: RequestInit = {}, sender?: Sender): Promise<Response> {
    const { method = "GET", signal } = init;
    const body = new Uint8Array(await new Response(init.body).arrayBuffer());
    const headers = [...new Headers(init.headers)];
    const id = randomText(8);
    return new Promise((resolve, reject) => {
      const abort = () => {
        if (this.#open.delete(id)) this.#post({ type: "end", id });
        reject(new DOMException("the request was given up", "AbortError"));
      };
      if (signal?.aborted) return abort();
      signal?.addEventListener("abort", abort);
      this.#open.set(id, (reply, fault) => {
        this.#open.delete(id);
        signal?.removeEventListener("abort", abort);
        if (reply.type === "response") resolve(new Response(bodiless.has(reply.status) ? null : reply.body, reply));
        else if (fault) resolve(refusalFor(fault));
        else reject(new TypeError("the request got no answer"));
      });
      this.#post({ type: "request", id, from: sender?.id, method, path, headers, body });
    });
  }

  connect(code: string, listener: ConnectionListener, sender?: Sender): Connection {
    const id = randomText(8);
    const isOpen = () => this.#open.has(id);
    const tellRoundTrip = () => sender && this.#post({ type: "roundTrip", id, ms: sender.roundTrip() });
    const timer = sender && setInterval(tellRoundTrip, roundTripEveryMs);
    const forget = () => {
      clearInterval(timer);
      return this.#open.delete(id);
    };
    this.#open.set(id, (reply) => {
      if (reply.type === "received") {
        for (const text of reply.texts) if (isOpen()) listener.received(text);
      } else if (forget()) {
        listener.closed();
      }
    });
    this.#post({ type: "connect", id, from: sender?.id, code });
    // As a socket does, it opens only once its caller has it.
    Promise.resolve().then(() => isOpen() && listener.opened());
    return {
      send: (text) => {
        if (!isOpen()) return;
        tellRoundTrip();
        this.#post({ type: "send", id, text });
      },
      close: () => {
        if (forget()) this.#post({ type: "end", id });
      },
    };
  }

  /** Deletes the tables that were last used before a time, but for the spared codes, and counts them. */
  sweep(before: number, spared: string[]): Promise<number> {
    const id = randomText(8);
    return new Promise((resolve) => {
      this.#open.set(id, (reply) => {
        this.#open.delete(id);
        resolve(reply.type === "swept" ? reply.tables : 0);
      });
      this.#post({ type: "sweep", id, before, spared });
    });
  }
}
