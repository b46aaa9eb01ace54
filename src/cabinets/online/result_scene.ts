import { TICKS_PER_SECOND } from "../../core/shared/mod.ts";
import { type Coop, coopReplay } from "../../core/waka/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import { COLOUR, MIDDLE, type Painter } from "../../engine/draw/mod.ts";
import {
  type Button,
  CONFIRM,
  type Scene,
  type StickInput,
  type TextField,
} from "../../engine/scenes/mod.ts";
import type { ClientView, ConfirmedResult, PauseCause } from "../../net/mod.ts";
import {
  MazeResult,
  paintResult,
  type Ranking,
  type ServerResult,
  speechOf,
  type UnfinishedInitials,
} from "../maze/mod.ts";

/** The category under which online games enter the high scores. */
export const ONLINE_CATEGORY = "online";

/** The least time for which the high scores show after the initials. */
const TABLE_TICKS = 5 * TICKS_PER_SECOND;

/** The result of one online game. It stays for as long as the player is busy with it, whatever the room does. */
export class RoomResultScene implements Scene {
  readonly #panel: MazeResult;
  readonly #ranked: boolean;
  /** Whether it stays until the player asks to play again. */
  #waitsForPlayer = false;
  /** Whether the room has moved on from this result. */
  #roomMovedOn = false;
  #tableTicks = 0;

  /** With an `entry`, the initials go on from before a reload. */
  constructor(
    private readonly host: CabinetHost,
    readonly result: ConfirmedResult<Coop>,
    ranking: Ranking,
    private readonly roomButtons: () => Button[],
    entry?: UnfinishedInitials,
  ) {
    this.#ranked = "category" in ranking;
    const share: CabinetHost["share"] = (shareable) => {
      this.#waitsForPlayer = true;
      host.share(shareable);
    };
    this.#panel = new MazeResult(
      { ...host, share },
      { ...result, replay: coopReplay(result) },
      ranking,
      entry,
    );
  }

  get field(): TextField | undefined {
    return this.#panel.field;
  }

  get stickLabel(): string | undefined {
    return this.field ? "Pick letters" : undefined;
  }

  /** What the next game waits for, if anything. */
  get pauseCause(): PauseCause | null {
    if (this.field) return "initials";
    return this.#waitsForPlayer || (this.#roomMovedOn && this.#tableTicks > 0) ? "result" : null;
  }

  /** The initials as plain data, while they are being entered. */
  get entry(): UnfinishedInitials | null {
    return this.#panel.entry;
  }

  /** Whether there is no more reason to show it. */
  get done(): boolean {
    return this.#roomMovedOn && this.pauseCause === null;
  }

  /** Follows the room for a tick. `isNew` says that the result has not been on the screen yet. */
  follow({ result, started }: ClientView<Coop>, isNew: boolean): void {
    this.#tableTicks = this.field ? TABLE_TICKS : this.#tableTicks - 1;
    this.#panel.tick();
    if (this.#roomMovedOn || result?.id === this.result.id) return;
    this.#roomMovedOn = true;
    // The player missed the ten seconds, or the partner cut them short with another maze.
    this.#waitsForPlayer ||= this.#ranked && (isNew || !started);
  }

  /** Shows what becomes of the game on the server's board. The next game waits for one who goes to publish it. */
  followServer(find: () => ServerResult | null | undefined): void {
    const waiting = (button: Button): Button => ({
      ...button,
      press: () => {
        this.#waitsForPlayer = true;
        button.press();
      },
    });
    this.#panel.follow(() => {
      const found = find();
      return found &&
        {
          line: () => found.line(),
          sign: (initials) => found.sign(initials),
          buttons: () => found.buttons().map(waiting),
        };
    });
  }

  steer(push: StickInput): void {
    if (this.field) this.#panel.steer(push);
  }

  buttons(): readonly Button[] {
    if (this.field) return this.#panel.buttons();
    const again = { ...CONFIRM, label: "Play again", press: () => this.#playAgain() };
    return [...this.pauseCause ? [again] : [], ...this.#panel.buttons(), ...this.roomButtons()];
  }

  speech(): string {
    return `${speechOf(this.result.game)} ${this.#panel.speech()} ${this.#prompt()}`.trim();
  }

  paint(painter: Painter): void {
    paintResult(painter, this.result.game);
    this.#panel.paint(painter);
    painter.text(this.#prompt().toUpperCase(), MIDDLE, 556, { size: 12, colour: COLOUR.waka });
  }

  #playAgain(): void {
    this.#waitsForPlayer = false;
    this.#tableTicks = 0;
  }

  #prompt(): string {
    return this.pauseCause === "result" ? `${this.host.prompt(CONFIRM, "TAP PLAY AGAIN")} to go on.` : "";
  }
}
