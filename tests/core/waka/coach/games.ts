import { DIRECTIONS } from "../../../../src/core/shared/directions.ts";
import { Random } from "../../../../src/core/shared/random.ts";
import { WakaBot } from "../../../../src/core/waka/bot/bot.ts";
import type { Controller } from "../../../../src/core/waka/bot/headless_game.ts";
import { type CatchReview, Coach } from "../../../../src/core/waka/coach/coach.ts";
import { isOver } from "../../../../src/core/waka/game.ts";
import type { Level } from "../../../../src/core/waka/level.ts";
import { holdAt, MarathonBot, playRun } from "../../../../src/core/waka/marathon/bot.ts";
import { playbackOf, RunRecording } from "../../../../src/core/waka/marathon/replays.ts";
import { Recording } from "../../../../src/core/waka/replay/recording.ts";
import type { AnyReplay, Replay, RunReplay } from "../../../../src/core/waka/replay/replay.ts";
import { type GameOptions, newGame } from "../../../../src/core/waka/start.ts";
import { step } from "../../../../src/core/waka/step.ts";

const MOST_TICKS = 10_000;

/** A player who presses any key, about three times a second. */
export function fumbler(seed: number): Controller {
  const random = new Random(seed);
  return { press: () => random.below(20) === 0 ? DIRECTIONS[random.below(4)] : null };
}

/** The easy bot for an odd seed, and a fumbler for an even one. They are caught in different ways. */
export function weakPlayer(level: Level, seed: number): Controller {
  return seed % 2 === 1 ? new WakaBot(level, { skill: "easy", seed }) : fumbler(seed);
}

/** The replay of one game. */
export function replayOf(level: Level, seats: readonly Controller[], options: GameOptions = {}): Replay {
  const recording = new Recording({ name: "Test", source: level }, options);
  for (let game = newGame(level, options); !isOver(game) && game.tick < MOST_TICKS;) {
    const inputs = seats.map((seat) => seat.press(game));
    game = step(level, game, inputs);
    recording.record(game.tick, inputs);
  }
  return recording.toReplay();
}

/** The replay of a Marathon run by the easy bot, who always rolls. */
export function runReplayOf(seed: number): RunReplay {
  const recording = new RunRecording({ seed });
  const bot = new MarathonBot(recording.marathon, { skill: "easy", seed, policy: holdAt(Infinity) });
  playRun(recording.marathon, bot, ({ tick }, inputs) => recording.record(tick, inputs));
  return recording.toReplay();
}

/** The review of every catch. */
export function reviewsOf(replay: AnyReplay): CatchReview[] {
  const coach = new Coach(playbackOf(replay));
  while (coach.scan() < 1);
  return coach.catchTicks.map((_, index) => {
    for (;;) {
      const review = coach.review(index);
      if (review) return review;
    }
  });
}
