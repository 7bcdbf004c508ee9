// What a guest and its host tell each other.

/** `hello` and `welcome` keep their shape in every version, so that a difference can be told. */
export type FromGuest =
  | { type: "hello"; nonce: string }
  | { type: "pong"; nonce: string }
  | { type: "request"; id: string; method: string; path: string; authorization: string; body: string }
  | { type: "connect"; id: string }
  | { type: "send"; id: string; text: string }
  | { type: "end"; id: string };

export type FromHost =
  | { type: "welcome"; publicKey: string; signature: string; version: string; name: string }
  | { type: "ping"; nonce: string }
  | { type: "response"; id: string; status: number; contentType: string; base64: string }
  | { type: "received"; id: string; text: string }
  | { type: "closed"; id: string };

/** What a host signs. It names the connection, so a guest in the middle cannot pass the signature on. */
export const challenge = (nonce: string, host: string, guest: string): string => JSON.stringify([nonce, host, guest]);
