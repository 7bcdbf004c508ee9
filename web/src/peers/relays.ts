// What this page does with Trystero's sockets to the Nostr relays, beyond what Trystero does.
import { sha1 } from "@noble/hashes/legacy.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import {
  createEvent,
  getRelaySockets,
  pauseRelayReconnection,
  resumeRelayReconnection,
  selfId,
} from "@trystero-p2p/nostr";

export const appId = "sobremesa";

/** While some relay works, the others are tried this seldom. */
const spareRetryMs = 60_000;

type RelaySocket = InstanceType<typeof globalThis.WebSocket>;

const sockets = () => Object.values<RelaySocket>(getRelaySockets());
const openSockets = () => sockets().filter((socket) => socket.readyState === socket.OPEN);

export const hasRelay = (): boolean => openSockets().length > 0;

// Trystero gives a relay up for good after five tries, unless its reconnecting is paused. So it stays paused, and
// `retryRelays` lets it go for an instant.
pauseRelayReconnection();
let retriedAt = 0;

export function retryRelays(): void {
  if (hasRelay() && performance.now() - retriedAt < spareRetryMs) return;
  retriedAt = performance.now();
  resumeRelayReconnection();
  setTimeout(pauseRelayReconnection);
}

/** The topic on which Trystero announces a room's peers. */
const topicOf = (roomId: string) =>
  Array.from(sha1(utf8ToBytes(`Trystero@${appId}@${roomId}`)), (byte) => byte.toString(36)).join("");

/** Announces this device as a room's host. A guest waits to hear that, and Trystero says it only once a minute. */
export async function announceHost(roomId: string): Promise<void> {
  const event = await createEvent(topicOf(roomId), JSON.stringify({ peerId: selfId }));
  for (const socket of openSockets()) socket.send(event);
}

/** Whether a relay's message announces a room's host. Guests announce themselves as passive. */
export function announcesHost(message: string, roomId: string): boolean {
  return message.startsWith('["EVENT"') && message.includes(topicOf(roomId)) && !message.includes("passive");
}

/** Hears the relays' present sockets. A listener that is added again is not called twice. */
export function listenToRelays(listener: (event: MessageEvent<string>) => void, signal: AbortSignal): void {
  for (const socket of sockets()) socket.addEventListener("message", listener, { signal });
}
