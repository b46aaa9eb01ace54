import { runClocks } from "./clocks.ts";
import { type Draft, enterPhase, type Game, type GameEvent, type Input, PHASE_TICKS } from "./game.ts";
import { moveGhosts, steerGhost } from "./ghosts.ts";
import { settleHits } from "./hits.ts";
import type { Level } from "./level.ts";
import { movePlayer, runPlayer } from "./movement.ts";
import { checkMoves } from "./moves.ts";
import { eat } from "./pickups.ts";
import { pixelsAt } from "./rules.ts";
import { newGame, optionsOf, resetActors } from "./start.ts";

const NO_EVENTS: readonly GameEvent[] = [];
const GHOST_SEAT_POINTS_PER_FRUIT_LEFT = 10;

// Fields are copied by name because that is several times faster than spreading, and bots step a lot.
function draftAfter(game: Game): Draft {
  const { haunt, timers } = game;
  const draft: Draft = {
    tick: game.tick + 1,
    phase: game.phase,
    phaseAge: game.phaseAge + 1,
    lives: game.lives,
    fruitLeft: game.fruitLeft,
    eaten: game.eaten,
    players: game.players.map(({ x, y, dir, wanted, score }) => ({ x, y, dir, wanted, score })),
    ghosts: game.ghosts.map(({ kind, x, y, dir, present }) => ({ kind, x, y, dir, present })),
    haunt: haunt && { chosen: haunt.chosen, ghost: haunt.ghost, wanted: haunt.wanted, score: haunt.score },
    modeIndex: game.modeIndex,
    modeAge: game.modeAge,
    frightTicks: game.frightTicks,
    invisibleTicks: game.invisibleTicks,
    ghostRun: game.ghostRun,
    random: game.random,
    events: NO_EVENTS,
  };
  // Classic's states are hashed and sent, so they must not gain these keys.
  if (timers) {
    draft.timers = { clock: timers.clock, freezeTicks: timers.freezeTicks, ghosts: timers.ghosts };
    if (game.run) draft.run = game.run;
    if (game.steering) {
      draft.steering = game.steering.map((steering) => steering && { wanted: steering.wanted });
    }
  }
  return draft;
}

function rememberKeys(draft: Draft, inputs: readonly Input[]): void {
  const { players, ghosts, haunt } = draft;
  for (let seat = 0; seat < players.length && seat < inputs.length; seat++) {
    players[seat].wanted = inputs[seat] ?? players[seat].wanted;
  }
  if (haunt) steerGhost(ghosts[haunt.ghost], haunt, inputs[players.length]);
  draft.steering?.forEach((steering, index) =>
    steering && steerGhost(ghosts[index], steering, inputs[players.length + index])
  );
}

function play(level: Level, draft: Draft): void {
  const { timers } = draft;
  if (timers && timers.freezeTicks > 0) return void timers.freezeTicks--;
  for (const player of draft.players) {
    if (timers) runPlayer(level, player, pixelsAt(level.rules!.speeds.player, timers.clock));
    else movePlayer(level, player, level.settings.speed);
  }
  for (let seat = 0; seat < draft.players.length; seat++) eat(level, draft, seat);
  if (draft.fruitLeft === 0) return enterPhase(draft, "won");
  if (!settleHits(level, draft)) return;
  moveGhosts(level, draft);
  if (settleHits(level, draft)) runClocks(level, draft);
}

function endCatch(level: Level, draft: Draft): void {
  if (draft.lives > 0) {
    resetActors(level, draft);
    return enterPhase(draft, "ready");
  }
  if (draft.haunt) draft.haunt.score += GHOST_SEAT_POINTS_PER_FRUIT_LEFT * draft.fruitLeft;
  enterPhase(draft, "lost");
}

/** Plays one tick as `step` does, but never restarts: once the round is won or lost, only time passes. */
export function stepRound(level: Level, game: Game, inputs: readonly Input[]): Game {
  checkMoves(inputs, game.tick);
  const draft = draftAfter(game);
  const { phase } = game;
  if (phase === "ready" || phase === "playing") rememberKeys(draft, inputs);
  if (phase === "playing") play(level, draft);
  else if (draft.phaseAge < PHASE_TICKS[phase]) return draft;
  else if (phase === "ready") enterPhase(draft, "playing");
  else if (phase === "caught") endCatch(level, draft);
  return draft;
}

/** Whether the result has been shown for its ten seconds. `step` returns a new game in place of this state. */
export function hasRoundEnded({ phase, phaseAge }: Game): boolean {
  return (phase === "won" || phase === "lost") && phaseAge >= PHASE_TICKS[phase];
}

/**
 * Plays one tick and returns the next state. It changes none of its arguments. Ten seconds after a
 * result, a new game starts.
 *
 * `inputs` has one entry a seat: Waka, then Ms. Waka if she plays, then the ghost player if there is
 * one. An entry is the key pressed in this tick; a missing one counts as none.
 *
 * @throws {TypeError} If an entry is neither a direction nor null.
 */
export function step(level: Level, game: Game, inputs: readonly Input[]): Game {
  const next = stepRound(level, game, inputs);
  if (!hasRoundEnded(next)) return next;
  return { ...newGame(level, optionsOf(next)), tick: next.tick, events: [{ type: "phase", phase: "ready" }] };
}

/**
 * Plays on from a `playing` state for `ticks` ticks, or until the phase changes. The result is that of `step`
 * with `inputs` and then with no keys, except that `events` holds those of every tick. It is several times
 * faster, because it copies the state only once. Ticks of a freeze are played, but not counted in `ticks`.
 */
export function stepAhead(level: Level, game: Game, inputs: readonly Input[], ticks: number): Game {
  const draft = draftAfter(game);
  rememberKeys(draft, inputs);
  for (let played = 0;; draft.tick++, draft.phaseAge++) {
    if (!draft.timers?.freezeTicks) played++;
    play(level, draft);
    if (played >= ticks || draft.phase !== "playing") return draft;
  }
}
