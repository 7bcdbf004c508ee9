import { type SiteSettings, siteName } from "../kit";
import { Election, thisTab, whenTabIsGone } from "./election";
import type { FromWorker, ToWorker } from "./messages";
import { Program } from "./program";

type BetweenTabs =
  | { kind: "ask"; tab: string; leader: string; message: ToWorker }
  /** News has no tab, since it is for all. */
  | { kind: "tell"; tab?: string; message: FromWorker };

interface Listener {
  hear(message: FromWorker): void;
  /** Whatever was asked so far will get no answer. */
  lost(): void;
}

/** One engine for all of a browser's tabs. The leader runs it, and the others ask the leader. */
export class SharedEngine {
  readonly #channel = new BroadcastChannel(siteName);
  readonly #election = new Election((former) => this.#changeLeader(former));
  readonly #engine: Program;
  readonly #listener: Listener;
  /** What was posted while no leader was known. */
  readonly #unsent: ToWorker[] = [];
  /** The tab behind each of the others' calls, while this one leads. */
  readonly #askers = new Map<string, string>();
  readonly #followers = new Set<string>();

  constructor(site: SiteSettings, listener: Listener) {
    this.#listener = listener;
    this.#engine = new Program(site, "engine", (message) => this.#deliver(message));
    this.#channel.onmessage = ({ data }) => this.#hearTab(data);
    // Most tabs are the only one, so the engine does not wait for the election. A tab that loses stops it.
    this.#engine.start();
  }

  post(message: ToWorker): void {
    const { leader, leads } = this.#election;
    if (leads) {
      this.#engine.post(message);
      return;
    }
    if (leader) this.#broadcast({ kind: "ask", tab: thisTab, leader, message });
    else this.#unsent.push(message);
    this.#election.checkLeader();
  }

  #broadcast(message: BetweenTabs): void {
    this.#channel.postMessage(message);
  }

  #changeLeader(former: string | null): void {
    this.#askers.clear();
    if (this.#election.leads) this.#engine.start();
    else this.#engine.stop();
    if (former) this.#listener.lost();
    if (!this.#election.leader) return;
    for (const message of this.#unsent.splice(0)) this.post(message);
  }

  #hearTab(heard: BetweenTabs): void {
    if (this.#election.leads) {
      if (heard.kind === "ask" && heard.leader === thisTab) this.#serve(heard.tab, heard.message);
    } else if (heard.kind === "tell" && (!heard.tab || heard.tab === thisTab)) {
      this.#listener.hear(heard.message);
    }
  }

  #serve(tab: string, message: ToWorker): void {
    if (!this.#followers.has(tab)) {
      this.#followers.add(tab);
      whenTabIsGone(tab, () => this.#dismiss(tab));
    }
    if (message.type === "end") this.#askers.delete(message.id);
    else this.#askers.set(message.id, tab);
    this.#engine.post(message);
  }

  #dismiss(gone: string): void {
    this.#followers.delete(gone);
    for (const [id, tab] of this.#askers) {
      if (tab !== gone) continue;
      this.#askers.delete(id);
      this.#engine.post({ type: "end", id });
    }
  }

  #deliver(message: FromWorker): void {
    if (!("id" in message)) {
      if (message.type === "failed") this.#askers.clear();
      if (this.#election.leads) this.#broadcast({ kind: "tell", message });
      this.#listener.hear(message);
      return;
    }
    const tab = this.#askers.get(message.id);
    if (message.type !== "received") this.#askers.delete(message.id);
    if (tab) this.#broadcast({ kind: "tell", tab, message });
    else this.#listener.hear(message);
  }
}
