import { useEffect, useMemo, useRef } from "preact/hooks";
import { reloadIfOutdated, type Table } from "../kit";

/**
 * An upgraded server may be given rules that this page cannot draw. So the page makes sure that it is current when it
 * comes to a table, and when the rules first change after a lost connection. A game in play is left alone.
 */
export function useCurrentPage({ snapshot: { game, setup }, connected }: Table): void {
  // An upgrade itself adds keys to the options, but none to those that the host gave.
  const rules = useMemo(() => JSON.stringify([game, setup.given.map((key) => setup.options[key])]), [game, setup]);
  const unsure = useRef(true);
  if (!connected) unsure.current = true;
  useEffect(() => {
    if (unsure.current) reloadIfOutdated();
    unsure.current = false;
  }, [rules]);
}
