import { useEffect, useState } from "preact/hooks";
import { reloadIfOutdated } from "../kit";

interface Loaded<T> {
  done?: boolean;
  value?: T;
  failed?: boolean;
  error?: unknown;
}

/** Loads something whenever `key` changes. */
export function useLoad<T>(key: string, load: () => Promise<T>): Loaded<T> {
  const [state, setState] = useState<Loaded<T> & { key?: string }>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setState({ key, done: true, value }),
      (error) => {
        if (!wanted) return;
        setState({ key, failed: true, error });
        // An upgrade may have taken the file away.
        reloadIfOutdated();
      },
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return state.key === key ? state : {};
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Sobremesa` : "Sobremesa";
  }, [title]);
}
