import type { PauseCause } from "../../net/messages.ts";
import { isOpening } from "../../net/timeline.ts";
import type { Result as Outcome, RoomView } from "../../net/view.ts";
import type { NamedMaze } from "../../waka/files/link.ts";
import { isOver } from "../../waka/game.ts";
import type { Level } from "../../waka/level.ts";
import { type Button, CONFIRM, type Drone, type Facts, type Page } from "../machine.ts";
import type { Entry } from "../maze/match.ts";
import { factsOf } from "../maze/reports.ts";
import type { Ranking } from "../maze/result.ts";
import type { Venue } from "../venue.ts";
import { Ending, ONLINE_WAY } from "./ending.ts";
import { Foyer, type FoyerDoors } from "./foyer.ts";
import { RoomPlay } from "./room_play.ts";
import type { Stay } from "./stay.ts";

/** What keeps the player from seeing the room's screen. */
export type Distraction = "hidden" | "maze" | "dialog" | null;

/** A stay as the cabinet shows it: the foyer, the games and their results. */
export class Lodging {
  /** The result on the screen. */
  ending: Ending | null = null;
  readonly #foyer: Foyer;
  #play: RoomPlay | null = null;
  #attended = true;
  #distraction: Distraction = null;
  #hadCompany = false;
  #level: Level | null = null;
  #lastPlayed: Outcome | null = null;
  #shownId: string | null = null;
  /** What the server was last asked to hold the game for. Undefined until it has been asked anything. */
  #askedPause: PauseCause | "break" | null | undefined;

  constructor(private readonly venue: Venue, readonly stay: Stay, private readonly doors: FoyerDoors) {
    this.#foyer = new Foyer(venue, stay, doors);
  }

  get page(): Page {
    return this.ending ?? this.#currentPlay ?? this.#foyer;
  }

  /** Whether the games have begun. */
  get playing(): boolean {
    return this.#currentPlay !== null;
  }

  /** Whether there is something to come back to: a game, a result, or someone who waits. */
  get held(): boolean {
    return Boolean(this.ending?.cause) || (!this.stay.trouble && (this.playing || this.stay.hasCompany));
  }

  /** Says whether the player is at the cabinet. Stepping back pauses a game, or takes back a start. */
  attend(attended: boolean): void {
    this.#attended = attended;
    if (this.playing) this.#askForPause();
    else if (!attended) this.stay.client.pause();
  }

  /** Asks for another maze in this room. */
  changeMaze(maze: NamedMaze): void {
    this.ending = null;
    this.stay.client.changeMaze(maze);
  }

  /** Runs one tick. */
  tick(distraction: Distraction): void {
    this.#distraction = distraction;
    const play = this.#play = this.#currentPlay;
    if (play) play.tick(distraction !== "hidden");
    else this.stay.tick(null);
    const { view } = this.stay.client;
    if (!view) return;
    if (!play && view.started) {
      this.#play = new RoomPlay(this.venue, this.stay, view.level, () => this.#buttons());
      this.#askedPause = undefined;
    }
    this.#tellNews(view);
    this.#followResults(view);
    if (this.playing) this.#askForPause();
  }

  /** The room's `data-` attributes. */
  facts(view: RoomView): Facts {
    const { code, client: { status }, trouble } = this.stay;
    const connected = !trouble && status.kind !== "connecting";
    const present = view.seats.filter(({ presence }) => presence === "here" || presence === "away");
    const held = this.playing && !trouble ? this.#play?.banner?.held : "title";
    return {
      ...factsOf(view.game),
      players: connected ? present.length : 0,
      room: code,
      ...held && { held },
    };
  }

  /** The sound that the game is holding. */
  drone(): Drone | null {
    return this.ending ? null : this.#currentPlay?.drone() ?? null;
  }

  /** Null in the lobby, to which a change of maze may lead between two ticks. */
  get #currentPlay(): RoomPlay | null {
    return this.#play?.level === this.stay.client.view?.level ? this.#play : null;
  }

  /** The buttons that go with both a game and a result. */
  #buttons(): Button[] {
    const { client } = this.stay;
    const sit = { ...CONFIRM, label: "Take the seat", press: () => client.start() };
    const label = this.ending && client.view?.seat !== null ? "Maze & more" : "Leave…";
    const canSit = client.view?.canSit && !this.ending?.cause;
    return [...canSit ? [sit] : [], { keys: ["n"], pad: "B", label, press: this.doors.more }];
  }

  #tellNews({ level, maze }: RoomView): void {
    const { hasCompany, code, client } = this.stay;
    if (hasCompany && !this.#hadCompany && !this.playing) {
      this.venue.sound("bank");
      if (!this.#attended) this.venue.notify(`Someone has joined room ${code} at the online cabinet.`);
    }
    if (hasCompany && this.#level && level !== this.#level) {
      this.venue.notify(`The maze of room ${code} is now ${maze.name}.`);
    }
    const refusal = client.takeMazeRefusal();
    if (refusal) this.venue.notify(refusal);
    this.#hadCompany = hasCompany;
    this.#level = level;
  }

  #followResults(view: RoomView): void {
    const { lastPlayed, result, seat } = view;
    const earlier = this.ending;
    const fresh = lastPlayed === this.#lastPlayed ? null : lastPlayed;
    const entry = fresh ? this.stay.unfinishedInitials(fresh) : undefined;
    if (fresh && (this.stay.claimResult(fresh) || entry)) {
      this.#show(fresh, { way: ONLINE_WAY }, entry);
    } else if (result && !earlier?.cause && result.id !== this.#shownId) {
      const reason = seat === null ? "WATCHED: NO HIGH SCORE" : "NOT PLAYED: NO HIGH SCORE";
      this.#show(result, { unranked: result.id === lastPlayed?.id ? "" : reason });
    }
    this.#lastPlayed = lastPlayed;
    this.ending?.follow(view, this.ending !== earlier);
    if (this.ending) this.stay.keepInitials(this.ending.outcome, this.ending.entry);
    if (this.ending?.done) this.ending = null;
  }

  #show(outcome: Outcome, ranking: Ranking, entry?: Entry): void {
    this.#shownId = outcome.id;
    this.ending = new Ending(this.venue, outcome, ranking, () => this.#buttons(), entry);
  }

  #askForPause(): void {
    const { client } = this.stay;
    const view = client.view!;
    const wanted = this.#attended ? this.#pauseCause(view) : "break";
    // A result's ten seconds run on, and the game after it waits.
    if (view.seat === null || wanted === this.#askedPause || (wanted && isOver(view.game))) return;
    this.#askedPause = wanted;
    if (wanted) client.pause(wanted === "break" ? undefined : wanted);
    else client.resume();
  }

  #pauseCause({ level, game }: RoomView): PauseCause | null {
    const distraction = this.#distraction;
    // Nobody types initials in a hidden tab, and the partner would wait for them.
    if (distraction === "hidden") return null;
    if (distraction === "maze") return distraction;
    // A game under way goes on behind a dialog, but none begins there.
    return this.ending?.cause ?? (isOpening(level, game) ? distraction : null);
  }
}
