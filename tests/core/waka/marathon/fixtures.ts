import {
  type Choice,
  CHOICE_KEYS,
  type GameEvent,
  type Marathon,
  pickupAt,
  type Run,
  type RunGame,
} from "../../../../src/core/waka/mod.ts";
import { centre } from "../../../support/waka.ts";

/** Steps with no keys until `reached` holds, and fails if that takes over 2,000 ticks. */
export function until(marathon: Marathon, game: RunGame, reached: (game: RunGame) => boolean): RunGame {
  for (let i = 0; i < 2000; i++, game = marathon.step(game, [])) if (reached(game)) return game;
  throw new Error("The run never reached the expected state");
}

/** The first state of play from `game` on. */
export function playing(marathon: Marathon, game = marathon.start): RunGame {
  return until(marathon, game, ({ phase }) => phase === "playing");
}

/** A state with some of its run changed. */
export function withRun(game: RunGame, change: Partial<Run>): RunGame {
  return { ...game, run: { ...game.run, ...change } };
}

/** Puts Waka on a fruit that leaves `fruitLeft` once eaten, and plays that tick. */
export function eatDownTo(marathon: Marathon, game: RunGame, fruitLeft: number): RunGame {
  const level = marathon.levelOf(game);
  const index = level.pickups.findIndex((_, at) => pickupAt(level, game, at) === "fruit");
  const waka = { ...game.players[0], ...centre(index % level.width, Math.floor(index / level.width)) };
  return marathon.step({ ...game, players: [waka], fruitLeft: fruitLeft + 1 }, []);
}

/** Puts a ghost on Waka, and plays that tick. */
export function meetGhost(marathon: Marathon, game: RunGame): RunGame {
  const [{ x, y }] = game.players;
  return marathon.step({ ...game, ghosts: game.ghosts.with(0, { ...game.ghosts[0], x, y }) }, []);
}

/** Clears the stage at once, and waits for what follows the flashing maze. */
export function clearStage(marathon: Marathon, game: RunGame): RunGame {
  return until(marathon, eatDownTo(marathon, playing(marathon, game), 0), ({ phase }) => phase !== "cleared");
}

/** Clears the stage at once, chooses, and gives the next stage's first state. */
export function nextStage(marathon: Marathon, game: RunGame, choice: Choice): RunGame {
  const chosen = marathon.step(clearStage(marathon, game), [CHOICE_KEYS[choice]]);
  return until(marathon, chosen, ({ phase }) => phase === "ready");
}

/** A state's events of one type. */
export function eventsOf({ events }: RunGame, type: GameEvent["type"]): GameEvent[] {
  return events.filter((event) => event.type === type);
}
