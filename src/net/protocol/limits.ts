/** What one server process takes. */
export const LIMITS = {
  /** Rooms at once. A costly setup counts as several, by its rules' `weight`. */
  rooms: 600,
  /** Watchers in one room. */
  watchers: 16,
  /** Open connections. */
  connections: 2000,
  /** Characters in the first message, or in another that holds a setup. */
  helloLength: 49_152,
  /** Characters of such messages that are read in one tick, from all connections together. */
  helloLengthPerTick: 8192,
  /** Characters in any other message. */
  messageLength: 256,
  /** How long a new connection has to send its first message. */
  helloMs: 10_000,
  /** How long a connection has to answer a WebSocket ping. */
  heartbeatMs: 15_000,
  /** WebSocket pings and pongs from one connection, in each `heartbeatMs`. */
  controlFrames: 60,
  /** Messages a second from one connection, in the long run. A key in every tick fits. */
  messagesPerSecond: 80,
  /** Messages at once, as after a stall. */
  messageBurst: 240,
  /** Bytes that may wait to be sent to one slow reader. */
  queueBytes: 512 * 1024,
};

/** A set of limits. */
export type Limits = Readonly<typeof LIMITS>;

/** The most key presses kept for one game's replay. A longer game has none. */
export const MAX_REPLAY_PRESSES = 10_000;
