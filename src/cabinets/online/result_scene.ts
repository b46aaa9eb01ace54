import { coopReplay } from "../../core/waka/mod.ts";
import { TICKS_PER_SECOND } from "../../core/shared/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import { COLOUR, MIDDLE, type Painter } from "../../engine/draw/mod.ts";
import {
  type Button,
  CONFIRM,
  type Scene,
  type StickInput,
  type TextField,
} from "../../engine/scenes/mod.ts";
import type { PauseCause } from "../../net/mod.ts";
import type { RoomResult as Outcome, RoomState } from "./room_types.ts";
import { MazeResult, paintResult, type Ranking, speechOf, type UnfinishedInitials } from "../maze/mod.ts";

/** The way of playing under which online games enter the high scores. */
export const ONLINE_CATEGORY = "online";

/** The least time for which the high scores show after the initials. */
const TABLE_TICKS = 5 * TICKS_PER_SECOND;

/** The result of one online game. It stays for as long as the player is busy with it, whatever the room does. */
export class RoomResultScene implements Scene {
  readonly #result: MazeResult;
  readonly #ranked: boolean;
  /** Whether it stays until the player asks to play again. */
  #kept = false;
  /** Whether the room has moved on from this result. */
  #past = false;
  #tableTicks = 0;

  /** `others` gives the room's own buttons. With an `entry`, the initials go on from before a reload. */
  constructor(
    private readonly host: CabinetHost,
    readonly outcome: Outcome,
    ranking: Ranking,
    private readonly others: () => Button[],
    entry?: UnfinishedInitials,
  ) {
    this.#ranked = "category" in ranking;
    const share: CabinetHost["share"] = (offer) => {
      this.#kept = true;
      host.share(offer);
    };
    this.#result = new MazeResult(
      { ...host, share },
      { ...outcome, replay: coopReplay(outcome) },
      this.#ranked ? ranking : { ...ranking, watched: true },
      entry,
    );
  }

  get field(): TextField | undefined {
    return this.#result.field;
  }

  get stickLabel(): string | undefined {
    return this.field ? "Pick letters" : undefined;
  }

  /** What the next game waits for, if anything. */
  get cause(): PauseCause | null {
    if (this.field) return "initials";
    return this.#kept || (this.#past && this.#tableTicks > 0) ? "result" : null;
  }

  /** The initials as plain data, while they are being entered. */
  get entry(): UnfinishedInitials | null {
    return this.#result.entry;
  }

  /** Whether there is no more reason to show it. */
  get done(): boolean {
    return this.#past && this.cause === null;
  }

  /** Follows the room for a tick. `isNew` says that the result has not been on the screen yet. */
  follow({ result, started }: RoomState, isNew: boolean): void {
    this.#tableTicks = this.field ? TABLE_TICKS : this.#tableTicks - 1;
    this.#result.tick();
    if (this.#past || result?.id === this.outcome.id) return;
    this.#past = true;
    // The player missed the ten seconds, or the partner cut them short with another maze.
    this.#kept ||= this.#ranked && (isNew || !started);
  }

  steer(push: StickInput): void {
    if (this.field) this.#result.steer(push);
  }

  buttons(): readonly Button[] {
    if (this.field) return this.#result.buttons();
    const again = { ...CONFIRM, label: "Play again", press: () => this.#release() };
    return [...this.cause ? [again] : [], ...this.#result.buttons(), ...this.others()];
  }

  speech(): string {
    return `${speechOf(this.outcome.game)} ${this.#result.speech()} ${this.#prompt()}`.trim();
  }

  paint(painter: Painter): void {
    paintResult(painter, this.outcome.game);
    this.#result.paint(painter);
    painter.text(this.#prompt().toUpperCase(), MIDDLE, 556, { size: 12, colour: COLOUR.waka });
  }

  #release(): void {
    this.#kept = false;
    this.#tableTicks = 0;
  }

  #prompt(): string {
    return this.cause === "result" ? `${this.host.prompt(CONFIRM, "TAP PLAY AGAIN")} to go on.` : "";
  }
}
