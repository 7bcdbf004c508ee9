import { randomText } from "../app/tokens";
import { siteName } from "../kit";

type Message = { type: "who leads" } | { type: "I lead"; tab: string };

// Silence is counted in ticks and not by the clock, so that the time this tab itself slept does not count.
const tickMs = 500;
const silentTicks = 8;

export const thisTab = randomText(8);

/** Each tab holds a lock of its own for as long as it lives. */
const lockOf = (tab: string) => `${siteName} ${tab}`;
const forever = () => new Promise<never>(() => {});

export function whenTabIsGone(tab: string, then: () => void): void {
  navigator.locks.request(lockOf(tab), then);
}

/**
 * Chooses one of a browser's tabs to lead: the one that holds a lock. A phone freezes a tab in the background, lock
 * and all, so a visible tab takes the lock from a leader that does not answer.
 */
export class Election {
  /** Null while no leader is known. */
  leader: string | null = null;
  readonly #channel = new BroadcastChannel(`${siteName} election`);
  readonly #onChange: (former: string | null) => void;
  /** Withdraws this tab from the queue for the lock. */
  #queued?: AbortController;
  #ticking?: number;

  constructor(onChange: (former: string | null) => void) {
    this.#onChange = onChange;
    // A tab takes part only once it has its own lock, or the leader would think it gone.
    navigator.locks.request(lockOf(thisTab), () => {
      this.#channel.onmessage = ({ data }) => this.#hear(data);
      this.#queue();
      return forever();
    });
  }

  get leads(): boolean {
    return this.leader === thisTab;
  }

  /** Asks the leader for a sign of life, and takes its place if none comes. */
  checkLeader(): void {
    if (!this.#queued || this.#ticking) return;
    this.#tell({ type: "who leads" });
    let ticks = 0;
    this.#ticking = setInterval(() => {
      ticks++;
      if (ticks < silentTicks || document.hidden) return;
      this.#stopChecking();
      this.#queued?.abort();
      this.#requestLock({ steal: true });
    }, tickMs);
  }

  #stopChecking(): void {
    clearInterval(this.#ticking);
    this.#ticking = undefined;
  }

  #tell(message: Message): void {
    this.#channel.postMessage(message);
  }

  #hear(message: Message): void {
    if (message.type === "who leads" && this.leads) this.#tell({ type: "I lead", tab: thisTab });
    if (message.type === "I lead" && !this.leads) this.#setLeader(message.tab);
  }

  #queue(): void {
    this.#queued = new AbortController();
    this.#requestLock({ signal: this.#queued.signal });
    this.checkLeader();
  }

  #requestLock(options: LockOptions): void {
    let granted = false;
    const held = navigator.locks.request(siteName, options, () => {
      granted = true;
      this.#setLeader(thisTab);
      this.#tell({ type: "I lead", tab: thisTab });
      return forever();
    });
    // It fails when this tab withdraws, and when another steals the lock.
    held.catch(() => {
      if (!granted) return;
      this.#setLeader(null);
      this.#queue();
    });
  }

  #setLeader(leader: string | null): void {
    this.#stopChecking();
    const former = this.leader;
    this.leader = leader;
    if (leader !== former) this.#onChange(former);
  }
}
