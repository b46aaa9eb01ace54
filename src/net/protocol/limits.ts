/** What one server process takes. */
export interface Limits {
  /** Rooms at once. A costly setup counts as several, by its rules' `weight`. */
  readonly rooms: number;
  /** Watchers in one room. */
  readonly watchers: number;
  /** Open connections. */
  readonly connections: number;
  /** Characters in the first message, or in another that holds a setup. */
  readonly helloLength: number;
  /** Characters of such messages that are read in one tick, from all connections together. */
  readonly helloLengthPerTick: number;
  /** Characters in any other message. */
  readonly messageLength: number;
  /** How long a new connection has to send its first message. */
  readonly helloMs: number;
  /** How long a connection has to answer a WebSocket ping. */
  readonly heartbeatMs: number;
  /** WebSocket pings and pongs from one connection, in each `heartbeatMs`. */
  readonly controlFrames: number;
  /** Messages a second from one connection, in the long run. A key in every tick fits. */
  readonly messagesPerSecond: number;
  /** Messages at once, as after a stall. */
  readonly messageBurst: number;
  /** Bytes that may wait to be sent to one slow reader. */
  readonly queueBytes: number;
}

/** The limits of a real server. */
export const LIMITS: Limits = {
  rooms: 600,
  watchers: 16,
  connections: 2000,
  helloLength: 49_152,
  helloLengthPerTick: 8192,
  messageLength: 256,
  helloMs: 10_000,
  heartbeatMs: 15_000,
  controlFrames: 60,
  messagesPerSecond: 80,
  messageBurst: 240,
  queueBytes: 512 * 1024,
};

/** The most key presses kept for one game's replay. A longer game has none. */
export const MAX_REPLAY_PRESSES = 10_000;
