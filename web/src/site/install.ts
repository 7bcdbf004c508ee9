import { signal } from "@preact/signals";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** The browser's own offer to install the site, where it makes one. */
export const installPrompt = signal<InstallPrompt | null>(null);

export const isInstalled = (): boolean => matchMedia("(display-mode: standalone)").matches;

export function offerInstalling(onInstalled: () => void): void {
  addEventListener("beforeinstallprompt", (event) => {
    // The browser's own banner would cover a game.
    event.preventDefault();
    installPrompt.value = event as InstallPrompt;
  });
  addEventListener("appinstalled", () => {
    installPrompt.value = null;
    onInstalled();
  });
}
