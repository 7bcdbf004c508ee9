/** An open line to a table, which carries the WebSocket messages of docs/api.md as text. */
export interface Connection {
  send(message: string): void;
  /** Ends the connection. Its listener hears nothing more. */
  close(): void;
}

export interface ConnectionListener {
  opened(): void;
  received(message: string): void;
  /** The connection was lost, or could not be made. */
  closed(): void;
}
