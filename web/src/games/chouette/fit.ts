import { useLayoutEffect, useRef } from "preact/hooks";

const scales = [1, 0.92, 0.85, 0.78, 0.72];

/** Makes the text of a box smaller, down to what can still be read, until it all shows. */
export function useFit<T extends HTMLElement>() {
  const ref = useRef<T>(null);
  useLayoutEffect(() => {
    const box = ref.current;
    if (!box) return;
    const fit = () => {
      for (const scale of scales) {
        box.style.setProperty("--fit", String(scale));
        if (box.scrollHeight <= box.clientHeight) return;
      }
    };
    fit();
    // The room also changes with no new window size, as when an old browser's layout is worked out after drawing.
    const resizes = new ResizeObserver(fit);
    resizes.observe(box.parentElement ?? box);
    return () => resizes.disconnect();
  });
  return ref;
}
