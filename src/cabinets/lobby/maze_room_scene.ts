import type { GameTypes } from "../../core/shared/mod.ts";
import type { Game, GameEvent, Level, MazeFrame, Offsets, Position } from "../../core/waka/mod.ts";
import type { SoundLoop } from "../../engine/audio/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import { paintBanner, type Painter } from "../../engine/draw/mod.ts";
import {
  type Button,
  CONFIRM,
  type PointerInput,
  type Scene,
  type StickInput,
} from "../../engine/scenes/mod.ts";
import type { ClientView, RollbackClient } from "../../net/mod.ts";
import { KeyQueue, type MazeView, soundLoopOf, steersGame } from "../maze/mod.ts";
import { canCarryOn, type PauseBanner, pauseBannerOf, type SeatNames } from "./pause_banner.ts";
import type { RoomSession } from "./room_session.ts";

/** The types of an online game that is played in a maze. Its inputs include the four directions. */
export interface MazeGameTypes extends GameTypes {
  readonly state: Game;
  readonly frame: MazeFrame;
}

/** A state for drawing only, with its actors part of the way to their corrected places. */
export function withOffsets<State extends Game>(game: State, { players, ghosts }: Offsets): State {
  const move = <T extends Position>(actor: T, by: Position): T => ({
    ...actor,
    x: actor.x + by.x,
    y: actor.y + by.y,
  });
  return {
    ...game,
    players: game.players.map((player, at) => move(player, players[at])),
    ghosts: game.ghosts.map((ghost, at) => move(ghost, ghosts[at])),
  };
}

/** A maze game in a room, for one of its players or watchers: their keys, the client's ticks, and why it stands still. */
export abstract class MazeRoomScene<T extends MazeGameTypes> implements Scene {
  readonly #keys = new KeyQueue();
  /** The first tick of the last game whose opening was noticed. */
  #openedAt = -1;
  /** Whether the last tick moved the game on. It does not while the server is awaited. */
  #running = false;

  /** The session must have entered its room. */
  constructor(
    protected readonly host: CabinetHost,
    protected readonly session: RoomSession<RollbackClient<T>>,
    protected readonly mazeView: MazeView,
    private readonly roomButtons: () => Button[],
  ) {}

  /** The level that it shows. The room has another after a change of setup. */
  get level(): Level {
    return this.mazeView.level;
  }

  get stickLabel(): string | undefined {
    return this.view.seat === null ? undefined : "Steer";
  }

  /** Why the game stands still, if it does. */
  get banner(): PauseBanner | null {
    return pauseBannerOf(this.session.status, this.view, this.seatNames, this.host.prompt(CONFIRM));
  }

  /** Runs one tick. */
  advance(audible: boolean): void {
    const before = this.view.game.tick;
    const events = this.session.client.tick(this.#keys.press());
    const { game } = this.view;
    this.#running = game.tick > before;
    this.mazeView.notice(game, events);
    const beganAt = game.tick - game.phaseAge;
    const opens = this.isOpening && beganAt > this.#openedAt;
    if (opens) this.#openedAt = beganAt;
    // The opening tune goes with tick 1, which a client may skip or show twice.
    if (audible) this.playSounds({ ...game, tick: opens ? 1 : 0 }, events);
  }

  steer(push: StickInput): void {
    if (steersGame(push, this.view.game)) this.#keys.push(push.dir);
  }

  point({ phase }: PointerInput): void {
    if (phase === "down") this.buttons().find(({ keys }) => keys === CONFIRM.keys)?.press();
  }

  buttons(): readonly Button[] {
    const { session } = this;
    const carryOn = { ...CONFIRM, label: "Carry on with the bot", press: () => session.client.carryOn() };
    return [
      ...canCarryOn(session.status, this.view) ? [carryOn] : [],
      ...this.ownButtons(),
      ...this.roomButtons(),
    ];
  }

  soundLoop(): SoundLoop | null {
    return this.banner ? null : soundLoopOf(this.level, this.view.game);
  }

  paint(painter: Painter): void {
    const { banner, view: { game, offsets } } = this;
    const drawn = this.#running && !banner ? this.mazeView.ahead(game, painter.sinceTick()) : game;
    this.paintGame(painter, withOffsets(drawn, offsets));
    if (banner) {
      paintBanner(
        painter,
        banner.title.toUpperCase(),
        banner.lines.map((line) => line.toUpperCase()),
      );
    }
  }

  abstract speech(): string;

  protected get view(): ClientView<T> {
    return this.session.client.view!;
  }

  protected abstract get seatNames(): SeatNames;

  /** Whether the game is in its first READY. */
  protected abstract get isOpening(): boolean;

  protected abstract ownButtons(): Button[];

  /** Sounds a tick's events. The state's tick is 1 once for each game, and otherwise 0. */
  protected abstract playSounds(game: T["frame"]["game"], events: readonly GameEvent[]): void;

  /** Paints a state whose actors are where this frame shows them. */
  protected abstract paintGame(painter: Painter, drawn: T["frame"]["game"]): void;
}
