// The three ways in which a live connection reaches a server: a WebSocket, an event stream, and polling.
import { pageURL } from "./address";
import type { Connection, ConnectionListener } from "./connection";
import type { Envelope, Hello, Poll, Polled } from "./generated";

type Listener = Omit<ConnectionListener, "opened">;

/** Connects to `path`, a table's `…/live`. The listener hears nothing before it returns. */
export type Way = (path: string, hello: string, listener: Listener) => Connection;

export const byWebSocket: Way = (path, hello, listener) => {
  const socket = new WebSocket(pageURL(path).replace(/^http/, "ws"));
  socket.onopen = () => socket.send(hello);
  socket.onmessage = ({ data }) => listener.received(data);
  socket.onclose = () => listener.closed();
  return {
    send: (message) => socket.send(message),
    close() {
      socket.onmessage = null;
      socket.onclose = null;
      socket.close();
    },
  };
};

/** The requests of one connection that has no WebSocket. Any that fails ends it. */
class Requests implements Connection {
  /** The connection's id, once the server has named it. */
  id = "";
  readonly #table: string;
  readonly #hello: Hello;
  readonly #listener: Listener;
  readonly #ending = new AbortController();
  #sent = 0;

  constructor(path: string, hello: string, listener: Listener) {
    this.#table = path.replace(/live$/, "");
    this.#hello = JSON.parse(hello);
    this.#listener = listener;
  }

  /** Makes the request that opens the connection. A refusal is passed on as a WebSocket would bring it. */
  async open(route: string, flags: string[], body?: Poll): Promise<Response> {
    const { seat } = this.#hello;
    const wishes = (["text", "reactions", "departures"] as const).filter((wish) => this.#hello[wish]);
    const query = [...flags, ...wishes, ...(seat === undefined ? [] : [`seat=${seat}`])];
    const response = await this.#ask(`${route}?${query.join("&")}`, body);
    if (response.ok) return response;
    const { error } = await response.json();
    if (error?.code) this.receive(JSON.stringify({ type: "error", ...error }));
    throw new Error(`HTTP ${response.status}`);
  }

  async post<T>(route: string, body: Partial<Envelope>): Promise<T> {
    const response = await this.#ask(route, { ...body, connection: this.id });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return response.json();
  }

  /** A shout must not wait for the answer to a bean, so messages go side by side and the server orders them. */
  send(message: string): void {
    this.post("send", { n: this.#sent++, message: JSON.parse(message) }).catch(this.fail);
  }

  pong(): void {
    this.post("send", { pong: true }).catch(this.fail);
  }

  receive(message: string): void {
    if (!this.#ending.signal.aborted) this.#listener.received(message);
  }

  close(): void {
    this.#ending.abort();
  }

  fail = (): void => {
    if (this.#ending.signal.aborted) return;
    this.close();
    this.#listener.closed();
  };

  #ask(route: string, body?: object): Promise<Response> {
    const { token } = this.#hello;
    return fetch(pageURL(this.#table + route), {
      method: body ? "POST" : "GET",
      headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
      body: JSON.stringify(body),
      // Chromium would otherwise hold a second tab's stream back until the first has ended.
      cache: "no-store",
      signal: this.#ending.signal,
    });
  }
}

async function readLines(response: Response, each: (line: string) => void): Promise<void> {
  const reader = response.body?.getReader();
  const decoder = new TextDecoder();
  let unfinished = "";
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    const lines = (unfinished + decoder.decode(chunk.value, { stream: true })).split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines) each(line);
  }
}

/**
 * The id of a ping. A proxy may let a stream's beginning through and hold the rest, so messages are passed on only
 * once this ping's answer has come by the stream.
 */
const probe = "probe";

export const byStream: Way = (path, hello, listener) => {
  const requests = new Requests(path, hello, listener);
  let held: string[] | null = [];
  const receive = (message: string) => {
    if (!held) requests.receive(message);
    else if (JSON.parse(message).id !== probe) held.push(message);
    else {
      for (const earlier of held) requests.receive(earlier);
      held = null;
    }
  };
  const read = (line: string) => {
    if (line.startsWith("data: ")) receive(line.slice("data: ".length));
    else if (line === ": ping") requests.pong();
    else if (line.startsWith(": connection ")) {
      requests.id = line.slice(": connection ".length);
      requests.send(JSON.stringify({ control: "ping", id: probe }));
    }
  };
  requests
    .open("stream", ["pings"])
    .then((response) => readLines(response, read))
    .then(requests.fail, requests.fail);
  return requests;
};

async function pollUntilEnd(requests: Requests): Promise<void> {
  const opening = await requests.open("poll", [], {});
  let polled: Polled | null | undefined = await opening.json();
  const waiting: Promise<Polled | null>[] = [];
  for (let n = 1; polled; polled = await waiting.shift()) {
    requests.id = polled.connection;
    if (polled.ping) requests.pong();
    // The second poll is at the server while the first is on its way back, so that a race is shown without delay.
    // A browser has only six connections to a server, so a hidden tab does without.
    while (waiting.length < (document.hidden ? 1 : 2)) {
      waiting.push(requests.post<Polled>("poll", { n: n++ }).catch(() => null));
    }
    for (const message of polled.messages) requests.receive(JSON.stringify(message));
  }
}

export const byPolling: Way = (path, hello, listener) => {
  const requests = new Requests(path, hello, listener);
  pollUntilEnd(requests).then(requests.fail, requests.fail);
  return requests;
};
