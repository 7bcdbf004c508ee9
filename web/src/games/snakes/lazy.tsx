import { signal } from "@preact/signals";
import { type ComponentType, h } from "preact";
import { useEffect } from "preact/hooks";
import { reloadIfOutdated } from "../../kit";

const retryMs = 3000;

/** A part that is fetched when it is first drawn, so that a game with no deck never loads the cards' pictures. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const loaded = signal<ComponentType<Props> | null>(null);
  return function Lazy(props: Props) {
    useEffect(() => {
      let timer: ReturnType<typeof setTimeout> | undefined;
      const fetchPart = () =>
        load().then(
          (part) => (loaded.value = part),
          () => {
            timer = setTimeout(fetchPart, retryMs);
            reloadIfOutdated();
          },
        );
      if (!loaded.peek()) fetchPart();
      return () => clearTimeout(timer);
    }, []);
    return loaded.value ? h(loaded.value, props) : null;
  };
}
