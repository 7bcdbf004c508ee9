import { pageURL } from "./address";
import type { Connection, ConnectionListener } from "./connection";
import { FallbackConnection } from "./fallback";

/** Another device, on whose behalf a site's host asks its own engine. A request with no sender is this device's own. */
export interface Sender {
  /** Stands for an address: the server's limits count each id by itself. */
  id: string;
  /** The measured round trip to that device in milliseconds, by which races are corrected. 0 if it is unknown. */
  roundTrip(): number;
}

/** The page's only way to its server. A path is below the page's root, as in `api/v1/games`. */
export interface Transport {
  /** Rejects only when there is no answer at all. */
  request(path: string, init?: RequestInit, sender?: Sender): Promise<Response>;
  connect(path: string, listener: ConnectionListener, sender?: Sender): Connection;
  /** An address from which the browser itself can load a picture or a module. */
  url(path: string): string;
}

/** To the server that the page came from: HTTP, and a WebSocket or what stands in for one. */
export const transport: Transport = {
  request: (path, init) => fetch(pageURL(path), init),
  connect: (path, listener) => new FallbackConnection(path, listener),
  url: pageURL,
};

/** Sends all further requests another way. Connections that are open stay as they are. */
export function setTransport({ request, connect, url }: Transport): void {
  Object.assign(transport, { request, connect, url });
}
