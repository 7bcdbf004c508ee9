import { batch, computed, signal } from "@preact/signals";
import { focus } from "../app/focus";
import { hasFlag } from "../app/router";
import { deviceSecret, randomText } from "../app/tokens";
import { explain, tell } from "../app/wording";
import {
  api,
  type EventListener,
  type Held,
  type MoveOptions,
  media,
  type Options,
  type Outcome,
  type Pending,
  type Refusal,
  Refused,
  reducedMotion,
  refusalOf,
  type Snapshot,
  seatLook,
  type Table,
  type TableEvent,
  toast,
} from "../kit";
import type { Advice, ControlName } from "../kit/generated";
import { t } from "../texts";
import { contribute } from "./entropy";
import { float } from "./reactions";
import { noteSeen } from "./seen";
import { merge, seatsOf, thisRound, type Update, withSeats } from "./shown";
import { Socket } from "./socket";
import { forgetUnsent, keepUnsent, unsentAt } from "./unsent";

const historyEvents = 500;
/** Controls that nobody entered, so that nobody waits to see them go in. */
const unseen = new Set(["check", "entropy", "react"]);
const largeScreen = media("(min-width: 900px)");

/** What makes two requests the same one, whenever each was made. */
const keyOf = (request: object) => JSON.stringify({ ...request, after: undefined, ms: undefined });

const endOf = (ms?: number | null) => (typeof ms === "number" ? performance.now() + ms : null);

/** The kit's `Table` over a live connection. Only `Room` knows this class. */
export class LiveTable implements Table {
  readonly animating = signal(false);
  /** Set once the table or the token is gone. */
  readonly gone = signal<Refusal | null>(null);
  /** The snapshot as the server sent it, before `focus` and the TV view hide parts of it. */
  readonly received = signal<Snapshot | null>(null);

  readonly #socket: Socket;
  readonly #connected = signal(false);
  readonly #pending = signal<Pending[]>([]);
  readonly #history = signal<TableEvent[]>([]);
  readonly #deadline = signal<number | null>(null);
  readonly #holdEnds = signal<number | null>(null);
  readonly #listeners = new Set<EventListener<TableEvent>>();
  readonly #unanswered = new Map<string, Outcome>();
  /** The change of options that is on its way, if one is. */
  #changing?: Outcome;
  #painted?: { race: number; at: number };

