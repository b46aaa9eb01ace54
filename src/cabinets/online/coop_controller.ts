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
import type { Button, Dataset, Scene } from "../../engine/scenes/mod.ts";
import type { ClientView, ConfirmedResult, PauseCause, RollbackClient } from "../../net/mod.ts";
import { datasetOf, MazeView, type Ranking, serverOf, type UnfinishedInitials } from "../maze/mod.ts";
import { type Distraction, RoomController, type RoomParts } from "../lobby/mod.ts";
import { RoomPlayScene } from "./play_scene.ts";
import { ONLINE_CATEGORY, RoomResultScene } from "./result_scene.ts";
import { WAKA_LOBBY } from "./seats.ts";

/** The games and results of a co-op room. It asks the server to pause while the player is busy. */
export class CoopController extends RoomController<RollbackClient<Coop>> {
  #play: RoomPlayScene | null = null;
  #result: RoomResultScene | null = null;
  #distraction: Distraction = null;
  #level: Level | null = null;
  #lastPlayed: ConfirmedResult<Coop> | null = null;
  /** Whom the server records this seat's games for, as it was last told. */
  #publishedAs = "null";
  #shownResultId: string | null = null;
  /** What the server was last asked to hold the game for. Undefined until it has been asked anything. */
  #askedPause: PauseCause | "steppedBack" | null | undefined;

  constructor(parts: RoomParts<RollbackClient<Coop>>) {
    super(parts, WAKA_LOBBY);
  }

  get playing(): boolean {
    return this.#currentPlay !== null;
  }

  /** Stepping back pauses a game, or takes back a start. */
  followPlayer(): void {
    if (this.playing) this.#askForPause();
    else if (!this.stack.attended) this.session.client.pause();
  }

  override changeSetup(maze: NamedMaze): void {
    this.#result = null;
    super.changeSetup(maze);
  }

  override soundLoop(): SoundLoop | null {
    return this.#result ? null : this.#currentPlay?.soundLoop() ?? null;
  }

  protected get gameScene(): Scene | null {
    return this.#result ?? this.#currentPlay;
  }

  protected override get holdsResult(): boolean {
    return Boolean(this.#result?.pauseCause);
  }

  protected advance(distraction: Distraction): void {
    this.#distraction = distraction;
    const play = this.#play = this.#currentPlay;
    if (play) play.advance(distraction !== "hidden");
    else this.session.client.tick(null);
    const { view } = this.session;
    if (!view) return;
    if (!play && view.started) {
      this.#play = new RoomPlayScene(
        this.host,
        this.session,
        new MazeView(view.level),
        () => this.#buttons(),
      );
      this.#askedPause = undefined;
    }
    this.#announceMaze(view);
    this.#followResults(view);
    this.#followConsent();
    if (this.playing) this.#askForPause();
  }

  protected gameDataset({ game }: ClientView<Coop>): Dataset {
    const held = this.playing && !this.session.error ? this.#play?.banner?.held : "title";
    return { ...datasetOf(game), ...held && { held } };
  }

  /** Null in the lobby, to which a change of maze may lead between two ticks. */
  get #currentPlay(): RoomPlayScene | null {
    return this.#play?.level === this.session.view?.level ? this.#play : null;
  }

  #buttons(): Button[] {
    return this.roomButtons(this.#result !== null);
  }

  #announceMaze({ level, maze }: ClientView<Coop>): void {
    const { hasCompany, code } = this.session;
    if (hasCompany && this.#level && level !== this.#level) {
      this.host.notify(`The maze of room ${code} is now ${maze.name}.`);
    }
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
    if (JSON.stringify(identity) !== this.#publishedAs) this.session.client.publishAs(identity);
    this.#publishedAs = JSON.stringify(identity);
  }

  #askForPause(): void {
    const { view } = this.session;
    if (!view || view.seat === null) return;
    const wanted = this.stack.attended ? this.#pauseCause(view) : "steppedBack";
    // A result's ten seconds run on, and the game after it waits.
    if (wanted === this.#askedPause || (wanted && isOver(view.game))) return;
    this.#askedPause = wanted;
    if (wanted) this.session.client.pause(wanted === "steppedBack" ? undefined : wanted);
    else this.session.client.resume();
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
