import { type Signal, signal } from "@preact/signals";

const blank = "data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==";
const broken = "data:,";
const retryMs = 2000;
const mostTries = 30;

/**
 * Gives addresses to pictures that only a transport can fetch. An address is blank until its picture has come, and
 * then the components that asked for it are drawn again.
 */
export function pictureAddresses(request: (path: string) => Promise<Response>): (path: string) => string {
  const known = new Map<string, Signal<string>>();

  async function load(path: string, address: Signal<string>): Promise<void> {
    for (let tries = 0; tries < mostTries; tries++) {
      const response = await request(path).catch(() => null);
      if (response?.ok) {
        address.value = URL.createObjectURL(await response.blob());
        return;
      }
      if (response && response.status < 429) break;
      await new Promise((again) => setTimeout(again, retryMs));
    }
    address.value = broken;
    // It may be uploaded later.
    setTimeout(() => known.delete(path), retryMs);
  }

  return (path) => {
    const address = known.get(path) ?? signal(blank);
    if (!known.has(path)) {
      known.set(path, address);
      load(path, address);
    }
    return address.value;
  };
}
