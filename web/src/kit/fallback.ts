import type { Connection, ConnectionListener } from "./connection";
import { byPolling, byStream, byWebSocket, type Way } from "./ways";

/** Best first, each with the time that it has to itself before the next is tried beside it. */
const ways: { way: Way; aloneMs?: number }[] = [
  { way: byWebSocket, aloneMs: 4000 },
  { way: byStream, aloneMs: 2500 },
  { way: byPolling },
];

/** The ways that hung while a later one worked. One that is refused costs little, so it is tried every time. */
const hung = new Set<Way>();

/** A connection by whichever way first brings a message. */
export class FallbackConnection implements Connection {
  readonly #path: string;
  readonly #listener: ConnectionListener;
  readonly #untried = ways.filter(({ way }) => !hung.has(way));
  /** In the order in which they were started. */
  readonly #attempts = new Map<Way, Connection>();
  #chosen?: Connection;
  #hello = "";
  #timer = 0;

  constructor(path: string, listener: ConnectionListener) {
    this.#path = path;
    this.#listener = listener;
    // A stream and a poll need the hello before they can open, so the listener is asked for it now.
    Promise.resolve().then(() => listener.opened());
  }

  send(message: string): void {
    if (this.#hello) {
      this.#chosen?.send(message);
      return;
    }
    this.#hello = message;
    this.#tryNext();
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#untried.length = 0;
    for (const attempt of this.#attempts.values()) attempt.close();
    this.#attempts.clear();
    this.#chosen?.close();
  }

  #tryNext(): void {
    clearTimeout(this.#timer);
    const next = this.#untried.shift();
    if (!next) return;
    const { way, aloneMs } = next;
    if (aloneMs) this.#timer = setTimeout(() => this.#tryNext(), aloneMs);
    const received = (message: string) => {
      if (!this.#chosen) this.#choose(way);
      this.#listener.received(message);
    };
    try {
      this.#attempts.set(way, way(this.#path, this.#hello, { received, closed: () => this.#ended(way) }));
    } catch {
      // A browser whose policy forbids WebSockets throws.
      this.#ended(way);
    }
  }

  #choose(way: Way): void {
    const started = [...this.#attempts.keys()];
    for (const earlier of started.slice(0, started.indexOf(way))) hung.add(earlier);
    const chosen = this.#attempts.get(way);
    this.#attempts.delete(way);
    this.close();
    this.#chosen = chosen;
  }

  #ended(way: Way): void {
    this.#attempts.delete(way);
    if (this.#untried.length > 0) this.#tryNext();
    else if (this.#attempts.size === 0) {
      // If nothing works the device may be changing networks, and on the next one any way may work.
      if (!this.#chosen) hung.clear();
      this.#listener.closed();
    }
  }
}
