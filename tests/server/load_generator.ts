import { DIRECTIONS } from "../../src/core/shared/directions.ts";
import { BUILT_IN_MAZES } from "../../src/core/waka/mazes/built_in.ts";
import { socketAddress } from "../../src/net/protocol/address.ts";
import {
  type ClientMessage,
  type Hello,
  PROTOCOL_VERSION,
  type ServerMessage,
} from "../../src/net/protocol/messages.ts";
import { GRACE_TICKS, PING_EVERY_MS, TICK_MS } from "../../src/net/protocol/timing.ts";

/** A busy player. */
const KEYS_PER_SECOND = 3;
const FRAME_BYTES = { down: 2, up: 6 };
const { name, source } = BUILT_IN_MAZES[0];
// With so many lives, no room sits on a cheap result screen.
const maze = { name, source: { ...source, settings: { ...source.settings, lives: 999 } } };

/** Says what a real player's page says, but predicts nothing, so that one process can be a thousand. */
class Player {
  /** Both ways, with WebSocket's framing. */
  bytes = 0;
  confirmedTick = 0;
  readonly #socket: WebSocket;
  #pingDueMs = performance.now() + Math.random() * PING_EVERY_MS;

  constructor(address: string, code: string) {
    this.#socket = new WebSocket(socketAddress(address, code));
    this.#socket.onopen = () => {
      const token = crypto.randomUUID();
      this.say({
        type: "hello",
        version: PROTOCOL_VERSION,
        token,
        away: false,
        entry: { mode: "open", maze },
      });
      this.say({ type: "start" });
    };
    this.#socket.onmessage = ({ data }) => {
      this.bytes += data.length + FRAME_BYTES.down;
      const message: ServerMessage = JSON.parse(data);
      if (message.type === "confirm") this.confirmedTick = message.tick;
    };
  }

  say(message: Hello | ClientMessage): void {
    if (this.#socket.readyState !== WebSocket.OPEN) return;
    const text = JSON.stringify(message);
    this.bytes += text.length + FRAME_BYTES.up;
    this.#socket.send(text);
  }

  tick(nowMs: number): void {
    if (nowMs >= this.#pingDueMs) {
      this.#pingDueMs += PING_EVERY_MS;
      this.say({ type: "ping", sentMs: Math.round(nowMs) });
    }
    if (Math.random() > KEYS_PER_SECOND * TICK_MS / 1000) return;
    const dir = DIRECTIONS[Math.floor(Math.random() * DIRECTIONS.length)];
    this.say({ type: "key", tick: this.confirmedTick + GRACE_TICKS + 3, dir });
  }
}

/** Pairs who play the main maze on a real server. They arrive one a tick. */
export class LoadGenerator {
  readonly players: Player[] = [];
  readonly #timer: ReturnType<typeof setInterval>;

  constructor(address: string, rooms: number) {
    this.#timer = setInterval(() => {
      const code = `ROOM${this.players.length / 2}`;
      if (this.players.length < 2 * rooms) {
        this.players.push(new Player(address, code), new Player(address, code));
      }
      const nowMs = performance.now();
      for (const player of this.players) player.tick(nowMs);
    }, TICK_MS);
  }

  /** Makes every player leave. */
  leave(): void {
    clearInterval(this.#timer);
    for (const player of this.players) player.say({ type: "leave" });
  }
}
