import { useLoad } from "../app/hooks";
import { Loading } from "../app/Page";
import type { Table } from "../kit";

/** Where more sit than this, a name that comes twice says little. */
const largestGroup = 60;

export function LazyBook({ table }: { table: Table }) {
  const { value: loaded, failed } = useLoad("book", () => import("./BookPage"));
  return loaded ? <loaded.BookPage table={table} /> : <Loading failed={failed} />;
}

/** Loads its code only for the host or the owner of a table that has a past. */
export function LazyRegulars({ table }: { table: Table }) {
  const { host, owner, round, settings } = table.snapshot;
  const wanted = (host || owner) && round > 0 && !settings.scorekeeper && table.everybody.length <= largestGroup;
  const { value: loaded } = useLoad(String(wanted), async () => (wanted ? import("./Regulars") : null));
  return loaded ? <loaded.Regulars table={table} /> : null;
}
