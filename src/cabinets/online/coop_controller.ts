import {
  buildLevel,
  clearTrophies,
  type Coop,
  isOpening,
  isOver,
  type Level,
  type NamedMaze,
} from "../../core/waka/mod.ts";
import type { SoundLoop } from "../../engine/audio/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import { type Button, CONFIRM, type Dataset, type Scene, type SceneStack } from "../../engine/scenes/mod.ts";
import type { ClientView, ConfirmedResult, PauseCause } from "../../net/mod.ts";
import { datasetOf, type Ranking, serverOf, type UnfinishedInitials } from "../maze/mod.ts";
import { type RoomActions, RoomLobbyScene } from "../lobby/mod.ts";
import type { RoomError, RoomSession } from "../lobby/mod.ts";
import { RoomPlayScene } from "./play_scene.ts";
import { ONLINE_CATEGORY, RoomResultScene } from "./result_scene.ts";
import { WAKA_LOBBY } from "./seats.ts";

/** What keeps the player from seeing the room's screen. */
export type Distraction = "hidden" | "maze" | "dialog" | null;

/** Picks a room's scene from the server's state, and asks the server to pause while the player is busy. */
export class RoomController {
  readonly #lobby: RoomLobbyScene<Coop>;
  #play: RoomPlayScene | null = null;
  #result: RoomResultScene | null = null;
  #distraction: Distraction = null;
  #hadCompany = false;
  #level: Level | null = null;
  #lastPlayed: ConfirmedResult<Coop> | null = null;
  /** Whom the server records this seat's games for, as it was last told. */
  #publishedAs = "null";
  #shownResultId: string | null = null;
  /** What the server was last asked to hold the game for. Undefined until it has been asked anything. */
  #askedPause: PauseCause | "steppedBack" | null | undefined;

  constructor(
    private readonly host: CabinetHost,
    private readonly stack: SceneStack,
    readonly session: RoomSession<Coop>,
    private readonly actions: RoomActions,
  ) {
    this.#lobby = new RoomLobbyScene(host, session, WAKA_LOBBY, actions);
  }

  /** What the room shows now. */
  get scene(): Scene {
    return this.#result ?? this.#currentPlay ?? this.#lobby;
  }

  /** Whether the games have begun. */
  get playing(): boolean {
    return this.#currentPlay !== null;
  }

  /** Whether there is something to come back to: a game, a result, or someone who waits. */
  get active(): boolean {
    return Boolean(this.#result?.pauseCause) ||
      (!this.session.error && (this.playing || this.session.hasCompany));
  }

  /** What has gone wrong with the connection. It is not reported until the player is done with a result. */
  get error(): RoomError | null {
    return this.#result?.pauseCause ? null : this.session.error;
  }

  /** Tells the server that the player has stepped up or back. Stepping back pauses a game, or takes back a start. */
  followPlayer(): void {
    if (this.playing) this.#askForPause();
    else if (!this.stack.attended) this.session.pause();
  }

  /** Asks for another maze in this room. */
  changeMaze(maze: NamedMaze): void {
    this.#result = null;
    this.session.changeMaze(maze);
  }

  /** Runs one tick, and says whether a game or a result has just come on the screen. */
  tick(distraction: Distraction): boolean {
    const before = this.scene;
    this.#distraction = distraction;
    const play = this.#play = this.#currentPlay;
    if (play) play.advance(distraction !== "hidden");
    else this.session.tick(null);
    const { view } = this.session;
    if (!view) return false;
    if (!play && view.started) {
      this.#play = new RoomPlayScene(this.host, this.session, view.level, () => this.#buttons());
      this.#askedPause = undefined;
    }
    this.#announceChanges(view);
    this.#followResults(view);
    this.#followConsent();
    if (this.playing) this.#askForPause();
    return this.scene !== before && this.scene !== this.#lobby;
  }

  /** The room's `data-` attributes, once it has been entered. */
  dataset(): Dataset | null {
    const { code, view, status, error } = this.session;
    if (!view) return null;
    const present = view.seats.filter(({ presence }) => presence === "here" || presence === "away");
    const held = this.playing && !error ? this.#play?.banner?.held : "title";
    const players = error || status.kind === "connecting" ? 0 : present.length;
    return { ...datasetOf(view.game), players, room: code, ...held && { held } };
  }

  /** The sound that the game is holding. */
  soundLoop(): SoundLoop | null {
    return this.#result ? null : this.#currentPlay?.soundLoop() ?? null;
  }

  /** Null in the lobby, to which a change of maze may lead between two ticks. */
  get #currentPlay(): RoomPlayScene | null {
    return this.#play?.level === this.session.view?.level ? this.#play : null;
  }

