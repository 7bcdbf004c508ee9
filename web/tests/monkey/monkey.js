import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { until } from "../helpers/index.js";
import { isPlay, isShout } from "./traffic.js";

const tapMs = 30;
const doubleTapMs = 150;
/** After this long, the page takes a tap for a new one. */
const restMs = 450;
// These would leave the game, or let a clock or a bot play in it. The test itself starts each round.
const forbidden = "^(Menu|Download|Check this game|Leave)|[Ss]ettings$";

/** Runs in the page. It lists the controls that a finger could reach, weighted so that play goes on. */
function reachable(forbidden) {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const found = [...(dialog ?? document).querySelectorAll("button, summary, input")].flatMap((control) => {
    const box = control.getBoundingClientRect();
    const x = box.x + box.width / 2;
    const y = box.y + box.height / 2;
    const name = (control.ariaLabel ?? control.textContent).trim();
    if (control.matches(":disabled") || !control.contains(document.elementFromPoint(x, y))) return [];
    if (new RegExp(forbidden).test(name) || control.closest(".room-foot")) return [];
    const factors = [
      control.matches(".primary, .accent") ? 6 : 1,
      // Dice, cards and other choices come in a fieldset.
      control.closest("fieldset") ? 4 : 1,
      control.closest("header") ? 0.15 : 1,
      control.ariaPressed === "true" || Number(getComputedStyle(control).opacity) < 1 ? 0.15 : 1,
      1 / control.parentElement.querySelectorAll(":scope > :is(button, summary, input)").length,
    ];
    const weight = factors.reduce((product, factor) => product * factor);
    return [{ control, name, x, y, weight, isBox: control.matches("input") }];
  });
  if (found.length > 0) window.aimedAt = found.map(({ control }) => control);
  return found.map(({ control: _, ...facts }) => facts);
}

/** A clumsy player, who knows no game. Its choices follow from its seed and from what is on the screen. */
export class Monkey {
  /** What it has done, for a failure's message. */
  trail = [];
  /** The requests of each double tap's two taps. */
  doubleTaps = [];
  /** By a control's name: above 1 if it last led to a move, and lower each time that it led to none. */
  #liking = new Map();
  #draws = 0;
  #lastTap = 0;

  constructor({ page, screen, relay, traffic, seed }) {
    Object.assign(this, { page, screen, relay, traffic, seed });
  }

  #random() {
    return (
      createHash("sha256")
        .update(`${this.seed} ${this.#draws++}`)
        .digest()
        .readUInt32BE() /
      2 ** 32
    );
  }

  /** A shuffled list of acts: some taps, and each mishap once. */
  deal() {
    const taps = [...Array(6).fill(this.tap), ...Array(8).fill(this.doubleTap)];
    return [...taps, this.back, this.reload, this.dropConnection, this.loseAnswer]
      .map((act) => ({ act: act.bind(this), place: this.#random() }))
      .sort((a, b) => a.place - b.place)
      .map(({ act }) => act);
  }

  async #choose() {
    const controls = await this.page.evaluate(reachable, forbidden);
    for (const control of controls) control.weight *= this.#liking.get(control.name) ?? 1;
    let left = this.#random() * controls.reduce((sum, { weight }) => sum + weight, 0);
    return controls.find(({ weight }) => {
      left -= weight;
      return left <= 0;
    });
  }

  #learn(name, known) {
    const moved = [...this.traffic.requests.values()]
      .slice(known)
      .some((request) => "move" in request && !isShout(request));
    this.#liking.set(name, moved ? 6 : Math.max(0.3, 0.7 * (this.#liking.get(name) ?? 1)));
  }

  /** The touch is stamped with `at`, so that a double tap is one however slow the machine is. */
  async #touch({ x, y }, at) {
    const send = (type, touchPoints, ms) =>
      this.screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: ms / 1000 });
    await sleep(Math.max(0, at + tapMs - Date.now()));
    await Promise.all([send("touchStart", [{ x, y }], at), send("touchEnd", [], at + tapMs)]);
    await this.#painted();
    this.#lastTap = Date.now();
  }

  #painted() {
    return this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  }

  #rest() {
    return sleep(Math.max(0, this.#lastTap + restMs - Date.now()));
  }

  /** Waits until the page shows the table, and has had the answers to all that it asked since `known`. */
  async settle(known = this.traffic.requests.size) {
    const unanswered = () => [...this.traffic.requests.values()].slice(known).filter((request) => !request.answer);
    // A shout is answered only when its race ends.
    await until(() => this.traffic.connected && unanswered().every(isShout), "the page to hear from the server");
    await this.page.locator("[data-phase]").waitFor();
    await this.#painted();
  }

  async #tapAnything() {
    await this.#rest();
    const control = await this.#choose();
    if (!control) return null;
    this.trail.push(`tap ${control.name}`);
    await this.#touch(control, Date.now());
    if (control.isBox) await this.page.keyboard.type(String(Math.ceil(this.#random() * 9)));
    return control;
  }

  async tap() {
    const known = this.traffic.requests.size;
    const control = await this.#tapAnything();
    await this.settle(known);
    if (control) this.#learn(control.name, known);
  }

  /** The second tap waits for what the first brings up, which is the worst that can happen. */
  async doubleTap(target) {
    await this.#rest();
    const control = target ?? (await this.#choose());
    if (!control) return;
    this.trail.push(`double tap ${control.name}`);
    const known = this.traffic.requests.size;
    await this.page.evaluate(() => window.taps.splice(0).length);
    const at = Date.now();
    await this.#touch(control, at);
    await this.settle(known);
    if (await this.page.evaluate(() => window.taps[0]?.stray)) return;
    await this.#touch(control, at + doubleTapMs);
    await this.settle(known);
    this.#learn(control.name, known);

    const { ids, sameControl } = await this.page.evaluate(() => ({
      ids: window.taps.map(({ ids }) => ids),
      sameControl: window.taps[0]?.control === window.taps[1]?.control,
    }));
    const plays = (ids = []) => ids.map((id) => this.traffic.requests.get(id)).filter(isPlay);
    this.doubleTaps.push({ name: control.name, first: plays(ids[0]), second: plays(ids[1]), sameControl });
  }

  async back() {
    this.trail.push("Back");
    const table = this.page.url();
    await this.page.goBack();
    if (this.page.url() !== table) {
      this.traffic.connected = false;
      await this.page.goForward();
    }
    await this.settle();
  }

  async reload() {
    this.trail.push("reload");
    await this.page.reload();
    await this.settle();
  }

  async dropConnection() {
    this.trail.push("cut the connection");
    this.relay.cut();
    await this.#tapAnything();
    await this.#tapAnything();
    await this.#reconnect();
  }

  /** The page cannot know whether its move was made, and must not make it twice. */
  async loseAnswer() {
    this.trail.push("lose the answers");
    this.relay.loseAnswers();
    await this.#tapAnything();
    await this.#tapAnything();
    this.relay.cut();
    await this.#reconnect();
  }

  async #reconnect() {
    this.trail.push("mend the connection");
    this.traffic.connected = false;
    this.relay.mend();
    if (this.#random() < 0.5) await this.reload();
    else await this.settle();
  }
}
