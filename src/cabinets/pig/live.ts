// A feed of Pig starts with who plays and the moves so far. Each later entry is `[paused, moves]`. A move is a
// digit: the face thrown, or 0 for a hold. It holds neither a name nor the seed.
import * as v from "valibot";
import {
  BotSchema,
  isWon,
  type MatchRecord,
  type Move,
  moveFrom,
  openingView,
  PLAYER_LIMITS,
  recordOf,
  usualName,
} from "../../core/pig/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import { COLOUR, type DieModel, MIDDLE, paintBanner, type Painter } from "../../engine/draw/mod.ts";
import type { Broadcast, Dataset, LiveFeeds, LiveGame, Scene } from "../../engine/scenes/mod.ts";
import { ChartScene } from "./chart_scene.ts";
import { PIG_BRAND } from "./draw/theme.ts";
import { PACE, PigTable } from "./table.ts";
import { TableScene } from "./table_scene.ts";
import { moveSpeech, nameOf, scoreSpeech } from "./words.ts";

/** A usual game has about a hundred. */
const MOST_MOVES = 5000;
/** With more moves than this still to show, the screen jumps to the present. */
const MOST_BACKLOG = 4;

const MovesSchema = v.pipe(v.string(), v.maxLength(MOST_MOVES), v.regex(/^[0-6]*$/));
const EntrySchema = v.strictTuple([v.picklist([0, 1]), MovesSchema]);
const StartSchema = v.pipe(
  v.object({
    /** Null is a person. */
    players: v.pipe(
      v.array(v.nullable(BotSchema)),
      v.minLength(PLAYER_LIMITS.least),
      v.maxLength(PLAYER_LIMITS.most),
    ),
    starter: v.number(),
    moves: MovesSchema,
  }),
  v.check(({ players, starter }) => starter in players),
);

function digitsOf(moves: readonly Move[]): string {
  return moves.map(({ face }) => face ?? 0).join("");
}

class PigBroadcast implements Broadcast {
  #sentMoves = 0;
  #sentPaused = false;

  constructor(readonly scene: TableScene<PigTable>) {}

  get over(): boolean {
    return isWon(this.scene.table.match.game.view);
  }

  start(): unknown {
    const { lineUp, game: { moves, view } } = this.scene.table.match;
    this.#sentMoves = moves.length;
    this.#sentPaused = false;
    const players = lineUp.map((entrant) => entrant.kind === "human" ? null : entrant);
    return { players, starter: (moves.at(0)?.before ?? view).seat, moves: digitsOf(moves) };
  }

  next(): unknown {
    const { moves } = this.scene.table.match.game;
    const paused = this.scene.dataset().pigState === "paused" && !this.over;
    if (moves.length === this.#sentMoves && paused === this.#sentPaused) return null;
    const entry = [Number(paused), digitsOf(moves.slice(this.#sentMoves))];
    this.#sentMoves = moves.length;
    this.#sentPaused = paused;
    return entry;
  }
}

/** A table that shows a growing list of moves, as soon as they come. */
class WatchedTable extends PigTable {
  #shown: number;

  constructor(host: CabinetHost, readonly match: MatchRecord, die: DieModel) {
    super(host, match, die);
    this.#shown = match.game.moves.length;
  }

  /** How many moves are still to be shown. */
  get backlog(): number {
    return this.match.game.moves.length - this.#shown;
  }

  override tick(): boolean {
    this.hurried = this.backlog > 0;
    if (this.hurried) this.restTicks = Math.min(this.restTicks, 1);
    return super.tick();
  }

  protected isPlayedHere(): boolean {
    return false;
  }

  protected nextMove(): Move | undefined {
    this.hurried = this.backlog > 1;
    return this.backlog > 0 ? this.match.game.moves[this.#shown++] : undefined;
  }

  protected choose(): void {}

  protected thinkingTicks(): number {
    return PACE.brief;
  }
}

class LivePig implements LiveGame {
  readonly ready = true;
  readonly sticks = [];
  readonly #match: MatchRecord & { game: { moves: Move[]; view: Move["after"] } };
  #table: WatchedTable;
  #paused = false;
  /** How much longer the latest move's button stays down. */
  #pressTicks = 0;

  constructor(private readonly host: CabinetHost, private readonly die: DieModel, start: unknown) {
    const { players, starter, moves } = v.parse(StartSchema, start);
    const first = {
      players: players.map((bot, seat) => bot ?? { kind: "human", seat } as const),
      view: openingView(players.length, starter),
    };
    const { lineUp, game } = recordOf(first, [...moves].map(Number), usualName);
    this.#match = { lineUp, game: { ...game, moves: [...game.moves] } };
    this.#table = new WatchedTable(host, this.#match, die);
  }

  get button(): number | null {
    return this.#pressTicks > 0 ? Number(this.#match.game.moves.at(-1)?.type === "hold") : null;
  }

  receive(entry: unknown): void {
    const [paused, moves] = v.parse(EntrySchema, entry);
    const { lineUp, game } = this.#match;
    if (game.moves.length + moves.length > MOST_MOVES) throw new RangeError("The game is too long.");
    this.#paused = paused === 1;
    for (const digit of moves) {
      if (lineUp[game.view.seat].kind === "human") this.#pressTicks = PACE.resume;
      game.moves.push(moveFrom(game.view, Number(digit)));
      game.view = game.moves.at(-1)!.after;
    }
  }

  tick(): boolean {
    this.#pressTicks--;
    if (this.#table.backlog <= MOST_BACKLOG) return this.#table.tick();
    this.#table = new WatchedTable(this.host, this.#match, this.die);
    return true;
  }

  paint(painter: Painter): void {
    this.#table.paint(painter);
    painter.text(PIG_BRAND.slogan, MIDDLE, 526, { colour: COLOUR.pink });
    if (this.#paused) paintBanner(painter, "PAUSED");
  }

  speech(): string {
    const { match, view, lastEnd } = this.#table;
    const latest = isWon(view) ? `${nameOf(match, view.seat)} wins.` : lastEnd && moveSpeech(match, lastEnd);
    return `${this.#paused ? "Paused." : latest ?? ""} ${scoreSpeech(match, view.scores)}`.trim();
  }

  dataset(): Dataset {
    const { view: { scores, turnTotal }, seat } = this.#table;
    return { pigTurn: seat, pigRisk: turnTotal, pigScores: scores.join(), dieTop: this.die.top };
  }
}

/** The feeds of Pig, on this computer and online. `shown` gives the scene on the screen. */
export function pigFeeds(host: CabinetHost, die: DieModel, shown: () => Scene): LiveFeeds {
  let last: PigBroadcast | null = null;
  return {
    broadcast() {
      const scene = shown();
      // While the player reads their chart, the others see how the game ended.
      if (scene instanceof ChartScene || scene === last?.scene) return last;
      return last = scene instanceof TableScene ? new PigBroadcast(scene) : null;
    },
    watch: (start) => new LivePig(host, die, start),
  };
}
