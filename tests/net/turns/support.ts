import { ONLINE_PIG, type OnlinePig, type PigSetup } from "../../../src/core/pig/mod.ts";
import { type ClientHost, type JoinRequest, TurnClient, type TurnView } from "../../../src/net/mod.ts";
import { type Link, SimulatedNetwork, type World } from "../world.ts";

const POLL_MS = 250;

/** A table with no bots and no coach. */
export const PLAIN: PigSetup = { bots: [], coach: false };

/** A browser tab with a client of Pig in it. */
export class PigPlayer extends SimulatedNetwork {
  client: TurnClient<OnlinePig>;
  /** Is called four times a second, while the client is in its room. */
  think: () => void = () => {};

  constructor(world: World, entry: JoinRequest<PigSetup>, link: Partial<Link> = {}) {
    super(world, { roundTripMs: 40, jitterMs: 0, drift: 0, ...link });
    this.client = new TurnClient(ONLINE_PIG, this.#host(), entry);
    world.every(POLL_MS, () => {
      this.client.poll();
      if (this.client.view) this.think();
    });
  }

  get view(): TurnView<OnlinePig> {
    return this.client.view!;
  }

  /** The moves of the game that this client has. */
  get moves(): readonly number[] {
    return this.view.game?.moves ?? [];
  }

  /** Makes the next move, if it is this player's, holding at a total. */
  move(holdAt: number): boolean {
    return this.client.act((this.view.game?.state.view.turnTotal ?? 0) < holdAt ? "roll" : "hold");
  }

  /** Starts a new page that has kept only the token. */
  reload(): void {
    this.cut();
    this.client = new TurnClient(ONLINE_PIG, this.#host(), { mode: "join" }, this.client.token);
  }

  #host(): ClientHost {
    const { world } = this;
    return {
      dial: (events) => this.dial("ROOM", events),
      now: () => world.nowMs,
      fraction: () => world.random.fraction(),
    };
  }
}

/** Someone who has had a second to get into the room, which they make if there is none. */
export function arrive(world: World, setup = PLAIN, link: Partial<Link> = {}): PigPlayer {
  const player = new PigPlayer(world, { mode: "open", maze: setup }, link);
  world.run(1000);
  return player;
}

/** So many people, whose game has begun. */
export function startTable(world: World, people: number, setup = PLAIN): PigPlayer[] {
  const players = Array.from({ length: people }, () => arrive(world, setup));
  for (const { client } of players) client.start();
  world.until(() => players.every(({ view }) => view.game && view.started));
  return players;
}

/** Has each player hold at 20, until the game is over for all of them. */
export function playOut(world: World, players: readonly PigPlayer[]): void {
  for (const player of players) player.think = () => player.move(20);
  world.until(() => players.every(({ client }) => client.view?.game?.mover === null));
  for (const player of players) player.think = () => {};
  world.run(1000);
}
