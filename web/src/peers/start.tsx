import { effect, untracked } from "@preact/signals";
import { additions } from "../app/additions";
import { address, codeOnScreen } from "../app/router";
import { type GuestSettings, pageURL, type SiteSettings, setTransport, type Transport } from "../kit";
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
import { hostOrEngine, isVisiting, visit, visitTable } from "./visiting";

const canMeet = () => isSecureContext && typeof RTCPeerConnection === "function";

/** Lets this device invite guests and be one. Trystero is loaded, and relays are asked, only when it does either. */
export function startPeers(site: SiteSettings, settings: GuestSettings, engine: Transport): void {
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
      hostTable(code).catch(console.warn);
      if (canMeet()) visitTable(code, settings, site.version).catch(console.warn);
    });
  });

  setTransport(hostOrEngine(engine));

  const withoutGuests = additions.peek();
  function obstacle() {
    // A link that was cut short would otherwise be looked for among this device's own tables.
    if (!isVisiting() && address.value.hash.includes("join=") && !readInvitation(address.value.href)) {
      return <CannotJoin why={t.incomplete} />;
    }
    if (!isVisiting()) return withoutGuests.obstacle?.();
    if (!canMeet()) return <CannotJoin why={t.unsupported} />;
    const state = visit.value?.state.value;
    if (state === "otherVersion") return <CannotJoin why={t.otherVersion} />;
    return state === "met" ? null : <Looking visit={visit.value} />;
  }

  const waitingFor = () => t.waitingFor(visit.value?.hostName.value || t.theHost);
  additions.value = {
    ...withoutGuests,
    NoGuests: canMeet() ? undefined : withoutGuests.NoGuests,
    obstacle,
    reword: (code) => (isVisiting() && code === "offline" ? waitingFor() : withoutGuests.reword?.(code)),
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
