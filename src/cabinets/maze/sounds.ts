import type { Game, GameEvent, Level } from "../../core/waka/mod.ts";
import {
  type CommonSound,
  defineSounds,
  type Sound,
  type SoundLoop,
  sweep,
  tune,
} from "../../engine/audio/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import { isVictory } from "./game_status.ts";

const _ = null;

const CHOMP: Sound = {
  name: "chomp",
  notes: [sweep("triangle", 520, 190, 0.09, 0.5)],
  alternate: [sweep("triangle", 210, 480, 0.09, 0.5)],
  pulse: 0.15,
};

const SOUNDS = defineSounds({
  superFruit: tune("square", 0.045, 0.16, [0, 7, 12, 19, 24]),
  can: [sweep("square", 1400, 300, 0.04, 0.2), sweep("noise", 3000, 8000, 0.6, 0.5, 0.04)],
  ghostEaten: [sweep("sawtooth", 160, 1500, 0.22, 0.2), sweep("sine", 1500, 2100, 0.14, 0.3, 0.2)],
  death: [
    ...tune("square", 0.075, 0.16, [19, 13, 16, 10, 13, 7, 10, 4, 1]),
    sweep("noise", 1800, 200, 0.25, 0.8, 0.72),
  ],
  start: [
    ...tune("square", 0.115, 0.13, [2, 9, 7, 9, 14, _, 12, 9, 5, 12, 10, 12, 17, 16, 21]),
    ...tune("triangle", 0.23, 0.4, [-22, -10, -22, -10, -19, -7, -15, -10]),
  ],
}, { superFruit: 0.45, can: 0.45, ghostEaten: 0.65, death: 1 });

const PICKUP_SOUNDS = { fruit: CHOMP, superFruit: SOUNDS.superFruit, soda: SOUNDS.can };

function soundOf(event: GameEvent, game: Game): Sound | CommonSound | null {
  if (event.type === "ate") return PICKUP_SOUNDS[event.pickup];
  if (event.type === "ateGhost") return SOUNDS.ghostEaten;
  if (event.type === "caught") return SOUNDS.death;
  if (event.type !== "phase" || (event.phase !== "won" && event.phase !== "lost")) return null;
  return isVictory(game) ? "win" : "lose";
}

/** Sounds what happened in a tick. */
export function soundEvents(host: Pick<CabinetHost, "sound">, game: Game, events = game.events): void {
  if (game.tick === 1) host.sound(SOUNDS.start);
  for (const event of events) {
    const sound = soundOf(event, game);
    if (sound) host.sound(sound);
  }
}

/** The siren, which rises as the maze empties, or the sound of fright. */
export function soundLoopOf(level: Level, game: Game): SoundLoop | null {
  if (game.phase !== "playing") return null;
  if (game.frightTicks > 0) return { name: "fright", hz: 190, wobbleHz: 9, depthHz: 90 };
  const eaten = 1 - game.fruitLeft / level.fruitTotal;
  return { name: "siren", hz: 300 + 340 * eaten, wobbleHz: 1.4 + 2 * eaten, depthHz: 60 };
}
