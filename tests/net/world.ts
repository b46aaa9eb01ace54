import type { GameConfig, GameTypes } from "../../src/core/shared/online_rules.ts";
import { ONLINE_PIG } from "../../src/core/pig/online.ts";
import { hashText } from "../../src/core/shared/mod.ts";
import { Random } from "../../src/core/shared/random.ts";
import type { NamedMaze } from "../../src/core/waka/files/link.ts";
import { COOP, type Coop } from "../../src/core/waka/online/coop.ts";
import type { Settings } from "../../src/core/waka/settings.ts";
import { hallRooms } from "../../src/net/hall/hall_game.ts";
import type { Transport, TransportEvents } from "../../src/net/protocol/connection.ts";
import { LIMITS, type Limits } from "../../src/net/protocol/limits.ts";
import type { ServerMessage } from "../../src/net/protocol/messages.ts";
import { TICK_MS } from "../../src/net/protocol/timing.ts";
import { RollbackClient } from "../../src/net/rooms/rollback_client.ts";
import type { JoinRequest } from "../../src/net/rooms/room_client.ts";
import { rollbackRooms } from "../../src/net/rooms/rollback_game.ts";
import type { PublishedResult } from "../../src/net/rooms/room.ts";
import { RoomManager } from "../../src/net/rooms/room_manager.ts";
import type { ClientView } from "../../src/net/rooms/client_view.ts";
import type { RoomType } from "../../src/net/rooms/room_game.ts";
import { turnRooms } from "../../src/net/turns/turn_game.ts";
import { levelOf } from "../support/waka.ts";
import { TURNS } from "./turn_game.ts";

const HALLS = hallRooms((initials) => initials !== "BAD");

/** Pig's rooms, with a seeded die. */
function pigRooms(seed: number): RoomType {
  const random = new Random(seed);
  const draw = (limit: number): number => Math.floor(random.fraction() * limit);
  return turnRooms(ONLINE_PIG, { draw, acceptsInitials: (initials) => initials !== "BAD" });
}

/** A named maze from a picture, as `levelOf` reads it. */
export function mazeOf(picture: string, settings: Partial<Settings> = {}): NamedMaze {
  const { rows, settings: filled } = levelOf(picture, settings);
  return { name: "Test", source: { rows, settings: filled } };
}

/** A maze whose game never ends: it has no ghost, and its fruit is walled in. */
export const ENDLESS = mazeOf(`
  #########
  #p_____m#
  #_#_#_#_#
  #_______#
  #########
  #.#######`);

/** How one client's computer and network behave. */
export interface Link {
  roundTripMs: number;
  /** Each message takes up to half of this more, or less, each way. */
  jitterMs: number;
  /** How much too fast the client's clock runs, and its ticks with it: 0.001 is a thousandth. */
  drift: number;
}

/** A room manager for any game, and its clients, on a seeded clock. Time passes only in `run`. */
export class Simulation<T extends GameTypes> {
  nowMs = 0;
  readonly random: Random;
  manager: RoomManager;
  /** What the server was given for its boards. */
  readonly published: PublishedResult[] = [];
  readonly faults: unknown[] = [];
  /** While true, the server does not tick. */
  asleep = false;
  /** Latest first. */
  readonly #schedule: { atMs: number; act: () => void }[] = [];

  #startedAtMs = 0;

  constructor(
    readonly game: GameConfig<T>,
    private readonly seed = 1,
    private readonly limits: Partial<Limits> = {},
    private readonly pig = pigRooms(seed),
  ) {
    this.random = new Random(seed);
    this.manager = this.#newManager();
    this.every(TICK_MS, () => this.asleep || this.manager.tick());
  }

  /** Replaces the server with a new process, whose clock starts from 0, and which has this saved room. */
  restart(saved = this.manager.save("ROOM")!, code = "ROOM"): void {
    this.manager.stop(true);
    this.#startedAtMs = this.nowMs;
    this.manager = this.#newManager();
    this.manager.restore(code, saved);
  }

  #newManager(): RoomManager {
    return new RoomManager([rollbackRooms(this.game), HALLS, TURNS, this.pig], {
      now: () => this.nowMs - this.#startedAtMs,
      seed: () => this.seed,
      hash: (token) => `${hashText(token)}`,
      report: (error) => this.faults.push(error),
      publish: (_game, result) => this.published.push(result),
    }, { ...LIMITS, ...this.limits });
  }

  at(atMs: number, act: () => void): void {
    this.#schedule.splice(this.#schedule.findLastIndex((later) => later.atMs > atMs) + 1, 0, { atMs, act });
  }

  every(periodMs: number, act: () => void): void {
    const again = (): void => {
      this.at(this.nowMs + periodMs, again);
      act();
    };
    this.at(this.nowMs + this.random.fraction() * periodMs, again);
  }

  run(ms: number): void {
    const endMs = this.nowMs + ms;
    while (this.#schedule.at(-1)!.atMs <= endMs) {
      const { atMs, act } = this.#schedule.pop()!;
      this.nowMs = atMs;
      act();
    }
    this.nowMs = endMs;
  }

  /** Runs until `reached` holds, and fails if that takes ten minutes. */
  until(reached: () => unknown): void {
    for (let ticks = 0; !reached(); ticks++) {
      if (ticks > 36_000) throw new Error(`Never reached: ${reached}`);
      this.run(TICK_MS);
    }
  }

  /** A client that has had a second to get in. */
  enter(entry: JoinRequest<T["setup"]>, link: Partial<Link> = {}, code = "ROOM"): SimulatedClient<T> {
    const player = new SimulatedClient(this, code, entry, {
      roundTripMs: 40,
      jitterMs: 0,
      drift: 0,
      ...link,
    });
    this.run(1000);
    return player;
  }
}

