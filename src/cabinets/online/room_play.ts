import type { RoomView } from "../../net/view.ts";
import { paintBanner, paintHud, paintResult } from "../../screens/hud.ts";
import { MazeView } from "../../screens/maze_view.ts";
import { glided } from "../../screens/online/glide.ts";
import { paintPing } from "../../screens/online/invitation.ts";
import { paintSeatTags, SEAT_NAMES } from "../../screens/online/seats.ts";
import type { Painter } from "../../screens/painter.ts";
import { type GameEvent, isOver } from "../../waka/game.ts";
import type { Level } from "../../waka/level.ts";
import {
  type Button,
  CONFIRM,
  type Drone,
  type Page,
  type Point,
  type Push,
  type TextField,
} from "../machine.ts";
import { debugButton } from "../maze/debug_button.ts";
import { KeyQueue } from "../maze/match.ts";
import { droneOf, soundEvents, speechOf, standingOf } from "../maze/reports.ts";
import type { Venue } from "../venue.ts";
import { type Banner, bannerOf, canCarryOn } from "./banner.ts";
import { Ending } from "./ending.ts";
import type { Stay } from "./stay.ts";
import { audienceOf, canSit, roleOf } from "./words.ts";

/** The games in a room, as one of its players or watchers meets them. */
export class RoomPlay implements Page {
  readonly #maze: MazeView;
  readonly #keys = new KeyQueue();
  readonly #ending: Ending;
  #attended = true;
  /** Whether the server was last asked to pause. Null until it has been asked anything. */
  #askedPause: boolean | null = null;
  /** The first tick of the last game whose opening tune was played. */
  #openedAt = -1;

  /** The stay must have entered its room. `more` opens the ways out of it. */
  constructor(
    private readonly venue: Venue,
    private readonly stay: Stay,
    level: Level,
    private readonly more: () => void,
  ) {
    this.#maze = new MazeView(level);
    this.#ending = new Ending(venue, stay);
  }

  get field(): TextField | undefined {
    return this.#ending.result?.field;
  }

  get stick(): string | undefined {
    return this.field ? "Pick letters" : this.#view.seat === null ? undefined : "Steer";
  }

  /** Why the game stands still, if it does. */
  get banner(): Banner | null {
    return bannerOf(this.stay.client.status, this.#view, this.venue.prompt(CONFIRM));
  }

  /** Says whether the player is at the cabinet. The game waits for one who is not. */
  attend(attended: boolean): void {
    this.#attended = attended;
    if (!attended) this.#ending.close();
    this.#askForPause();
  }

  /** Runs one tick. */
  tick(audible: boolean): void {
    const events = this.stay.tick(this.#keys.press());
    this.#maze.notice(this.#view.game, events);
    if (audible) this.#sound(events);
    this.#ending.notice(this.#view);
    // Nobody types initials in a hidden tab, and the partner would wait for them.
    if (!audible) this.#ending.close();
    this.#askForPause();
  }

  steer(push: Push): void {
    if (this.field) return this.#ending.result?.steer(push);
    if (push.repeat) return;
    this.#ending.saving = false;
    this.#keys.push(push.dir);
  }

  point({ phase }: Point): void {
    if (phase === "down" && !this.field) this.#confirmButton().at(0)?.press();
  }

  buttons(): readonly Button[] {
    const { result } = this.#ending;
    if (result?.typing) return result.buttons();
    return [
      ...this.#confirmButton(),
      ...result?.buttons() ?? [debugButton(this.#maze)],
      { keys: ["n"], pad: "B", label: "Leave…", press: this.more },
    ];
  }

  speech(): string {
    const [view, { banner }, { result }] = [this.#view, this, this.#ending];
    const { game, seats } = view;
    if (result) return `${isOver(game) ? speechOf(game) : ""} ${result.speech()}`.trim();
    if (banner) return `${banner.speech} ${this.#savingLine().join("")} ${standingOf(game)}`;
    const bots = SEAT_NAMES.filter((_, at) => seats[at].bot).map((name) => `The bot plays ${name}.`);
    return [speechOf(game), ...game.phase === "ready" ? [roleOf(view)] : [], ...bots].join(" ");
  }

  /** The sound that the game is holding. */
  drone(): Drone | null {
    return this.banner ? null : droneOf(this.#maze.level, this.#view.game);
  }

  paint(painter: Painter): void {
    const [view, { banner }, { result }] = [this.#view, this, this.#ending];
    const { game } = view;
    if (isOver(game)) paintResult(painter, game);
    else {
      this.#maze.marked = game.phase === "ready" || banner ? view.seat : null;
      this.#maze.paint(painter, glided(game, view.offsets));
      paintHud(painter, game, `${audienceOf(view)}  room ${this.stay.code}`.toUpperCase());
      paintSeatTags(painter, view);
    }
    paintPing(painter, view.pingMs, "centre");
    result?.paint(painter);
    if (!banner || this.field) return;
    const lines = [...banner.lines, ...this.#savingLine()];
    paintBanner(painter, banner.title.toUpperCase(), lines.map((line) => line.toUpperCase()));
  }

  get #view(): RoomView {
    return this.stay.client.view!;
  }

  #savingLine(): string[] {
    return this.#ending.saving ? [`${this.venue.prompt(CONFIRM)} to play again.`] : [];
  }

  #confirmButton(): Button[] {
    const { client } = this.stay;
    const button = (label: string, press: () => void): Button[] => [{ ...CONFIRM, label, press }];
    if (this.#ending.saving) return button("Play again", () => this.#ending.close());
    if (canSit(this.#view)) return button("Take the seat", () => client.start());
    return canCarryOn(client.status, this.#view)
      ? button("Carry on with the bot", () => client.carryOn())
      : [];
  }

  #askForPause(): void {
    const { game, seat } = this.#view;
    const wanted = !this.#attended || this.#ending.busy;
    // A result's ten seconds run on, and the game after it waits.
    if (seat === null || wanted === this.#askedPause || (wanted && isOver(game))) return;
    this.#askedPause = wanted;
    if (wanted) this.stay.client.pause();
    else this.stay.client.resume();
  }

  #sound(events: readonly GameEvent[]): void {
    const { game, level } = this.#view;
    const beganAt = game.tick - game.phaseAge;
    const opens = game.phase === "ready" && game.lives === level.settings.lives && beganAt > this.#openedAt;
    if (opens) this.#openedAt = beganAt;
    // The opening tune goes with tick 1, which a client may skip or show twice.
    soundEvents(this.venue, { ...game, tick: opens ? 1 : 0 }, events);
  }
}
