// What the page and its workers tell each other. internal/browser is the other end.

/** Why a program is not running. */
export type Fault = "insecure" | "unsupported" | "storage" | "download" | "outdated" | "crashed";

/** A worker's first message: the program to run, the cache that keeps it, and the name of its database. */
export interface Start {
  url: string;
  cacheName: string;
  database: string;
}

/** Each request and connection has an id. `from` names a guest, and is left out for this device. */
export type ToWorker = { id: string } & (
  | { type: "request"; from?: string; method: string; path: string; headers: string[][]; body: Uint8Array }
  | { type: "connect"; from?: string; code: string }
  | { type: "send"; text: string }
  | { type: "roundTrip"; ms: number }
  | { type: "end" }
  /** Deletes the tables that were last used before a time, but for the spared codes, and answers "swept". */
  | { type: "sweep"; before: number; spared: string[] }
);

export type Reply = { id: string } & (
  | { type: "response"; status: number; headers: Record<string, string>; body: Uint8Array<ArrayBuffer> }
  | { type: "received"; texts: string[] }
  | { type: "swept"; tables: number }
  | { type: "closed" }
);

export type News = { type: "ready" } | { type: "full" } | { type: "failed"; fault: Fault; detail: string };

export type FromWorker = Reply | News;
