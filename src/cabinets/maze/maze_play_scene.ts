import { TICKS_PER_SECOND } from "../../core/shared/mod.ts";
import { type Game, hasRoundEnded } from "../../core/waka/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import { COLOUR, MIDDLE, type Painter, SCREEN } from "../../engine/draw/mod.ts";
import { type Button, CONFIRM } from "../../engine/scenes/mod.ts";
import type { Board } from "./draw/board.ts";
import { scoreToBeat } from "./high_scores.ts";
import { Lessons } from "./lessons.ts";
import { scoreCategoryOf, steeringOf } from "./lineup.ts";
import { MazeMatch, type SavedMatch, type UnfinishedInitials } from "./match.ts";
import { type PlayOwner, PlayScene } from "./play_scene.ts";
import { MazePresenter } from "./presenter.ts";
import { MazeResult, type Ranking } from "./result.ts";
import { type Attempt, serverOf } from "./server_link.ts";

/** The least time for which the high scores show after the initials. */
const TABLE_TICKS = 5 * TICKS_PER_SECOND;

/** Games in one maze. Ten seconds after a result the next starts by itself, and waits if the result is still in use. */
export class MazePlayScene extends PlayScene<SavedMatch, MazeMatch> {
  readonly #lessons: Lessons | null;
  #tableTicks = 0;

  /** A match that is over comes with the `entry` of its unfinished initials. */
  constructor(host: CabinetHost, match: MazeMatch, owner: PlayOwner<SavedMatch>, entry?: UnfinishedInitials) {
    super(host, match, owner, new MazePresenter(match.level, match.maze.name.toUpperCase()));
    this.#lessons = owner.stack && match.lineup.mode === "solo" ? new Lessons(host, match.level) : null;
    this.restoreEnding(entry);
  }

  protected attempt(): Attempt | null {
    const { maze, lineup, seed, rewound, slowed } = this.match;
    return this.owner.stack && lineup.mode === "solo" ? { contest: maze, seed, rewound, slowed } : null;
  }

  /** A result also names the cabinet's own button. By touch, the button is in plain view already. */
  override paint(painter: Painter): void {
    super.paint(painter);
    if (this.running) this.#lessons?.paint(painter);
    const offer = this.owner.buttons?.at(0);
    if (!offer || !this.ending || this.field || this.host.preferences().touch) return;
    const text = `${this.host.prompt(offer)} TO ${offer.label.toUpperCase()}`;
    painter.text(text, MIDDLE, SCREEN.height - 18, { size: 12, colour: COLOUR.orange });
  }

  override speech(): string {
    const lesson = this.running && this.#lessons?.text;
    return lesson ? `${super.speech()} ${lesson.toLowerCase()}.` : super.speech();
  }

  protected override paintFloor(painter: Painter, board: Board, game: Game): void {
    super.paintFloor(painter, board, game);
    if (this.running) this.#lessons?.paintMark(painter, board);
  }

  protected steering(): string {
    return steeringOf(this.match.lineup);
  }

  protected scoreToBeat(): number {
    return scoreToBeat(this.host, this.match);
  }

  protected category(): string {
    return scoreCategoryOf(this.match.lineup, this.match.slowed);
  }

  protected played(): void {
    this.presenter.notice(this.match.game, this.host);
    if (!this.unplayed) this.#lessons?.notice(this.match.game);
    if (!this.unplayed) this.host.award(this.match.trophies(this.owner.drawn));
    this.#tableTicks = 0;
  }

  protected resultOf({ replay }: SavedMatch, ranking: Ranking, entry?: UnfinishedInitials): MazeResult {
    const { maze, game } = this.match;
    return new MazeResult(this.host, { maze, game, replay }, ranking, entry);
  }

  protected tickEnding(): boolean {
    const { maze, lineup } = this.match;
    this.#tableTicks = this.field ? TABLE_TICKS : this.#tableTicks - 1;
    if (this.match.over) {
      this.match.advance();
      if (!hasRoundEnded(this.match.game)) return false;
      // Each game has a recording of its own, so the next is a new match, seeded by a ticket or the generator.
      const ticketSeed = this.attempt() && this.owner.attended() ? serverOf(this.host)?.start(maze) : null;
      this.match = MazeMatch.start(maze, lineup, ticketSeed ?? this.match.game.random);
      this.unplayed = true;
    }
    if (this.#tableTicks > 0 || (this.paused && this.owner.attended())) return false;
    this.ending = null;
    return true;
  }

  protected againButtons(): Button[] {
    return this.match.over ? [] : [{ ...CONFIRM, label: "Play again", press: () => this.carryOn() }];
  }
}
