import {
  type Coop,
  type Game,
  type GameEvent,
  isOpening,
  isOver,
  type Level,
  type Offsets,
  type Position,
} from "../../core/waka/mod.ts";
import type { SoundLoop } from "../../engine/audio/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import { MIDDLE, paintBanner, type Painter } from "../../engine/draw/mod.ts";
import {
  type Button,
  CONFIRM,
  type PointerInput,
  type Scene,
  type StickInput,
} from "../../engine/scenes/mod.ts";
import type { ClientView, RollbackClient } from "../../net/mod.ts";
import {
  debugButton,
  KeyQueue,
  MazeView,
  paintHud,
  paintResult,
  soundEvents,
  soundLoopOf,
  speechOf,
  standingOf,
  steersGame,
} from "../maze/mod.ts";
import { describeWatchers, paintPing } from "../lobby/mod.ts";
import type { RoomSession } from "../lobby/mod.ts";
import { canCarryOn, type PauseBanner, pauseBannerOf } from "./pause_banner.ts";
import { describeRole, paintSeatTags, SEAT_NAMES } from "./seats.ts";

/** A state for drawing only, with its actors part of the way to their corrected places. */
export function withOffsets(game: Game, { players, ghosts }: Offsets): Game {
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

/** The games in a room, for one of its players or watchers. */
export class RoomPlayScene implements Scene {
  readonly #mazeView: MazeView;
  readonly #keys = new KeyQueue();
  /** The first tick of the last game whose opening tune was played. */
  #openedAt = -1;
  /** Whether the last tick moved the game on. It does not while the server is awaited. */
  #running = false;

  /** The session must have entered its room. */
  constructor(
    private readonly host: CabinetHost,
    private readonly session: RoomSession<RollbackClient<Coop>>,
    readonly level: Level,
    private readonly roomButtons: () => Button[],
  ) {
    this.#mazeView = new MazeView(level);
  }

  get stickLabel(): string | undefined {
    return this.#view.seat === null ? undefined : "Steer";
  }

  /** Why the game stands still, if it does. */
  get banner(): PauseBanner | null {
    return pauseBannerOf(this.session.status, this.#view, this.host.prompt(CONFIRM));
  }

  /** Runs one tick. */
  advance(audible: boolean): void {
    const before = this.#view.game.tick;
    const events = this.session.client.tick(this.#keys.press());
    this.#running = this.#view.game.tick > before;
    this.#mazeView.notice(this.#view.game, events);
    if (audible) this.#playSounds(events);
  }

  steer(push: StickInput): void {
    if (steersGame(push, this.#view.game)) this.#keys.push(push.dir);
  }

  point({ phase }: PointerInput): void {
    if (phase === "down") this.buttons().find(({ keys }) => keys === CONFIRM.keys)?.press();
  }

  buttons(): readonly Button[] {
    const { session } = this;
    const carryOn = { ...CONFIRM, label: "Carry on with the bot", press: () => session.client.carryOn() };
    return [
      ...canCarryOn(session.status, this.#view) ? [carryOn] : [],
      debugButton(this.#mazeView),
      ...this.roomButtons(),
    ];
  }

  speech(): string {
    const { banner } = this;
    const { game, seats } = this.#view;
    if (banner) return `${banner.speech} ${standingOf(game)}`;
    const bots = SEAT_NAMES.filter((_, at) => seats[at].bot).map((name) => `The bot plays ${name}.`);
    return [speechOf(game), ...game.phase === "ready" ? [describeRole(this.#view)] : [], ...bots].join(" ");
  }

  soundLoop(): SoundLoop | null {
    return this.banner ? null : soundLoopOf(this.level, this.#view.game);
  }

  paint(painter: Painter): void {
    const view = this.#view;
    const { banner } = this;
    const { game } = view;
    if (isOver(game)) paintResult(painter, game);
    else {
      this.#mazeView.marked = game.phase === "ready" || banner ? view.seat : null;
      const drawn = this.#running && !banner ? this.#mazeView.ahead(game, painter.sinceTick()) : game;
      this.#mazeView.paint(painter, withOffsets(drawn, view.offsets));
      paintHud(painter, game, `${describeWatchers(view)}  room ${this.session.code}`.toUpperCase());
      paintSeatTags(painter, view);
    }
    paintPing(painter, view.pingMs, MIDDLE, 14);
    if (banner) {
      paintBanner(
        painter,
        banner.title.toUpperCase(),
        banner.lines.map((line) => line.toUpperCase()),
      );
    }
  }

  get #view(): ClientView<Coop> {
    return this.session.view!;
  }

  #playSounds(events: readonly GameEvent[]): void {
    const { game, level } = this.#view;
    const beganAt = game.tick - game.phaseAge;
    const opens = isOpening(level, game) && beganAt > this.#openedAt;
    if (opens) this.#openedAt = beganAt;
    // The opening tune goes with tick 1, which a client may skip or show twice.
    soundEvents(this.host, { ...game, tick: opens ? 1 : 0 }, events);
  }
}