  readonly #shown = computed((): Snapshot => {
    const received = this.received.value;
    if (!received) throw new Error("the table was read before its first snapshot");
    const snapshot = thisRound(received);
    if (hasFlag("tv") && snapshot.seat !== null) return withSeats(snapshot, []);
    const shown = focus.value;
    const isFocus = ({ seat }: Held) => (shown === "turn" ? snapshot.waiting.includes(seat) : seat === shown);
    return shown === null ? snapshot : { ...snapshot, ...snapshot.held.find(isFocus), held: [] };
  });
  readonly #seats = computed(() => seatsOf(this.snapshot));
  readonly #players = computed(() => this.received.value?.players ?? []);
  readonly #arrivals = computed(() => {
    const byArrival = [...this.#players.value].sort((a, b) => a.id - b.id);
    return new Map(byArrival.map(({ seat }, place) => [seat, place]));
  });

  constructor(
    readonly code: string,
    readonly token: string | null,
    readonly showHistory: () => void,
  ) {
    this.#socket = new Socket(code, token, {
      snapshot: (snapshot) => this.#replace(snapshot),
      update: (changes) => this.#update(changes),
      reactions: float,
      connected: (connected) => {
        this.#connected.value = connected;
      },
      refused: (refusal) => {
        this.gone.value = refusal;
      },
    });
  }

  get snapshot() {
    return this.#shown.value;
  }
  get seats() {
    return this.#seats.value;
  }
  get everybody() {
    return this.#players.value;
  }
  get ownSeats() {
    const received = this.received.value;
    return received ? seatsOf(received).map(({ seat }) => seat) : [];
  }
  get hasToken() {
    return this.token !== null;
  }
  get history() {
    return this.#history.value;
  }
  get tv() {
    return hasFlag("tv") || (this.ownSeats.length === 0 && (this.snapshot.host || largeScreen.value));
  }
  get connected() {
    return this.#connected.value;
  }
  get pending() {
    return this.#pending.value;
  }
  get deadline() {
    return this.#deadline.value;
  }
  get holdEnds() {
    return this.#holdEnds.value;
  }

  // These are arrow functions so that games can pass them around.
  name = (seat: number) => this.#players.value[seat]?.name ?? "";
  look = (seat: number) => seatLook(this.#arrivals.value.get(seat) ?? seat);
  holds = (seat: number) => this.seats.some((held) => held.seat === seat);
  duration = (ms: number) => (reducedMotion.value ? 0 : (ms * 100) / (this.snapshot.settings.speed || 100));
  tell = (event: TableEvent) => tell(event, this.snapshot);
  explain = (refusal: Refusal) => explain(refusal, this.snapshot.game);

  onEvents = (listener: EventListener<TableEvent>) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  move = (move: string, options: MoveOptions = {}) =>
    this.#play(move, options, {
      ...(!options.aside && { after: this.snapshot.seq }),
      ...(options.duringRace && { during: this.snapshot.race }),
    });
  shout = (move: string, options: MoveOptions = {}) => this.#play(move, options, this.#reaction());

  check = (move: string, seat = this.seats[0]?.seat) => this.control("check", { move, seat }, { quiet: true });
  control = async (control: ControlName, keys = {}, { quiet = false } = {}) => {
    // A house rule that was typed just before Start goes another way, and must get there first.
    const refused = control === "start" && (await this.#changing);
    return refused || this.#once({ control, ...keys }, {}, quiet);
  };
  hint = (seat: number) =>
    api<Advice>(`tables/${this.code}/hint?seat=${seat}`, { body: {}, token: this.token }).catch((error) => {
      this.#report(refusalOf(error), false);
      return null;
    });
  reseat = async (seat: number) => {
    const { refusal, ticket } = await this.#socket.send({ control: "reseat", seat });
    this.#report(refusal, false);
    return ticket ?? null;
  };

  // A board or a deck can be larger than a WebSocket message.
  setOptions = (options: Options, { quiet = false, game }: { quiet?: boolean; game?: string } = {}) => {
    const outcome = this.#post("controls", { control: "setup", game, options, must_fit: true }, quiet);
    this.#changing = outcome;
    return outcome.finally(() => {
      if (this.#changing === outcome) this.#changing = undefined;
    });
  };
  addSeat = (who: object, { quiet = false } = {}) =>
    this.#post("seats", { ...who, id: randomText(), device: deviceSecret() }, quiet);

  // Leaving can void the token, which closes the socket before it has answered.
  leave = (seat: number) => this.#post("controls", { control: "leave", seat }, false);

  close(): void {
    this.#socket.close();
  }

  #reaction(): { race?: number; ms?: number } {
    if (!this.#painted) return { race: this.snapshot.race ?? undefined };
    return { race: this.#painted.race, ms: Math.round(performance.now() - this.#painted.at) };
  }

  #play(move: string, { seat = this.seats[0]?.seat, quiet = false }: MoveOptions, timing: object): Outcome {
    return this.#once({ move, seat }, timing, quiet);
  }

  /** A request that is still on its way is not made a second time. */
  #once(request: Pending, timing: object, quiet: boolean): Outcome {
    const timed = { ...request, ...timing };
    const outcome = this.#unanswered.get(keyOf(timed));
    if (outcome) return outcome;
    const id = randomText(8);
    if (!request.control) keepUnsent(this.code, { id, round: this.snapshot.round, request: timed });
    return this.#send(timed, id, quiet);
  }

  #send(request: Pending, id: string, quiet: boolean): Outcome {
    if (!unseen.has(request.control ?? "")) this.#pending.value = [...this.#pending.peek(), request];
    const outcome = this.#socket.send(request, id).then(({ refusal, delayed }) => {
      this.#unanswered.delete(keyOf(request));
      this.#pending.value = this.#pending.peek().filter((other) => other !== request);
      if (!request.control) forgetUnsent(this.code, id);
      if (refusal?.code === "stale" && delayed && !request.control) toast(t.status.tooLate, "bad");
      return this.#report(refusal, quiet);
    });
    this.#unanswered.set(keyOf(request), outcome);
    return outcome;
  }

  /** Sends the moves that were still unanswered when the page was last closed or reloaded. */
  #sendUnsent(snapshot: Snapshot): void {
    for (const { id, round, request } of unsentAt(this.code)) {
      if (round === snapshot.round) this.#send(request, id, false);
      else forgetUnsent(this.code, id);
    }
  }

  #post(path: string, body: object, quiet: boolean): Outcome {
    return api(`tables/${this.code}/${path}`, { body, token: this.token }).then(
      () => null,
      (error) => this.#report(refusalOf(error), quiet),
    );
  }

  #report(refusal: Refusal | null, quiet: boolean): Refusal | null {
    // A stale move is the second of a double tap, whose first was made.
    if (refusal && !quiet && refusal.code !== "stale") toast(this.explain(refusal), "bad");
    return refusal;
  }

  #replace(snapshot: Snapshot): void {
    const old = this.received.peek();
    const sameRound = old?.round === snapshot.round && old.game === snapshot.game;
    if (old && !sameRound) this.#socket.dropMoves();
    if (!old && this.token) this.#sendUnsent(snapshot);
    const known = this.#history.peek();
    const last = known.at(-1)?.seq;
    const overlap = snapshot.events.findLastIndex(({ seq }) => seq === last);
    const continues = sameRound && overlap >= 0 && !snapshot.events.some(({ type }) => type === "table.undo");
    batch(() => {
      this.#history.value = continues ? [...known, ...snapshot.events.slice(overlap + 1)] : snapshot.events;
      this.#accept(snapshot, snapshot);
      if (sameRound) for (const listener of this.#listeners) listener([], true);
      else this.animating.value = false;
    });
  }

  #update(changes: Update): void {
    const old = this.received.peek();
    if (!old) return;
    const { events = [] } = changes;
    batch(() => {
      this.#accept(merge(old, changes), changes);
      if (events.length === 0) return;
      this.#history.value = [...this.#history.peek(), ...events].slice(-historyEvents);
      for (const listener of this.#listeners) listener(events, false);
    });
  }

  #accept(snapshot: Snapshot, changes: Partial<Snapshot>): void {
    this.received.value = snapshot;
    if ("deadline_ms" in changes) this.#deadline.value = endOf(changes.deadline_ms);
    if ("hold" in changes) this.#holdEnds.value = endOf(changes.hold?.ms);
    const { race } = changes;
    if (typeof race === "number") {
      // Components are redrawn before the next frame, so that frame is the first to show the race.
      requestAnimationFrame(() => {
        if (this.#painted?.race !== race) this.#painted = { race, at: performance.now() };
      });
    }
    if (changes.events) noteSeen(snapshot, changes.events);
    if (changes.setup || changes.phase) this.#addEntropy(snapshot);
  }

  #addEntropy(snapshot: Snapshot): void {
    const send = async (keys: object) => {
      const refusal = await this.control("entropy", keys, { quiet: true });
      if (refusal) throw new Refused(refusal);
    };
    // If the game starts first, it goes without; the check then says that this page added nothing.
    contribute(snapshot, this.token ? send : undefined).catch(() => {});
  }
}
