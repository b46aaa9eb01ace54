import { Random, times } from "../../src/core/shared/mod.ts";
import { HATS } from "../../src/core/world/mod.ts";
import { HALL_LIMITS, type Transport, type TransportEvents } from "../../src/net/mod.ts";
import { CABINET_IDS, memoryStorage, ScriptedVisitor } from "../net/hall/scripted_visitor.ts";

const FRAME_BYTES = 4;
/** The visitors take turns, so that their messages are spread over a frame. */
const TURNS = 5;

/** A visitor on a real WebSocket, who counts what passes. */
export class SocketVisitor extends ScriptedVisitor {
  /** With WebSocket's framing. */
  bytesReceived = 0;
  /** The messages sent, other than pings. */
  requests = 0;
  /** Whether it reads the others' poses and screens. Skipping them lets one process be hundreds. */
  watches = true;

  constructor(pageUrl: string, code: string | null, now: () => number = () => performance.now()) {
    super({
      pageUrl,
      tabStorage: memoryStorage(),
      browserStorage: memoryStorage(),
      now,
      fraction: Math.random,
      dial: (address, events) => this.#dial(address, events),
    }, code);
  }

  #dial(address: string, events: TransportEvents): Transport {
    const socket = new WebSocket(address);
    socket.onopen = events.open;
    socket.onclose = events.close;
    socket.onmessage = ({ data }) => {
      this.bytesReceived += data.length + FRAME_BYTES;
      if (this.watches || !/^\{"type":"frame"(?!.*"(people|gone)")/.test(data)) events.text(data);
    };
    const send = (text: string): void => {
      if (!text.startsWith('{"type":"ping"')) this.requests++;
      if (socket.readyState === WebSocket.OPEN) socket.send(text);
    };
    return { send, close: () => socket.close() };
  }
}

/** Visitors to a real server. In each hall the first few play, one at each cabinet, and the rest walk. */
export class HallCrowd {
  readonly visitors: SocketVisitor[];
  /** Does a frame's playing for a visitor at a cabinet. */
  play: (visitor: SocketVisitor) => void = () => {};
  /** While false, nobody walks. */
  walking = true;
  readonly #timer: ReturnType<typeof setInterval>;

  /** A null code stands for the public halls. The visitors arrive one after another. */
  constructor(pageUrl: string, codes: readonly (string | null)[], size: number, players: number) {
    const random = new Random(1);
    const turnMs = HALL_LIMITS.frameMs / TURNS;
    let turn = 0;
    this.visitors = codes.flatMap((code) =>
      times(size, (at) => {
        const visitor = new SocketVisitor(pageUrl, code, () => turn * turnMs);
        visitor.look = { initials: "", colour: null, hat: random.pick(HATS).id };
        visitor.watches = at === size - 1;
        if (at < players) visitor.stand(CABINET_IDS[at]);
        return visitor;
      })
    );
    let dueMs = performance.now();
    const takeTurn = (): void => {
      for (let at = turn % TURNS; at < Math.min(this.visitors.length, 3 * turn); at += TURNS) {
        const visitor = this.visitors[at];
        if (visitor.cabinet) this.play(visitor);
        else if (this.walking) visitor.wander(random, HALL_LIMITS.frameMs / 1000);
        visitor.update();
      }
    };
    // A late timer makes up for one frame at most, so that a busy machine does not fall ever further behind.
    this.#timer = setInterval(() => {
      const nowMs = performance.now();
      for (dueMs = Math.max(dueMs, nowMs - HALL_LIMITS.frameMs); dueMs <= nowMs; dueMs += turnMs, turn++) {
        takeTurn();
      }
    }, turnMs / 2);
  }

  [Symbol.dispose](): void {
    this.leave();
  }

  /** Makes every visitor leave. */
  leave(): void {
    clearInterval(this.#timer);
    for (const visitor of this.visitors) visitor.session.update(null);
  }
}
