import type { Refusal } from "./snapshot";
import { transport } from "./transport";

/** The address of one of the API's pictures, for an `<img>`. */
export const apiURL = (path: string): string => transport.url(`api/v1/${path}`);

/** What {@link api} throws. */
export class Refused extends Error implements Refusal {
  readonly code: string;
  readonly details: unknown;

  constructor({ code, message, details }: Refusal) {
    super(message);
    this.code = code;
    this.details = details;
  }
}

/** Turns whatever was caught into a refusal. Its code is `offline` when the server could not be reached. */
export const refusalOf = (error: unknown): Refusal =>
  error instanceof Refused ? error : { code: "offline", message: String(error) };

interface Request {
  /** Makes it a POST. A Blob is sent as it is, anything else as JSON. */
  body?: unknown;
  method?: "DELETE";
  token?: string | null;
  signal?: AbortSignal;
}

/** Asks the API, as in `apiFetch("games")`, and throws {@link Refused} unless it succeeds. */
export async function apiFetch(path: string, { body, method, token, signal }: Request = {}): Promise<Response> {
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  const init: RequestInit = { method, headers, signal };
  if (body !== undefined) {
    init.method = "POST";
    init.body = body instanceof Blob ? body : JSON.stringify(body);
    if (!(body instanceof Blob)) headers.set("Content-Type", "application/json");
  }
  const response = await transport.request(`api/v1/${path}`, init).catch((error) => {
    throw new Refused(refusalOf(error));
  });
  if (response.ok) return response;
  const answer = await response.json().catch(() => null);
  // An error that is not ours comes from a proxy whose server is away.
  throw new Refused(answer?.error ?? { code: "offline", message: `HTTP ${response.status}` });
}

/** {@link apiFetch} for an answer in JSON. */
export const api = async <T>(path: string, request?: Request): Promise<T> => (await apiFetch(path, request)).json();

/** Hands the reader a file. */
export function download(name: string, content: Blob): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** {@link apiFetch} for an answer that is handed to the reader as a file. */
export async function apiDownload(name: string, path: string, request?: Request): Promise<void> {
  const response = await apiFetch(path, request);
  download(name, await response.blob());
}

/** Copies text, also where the page is no secure context and has no clipboard API. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const focused = document.activeElement;
    const box = Object.assign(document.createElement("textarea"), { value: text, className: "sr-only" });
    // An iPhone raises its keyboard for a box that can be typed in.
    box.readOnly = true;
    (focused?.closest("dialog") ?? document.body).append(box);
    box.select();
    box.setSelectionRange(0, text.length);
    const copied = document.execCommand("copy");
    box.remove();
    if (focused instanceof HTMLElement) focused.focus();
    return copied;
  }
}
