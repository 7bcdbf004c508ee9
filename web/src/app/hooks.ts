import { useEffect, useState } from "preact/hooks";

/** Loads something whenever `key` changes. */
export function useLoad<T>(key: string, load: () => Promise<T>): { done?: boolean; value?: T; failed?: boolean } {
  const [state, setState] = useState<{ key?: string; done?: boolean; value?: T; failed?: boolean }>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setState({ key, done: true, value }),
      () => wanted && setState({ key, failed: true }),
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
