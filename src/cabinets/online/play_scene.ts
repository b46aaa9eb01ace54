import { type GameEvent, isOpening, isOver, type Level } from "../../core/waka/mod.ts";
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
import type { RoomState } from "./room_types.ts";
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
import { type Banner, bannerOf, canCarryOn } from "./banner.ts";
import { glided } from "./draw/glide.ts";
import { paintPing } from "./lobby/invitation.ts";
import { paintSeatTags, SEAT_NAMES } from "./seats.ts";
import type { RoomSession } from "./lobby/room_session.ts";
import { audienceOf, roleOf } from "./words.ts";

/** The games in a room, as one of its players or watchers meets them. */
export class RoomPlayScene implements Scene {
  readonly #maze: MazeView;
  readonly #keys = new KeyQueue();
  /** The first tick of the last game whose opening tune was played. */
  #openedAt = -1;

  /** The stay must have entered its room. `others` gives the room's own buttons. */
  constructor(
    private readonly host: CabinetHost,
    private readonly session: RoomSession,
    readonly level: Level,
    private readonly others: () => Button[],
  ) {
    this.#maze = new MazeView(level);
  }

  get stickLabel(): string | undefined {
    return this.#view.seat === null ? undefined : "Steer";
  }

  /** Why the game stands still, if it does. */
  get banner(): Banner | null {
    return bannerOf(this.session.client.status, this.#view, this.host.prompt(CONFIRM));
  }

  /** Runs one tick. */
  advance(audible: boolean): void {
    const events = this.session.tick(this.#keys.press());
    this.#maze.notice(this.#view.game, events);
    if (audible) this.#sound(events);
  }

  steer(push: StickInput): void {
    if (steersGame(push, this.#view.game)) this.#keys.push(push.dir);
  }

  point({ phase }: PointerInput): void {
    if (phase === "down") this.buttons().find(({ keys }) => keys === CONFIRM.keys)?.press();
  }

  buttons(): readonly Button[] {
    const { client } = this.session;
    const carryOn = { ...CONFIRM, label: "Carry on with the bot", press: () => client.carryOn() };
    return [
      ...canCarryOn(client.status, this.#view) ? [carryOn] : [],
      debugButton(this.#maze),
      ...this.others(),
    ];
  }

  speech(): string {
    const { banner } = this;
    const { game, seats } = this.#view;
    if (banner) return `${banner.speech} ${standingOf(game)}`;
    const bots = SEAT_NAMES.filter((_, at) => seats[at].bot).map((name) => `The bot plays ${name}.`);
    return [speechOf(game), ...game.phase === "ready" ? [roleOf(this.#view)] : [], ...bots].join(" ");
  }

  /** The sound that the game is holding. */
  soundLoop(): SoundLoop | null {
    return this.banner ? null : soundLoopOf(this.#maze.level, this.#view.game);
  }

  paint(painter: Painter): void {
    const view = this.#view;
    const { banner } = this;
    const { game } = view;
    if (isOver(game)) paintResult(painter, game);
    else {
      this.#maze.marked = game.phase === "ready" || banner ? view.seat : null;
      this.#maze.paint(painter, glided(game, view.offsets));
      paintHud(painter, game, `${audienceOf(view)}  room ${this.session.code}`.toUpperCase());
      paintSeatTags(painter, view);
    }
    paintPing(painter, view.pingMs, "centre");
    if (banner) {
      paintBanner(
        painter,
        banner.title.toUpperCase(),
        banner.lines.map((line) => line.toUpperCase()),
      );
    }
  }

  get #view(): RoomState {
    return this.session.client.view!;
  }

  #sound(events: readonly GameEvent[]): void {
    const { game, level } = this.#view;
    const beganAt = game.tick - game.phaseAge;
    const opens = isOpening(level, game) && beganAt > this.#openedAt;
    if (opens) this.#openedAt = beganAt;
    // The opening tune goes with tick 1, which a client may skip or show twice.
    soundEvents(this.host, { ...game, tick: opens ? 1 : 0 }, events);
  }
}
