// This page as a guest: the one table that it visits, and which requests go to that table's host.
import { signal } from "@preact/signals";
import { codeOnScreen } from "../app/router";
import type { GuestSettings, Transport } from "../kit";
import { pictureAddresses } from "../site/pictures";
import type { Visit } from "./guest";
import { guestSecret, type Invitation } from "./invitation";

/** Null until its code has been loaded. */
export const visit = signal<Visit | null>(null);
let visited: Invitation | undefined;

export const isVisiting = (): boolean => Boolean(guestSecret(codeOnScreen()));

/** Visits a table in place of the last, if this browser was invited to it. */
export async function visitTable(code: string, settings: GuestSettings, version: string): Promise<void> {
  const secret = guestSecret(code);
  if (!secret || (visited?.code === code && visited.secret === secret)) return;
  const invitation = { code, secret };
  visited = invitation;
  visit.value?.leave();
  visit.value = null;
  const { Visit } = await import("./guest");
  if (visited === invitation) visit.value = new Visit(settings, invitation, version);
}

const codeIn = (path: string) => path.match(/^api\/v1\/tables\/(\w+)/)?.[1];

function isForHost(path: string): boolean {
  const code = codeIn(path);
  return code ? Boolean(guestSecret(code)) : isVisiting() && /^api\/v1\/(qr\?|pictures\/)/.test(path);
}

/** The visit that may be asked for a path. One table's token must not go to another's host. */
function visitFor(path: string): Visit | null {
  const code = codeIn(path);
  return !code || code === visited?.code ? visit.peek() : null;
}

async function askHost(path: string, init?: RequestInit): Promise<Response> {
  const current = visitFor(path);
  if (!current) throw new TypeError("the host is away");
  return current.request(path, init);
}

/** Asks the host about a visited table, and this device's own engine about all else. */
export function hostOrEngine(engine: Transport): Transport {
  const hostPicture = pictureAddresses(askHost);
  return {
    request: (path, init) => (isForHost(path) ? askHost(path, init) : engine.request(path, init)),
    connect: (path, listener) => visitFor(path)?.connect(listener) ?? engine.connect(path, listener),
    url: (path) => (isForHost(path) ? hostPicture(path) : engine.url(path)),
  };
}
