import { checkChoice, type Direction, opposite, Random } from "../../shared/mod.ts";
import type { Game, Ghost, Input, WakaPlayer } from "../game.ts";
import type { Level } from "../level.ts";
import { FruitDistanceField } from "./distance_field.ts";
import { MoveEvaluator } from "./evaluator.ts";
import { Lookahead, type Search } from "./lookahead.ts";
import { Planner } from "./planner.ts";
import { RollingBeam } from "./rolling_beam.ts";
import { type Skill, SKILL_SETTINGS, SKILLS } from "./skills.ts";
import { StallDetector } from "./stall_detector.ts";
import { suitsTactics, Tactics } from "./tactics.ts";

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
  return Math.max(FEWEST_STEPS, Math.floor(STEPS_PER_PLAN_CELL * SKILL_SETTINGS[skill].planCells * share));
}

/** A player of Waka or Ms. Waka that sees the state and presses keys. */
export class WakaBot {
  readonly #seat: number;
  readonly #reactionTicks: number;
  readonly #cap: number;
  readonly #random: Random;
  readonly #lookahead: Lookahead;
  readonly #fruitDistances: FruitDistanceField;
  readonly #tactical: boolean;
  readonly #planner: Planner;
  readonly #stallDetector = new StallDetector();
  /** The state that it expects to be shown next. */
  #predicted: Game | null = null;
  #mispredictedTicks = 0;
  /** The tick at which it next chooses a way, and the key that it holds until then. */
  #dueTick = 0;
  #key: Direction = "left";
  #search: Search<void> | null = null;

  /**
   * Makes a bot for games of one level.
   *
   * @throws {TypeError} If there is no such skill.
   */
  constructor(level: Level, { skill = "hard", seed = 0, seat = 0 }: BotOptions = {}) {
    checkChoice(skill, SKILLS, "skill");
    this.#seat = seat;
    this.#reactionTicks = SKILL_SETTINGS[skill].reactionTicks;
    this.#cap = stepCap(level, skill);
    this.#random = new Random(seed);
    this.#lookahead = new Lookahead(level, seat);
    this.#fruitDistances = new FruitDistanceField(level);
    const evaluator = new MoveEvaluator(this.#lookahead, this.#fruitDistances, this.#random);
    this.#tactical = SKILL_SETTINGS[skill].tactical ?? false;
    const beam = this.#tactical
      ? new RollingBeam(this.#lookahead, new Tactics(level, this.#random))
      : undefined;
    this.#planner = new Planner(this.#lookahead, evaluator, SKILL_SETTINGS[skill], beam);
  }

  /** How many steps it has simulated in all: its effort. */
  get steps(): number {
    return this.#lookahead.steps;
  }

  /** The key to press in the tick that follows `game`. Call it once a tick; any state will do. */
  press(game: Game): Input {
    const self = game.players[this.#seat];
    if (game.phase !== "playing" || !self || game.timers?.freezeTicks) return null;
    const stepLimit = this.steps + this.#cap - game.players.length;
    if (this.#fruitDistances.update(game)) {
      const patient = this.#tactical && game.lives === 1 && suitsTactics(game);
      this.#stallDetector.update(game, this.#fruitDistances.distanceAt(this.#lookahead.cell(game)), patient);
    }
    const predicted = this.#perceive(this.#stallDetector.stalled ? withoutGhosts(game) : game);
    this.#search ??= this.#plan(predicted);
    const lastStart = stepLimit - game.players.length * this.#lookahead.moveTicks;
    while (this.steps <= lastStart && !this.#search.next().done);
    if (game.tick === this.#dueTick) {
      this.#key = this.#planner.nextKey() ?? self.dir;
      this.#dueTick += this.#lookahead.ticksOf(game, this.#key);
      this.#search = null;
    }
    this.#predicted = this.#lookahead.after(predicted, this.#key, 1);
    return this.#key === self.wanted ? null : this.#key;
  }

  /** The state to plan from. A ghost's unexpected move counts only after the skill's reaction time. */
  #perceive(game: Game): Game {
    const predicted = this.#predicted;
    const self = game.players[this.#seat];
    if (
      predicted?.tick !== game.tick || predicted.phase !== "playing" ||
      !samePose(this.#lookahead.self(predicted), self)
    ) {
      this.#headFor(game, self.dir);
    } else if (sameGhosts(predicted, game)) {
      this.#mispredictedTicks = 0;
      return visibleState(game, predicted.random);
    } else if (this.#mispredictedTicks++ < this.#reactionTicks) return predicted;
    this.#mispredictedTicks = 0;
    this.#search = null;
    this.#planner.invalidate();
    return visibleState(game, this.#random.seed());
  }

  #headFor(game: Game, dir: Direction): void {
    this.#key = dir;
    this.#dueTick = game.tick + this.#lookahead.ticksToChoice(game, dir);
  }

  /** The state in which it will next choose a way. */
  #arrival(predicted: Game): Game {
    const ticks = this.#dueTick - predicted.tick;
    return ticks > 0 ? this.#lookahead.after(predicted, this.#key, ticks) : predicted;
  }

  *#plan(predicted: Game): Search<void> {
    let game = this.#arrival(predicted);
    if (game.phase === "caught" && !this.#lookahead.level.rules?.oneWay) {
      this.#headFor(predicted, opposite(this.#key));
      game = this.#arrival(predicted);
    }
    if (game.phase !== "playing") return;
    const { moveTicks } = this.#lookahead;
    const tries = (this.#dueTick - predicted.tick + 1) * (Math.floor(this.#cap / moveTicks) - 1);
    yield* this.#planner.improve(game, tries);
  }
}

/** What the bot may know of a state: `random` replaces the game's generator, and no remembered key shows. */
function visibleState(game: Game, random: number): Game {
  return {
    ...game,
    players: game.players.map((player) => ({ ...player, wanted: null })),
    haunt: game.haunt && { ...game.haunt, wanted: null },
    ...game.steering && { steering: game.steering.map((steering) => steering && { wanted: null }) },
    random,
  };
}

/** Whether two actors stand on the same pixel and face the same way. */
function samePose(a: WakaPlayer | Ghost, b: WakaPlayer | Ghost): boolean {
  return a.x === b.x && a.y === b.y && a.dir === b.dir;
}

/** Whether two states agree on the ghosts and their clocks. */
function sameGhosts(a: Game, b: Game): boolean {
  return a.frightTicks === b.frightTicks && a.modeIndex === b.modeIndex && a.modeAge === b.modeAge &&
    a.ghosts.length === b.ghosts.length &&
    a.ghosts.every((ghost, at) => ghost.present === b.ghosts[at].present && samePose(ghost, b.ghosts[at]));
}

/** The state that a stalled bot plans in, so that it goes straight for the fruit. */
function withoutGhosts(game: Game): Game {
  return { ...game, ghosts: [], haunt: null, steering: undefined };
}
