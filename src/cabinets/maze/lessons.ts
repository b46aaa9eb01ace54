import { stepX, stepY, TICKS_PER_SECOND } from "../../core/shared/mod.ts";
import {
  type Cell,
  cellOf,
  cellsWhere,
  distanceSquared,
  exitBit,
  type Game,
  type Level,
  PICKUP_TILES,
  pickupAt,
} from "../../core/waka/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import { COLOUR, MIDDLE, type Painter, paintPanel, SCREEN } from "../../engine/draw/mod.ts";
import { type RecordStore, SEEN_FORMAT } from "../../engine/storage/mod.ts";
import type { Board } from "./draw/board.ts";

const SHOWN_TICKS = 4 * TICKS_PER_SECOND;
/** Near enough to matter, and far enough to leave time for reading. */
const NEAR_CELLS = 7;
/** The line covers the lives, where no maze reaches. */
const LINE_HEIGHT = 30;

/** A line of advice, and the cell that it is about. */
interface Advice {
  readonly text: string;
  readonly cell?: Cell;
}

/** What a lesson looks at. */
interface Moment {
  readonly host: CabinetHost;
  readonly level: Level;
  readonly game: Game;
  readonly bigDots: readonly Cell[];
}

/** The next cell on Waka's way at which he could turn, if it is near. */
function cornerAhead({ exits, width }: Level, { players: [waka] }: Game): Cell | undefined {
  const sideways = stepX(waka.dir) === 0
    ? exitBit("left") | exitBit("right")
    : exitBit("up") | exitBit("down");
  let [column, row] = cellOf(waka);
  for (let cells = 1; cells <= NEAR_CELLS && exits[row * width + column] & exitBit(waka.dir); cells++) {
    column += stepX(waka.dir);
    row += stepY(waka.dir);
    if (cells > 1 && exits[row * width + column] & sideways) return [column, row];
  }
}

/** Each lesson gives its advice if this is the moment for it. The first has precedence. */
const LESSONS: Readonly<Record<string, (moment: Moment) => Advice | undefined>> = {
  turn({ host, level, game }) {
    const cell = cornerAhead(level, game);
    const verb = host.preferences().touch ? "SWIPE" : "STEER";
    return cell && { text: `TURN EARLY: ${verb} BEFORE THE CORNER`, cell };
  },
  "big-dot"({ level, game, bigDots }) {
    if (game.phase !== "playing" || game.frightTicks > 0 || !game.ghosts.some(({ present }) => present)) {
      return;
    }
    const waka = cellOf(game.players[0]);
    const cell = bigDots.find((dot) =>
      distanceSquared(dot, waka) <= NEAR_CELLS ** 2 && pickupAt(level, game, dot[1] * level.width + dot[0])
    );
    return cell && { text: "EAT THE BIG DOT, THEN THE GHOSTS", cell };
  },
  // The wait after a catch is the first time that a player has to spare.
  "step-back"({ host, level, game }) {
    if (game.phase !== "ready" || game.lives === level.settings.lives || host.preferences().flat) return;
    return { text: `${host.prompt({ keys: ["p"], pad: "Start" }, "TAP STEP BACK")} TO WALK THE ARCADE` };
  },
};

/** Teaches a newcomer in passing: one line at a time, each at the moment that it matters, and each only once. */
export class Lessons {
  readonly #seen: RecordStore<true>;
  readonly #bigDots: readonly Cell[];
  #waiting: readonly string[];
  #shown: Advice | null = null;
  #ticksLeft = 0;

  constructor(private readonly host: CabinetHost, private readonly level: Level) {
    this.#seen = host.records(SEEN_FORMAT);
    this.#waiting = Object.keys(LESSONS).filter((id) => !this.#seen.get(id));
    this.#bigDots = cellsWhere(level.rows, (tile) => PICKUP_TILES[tile] === "superFruit");
  }

  /** The line on the screen, if there is one. */
  get text(): string | undefined {
    return this.#shown?.text;
  }

  /** Follows a tick of play. */
  notice(game: Game): void {
    const inPlay = game.phase === "ready" || game.phase === "playing";
    if (--this.#ticksLeft <= 0 || !inPlay) this.#shown = null;
    if (this.#shown || !inPlay) return;
    for (const id of this.#waiting) {
      const advice = LESSONS[id]({ host: this.host, level: this.level, game, bigDots: this.#bigDots });
      if (!advice) continue;
      this.#shown = advice;
      this.#ticksLeft = SHOWN_TICKS;
      this.#waiting = this.#waiting.filter((other) => other !== id);
      return void this.#seen.put(id, true);
    }
  }

  /** Rings the cell that the line is about. */
  paintMark(painter: Painter, board: Board): void {
    const cell = this.#shown?.cell;
    if (cell) painter.sprite("ring", board.columnX(cell[0]), board.rowY(cell[1]), 26, COLOUR.cyan);
  }

  /** Paints the line. */
  paint(painter: Painter): void {
    if (!this.#shown) return;
    const top = SCREEN.height - LINE_HEIGHT - 2;
    paintPanel(painter, top, SCREEN.width - 8, LINE_HEIGHT, COLOUR.cyan);
    painter.text(this.#shown.text, MIDDLE, top + LINE_HEIGHT / 2, { size: 12 });
  }
}
