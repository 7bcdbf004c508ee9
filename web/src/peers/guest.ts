import { signal } from "@preact/signals";
import { fromBase64 } from "../app/base64";
import { randomText } from "../app/tokens";
import type { Connection, ConnectionListener, GuestSettings } from "../kit";
import { type Invitation, isSigned, secretOf } from "./invitation";
import { Meeting, type Peer, type PeerListener, type Trouble } from "./meeting";
import { challenge, type FromGuest, type FromHost } from "./messages";

/** A picture's address is of this page's origin, so a host must not choose just any type for it. */
const safeTypes = /^(application\/json|image\/(png|jpeg|gif|webp|svg\+xml))\b/;

const retryMs = 20_000;

type Welcome = FromHost & { type: "welcome" };

/** A guest's way to a table on another device. It finds the host again by itself. */
export class Visit {
  /** `met` stays while the host is away, so that the table stays on the screen. */
  readonly state = signal<"looking" | "met" | "otherVersion">("looking");
  readonly hostName = signal("");
  #retrying = 0;
  readonly #meeting: Meeting<FromHost, FromGuest>;
  readonly #invitation: Invitation;
  readonly #version: string;
  /** Each tab of the host's browser is a host. The latest is used, since an earlier one may have died unnoticed. */
  #hosts: Peer<FromGuest>[] = [];
  readonly #calls = new Map<string, (message: FromHost) => void>();
  /** Each opens a connection that waits for a host. */
  readonly #waiting = new Set<() => void>();

  constructor(settings: GuestSettings, invitation: Invitation, version: string) {
    this.#invitation = invitation;
    this.#version = version;
    this.#meeting = new Meeting(settings, invitation, "guest", (peer) => this.#greet(peer));
    this.#retryWhileAlone();
  }

  /** Why no host has been met, if none has. */
  get trouble(): Trouble {
    return this.#meeting.trouble;
  }

  leave(): void {
    this.#meeting.end();
    clearInterval(this.#retrying);
  }

  /** Trystero is slow to give up an attempt that has stalled, so a guest with no host starts afresh. */
  #retryWhileAlone(): void {
    clearInterval(this.#retrying);
    if (this.#hosts.length === 0) this.#retrying = setInterval(() => this.#meeting.restart(), retryMs);
  }

  async request(path: string, init: RequestInit = {}): Promise<Response> {
    const body = await new Response(init.body).text();
    const authorization = new Headers(init.headers).get("Authorization") ?? "";
    const [host] = this.#hosts;
    if (!host) throw new TypeError("the host is away");
    const id = randomText(8);
    return new Promise((resolve, reject) => {
      this.#calls.set(id, (reply) => {
        this.#calls.delete(id);
        if (reply.type !== "response") return reject(new TypeError("the request got no answer"));
        const bytes = fromBase64(reply.base64);
        const headers = { "Content-Type": reply.contentType.match(safeTypes)?.[0] ?? "application/octet-stream" };
        resolve(new Response(bytes.length > 0 ? bytes : null, { status: reply.status, headers }));
      });
      host.send({ type: "request", id, method: init.method ?? "GET", path, authorization, body });
    });
  }

  connect(listener: ConnectionListener): Connection {
    const id = randomText(8);
    let host: Peer<FromGuest> | undefined;
    const open = () => {
      host = this.#hosts[0];
      if (!host || !this.#waiting.delete(open)) return;
      this.#calls.set(id, (message) => {
        if (message.type === "received") return listener.received(message.text);
        this.#calls.delete(id);
        listener.closed();
      });
      host.send({ type: "connect", id });
      listener.opened();
    };
    this.#waiting.add(open);
    Promise.resolve().then(open);
    return {
      send: (text) => host?.send({ type: "send", id, text }),
      close: () => {
        this.#waiting.delete(open);
        if (this.#calls.delete(id)) host?.send({ type: "end", id });
      },
    };
  }

  #setHosts(hosts: Peer<FromGuest>[]): void {
    const [before] = this.#hosts;
    this.#hosts = hosts;
    if (before === hosts[0]) return;
    this.#retryWhileAlone();
    for (const [id, hear] of [...this.#calls]) {
      before?.send({ type: "end", id });
      hear({ type: "closed", id });
    }
    for (const open of [...this.#waiting]) open();
  }

  /** A peer is sent nothing but a nonce until it has proved to be the host. */
  #greet(peer: Peer<FromGuest>): PeerListener<FromHost> {
    const nonce = randomText();
    let present = true;
    peer.send({ type: "hello", nonce });
    return {
      hear: async (message) => {
        if (message.type === "ping") {
          peer.send({ type: "pong", nonce: message.nonce });
          // The first hello may have come before the host was listening.
          if (!this.#hosts.includes(peer)) peer.send({ type: "hello", nonce });
        } else if (message.type === "welcome") {
          const proved = await this.#proves(message, peer, nonce);
          if (proved && present) this.#accept(peer, message);
        } else if (peer === this.#hosts[0]) {
          this.#calls.get(message.id)?.(message);
        }
      },
      left: () => {
        present = false;
        this.#setHosts(this.#hosts.filter((host) => host !== peer));
      },
    };
  }

  async #proves({ publicKey, signature }: Welcome, peer: Peer<FromGuest>, nonce: string): Promise<boolean> {
    const { code, secret } = this.#invitation;
    const { local, remote } = peer.connection.fingerprints;
    return secretOf(code, publicKey) === secret && isSigned(challenge(nonce, remote, local), signature, publicKey);
  }

  #accept(host: Peer<FromGuest>, { name, version }: Welcome): void {
    this.hostName.value = name;
    if (version !== this.#version) {
      this.state.value = "otherVersion";
      return;
    }
    host.connection.liftLimit();
    this.#setHosts([host, ...this.#hosts]);
    this.state.value = "met";
  }
}