  /** The buttons that go with both a game and a result. */
  #buttons(): Button[] {
    const { view } = this.session;
    const sit = { ...CONFIRM, label: "Take the seat", press: () => this.session.start() };
    const label = this.#result && view?.seat !== null ? WAKA_LOBBY.menuLabel : "Leave…";
    const canSit = view?.canSit && !this.#result?.pauseCause;
    return [...canSit ? [sit] : [], { keys: ["n"], pad: "B", label, press: this.actions.openMenu }];
  }

  #announceChanges({ level, maze }: ClientView<Coop>): void {
    const { hasCompany, code } = this.session;
    if (hasCompany && !this.#hadCompany && !this.playing) {
      this.host.sound("bank");
      if (!this.stack.attended) this.host.notify(`Someone has joined room ${code} at the online cabinet.`);
    }
    if (hasCompany && this.#level && level !== this.#level) {
      this.host.notify(`The maze of room ${code} is now ${maze.name}.`);
    }
    const refusal = this.session.takeMazeRefusal();
    if (refusal) this.host.notify(refusal);
    this.#hadCompany = hasCompany;
    this.#level = level;
  }

  #followResults(view: ClientView<Coop>): void {
    const { lastPlayed, result, seat } = view;
    const earlier = this.#result;
    const fresh = lastPlayed === this.#lastPlayed ? null : lastPlayed;
    const entry = fresh ? this.session.unfinishedInitials(fresh.id) : undefined;
    if (fresh && (this.session.claimResult(fresh.id) || entry)) {
      this.#showResult(fresh, { category: ONLINE_CATEGORY }, entry);
      const seats = view.seats.map((_, at) => at === seat ? "player" : "other");
      this.host.award(clearTrophies(buildLevel(fresh.maze.source), fresh.game, seats));
    } else if (result && !earlier?.pauseCause && result.id !== this.#shownResultId) {
      const reason = seat === null ? "WATCHED: NO HIGH SCORE" : "NOT PLAYED: NO HIGH SCORE";
      this.#showResult(result, { unranked: result.id === lastPlayed?.id ? "" : reason, watched: true });
    }
    this.#lastPlayed = lastPlayed;
    this.#result?.follow(view, this.#result !== earlier);
    if (this.#result) this.session.saveInitials(this.#result.result.id, this.#result.entry);
    if (this.#result?.done) this.#result = null;
  }

  #showResult(result: ConfirmedResult<Coop>, ranking: Ranking, entry?: UnfinishedInitials): void {
    this.#shownResultId = result.id;
    this.#result = new RoomResultScene(this.host, result, ranking, () => this.#buttons(), entry);
    const { host, stack } = this;
    if ("category" in ranking) {
      this.#result.followServer(() => serverOf(host)?.finishOnline({ host, stack }, result.maze));
    }
  }

  #followConsent(): void {
    const identity = serverOf(this.host)?.identity ?? null;
    if (JSON.stringify(identity) !== this.#publishedAs) this.session.publishAs(identity);
    this.#publishedAs = JSON.stringify(identity);
  }

  #askForPause(): void {
    const { view } = this.session;
    if (!view || view.seat === null) return;
    const wanted = this.stack.attended ? this.#pauseCause(view) : "steppedBack";
    // A result's ten seconds run on, and the game after it waits.
    if (wanted === this.#askedPause || (wanted && isOver(view.game))) return;
    this.#askedPause = wanted;
    if (wanted) this.session.pause(wanted === "steppedBack" ? undefined : wanted);
    else this.session.resume();
  }

  #pauseCause({ level, game }: ClientView<Coop>): PauseCause | null {
    const distraction = this.#distraction;
    // Nobody types initials in a hidden tab, and the partner would wait for them.
    if (distraction === "hidden") return null;
    if (distraction === "maze") return distraction;
    // A game under way goes on behind a dialog, but none begins there.
    return this.#result?.pauseCause ?? (isOpening(level, game) ? distraction : null);
  }
}
