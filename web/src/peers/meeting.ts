import { joinRoom, type Room } from "@trystero-p2p/nostr";
import type { GuestSettings } from "../kit";
import { PeerConnection } from "./connection";
import type { Invitation } from "./invitation";
import { Outbox } from "./outbox";
import { announceHost, announcesHost, appId, hasRelay, listenToRelays, retryRelays } from "./relays";

const retryRelaysEveryMs = 2000;
const announceEveryMs = 5000;
/** A page that still runs this long after `beforeunload` has stayed, or has been brought back by Back. */
const stayedAfterMs = 1000;

export interface Peer<Out> {
  id: string;
  connection: PeerConnection;
  send(message: Out): void;
}

export interface PeerListener<In> {
  hear(message: In): void | Promise<void>;
  left(): void;
}

/** Why a guest has no host: it reaches no relay, hears of no host there, or hears of one and cannot connect. */
export type Trouble = "noRelay" | "noHost" | "noRoute";

type Role = "host" | "guest";

function configFor({ relays, ice_servers, public: usePublic }: GuestSettings, { secret }: Invitation, role: Role) {
  const iceServers = ice_servers ?? [];
  return {
    appId,
    password: secret,
    rtcPolyfill: PeerConnection,
    // Passive peers do not connect to each other, which makes a star.
    passive: role === "guest",
    relayConfig: { urls: relays, manualReconnection: true },
    // Trystero adds turnConfig to its own STUN servers, and rtcConfig replaces them.
    ...(usePublic ? { turnConfig: iceServers } : { rtcConfig: { iceServers } }),
  };
}

/** Leaving takes a moment, in which Trystero would hand out the same room again. */
let leaving = Promise.resolve();

/** Meets the other browsers that hold an invitation, in a room of Trystero's. */
export class Meeting<In, Out> {
  readonly #roomId: string;
  readonly #config: ReturnType<typeof configFor>;
  readonly #greet: (peer: Peer<Out>) => PeerListener<In>;
  readonly #listeners = new Map<string, PeerListener<In>>();
  readonly #ending = new AbortController();
  readonly #timers = [setInterval(() => this.#tendRelays(), retryRelaysEveryMs)];
  #room?: Room;
  #hostHeardAt = -Infinity;

  constructor(
    settings: GuestSettings,
    invitation: Invitation,
    role: Role,
    greet: (peer: Peer<Out>) => PeerListener<In>,
  ) {
    this.#roomId = `${invitation.code}${invitation.secret}`;
    this.#config = configFor(settings, invitation, role);
    this.#greet = greet;
    if (role === "host") this.#timers.push(setInterval(() => announceHost(this.#roomId), announceEveryMs));
    // Trystero leaves its rooms at this event, and tells nobody.
    addEventListener("beforeunload", () => setTimeout(() => this.restart(), stayedAfterMs), {
      signal: this.#ending.signal,
    });
    this.restart();
  }

  get trouble(): Trouble {
    if (!hasRelay()) return "noRelay";
    return performance.now() - this.#hostHeardAt < 3 * announceEveryMs ? "noRoute" : "noHost";
  }

  /** Forgets every peer, and looks for them afresh. */
  async restart(): Promise<void> {
    this.#leaveRoom();
    await leaving;
    if (!this.#room && !this.#ending.signal.aborted) this.#enterRoom();
  }

  end(): void {
    this.#ending.abort();
    for (const timer of this.#timers) clearInterval(timer);
    this.#leaveRoom();
  }

  #tendRelays(): void {
    retryRelays();
    if (this.#config.passive) listenToRelays(this.#hearRelay, this.#ending.signal);
  }

  #hearRelay = ({ data }: MessageEvent<string>): void => {
    if (announcesHost(String(data), this.#roomId)) this.#hostHeardAt = performance.now();
  };

  #enterRoom(): void {
    const room = joinRoom(this.#config, this.#roomId, { onJoinError: ({ error }) => console.warn(error) });
    this.#room = room;
    const action = room.makeAction<string>("table");
    action.onMessage = (text, { peerId }) => this.#hear(peerId, text);
    room.onPeerLeave = (id) => this.#forget(id);
    room.onPeerJoin = (id) => {
      this.#forget(id);
      const connection = room.getPeers()[id];
      if (!(connection instanceof PeerConnection)) return;
      const outbox = new Outbox(
        (text, onProgress) => action.send(text, { target: id, onProgress }),
        () => connection.drop(),
      );
      this.#listeners.set(id, this.#greet({ id, connection, send: (message) => outbox.add(JSON.stringify(message)) }));
    };
  }

  #leaveRoom(): void {
    const room = this.#room;
    if (!room) return;
    this.#room = undefined;
    room.onPeerJoin = null;
    for (const id of [...this.#listeners.keys()]) this.#forget(id);
    leaving = leaving.then(room.leave).catch(console.warn);
  }

  async #hear(id: string, text: string): Promise<void> {
    try {
      await this.#listeners.get(id)?.hear(JSON.parse(text));
    } catch (error) {
      console.warn("a peer's message was ignored", error);
    }
  }

  #forget(id: string): void {
    const listener = this.#listeners.get(id);
    this.#listeners.delete(id);
    listener?.left();
  }
}
