import { tokenFor } from "../app/tokens";
import { explain } from "../app/wording";
import { api, apiDownload, apiFetch, type Refusal, refusalOf, toast } from "../kit";
import type { Book } from "../kit/generated";
import { t } from "./texts";

export const fetchBook = (code: string, query = ""): Promise<Book> =>
  api(`tables/${code}/rounds${query}`, { token: tokenFor(code) });

export const explainAtBook = (refusal: Refusal): string =>
  (t.errors as Record<string, string>)[refusal.code] ?? explain(refusal);

/** Shows why a request was refused. Gives whether it succeeded. */
async function attempt(request: () => Promise<unknown>): Promise<boolean> {
  try {
    await request();
    return true;
  } catch (error) {
    toast(explainAtBook(refusalOf(error)), "bad");
    return false;
  }
}

/** Deletes what is at a path below the table's, or with "" the table. */
export const remove = (code: string, path: string): Promise<boolean> =>
  attempt(() => apiFetch(`tables/${code}${path}`, { method: "DELETE", token: tokenFor(code) }));

/** Counts two people as one. With null, it takes a person's merges back. */
export const merge = (code: string, person: number, other: number | null): Promise<boolean> =>
  attempt(() => apiFetch(`tables/${code}/people/${person}/merge`, { body: { person: other }, token: tokenFor(code) }));

export const saveFile = (code: string, path: string, name: string): Promise<boolean> =>
  attempt(() => apiDownload(name, `tables/${code}${path}`, { token: tokenFor(code) }));
