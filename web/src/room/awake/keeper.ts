/** A way to keep the screen on. `hold` may be called at any time, and does nothing while the screen is held. */
export interface Keeper {
  hold(): void;
  release(): void;
}
