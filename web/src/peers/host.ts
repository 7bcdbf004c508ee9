import { toBase64 } from "../app/base64";
import { myName, randomText } from "../app/tokens";
import type { Connection, GuestSettings, Sender, Transport } from "../kit";
import { type HostKeys, secretOf, sign } from "./invitation";
import { Meeting, type Peer, type PeerListener } from "./meeting";
import { challenge, type FromGuest, type FromHost } from "./messages";

const mostGuests = 32;
const mostLines = 4;
const mostRequests = 64;
const pingEveryMs = 1000;
const roundTripsKept = 5;

interface Hosted {
  code: string;
  keys: HostKeys;
  version: string;
  engine: Transport;
}

/** Lets guests reach one table of this device's engine, until the returned function is called. */
export function host(settings: GuestSettings, table: Hosted): () => void {
  const invitation = { code: table.code, secret: secretOf(table.code, table.keys.publicKey) };
  let count = 0;
  const meeting = new Meeting<FromGuest, FromHost>(settings, invitation, "host", (peer) => {
    if (count >= mostGuests) {
      setTimeout(() => peer.connection.drop());
      return { hear() {}, left() {} };
    }
    count++;
    const guest = new Guest(peer, table);
    return {
      hear: (message) => guest.hear(message),
      left() {
        count--;
        guest.left();
      },
    };
  });
  return () => meeting.end();
}

/** A guest reaches its own table, and pictures by their ids, which cannot be guessed. The engine judges the rest. */
function mayAsk(code: string, method: string, path: string): boolean {
  const [route = ""] = path.split("?");
  if (/^api\/v1\/(qr|pictures\/[\w-]+)$/.test(route)) return method === "GET";
  const [, asked, rest = ""] = route.match(/^api\/v1\/tables\/(\w+)((?:\/\w[\w.]*)*)$/) ?? [];
  // A request has one answer, so it cannot be a live connection.
  return asked === code && !/^\/(live|stream|poll)\b/.test(rest);
}

/** The host's side of one guest. */
class Guest implements PeerListener<FromGuest> {
  readonly #peer: Peer<FromHost>;
  readonly #table: Hosted;
  readonly #sender: Sender;
  readonly #lines = new Map<string, Connection>();
  readonly #pinging = setInterval(() => this.#ping(), pingEveryMs);
  #unanswered?: { nonce: string; sent: number };
  #roundTrips: number[] = [];
  #requests = 0;
  #welcomed = false;

  constructor(peer: Peer<FromHost>, table: Hosted) {
    this.#peer = peer;
    this.#table = table;
    this.#sender = { id: peer.id, roundTrip: () => this.#medianRoundTrip() };
  }

  async hear(message: FromGuest): Promise<void> {
    switch (message.type) {
      case "hello":
        return this.#welcome(String(message.nonce));
      case "pong":
        return this.#measure(message.nonce);
      case "request":
        return this.#answer(message);
      case "connect":
        return this.#connect(message.id);
      case "send":
        return this.#lines.get(message.id)?.send(String(message.text));
      case "end":
        this.#lines.get(message.id)?.close();
        this.#lines.delete(message.id);
    }
  }

  left(): void {
    clearInterval(this.#pinging);
    for (const line of this.#lines.values()) line.close();
  }

  async #welcome(nonce: string): Promise<void> {
    if (this.#welcomed) return;
    this.#welcomed = true;
    const { keys, version } = this.#table;
    const { local, remote } = this.#peer.connection.fingerprints;
    const signature = await sign(challenge(nonce, local, remote), keys);
    this.#peer.send({ type: "welcome", publicKey: keys.publicKey, signature, version, name: myName.peek() });
    this.#ping();
  }

  /** The host times the round trip. A guest can only answer late, and the table caps what that earns. */
  #ping(): void {
    this.#unanswered = { nonce: randomText(8), sent: performance.now() };
    this.#peer.send({ type: "ping", nonce: this.#unanswered.nonce });
  }

  #measure(nonce: string): void {
    if (!this.#unanswered || nonce !== this.#unanswered.nonce) return;
    this.#roundTrips = [...this.#roundTrips, performance.now() - this.#unanswered.sent].slice(-roundTripsKept);
    this.#unanswered = undefined;
  }

  #medianRoundTrip(): number {
    const sorted = [...this.#roundTrips].sort((a, b) => a - b);
    return sorted[Math.floor(sorted.length / 2)] ?? 0;
  }

  async #answer({ id, method, path, authorization, body }: FromGuest & { type: "request" }): Promise<void> {
    const refuse = (status: number, code: string) =>
      new Response(JSON.stringify({ error: { code, message: "the host refuses this request" } }), { status });
    const ask = async () => {
      if (!mayAsk(this.#table.code, method, path)) return refuse(404, "not_found");
      if (this.#requests > mostRequests) return refuse(429, "too_fast");
      const headers = { "Content-Type": "application/json", ...(authorization && { Authorization: authorization }) };
      const init = { method, headers, body: String(body) };
      return this.#table.engine.request(path, init, this.#sender);
    };
    this.#requests++;
    try {
      const response = await ask();
      const base64 = toBase64(new Uint8Array(await response.arrayBuffer()));
      const contentType = response.headers.get("Content-Type") ?? "";
      this.#peer.send({ type: "response", id, status: response.status, contentType, base64 });
    } catch {
      this.#peer.send({ type: "closed", id });
    } finally {
      this.#requests--;
    }
  }

  #connect(id: string): void {
    if (this.#lines.has(id) || this.#lines.size >= mostLines) {
      this.#peer.send({ type: "closed", id });
      return;
    }
    const listener = {
      opened() {},
      received: (text: string) => this.#peer.send({ type: "received", id, text }),
      closed: () => {
        this.#lines.delete(id);
        this.#peer.send({ type: "closed", id });
      },
    };
    this.#lines.set(id, this.#table.engine.connect(`api/v1/tables/${this.#table.code}/live`, listener, this.#sender));
  }
}
