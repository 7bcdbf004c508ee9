import { signal } from "@preact/signals";
import { openDialogs, pageURL, screenAt } from "../kit";
import { isTelevision } from "./remote";

export const address = signal(new URL(location.href));

function follow(): void {
  address.value = new URL(location.href);
}

addEventListener("popstate", () => {
  const dialog = isTelevision && openDialogs.peek().at(-1);
  if (!dialog) return follow();
  // A remote has Back where a keyboard has Escape, so it closes the dialog and stays on the screen.
  history.pushState(null, "", address.peek().href);
  dialog.dispatchEvent(new Event("cancel"));
});

/** The parts of the address below the page's root, as in `["t", "ABCD"]`. */
export const route = (): string[] => (screenAt(address.value) ?? "").split("/");

/** The code of the table that the address names, or "". */
export function codeOnScreen(): string {
  const [section, code = ""] = route();
  return section === "t" ? code.toUpperCase() : "";
}

export function navigate(path: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", pageURL(path));
  follow();
  if (!replace) scrollTo(0, 0);
}

/** Turns a flag of the address, such as `?tv`, on or off. */
export function setFlag(flag: string, on: boolean): void {
  const url = new URL(location.href);
  if (on) url.searchParams.set(flag, "");
  else url.searchParams.delete(flag);
  navigate(url.href.replace(/=(&|$)/g, "$1"), { replace: true });
}

export const hasFlag = (flag: string): boolean => address.value.searchParams.has(flag);

// Links to the page's own screens need no reload, which would lose what a browser with no storage holds in memory.
addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (!link || link.target || link.download || event.defaultPrevented) return;
  if (event.metaKey || event.ctrlKey || event.shiftKey || !link.href) return;
  if (screenAt(new URL(link.href)) === null) return;
  event.preventDefault();
  navigate(link.href);
});
