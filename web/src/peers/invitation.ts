import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { schnorr } from "@noble/secp256k1";
import { tokenFor } from "../app/tokens";
import { keep, recall } from "../kit";

/** Crockford's base 32, which has no letters that look like digits. */
const alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const secretLength = 12;

export interface Invitation {
  code: string;
  secret: string;
}

/** The secret is a digest of the host's public key, so whoever has it can tell the host from another guest. */
export function secretOf(code: string, publicKey: string): string {
  const digest = sha256(utf8ToBytes(`${code} ${publicKey}`));
  return Array.from(digest.slice(0, secretLength), (byte) => alphabet[byte % alphabet.length]).join("");
}

export interface HostKeys {
  secretKey: string;
  publicKey: string;
}

/** Null unless this browser has invited guests to the table. */
export const hostKeys = (code: string): HostKeys | null => recall<HostKeys | null>(`hostKeys.${code}`, null);

export function makeHostKeys(code: string): HostKeys {
  const { secretKey, publicKey } = schnorr.keygen();
  const keys = { secretKey: bytesToHex(secretKey), publicKey: bytesToHex(publicKey) };
  keep(`hostKeys.${code}`, keys);
  return keys;
}

export const sign = async (text: string, { secretKey }: HostKeys): Promise<string> =>
  bytesToHex(await schnorr.signAsync(sha256(utf8ToBytes(text)), hexToBytes(secretKey)));

export const isSigned = (text: string, signature: string, publicKey: string): Promise<boolean> =>
  schnorr.verifyAsync(hexToBytes(signature), sha256(utf8ToBytes(text)), hexToBytes(publicKey));

/** Null unless the table is another device's. */
export const guestSecret = (code: string): string | null => recall<string | null>(`invited.${code}`, null);

export function rememberInvitation({ code, secret }: Invitation): void {
  // Otherwise a second link with the same code would send this browser's token to whoever made that link.
  if (!hostKeys(code) && !tokenFor(code)) keep(`invited.${code}`, secret);
}

export const typedForm = ({ code, secret }: Invitation): string => [code, ...(secret.match(/.{4}/g) ?? [])].join(" ");

/** Reads a link, or a typed code however it is spaced. */
export function readInvitation(text: string): Invitation | null {
  const link = text.match(/[?&]t=(\w+).*[#&]join=(\w+)/);
  const whole = (link ? `${link[1]}${link[2]}` : text).replace(/[\s.-]/g, "").toUpperCase();
  const [, code, secret] = whole.match(new RegExp(`^([A-Z]{4,8})([A-Z\\d]{${secretLength}})$`)) ?? [];
  return code && secret ? { code, secret: secret.replace(/O/g, "0").replace(/[IL]/g, "1") } : null;
}
