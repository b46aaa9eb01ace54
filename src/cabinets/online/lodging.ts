import type { RoomView } from "../../net/view.ts";
import type { Drone, Facts, Page } from "../machine.ts";
import { factsOf } from "../maze/reports.ts";
import type { Venue } from "../venue.ts";
import { Foyer, type FoyerDoors } from "./foyer.ts";
import { RoomPlay } from "./room_play.ts";
import type { Stay } from "./stay.ts";

/** A stay as the cabinet shows it: the foyer, and then the games. */
export class Lodging {
  readonly #foyer: Foyer;
  #play: RoomPlay | null = null;
  #attended = true;
  #hadCompany = false;

  constructor(private readonly venue: Venue, readonly stay: Stay, private readonly doors: FoyerDoors) {
    this.#foyer = new Foyer(venue, stay, doors);
  }

  get page(): Page {
    return this.#play ?? this.#foyer;
  }

  /** Whether the games have begun. */
  get playing(): boolean {
    return this.#play !== null;
  }

  /** Whether there is something to come back to: a game, or someone who waits. */
  get held(): boolean {
    return !this.stay.trouble && (this.playing || this.stay.hasCompany);
  }

  /** Says whether the player is at the cabinet. Stepping back pauses a game, or takes back a start. */
  attend(attended: boolean): void {
    this.#attended = attended;
    if (this.#play) this.#play.attend(attended);
    else if (!attended) this.stay.client.pause();
  }

  /** Runs one tick. */
  tick(audible: boolean): void {
    if (this.#play) return this.#play.tick(audible);
    this.stay.tick(null);
    this.#greet();
    const { view } = this.stay.client;
    if (!view || !this.stay.started) return;
    this.#play = new RoomPlay(this.venue, this.stay, view.level, this.doors.more);
    this.#play.attend(this.#attended);
  }

  /** The room's `data-` attributes. */
  facts(view: RoomView): Facts {
    const { code, client: { status }, trouble } = this.stay;
    const connected = !trouble && status.kind !== "connecting";
    const present = view.seats.filter(({ presence }) => presence === "here" || presence === "away");
    const held = this.#play && !trouble ? this.#play.banner?.held : "title";
    return {
      ...factsOf(view.game),
      players: connected ? present.length : 0,
      room: code,
      ...held && { held },
    };
  }

  /** The sound that the game is holding. */
  drone(): Drone | null {
    return this.#play?.drone() ?? null;
  }

  #greet(): void {
    const { hasCompany, code } = this.stay;
    if (hasCompany && !this.#hadCompany) {
      this.venue.sound("bank");
      if (!this.#attended) this.venue.notify(`Someone has joined room ${code} at the online cabinet.`);
    }
    this.#hadCompany = hasCompany;
  }
}
