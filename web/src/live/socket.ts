import { randomText } from "../app/tokens";
import { type Connection, type Refusal, type Snapshot, transport } from "../kit";
import type { Reacted, ServerMessage } from "../kit/generated";
import type { Update } from "./shown";

export type Answer = {
  refusal: Refusal | null;
  ticket?: string;
  /** Whether the request had to wait for a new connection. */
  delayed?: boolean;
};

interface Receiver {
  snapshot(snapshot: Snapshot): void;
  update(changes: Update): void;
  reactions(reactions: Reacted[]): void;
  connected(connected: boolean): void;
  /** The table or the token is gone, and the socket has given up. */
  refused(refusal: Refusal): void;
}

const quietMs = 10_000;
const answerMs = 5000;
const slowMs = 1000;
const wakeAnswerMs = 2000;
const longestRetryMs = 3000;
const final = new Set(["not_found", "unauthorized", "table_damaged"]);

/** A table's live connection that comes back by itself, and sends again whatever was not answered. */
export class Socket {
  readonly #path: string;
  readonly #token: string | null;
  readonly #receiver: Receiver;
  readonly #pending = new Map<string, { request: object; delayed: boolean; answer(answer: Answer): void }>();
  readonly #listening = new AbortController();
  #connection?: Connection;
  #ready = false;
  #failures = 0;
  #timer = 0;
  /** Whether the timer is already waiting for a sign of life. */
  #expecting = false;

  constructor(code: string, token: string | null, receiver: Receiver) {
    this.#path = `api/v1/tables/${code}/live`;
    this.#token = token;
    this.#receiver = receiver;
    for (const event of ["visibilitychange", "online", "offline", "pageshow"]) {
      addEventListener(event, () => this.#wake(), { signal: this.#listening.signal });
    }
    this.#connect();
  }

  /** The id makes it safe to send a request any number of times. */
  send(request: object, id = randomText(8)): Promise<Answer> {
    return new Promise((answer) => {
      this.#pending.set(id, { request, answer, delayed: !this.#ready });
      if (!this.#ready) return;
      this.#write({ ...request, id });
      // Further taps must not restart the wait, or a dead connection would never be noticed.
      if (!this.#expecting) this.#ping(answerMs, slowMs);
      this.#expecting = true;
    });
  }

  /** Gives up the moves that are still unanswered, since they were meant for a game that is gone. */
  dropMoves(): void {
    for (const [id, { request }] of this.#pending) {
      if (!("control" in request)) this.#answer(id, { refusal: { code: "stale", message: "" } });
    }
  }

  close(): void {
    this.#listening.abort();
    this.#hangUp();
  }

  #write(message: object): void {
    this.#connection?.send(JSON.stringify(message));
  }

  #after(ms: number, then: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, ms);
  }

  #hangUp(): void {
    clearTimeout(this.#timer);
    this.#connection?.close();
    for (const waiting of this.#pending.values()) waiting.delayed = true;
    this.#connection = undefined;
    this.#ready = false;
  }

  #connect(): void {
    this.#hangUp();
    this.#connection = transport.connect(this.#path, {
      opened: () => this.#write({ token: this.#token ?? undefined, text: true, reactions: true, departures: true }),
      received: (message) => this.#receive(JSON.parse(message)),
      closed: () => this.#lost(),
    });
    this.#after(quietMs + answerMs, () => this.#lost());
  }

  #lost(): void {
    this.#hangUp();
    this.#receiver.connected(false);
    // The jitter keeps a full room from coming back in the same instant.
    const wait = Math.min(longestRetryMs, 200 * 2 ** this.#failures) * (0.5 + Math.random() / 2);
    this.#failures++;
    this.#after(wait, () => this.#connect());
  }

  /** A socket can die without closing, so silence is met with a ping, and more silence with a new socket. */
  #ping(patience: number, delay: number): void {
    this.#after(delay, () => {
      this.#write({ control: "ping", id: "ping" });
      this.#expecting = true;
      this.#after(patience, () => this.#lost());
    });
  }

  #wake(): void {
    if (document.hidden) return;
    this.#expecting = true;
    if (this.#ready) this.#ping(wakeAnswerMs, 0);
    // Safari can leave a socket connecting for good if the phone slept meanwhile.
    else if (this.#connection) this.#after(wakeAnswerMs, () => this.#connect());
    else this.#connect();
  }

  #answer(id: string, answer: Answer): void {
    const waiting = this.#pending.get(id);
    waiting?.answer({ ...answer, delayed: waiting.delayed });
    this.#pending.delete(id);
  }

  #receive(message: ServerMessage): void {
    if (message.type === "error" && !message.id && final.has(message.code)) {
      this.close();
      this.#receiver.refused(message);
      return;
    }
    this.#expecting = false;
    this.#ping(answerMs, quietMs);
    if (message.type === "update") this.#receiver.update(message as Update);
    else if (message.type === "ack") this.#answer(String(message.id), { refusal: null, ticket: message.ticket });
    else if (message.type === "snapshot") this.#resume(message as Snapshot);
    else if (message.type === "reactions") this.#receiver.reactions(message.reactions);
    else if (message.type === "error") {
      const { type: _, id, ...refusal } = message;
      this.#answer(String(id), { refusal });
    }
  }

  #resume(snapshot: Snapshot): void {
    this.#receiver.snapshot(snapshot);
    if (this.#ready) return;
    this.#ready = true;
    this.#failures = 0;
    this.#receiver.connected(true);
    for (const [id, { request }] of this.#pending) this.#write({ ...request, id });
  }
}
