import { type Direction, opposite, Random, stepX, stepY } from "../../shared/mod.ts";
import type { Game, Input, WakaPlayer } from "../game.ts";
import { CELL_PX } from "../grid.ts";
import type { Level } from "../level.ts";
import { beliefOf, samePose, sameThreat, withoutGhosts } from "./belief.ts";
import { FruitDistanceField } from "./fruit_distance_field.ts";
import { Lookahead, type Search } from "./lookahead.ts";
import { Planner } from "./planner.ts";
import { SENSES, type Skill } from "./skills.ts";
import { StallDetector } from "./stall_detector.ts";

/** Which bot to make. */
export interface BotOptions {
  /** How well it plays. The default is `hard`. */
  readonly skill?: Skill;
  /** Seeds its own generator: the same seed gives the same game. The default is 0. */
  readonly seed?: number;
  /** 0 plays Waka and 1 Ms. Waka. The default is 0. */
  readonly seat?: number;
}

const STEPS_PER_PLAN_CELL = 60;
/** Enough to reach the next centre either way and try one move, with a partner too. */
const FEWEST_STEPS = 80;

/** The most steps that a bot simulates in one tick. Past four ghosts a step costs more, so it takes fewer. */
export function stepCap(level: Level, skill: Skill): number {
  const share = Math.min(1, 8 / (level.ghosts.length + 4));
  return Math.max(FEWEST_STEPS, Math.floor(STEPS_PER_PLAN_CELL * SENSES[skill].planCells * share));
}

/** The pixels from a player to the next cell's centre in the way `dir`: 0 on a centre. */
function pxToCentre({ x, y }: WakaPlayer, dir: Direction): number {
  return (stepX(dir) * (CELL_PX / 2 - x) + stepY(dir) * (CELL_PX / 2 - y)) & (CELL_PX - 1);
}

/** A player of Waka or Ms. Waka that sees the state and presses keys. */
export class WakaBot {
  readonly #seat: number;
  readonly #reactionTicks: number;
  readonly #cap: number;
  readonly #random: Random;
  readonly #foresight: Lookahead;
  readonly #scent: FruitDistanceField;
  readonly #planner: Planner;
  readonly #patience = new StallDetector();
  /** The state that it expects to be shown next. */
  #belief: Game | null = null;
  #mistakenTicks = 0;
  /** The tick at which it next chooses a way, and the key that it holds until then. */
  #dueTick = 0;
  #key: Direction = "left";
  #thought: Search<void> | null = null;

  /** Makes a bot for games of one level. */
  constructor(level: Level, { skill = "hard", seed = 0, seat = 0 }: BotOptions = {}) {
    this.#seat = seat;
    this.#reactionTicks = SENSES[skill].reactionTicks;
    this.#cap = stepCap(level, skill);
    this.#random = new Random(seed);
    this.#foresight = new Lookahead(level, seat);
    this.#scent = new FruitDistanceField(level);
    this.#planner = new Planner(this.#foresight, this.#scent, SENSES[skill], this.#random);
  }

  /** How many steps it has simulated in all: its effort. */
  get steps(): number {
    return this.#foresight.steps;
  }

  /** The key to press in the tick that follows `game`. Call it once a tick; any state will do. */
  press(game: Game): Input {
    const self = game.players[this.#seat];
    if (game.phase !== "playing" || !self) return null;
    const stepLimit = this.steps + this.#cap - game.players.length;
    if (this.#scent.follow(game)) {
      this.#patience.note(game, this.#scent.distanceAt(this.#foresight.cell(game)));
    }
    const belief = this.#notice(this.#patience.exhausted ? withoutGhosts(game) : game);
    this.#thought ??= this.#think(belief);
    const lastStart = stepLimit - game.players.length * this.#foresight.moveTicks;
    while (this.steps <= lastStart && !this.#thought.next().done);
    if (game.tick === this.#dueTick) {
      this.#key = this.#planner.take() ?? self.dir;
      this.#dueTick += this.#foresight.moveTicks;
      this.#thought = null;
    }
    this.#belief = this.#foresight.after(belief, this.#key, 1);
    return this.#key === self.wanted ? null : this.#key;
  }

  /** What it now believes. It knows at once where it is, but takes a moment to see that a ghost surprised it. */
  #notice(game: Game): Game {
    const belief = this.#belief;
    const self = game.players[this.#seat];
    if (
      belief?.tick !== game.tick || belief.phase !== "playing" ||
      !samePose(this.#foresight.self(belief), self)
    ) {
      this.#headFor(game, self.dir);
    } else if (sameThreat(belief, game)) {
      this.#mistakenTicks = 0;
      return beliefOf(game, belief.random);
    } else if (this.#mistakenTicks++ < this.#reactionTicks) return belief;
    this.#mistakenTicks = 0;
    this.#thought = null;
    this.#planner.doubt();
    return beliefOf(game, this.#random.seed());
  }

  #headFor(game: Game, dir: Direction): void {
    this.#key = dir;
    this.#dueTick = game.tick +
      pxToCentre(this.#foresight.self(game), dir) / this.#foresight.level.settings.speed;
  }

  /** The state in which it will next choose a way. */
  #arrival(belief: Game): Game {
    const ticks = this.#dueTick - belief.tick;
    return ticks > 0 ? this.#foresight.after(belief, this.#key, ticks) : belief;
  }

  *#think(belief: Game): Search<void> {
    let game = this.#arrival(belief);
    if (game.phase === "caught") {
      this.#headFor(belief, opposite(this.#key));
      game = this.#arrival(belief);
    }
    if (game.phase !== "playing") return;
    const { moveTicks } = this.#foresight;
    const tries = (this.#dueTick - belief.tick + 1) * (Math.floor(this.#cap / moveTicks) - 1);
    yield* this.#planner.think(game, tries);
  }
}
