import { enterPhase, type Game, type Input, PHASE_TICKS, report, type RunGame } from "../game.ts";
import type { Level } from "../level.ts";
import { newGame } from "../start.ts";
import { stepRound } from "../step.ts";
import { CHOICE_KEYS, DAILY_STAGES, type Run, type RunOptions } from "./run.ts";
import {
  awardLives,
  bankPot,
  FIRST_LIFE_AT,
  losePot,
  payClear,
  runBonusItem,
  type RunDraft,
} from "./scoring.ts";
import { stageLevel, stageRows, stageSeed, stageThrow } from "./stages.ts";
import { twistOf } from "./twists.ts";

/** What a stage takes over from the one before. */
type Carried = Pick<Run, "stage" | "die" | "pot" | "multiplier" | "nextLifeAt">;

/**
 * One Marathon run: its stages, and the step that plays them. A state and the keys decide the next state,
 * as in Classic. The object only remembers the mazes that it has made.
 */
export class Marathon {
  /** Which run it is. */
  readonly options: RunOptions;
  /** State 0. */
  readonly start: RunGame;
  readonly #rows: (readonly string[])[] = [];
  readonly #levels: { readonly twist: Run["twist"]; readonly level: Level }[] = [];

  /** Makes the first stage. For the daily run, pass what `dailyRun` gives. */
  constructor(options: RunOptions) {
    this.options = options;
    this.start = this.#stageStart(
      { stage: 1, die: null, pot: 0, multiplier: 1, nextLifeAt: FIRST_LIFE_AT },
      0,
    );
  }

  /** Makes a stage's maze ahead of time. `step` does so when the stage before is cleared, and nothing moves. */
  prepare(stage: number): void {
    this.#rows[stage] ??= stageRows(this.options.seed, stage);
  }

  /** The level of the stage that a state of this run is in. */
  levelOf(game: Game): Level {
    return this.#level(game.run!);
  }

  /**
   * Plays one tick and returns the next state. In the phase `choosing`, the key left holds and the key right
   * rolls. Once the run is won or lost, only time passes.
   */
  step(game: Game, inputs: readonly Input[]): RunGame {
    const level = this.levelOf(game);
    // The state is new, and nobody else has seen it yet.
    const draft = stepRound(level, game, inputs) as RunDraft;
    if (game.phase === "playing") this.#afterPlay(level, draft);
    else if (game.phase === "choosing") this.#choose(draft, inputs[0]);
    else if (draft.phaseAge < PHASE_TICKS[game.phase]) return draft;
    else if (game.phase === "cleared") this.#afterClear(draft);
    else if (game.phase === "holding" || game.phase === "rolling") return this.#nextStage(draft);
    return draft;
  }

  #level({ stage, twist }: Run): Level {
    if (this.#levels[stage]?.twist !== twist) {
      this.prepare(stage);
      this.#levels[stage] = { twist, level: stageLevel(this.#rows[stage], stage, twist) };
    }
    return this.#levels[stage].level;
  }

  #stageStart({ stage, die, pot, multiplier, nextLifeAt }: Carried, tick: number): RunGame {
    const run: Run = {
      stage,
      twist: die === null ? null : twistOf(die),
      die,
      pot,
      multiplier,
      stageStart: tick,
      stageCatches: 0,
      bonusesShown: 0,
      bonusUntil: null,
      nextLifeAt,
    };
    const game = newGame(this.#level(run), { seed: stageSeed(this.options.seed, stage, "ghosts") });
    return { ...game, tick, timers: game.timers!, run };
  }

  #afterPlay(level: Level, draft: RunDraft): void {
    if (draft.phase === "playing") runBonusItem(level, draft);
    else if (draft.phase === "caught") losePot(draft);
    else {
      // The last fruit wins a Classic game, but only clears a stage.
      draft.events = draft.events.filter(({ type }) => type !== "phase");
      payClear(draft);
      enterPhase(draft, "cleared");
      if (!this.#isLastStage(draft)) this.prepare(draft.run.stage + 1);
    }
    awardLives(draft);
  }

  #isLastStage({ run }: RunGame): boolean {
    return this.options.date !== undefined && run.stage === DAILY_STAGES;
  }

  #afterClear(draft: RunDraft): void {
    if (!this.#isLastStage(draft)) return enterPhase(draft, "choosing");
    bankPot(draft);
    enterPhase(draft, "won");
  }

  #choose(draft: RunDraft, key: Input): void {
    if (key === CHOICE_KEYS.hold) {
      bankPot(draft);
      awardLives(draft);
      enterPhase(draft, "holding");
    } else if (key === CHOICE_KEYS.roll) {
      const { run } = draft;
      const die = stageThrow(this.options.seed, run.stage + 1);
      draft.run = { ...run, die, multiplier: run.multiplier + 1 };
      report(draft, { type: "rolled", die });
      enterPhase(draft, "rolling");
    }
  }

  #nextStage({ run, tick, lives, players: [{ score }] }: RunGame): RunGame {
    const stage = run.stage + 1;
    const game = this.#stageStart({ ...run, stage }, tick);
    return {
      ...game,
      lives,
      players: [{ ...game.players[0], score }],
      events: [{ type: "stageStarted", stage }, { type: "phase", phase: "ready" }],
    };
  }
}
