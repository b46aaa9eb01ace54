import { isOpening, isOver, type Level, type NamedMaze } from "../../core/waka/mod.ts";
import type { SoundLoop } from "../../engine/audio/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import { type Button, CONFIRM, type Dataset, type Scene } from "../../engine/scenes/mod.ts";
import type { PauseCause } from "../../net/mod.ts";
import type { RoomResult as Outcome, RoomState } from "./room_types.ts";
import { datasetOf, type Ranking, type UnfinishedInitials } from "../maze/mod.ts";
import { type RoomActions, RoomLobbyScene } from "./lobby/lobby_scene.ts";
import { RoomPlayScene } from "./play_scene.ts";
import { ONLINE_CATEGORY, RoomResultScene } from "./result_scene.ts";
import type { RoomSession } from "./lobby/room_session.ts";

/** What keeps the player from seeing the room's screen. */
export type Distraction = "hidden" | "maze" | "dialog" | null;

/** A stay as the cabinet shows it: the foyer, the games and their results. */
export class RoomController {
  /** The result on the screen. */
  ending: RoomResultScene | null = null;
  readonly #lobby: RoomLobbyScene;
  #play: RoomPlayScene | null = null;
  #attended = true;
  #distraction: Distraction = null;
  #hadCompany = false;
  #level: Level | null = null;
  #lastPlayed: Outcome | null = null;
  #shownId: string | null = null;
  /** What the server was last asked to hold the game for. Undefined until it has been asked anything. */
  #askedPause: PauseCause | "break" | null | undefined;

  constructor(
    private readonly host: CabinetHost,
    readonly session: RoomSession,
    private readonly actions: RoomActions,
  ) {
    this.#lobby = new RoomLobbyScene(host, session, actions);
  }

  get page(): Scene {
    return this.ending ?? this.#currentPlay ?? this.#lobby;
  }

  /** Whether the games have begun. */
  get playing(): boolean {
    return this.#currentPlay !== null;
  }

  /** Whether there is something to come back to: a game, a result, or someone who waits. */
  get held(): boolean {
    return Boolean(this.ending?.cause) ||
      (!this.session.trouble && (this.playing || this.session.hasCompany));
  }

  /** Says whether the player is at the cabinet. Stepping back pauses a game, or takes back a start. */
  attend(attended: boolean): void {
    this.#attended = attended;
    if (this.playing) this.#askForPause();
    else if (!attended) this.session.client.pause();
  }

  /** Asks for another maze in this room. */
  changeMaze(maze: NamedMaze): void {
    this.ending = null;
    this.session.client.changeMaze(maze);
  }

  /** Runs one tick. */
  tick(distraction: Distraction): void {
    this.#distraction = distraction;
    const play = this.#play = this.#currentPlay;
    if (play) play.advance(distraction !== "hidden");
    else this.session.tick(null);
    const { view } = this.session.client;
    if (!view) return;
    if (!play && view.started) {
      this.#play = new RoomPlayScene(this.host, this.session, view.level, () => this.#buttons());
      this.#askedPause = undefined;
    }
    this.#tellNews(view);
    this.#followResults(view);
    if (this.playing) this.#askForPause();
  }

  /** The room's `data-` attributes. */
  dataset(view: RoomState): Dataset {
    const { code, client: { status }, trouble } = this.session;
    const connected = !trouble && status.kind !== "connecting";
    const present = view.seats.filter(({ presence }) => presence === "here" || presence === "away");
    const held = this.playing && !trouble ? this.#play?.banner?.held : "title";
    return {
      ...datasetOf(view.game),
      players: connected ? present.length : 0,
      room: code,
      ...held && { held },
    };
  }

  /** The sound that the game is holding. */
  soundLoop(): SoundLoop | null {
    return this.ending ? null : this.#currentPlay?.soundLoop() ?? null;
  }

  /** Null in the lobby, to which a change of maze may lead between two ticks. */
  get #currentPlay(): RoomPlayScene | null {
    return this.#play?.level === this.session.client.view?.level ? this.#play : null;
  }

  /** The buttons that go with both a game and a result. */
  #buttons(): Button[] {
    const { client } = this.session;
    const sit = { ...CONFIRM, label: "Take the seat", press: () => client.start() };
    const label = this.ending && client.view?.seat !== null ? "Maze & more" : "Leave…";
    const canSit = client.view?.canSit && !this.ending?.cause;
    return [...canSit ? [sit] : [], { keys: ["n"], pad: "B", label, press: this.actions.more }];
  }

  #tellNews({ level, maze }: RoomState): void {
    const { hasCompany, code, client } = this.session;
    if (hasCompany && !this.#hadCompany && !this.playing) {
      this.host.sound("bank");
      if (!this.#attended) this.host.notify(`Someone has joined room ${code} at the online cabinet.`);
    }
    if (hasCompany && this.#level && level !== this.#level) {
      this.host.notify(`The maze of room ${code} is now ${maze.name}.`);
    }
    const refusal = client.takeMazeRefusal();
    if (refusal) this.host.notify(refusal);
    this.#hadCompany = hasCompany;
    this.#level = level;
  }

  #followResults(view: RoomState): void {
    const { lastPlayed, result, seat } = view;
    const earlier = this.ending;
    const fresh = lastPlayed === this.#lastPlayed ? null : lastPlayed;
    const entry = fresh ? this.session.unfinishedInitials(fresh) : undefined;
    if (fresh && (this.session.claimResult(fresh) || entry)) {
      this.#show(fresh, { category: ONLINE_CATEGORY }, entry);
    } else if (result && !earlier?.cause && result.id !== this.#shownId) {
      const reason = seat === null ? "WATCHED: NO HIGH SCORE" : "NOT PLAYED: NO HIGH SCORE";
      this.#show(result, { unranked: result.id === lastPlayed?.id ? "" : reason });
    }
    this.#lastPlayed = lastPlayed;
    this.ending?.follow(view, this.ending !== earlier);
    if (this.ending) this.session.keepInitials(this.ending.outcome, this.ending.entry);
    if (this.ending?.done) this.ending = null;
  }

  #show(outcome: Outcome, ranking: Ranking, entry?: UnfinishedInitials): void {
    this.#shownId = outcome.id;
    this.ending = new RoomResultScene(this.host, outcome, ranking, () => this.#buttons(), entry);
  }

  #askForPause(): void {
    const { client } = this.session;
    const view = client.view!;
    const wanted = this.#attended ? this.#pauseCause(view) : "break";
    // A result's ten seconds run on, and the game after it waits.
    if (view.seat === null || wanted === this.#askedPause || (wanted && isOver(view.game))) return;
    this.#askedPause = wanted;
    if (wanted) client.pause(wanted === "break" ? undefined : wanted);
    else client.resume();
  }

  #pauseCause({ level, game }: RoomState): PauseCause | null {
    const distraction = this.#distraction;
    // Nobody types initials in a hidden tab, and the partner would wait for them.
    if (distraction === "hidden") return null;
    if (distraction === "maze") return distraction;
    // A game under way goes on behind a dialog, but none begins there.
    return this.ending?.cause ?? (isOpening(level, game) ? distraction : null);
  }
}
