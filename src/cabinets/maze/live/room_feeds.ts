// A feed of an online maze game starts with its setup and a confirmed state, and goes on with confirmed keys.
// It holds neither the room's code nor the maze's name.
import * as v from "valibot";
import {
  type Direction,
  DIRECTIONS,
  type GameConfig,
  type GameTypes,
  inputsAt,
  type Press,
  times,
} from "../../../core/shared/mod.ts";
import {
  CELL_PX,
  type Game,
  isOver,
  type Level,
  type NamedMaze,
  type Position,
  type Simulation,
} from "../../../core/waka/mod.ts";
import type { CabinetHost } from "../../../engine/cabinet/mod.ts";
import type { Broadcast, LiveFeeds } from "../../../engine/scenes/mod.ts";
import { CONFIRMED_KEY_TICKS, type RollbackClient } from "../../../net/mod.ts";
import { feedMazeOf, namedFeedMaze } from "./feeds.ts";
import { KeyBroadcast, type KeySource } from "./key_feed.ts";
import { LiveMatch, type LivePresenter } from "./live_match.ts";

/** The types of a maze game online. */
interface OnlineMaze extends GameTypes {
  readonly setup: NamedMaze;
  readonly state: Game;
}

/** What a cabinet tells of its online game. */
export interface RoomFeedParts<T extends OnlineMaze> {
  readonly config: GameConfig<T>;
  /** The client of the room on the screen: null in a menu, and undefined while the local game shows. */
  client(): RollbackClient<T> | null | undefined;
  /** How a setup's games look. */
  present(setup: T["setup"]): { readonly level: Level; readonly presenter: LivePresenter<Game> };
}

function isSteering(press: Press): press is Press<Direction> {
  return DIRECTIONS.includes(press[2] as Direction);
}

/** The confirmed keys of a room, counted from the state at which its feed last started. */
class RoomKeys<T extends OnlineMaze> implements KeySource {
  readonly #keys: readonly Press[];
  #state: Game;
  #firstTick = 0;

  constructor(private readonly config: GameConfig<T>, private readonly client: RollbackClient<T>) {
    this.#keys = client.confirmedKeys;
    this.#state = client.view!.confirmed;
  }

  get ticks(): number {
    return this.#state.tick - this.#firstTick;
  }

  get paused(): boolean {
    return this.client.status.kind !== "playing";
  }

  get over(): boolean {
    return isOver(this.#state);
  }

  /** Moves on to a client's confirmed state. Gives false if steering alone does not lead there. */
  follow(client: RollbackClient<T>, state: Game): boolean {
    const from = this.#state.tick;
    this.#state = state;
    return client.confirmedKeys === this.#keys && state.tick - from <= CONFIRMED_KEY_TICKS / 4 &&
      this.#keys.every((press) => press[0] <= from || isSteering(press));
  }

  start(): unknown {
    const setup = this.config.trim(this.client.view!.maze);
    const { name: _name, source: _source, ...rest } = setup;
    this.#firstTick = this.#state.tick;
    return { maze: feedMazeOf(setup), setup: rest, state: this.#state };
  }

  inputsAt(tick: number): (Direction | null)[] {
    return inputsAt(this.config.seats, this.#firstTick + tick, this.#keys.filter(isSteering));
  }
}

/** A state, if its actors are those of a level and are inside it. Outside, a step's cost grows with the distance. */
function fitted({ ghosts, width, height }: Level, game: Game): Game {
  const isInside = ({ x, y }: Position): boolean =>
    x >= 0 && y >= 0 && x <= width * CELL_PX && y <= height * CELL_PX;
  const fits = game.ghosts.length === ghosts.length && game.eaten.length <= width * height;
  if (fits && game.players.every(isInside) && game.ghosts.every(isInside)) return game;
  throw new RangeError("The state is not one of this maze.");
}

const StartSchema = v.object({ maze: v.unknown(), setup: v.looseObject({}), state: v.looseObject({}) });

/** A cabinet's feeds: those of its `local` game, and those of its rooms. */
export function withRoomFeeds<T extends OnlineMaze>(
  host: CabinetHost,
  local: LiveFeeds,
  { config, client: shownClient, present }: RoomFeedParts<T>,
): LiveFeeds {
  let last: { keys: RoomKeys<T>; broadcast: Broadcast } | undefined;
  return {
    broadcast() {
      const client = shownClient();
      if (client === undefined) return local.broadcast();
      const view = client?.view;
      // Someone who only watches the room is not its player.
      if (!client || !view?.started || view.seat === null) return null;
      if (!last?.keys.follow(client, view.confirmed)) {
        const keys = new RoomKeys(config, client);
        last = { keys, broadcast: new KeyBroadcast(keys) };
      }
      return last.broadcast;
    },
    watch(start) {
      if (!v.is(StartSchema, start)) return local.watch(start);
      const setup = v.parse(config.schemas.setup, { ...start.setup, ...namedFeedMaze(start.maze) });
      const state = v.parse(config.schemas.state, start.state);
      const { level, presenter } = present(setup);
      const { step } = config.rules(setup);
      const simulation: Simulation = {
        start: fitted(level, { ...state, tick: 0 }),
        levelOf: () => level,
        step: (game, inputs) => fitted(level, step(game, inputs)),
      };
      const tracks = { ticks: 0, keys: times(config.seats, () => "") };
      return new LiveMatch(host, { simulation, tracks, presenter });
    },
  };
}