/** A simulation of Waka and Ms. Waka. */
export class World extends Simulation<Coop> {
  constructor(seed = 1, limits: Partial<Limits> = {}, pig?: RoomType) {
    super(COOP, seed, limits, pig);
  }

  /** Two players who have both pressed start. */
  startPair(maze = ENDLESS, links: Partial<Link>[] = [], code = "ROOM"): [SimulatedClient, SimulatedClient] {
    const host = this.enter({ mode: "create", maze }, links[0], code);
    const partner = this.enter({ mode: "join" }, links[1], code);
    for (const player of [host, partner]) player.client.start();
    this.until(() => host.status === "playing" && partner.status === "playing");
    return [host, partner];
  }
}

/** A browser tab's network: an ordered, delaying link to the server. */
export class SimulatedNetwork<T extends GameTypes = Coop> {
  /** May change or swallow what the client is told, to stand for a bug in it. */
  tamper: (text: string) => string | null = (text) => text;
  /** While true, no new connection gets through. */
  offline = false;
  readonly heard: ServerMessage[] = [];
  readonly said: string[] = [];
  readonly dialledAtMs: number[] = [];
  /** Ends the current connection at both ends, losing what was on its way. */
  cut: () => void = () => {};
  #stalledUntilMs = 0;

  constructor(readonly world: Simulation<T>, readonly link: Link) {}

  /** Holds up everything that is sent, both ways, for a while. */
  stall(ms: number): void {
    this.#stalledUntilMs = this.world.nowMs + ms;
  }

  /** One direction of a connection: like TCP, it never reorders. */
  #pipe(isLive: () => boolean): (act: () => void) => void {
    const { world, link } = this;
    let lastMs = 0;
    return (act) => {
      const delayMs = Math.max(0, link.roundTripMs / 2 + (world.random.fraction() - 0.5) * link.jitterMs);
      lastMs = Math.max(lastMs, Math.max(world.nowMs, this.#stalledUntilMs) + delayMs);
      world.at(lastMs, () => isLive() && act());
    };
  }

  /** Opens a connection to a room. */
  dial(code: string, events: TransportEvents): Transport {
    this.dialledAtMs.push(this.world.nowMs);
    let live = true;
    const up = this.#pipe(() => live);
    const down = this.#pipe(() => live);
    if (this.offline) {
      down(events.close);
      return { send: () => {}, close: () => {} };
    }
    const deliver = (text: string): void => {
      this.heard.push(JSON.parse(text));
      const told = this.tamper(text);
      if (told !== null) events.text(told);
    };
    const cut = this.cut = () => {
      live = false;
      connection.closed();
      events.close();
    };
    down(events.open);
    const connection = this.world.manager.connect(code, {
      bufferedAmount: 0,
      send: (text) => down(() => deliver(text)),
      close: () => down(cut),
    });
    const send = (text: string): void => {
      this.said.push(text);
      up(() => connection.receive(text));
    };
    return { send, close: () => up(cut) };
  }
}

/** A browser tab with a client in it. */
export class SimulatedClient<T extends GameTypes = Coop> extends SimulatedNetwork<T> {
  client: RollbackClient<T>;
  /** Chooses each tick's key. */
  steer: (view: ClientView<T>) => T["input"] | null = () => null;
  /** Sees each tick's outcome. */
  watch: (view: ClientView<T>, events: T["state"]["events"][number][]) => void = () => {};
  /** While true, the page does not tick. */
  frozen = false;

  constructor(
    world: Simulation<T>,
    readonly code: string,
    entry: JoinRequest<T["setup"]>,
    link: Link,
  ) {
    super(world, link);
    this.client = this.#load(entry, null);
    world.every(TICK_MS / (1 + link.drift), () => {
      if (this.frozen) return;
      const before = this.client.view;
      const events = this.client.tick(before && this.steer(before));
      if (before) this.watch(this.view, events);
    });
  }

  get view(): ClientView<T> {
    return this.client.view!;
  }

  /** The kind of the client's status, or the reason if it is a refusal. */
  get status(): string {
    const { status } = this.client;
    return status.kind === "refused" ? status.reason : status.kind;
  }

  count(type: ServerMessage["type"]): number {
    return this.heard.filter((message) => message.type === type).length;
  }

  /** Starts a new page that has kept only the token. */
  reload(token = this.client.token): void {
    this.cut();
    this.client = this.#load({ mode: "join" }, token);
  }

  #load(entry: JoinRequest<T["setup"]>, token: string | null): RollbackClient<T> {
    const { world } = this;
    const originMs = world.random.below(1e6);
    return new RollbackClient(
      world.game,
      {
        dial: (events) => this.dial(this.code, events),
        now: () => originMs + world.nowMs * (1 + this.link.drift),
        fraction: () => world.random.fraction(),
      },
      entry,
      token,
    );
  }
}
