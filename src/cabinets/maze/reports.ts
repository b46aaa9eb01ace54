import { type Game, type GameEvent, isOver, type Level } from "../../core/waka/mod.ts";
import type { CabinetHost, Cue, Dataset } from "../../engine/cabinet/mod.ts";
import type { SoundLoop } from "../../engine/scenes/mod.ts";
import type { Score } from "../../engine/storage/mod.ts";
import { isVictory, scoreOf } from "./draw/hud.ts";

const SPOKEN_SCORE_STEP = 500;
const PICKUP_CUES = { fruit: "chomp", superFruit: "superFruit", soda: "can" } as const;

function cueOf(event: GameEvent, game: Game): Cue | null {
  if (event.type === "ate") return PICKUP_CUES[event.pickup];
  if (event.type === "ateGhost") return "ghostEaten";
  if (event.type === "caught") return "death";
  if (event.phase !== "won" && event.phase !== "lost") return null;
  return isVictory(game) ? "win" : "lose";
}

/** Sounds what happened in a tick. */
export function soundEvents(host: Pick<CabinetHost, "sound">, game: Game, events = game.events): void {
  if (game.tick === 1) host.sound("start");
  for (const event of events) {
    const cue = cueOf(event, game);
    if (cue) host.sound(cue);
  }
}

/** The siren, which rises as the maze empties, or the sound of fright. */
export function soundLoopOf(level: Level, game: Game): SoundLoop | null {
  if (game.phase !== "playing") return null;
  return { kind: game.frightTicks > 0 ? "fright" : "siren", pitch: 1 - game.fruitLeft / level.fruitTotal };
}

/** A game's `data-` attributes. The phase and score are those of the people at the cabinet. */
export function datasetOf(game: Game): Dataset {
  const phase = isOver(game) ? (isVictory(game) ? "won" : "lost") : game.phase;
  return { phase, score: scoreOf(game), lives: game.lives };
}

/** The exact score and lives, in words. */
export function standingOf(game: Game): string {
  return `Score ${scoreOf(game)}. ${game.haunt ? "Waka has " : ""}${game.lives} ${
    game.lives === 1 ? "life" : "lives"
  }.`;
}

/** A fraction in words, in steps few enough for a screen reader to keep up. */
export function progressOf(fraction: number): string {
  return `${20 * Math.floor(5 * fraction)} percent.`;
}

/** A table of high scores in words. */
export function scoresInWords(scores: readonly Score[]): string {
  const places = scores.map(({ initials, score }, at) => `Number ${at + 1}, ${initials}, ${score}.`);
  return `High scores: ${places.join(" ") || "none yet."}`;
}

/** A game in words. In play they change only now and then, so that a screen reader can keep up. */
export function speechOf(game: Game): string {
  if (isOver(game)) return `${isVictory(game) ? "You win" : "Game over"}. Score ${scoreOf(game)}.`;
  if (game.phase !== "playing") return `${game.phase === "ready" ? "Ready" : "Caught"}. ${standingOf(game)}`;
  const passed = scoreOf(game) - (scoreOf(game) % SPOKEN_SCORE_STEP);
  return game.frightTicks > 0 ? "The ghosts are frightened." : passed > 0 ? `Score past ${passed}.` : "Go.";
}
