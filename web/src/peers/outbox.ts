/** A peer may leave this many characters unread. A deck's pictures, 64 at a time, are fewer. */
const mostUnsent = 32 << 20;

/** Trystero's way to send. It reports the part that it has sent, from 0 to 1. */
type Send = (text: string, onProgress: (part: number) => void) => Promise<void>;

/**
 * Sends messages in order and with no gap, or else gives up for good. Trystero alone would let a short message overtake
 * a long one, and silently leaves one unsent if the channel stays full for ten seconds.
 */
export class Outbox {
  readonly #send: Send;
  readonly #onGivenUp: () => void;
  #sending = Promise.resolve();
  #unsent = 0;
  #givenUp = false;

  constructor(send: Send, onGivenUp: () => void) {
    this.#send = send;
    this.#onGivenUp = onGivenUp;
  }

  add(text: string): void {
    if (this.#unsent > mostUnsent) this.#giveUp();
    if (this.#givenUp) return;
    this.#unsent += text.length;
    this.#sending = this.#sending.then(() => this.#sendWhole(text));
  }

  async #sendWhole(text: string): Promise<void> {
    if (this.#givenUp) return;
    let sent = 0;
    await this.#send(text, (part) => {
      sent = part;
    }).catch(console.warn);
    this.#unsent -= text.length;
    if (sent < 1) this.#giveUp();
  }

  #giveUp(): void {
    if (this.#givenUp) return;
    this.#givenUp = true;
    this.#onGivenUp();
  }
}
