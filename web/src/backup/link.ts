// A link carries what is kept after its #, so no server sees or stores it. The QR code of a printed set is such a link.
import { fromBase64, toBase64 } from "../app/base64";
import { checked, type Kept, Unreadable } from "./kept";

const largestContent = 8 * 2 ** 20;

/** Safari packs and unpacks from 16.4. */
export const canPack = "DecompressionStream" in globalThis;

export async function writeLink(address: string, kept: Partial<Kept>): Promise<string> {
  const packed = new Blob([JSON.stringify(kept)]).stream().pipeThrough(new CompressionStream("deflate"));
  const text = toBase64(new Uint8Array(await new Response(packed).arrayBuffer()));
  return `${address}#kept=${text.replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "")}`;
}

async function unpack(text: string): Promise<string> {
  const bytes = fromBase64(text.replace(/-/g, "+").replace(/_/g, "/"));
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const decoder = new TextDecoder();
  let content = "";
  while (content.length <= largestContent) {
    const { done, value } = await reader.read();
    if (done) return content;
    content += decoder.decode(value, { stream: true });
  }
  throw new Unreadable();
}

export const isLink = (link: string): boolean => /#(code|kept)=/.test(link);

/** Reads a link that was made at any address. `code` is the printed set that it opens, and all that an old browser gets. */
export async function readLink(link: string): Promise<{ kept: Kept; code: string | null }> {
  if (!isLink(link)) throw new Unreadable();
  const parts = new URLSearchParams(link.trim().replace(/^[^#]*#/, ""));
  const packed = canPack ? parts.get("kept") : null;
  try {
    return { kept: checked(packed === null ? {} : JSON.parse(await unpack(packed))), code: parts.get("code") };
  } catch {
    throw new Unreadable();
  }
}
