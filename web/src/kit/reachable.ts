import { pageURL } from "./address";
import { api } from "./api";
import { site } from "./site";

export const isLoopback = (url: string): boolean =>
  /^(localhost|127\.[\d.]+|\[::1?\]|0\.0\.0\.0)$/.test(new URL(url).hostname);

/** An address of this page as another device can open it, which it cannot at localhost. */
export async function reachable(url: string): Promise<string> {
  if (site || !isLoopback(url)) return url;
  const { urls, public_url } = await api<{ urls?: string[]; public_url?: string }>("server");
  const root = [public_url, ...(urls ?? [])].find((other) => other && !isLoopback(other));
  return root ? root.replace(/\/*$/, "/") + url.slice(pageURL("").length) : url;
}
