import { site } from "./site";

// The page's <base> is relative, so it would drift with the address bar.
const root = new URL(document.baseURI);
document.querySelector("base")?.setAttribute("href", root.href);

/** Names a static site's storage, locks and caches, since several sites may share an origin. */
export const siteName = `sobremesa ${root.pathname}`;

/** The first parts of the paths of the page's own screens. */
const sections = ["t", "tools", "replay"];

/**
 * The address of a path such as `t/ABCD`, also under a proxy's prefix. A static host has no file there, so a site
 * names its screens in the query: `?t=ABCD`.
 */
export function pageURL(path: string): string {
  const url = new URL(path, root);
  const [section = "", ...rest] = url.pathname.slice(root.pathname.length).split("/");
  if (!site || !sections.includes(section)) return url.href;
  return `${root.href}?${section}=${rest.join("/")}${url.search.replace("?", "&")}${url.hash}`;
}

/** The path of the screen at an address, as in `t/ABCD`, and "" for the home page. Null if it is no screen of this page. */
export function screenAt(url: URL): string | null {
  if (!url.href.startsWith(root.href)) return null;
  const path = url.pathname.slice(root.pathname.length);
  if (!site) return path === "" || sections.some((section) => path.startsWith(`${section}/`)) ? path : null;
  if (path !== "" && path !== "index.html") return null;
  const section = sections.find((name) => url.searchParams.has(name));
  return section ? `${section}/${url.searchParams.get(section)}` : "";
}

/** The path that a server would show this screen at, with no query. */
export const currentScreen = (): string => root.pathname + (screenAt(new URL(location.href)) ?? "");

/** The address of an imported .svg. */
export const assetURL = (file: string): string => pageURL(`assets/${file}`);

export function toolURL(game: string, tool: string, query: Record<string, string> = {}): string {
  const search = String(new URLSearchParams(query));
  return pageURL(`tools/${game}/${tool}${search && `?${search}`}`);
}

interface ReplayOpening {
  /** The seat whose review is open at the start. */
  review?: number | "all";
  /** The way back leads to the table's book. */
  fromBook?: boolean;
}

/** The address of a round's replay. A shared screen stays one. */
export function replayURL(code: string, round: number, { review, fromBook }: ReplayOpening = {}): string {
  const tv = new URLSearchParams(location.search).has("tv");
  const query = [review !== undefined && `review=${review}`, fromBook && "book", tv && "tv"];
  const search = query.filter(Boolean).join("&");
  return pageURL(`t/${code}/replay/${round}${search && `?${search}`}`);
}
