import { effect, signal, untracked } from "@preact/signals";
import { additions } from "../app/additions";
import { address, route } from "../app/router";
import { pageURL, type SiteSettings, setTransport, type Transport } from "../kit";
import type { GuestSettings } from "../kit/site";
import { pictureAddresses } from "../site/pictures";
import type { Visit } from "./guest";
import {
  guestSecret,
  hostKeys,
  type Invitation,
  makeHostKeys,
  readInvitation,
  rememberInvitation,
  secretOf,
  typedForm,
} from "./invitation";
import { Advice, CannotJoin, Looking } from "./Screens";
import { t } from "./texts";

const canMeet = () => isSecureContext && typeof RTCPeerConnection === "function";

function codeOnScreen(): string {
  const [section, code = ""] = route();
  return section === "t" ? code.toUpperCase() : "";
}

/** Lets this device invite guests and be one. Trystero is loaded, and relays are asked, only when it does either. */
export function startPeers(site: SiteSettings, settings: GuestSettings, engine: Transport): void {
  const visit = signal<Visit | null>(null);
  let visited = "";
  let hosted = "";
  let stopHosting = () => {};

  /** The latest table stays open to guests while its host looks at a tool or at the home page. */
  async function hostTable(code: string): Promise<void> {
    const keys = hostKeys(code);
    if (!keys || hosted === code || !canMeet()) return;
    hosted = code;
    const { host } = await import("./host");
    if (hosted !== code) return;
    stopHosting();
    stopHosting = host(settings, { code, keys, version: site.version, engine });
  }

  async function visitTable(code: string): Promise<void> {
    const secret = guestSecret(code);
    const wanted = `${code} ${secret}`;
    if (!secret || visited === wanted || !canMeet()) return;
    visited = wanted;
    visit.value?.leave();
    visit.value = null;
    const { Visit } = await import("./guest");
    if (visited === wanted) visit.value = new Visit(settings, { code, secret }, site.version);
  }

  function invitationTo(code: string): Invitation {
    const secret = guestSecret(code);
    if (secret) return { code, secret };
    const keys = hostKeys(code) ?? makeHostKeys(code);
    hostTable(code).catch(console.warn);
    return { code, secret: secretOf(code, keys.publicKey) };
  }

  effect(() => {
    const code = codeOnScreen();
    const invitation = readInvitation(address.value.href);
    untracked(() => {
      if (invitation) rememberInvitation(invitation);
      Promise.all([hostTable(code), visitTable(code)]).catch(console.warn);
    });
  });

  const isVisiting = () => Boolean(guestSecret(codeOnScreen()));
  function isRemote(path: string): boolean {
    const code = path.match(/^api\/v1\/tables\/(\w+)/)?.[1];
    return code ? Boolean(guestSecret(code)) : isVisiting() && /^api\/v1\/(qr\?|pictures\/)/.test(path);
  }

  async function askHost(path: string, init?: RequestInit): Promise<Response> {
    const code = path.match(/^api\/v1\/tables\/(\w+)/)?.[1];
    const current = visit.peek();
    // One table's token must not go to another's host.
    if (!current || (code && !visited.startsWith(`${code} `))) throw new TypeError("the host is away");
    return current.request(path, init);
  }

  const hostPicture = pictureAddresses(askHost);
  setTransport({
    request: (path, init) => (isRemote(path) ? askHost(path, init) : engine.request(path, init)),
    connect(path, listener) {
      const current = visit.peek();
      return current && isRemote(path) ? current.connect(listener) : engine.connect(path, listener);
    },
    url: (path) => (isRemote(path) ? hostPicture(path) : engine.url(path)),
  });

  const alone = additions.peek();
  function obstacle() {
    // A link that was cut short would otherwise be looked for among this device's own tables.
    if (!isVisiting() && address.value.hash.includes("join=") && !readInvitation(address.value.href)) {
      return <CannotJoin why={t.incomplete} />;
    }
    if (!isVisiting()) return alone.obstacle?.();
    if (!canMeet()) return <CannotJoin why={t.unsupported} />;
    const state = visit.value?.state.value;
    if (state === "otherVersion") return <CannotJoin why={t.otherVersion} />;
    return state === "met" ? null : <Looking />;
  }

  const waitingFor = () => t.waitingFor(visit.value?.hostName.value || t.theHost);
  additions.value = {
    ...alone,
    NoGuests: canMeet() ? undefined : alone.NoGuests,
    obstacle,
    reword: (code) => (isVisiting() && code === "offline" ? waitingFor() : alone.reword?.(code)),
    guests: {
      link: (code) => pageURL(`t/${code}#join=${invitationTo(code).secret}`),
      typedCode: (code) => typedForm(invitationTo(code)),
      screenFor(typed) {
        const invitation = readInvitation(typed);
        return invitation && `t/${invitation.code}#join=${invitation.secret}`;
      },
      incomplete: () => t.incomplete,
      waitingFor: () => (isVisiting() ? waitingFor() : undefined),
      Advice,
    },
  };
}
