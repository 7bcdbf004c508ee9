// The page's <base> is relative, so it would drift with the address bar.
const root = new URL(document.baseURI);
document.querySelector("base")?.setAttribute("href", root.href);

/** The address of a path such as `t/ABCD`, also under a proxy's prefix. */
export const pageURL = (path: string): string => new URL(path, root).href;
/** The address of an imported .svg. */
export const assetURL = (file: string): string => pageURL(`assets/${file}`);

export function toolURL(game: string, tool: string, query: Record<string, string> = {}): string {
  const search = String(new URLSearchParams(query));
  return pageURL(`tools/${game}/${tool}${search && `?${search}`}`);
}
