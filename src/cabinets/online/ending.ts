import type { PauseCause } from "../../net/messages.ts";
import type { Result as Outcome, RoomView } from "../../net/view.ts";
import { paintResult } from "../../screens/hud.ts";
import { MIDDLE, type Painter } from "../../screens/painter.ts";
import { COLOUR } from "../../screens/palette.ts";
import { type Button, CONFIRM, type Page, type Push, type TextField } from "../machine.ts";
import { speechOf } from "../maze/reports.ts";
import { type Ranking, Result } from "../maze/result.ts";
import type { Venue } from "../venue.ts";

/** The way of playing under which online games enter the high scores. */
export const ONLINE_WAY = "online";

/** The result of one online game. It stays for as long as the player is busy with it, whatever the room does. */
export class Ending implements Page {
  readonly #result: Result;
  readonly #ranked: boolean;
  /** Whether it stays until the player asks to play again. */
  #kept = false;
  /** Whether the room has moved on from this result. */
  #past = false;

  /** `others` gives the room's own buttons. */
  constructor(
    private readonly venue: Venue,
    readonly outcome: Outcome,
    ranking: Ranking,
    private readonly others: () => Button[],
  ) {
    this.#ranked = "way" in ranking;
    const share: Venue["share"] = (offer) => {
      this.keep();
      venue.share(offer);
    };
    // Someone else's game must not replace the player's own last replay.
    const keepReplay: Venue["keepReplay"] = (replay) => this.#ranked && venue.keepReplay(replay);
    this.#result = new Result({ ...venue, share, keepReplay }, outcome, ranking);
  }

  get field(): TextField | undefined {
    return this.#result.field;
  }

  get stick(): string | undefined {
    return this.field ? "Pick letters" : undefined;
  }

  /** What the next game waits for, if anything. */
  get cause(): PauseCause | null {
    return this.field ? "initials" : this.#kept ? "result" : null;
  }

  /** Whether there is no more reason to show it. */
  get done(): boolean {
    return this.#past && this.cause === null;
  }

  /** Keeps it on the screen until the player asks to play again. */
  keep(): void {
    this.#kept = true;
  }

  /** Follows the room for a tick. `isNew` says that the result has not been on the screen yet. */
  follow({ result, started }: RoomView, isNew: boolean): void {
    if (this.#past || result?.id === this.outcome.id) return;
    this.#past = true;
    // The player has not had the full ten seconds, or has spent them on initials.
    if (this.#ranked && (isNew || !started || this.field)) this.keep();
  }

  steer(push: Push): void {
    if (this.field) this.#result.steer(push);
  }

  buttons(): readonly Button[] {
    if (this.field) return this.#result.buttons();
    const again = { ...CONFIRM, label: "Play again", press: () => this.#kept = false };
    return [...this.#kept ? [again] : [], ...this.#result.buttons(), ...this.others()];
  }

  speech(): string {
    return `${speechOf(this.outcome.game)} ${this.#result.speech()} ${this.#prompt()}`.trim();
  }

  paint(painter: Painter): void {
    paintResult(painter, this.outcome.game);
    this.#result.paint(painter);
    painter.text(this.#prompt().toUpperCase(), MIDDLE, 556, { size: 12, colour: COLOUR.waka });
  }

  #prompt(): string {
    return this.cause === "result" ? `${this.venue.prompt(CONFIRM, "TAP PLAY AGAIN")} to go on.` : "";
  }
}
