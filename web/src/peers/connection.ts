/** An honest guest takes more than a day to send this much, and then connects again by itself. */
const mostBytes = 8 << 20;

const fingerprintsIn = (description: RTCSessionDescription | null): string =>
  [...new Set(description?.sdp.toLowerCase().match(/a=fingerprint:.*/g))].sort().join();

/** The connection that Trystero is given to use. It makes up for what Trystero and old browsers do not do. */
export class PeerConnection extends RTCPeerConnection {
  #bytesLeft = mostBytes;

  constructor(configuration?: RTCConfiguration) {
    super(configuration);
    this.addEventListener("datachannel", ({ channel }) => this.#limit(channel));
  }

  /** The certificates at each end. */
  get fingerprints(): { local: string; remote: string } {
    return { local: fingerprintsIn(this.localDescription), remote: fingerprintsIn(this.remoteDescription) };
  }

  /** Lets the other end send any amount. */
  liftLimit(): void {
    this.#bytesLeft = Infinity;
  }

  /** Closes the connection and tells Trystero, since `close` alone fires no event. */
  drop(): void {
    this.close();
    this.dispatchEvent(new Event("iceconnectionstatechange"));
  }

  override async setLocalDescription(description?: RTCLocalSessionDescriptionInit): Promise<void> {
    // Trystero renews an offer that is a minute old by rolling it back, after which Chromium never opens its channel.
    if (description?.type === "rollback") return;
    try {
      await super.setLocalDescription(description);
    } catch (error) {
      // Trystero leaves the description to the browser, and Chromium makes one by itself only from version 80.
      if (description) throw error;
      const made = this.signalingState === "have-remote-offer" ? this.createAnswer() : this.createOffer();
      await super.setLocalDescription(await made);
    }
  }

  override setRemoteDescription({ type, sdp }: RTCSessionDescriptionInit): Promise<void> {
    // Chromium 69 refuses a description with this line, which only sound and video need.
    return super.setRemoteDescription({ type, sdp: sdp?.replace(/^a=extmap-allow-mixed\r?\n/gm, "") });
  }

  override createDataChannel(label: string, options?: RTCDataChannelInit): RTCDataChannel {
    const channel = super.createDataChannel(label, options);
    this.#limit(channel);
    return channel;
  }

  /** Trystero keeps every piece of a message until the last one comes, however many there are. */
  #limit(channel: RTCDataChannel): void {
    channel.addEventListener("message", (event: MessageEvent<ArrayBuffer | string>) => {
      this.#bytesLeft -= typeof event.data === "string" ? event.data.length : event.data.byteLength;
      if (this.#bytesLeft >= 0) return;
      event.stopImmediatePropagation();
      // Trystero forgets a peer when its channel closes.
      channel.close();
    });
  }
}
