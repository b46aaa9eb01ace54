import type { Game } from "../../../core/waka/mod.ts";
import { COLOUR, MARGIN, MIDDLE, type Painter, SCREEN } from "../../../engine/draw/mod.ts";
import { isVictory, scoreOf } from "../game_status.ts";
import { paintWaka } from "./actors.ts";

const FOOT_Y = SCREEN.height - 17;
const MOST_LIFE_ICONS = 6;
const CAPTION_STYLE = { size: 10, align: "right", colour: COLOUR.grey, maxWidth: 270 } as const;

/** Paints a figure under its label, in a top corner. */
export function paintCounter(
  painter: Painter,
  label: string,
  value: number,
  align: "left" | "right",
  colour: number,
): void {
  const x = align === "left" ? MARGIN : SCREEN.width - MARGIN;
  painter.text(label, x, 14, { size: 10, align, colour });
  painter.text(`${value}`, x, 33, { align, maxWidth: 130 });
}

/** Paints the lives and a caption along the bottom. */
export function paintFoot(painter: Painter, lives: number, caption: string): void {
  painter.text(caption, SCREEN.width - MARGIN, FOOT_Y, CAPTION_STYLE);
  const icons = lives > MOST_LIFE_ICONS ? 1 : lives;
  for (let life = 0; life < icons; life++) {
    paintWaka(painter, { x: MARGIN + 10 + 24 * life, y: FOOT_Y, scale: 0.85 }, 0, "right", true);
  }
  if (icons < lives) painter.text(`x${lives}`, MARGIN + 26, FOOT_Y, { size: 14, align: "left" });
}

/** Paints the scores along the top, and the lives and a caption along the bottom. */
export function paintHud(painter: Painter, game: Game, caption: string, best?: number): void {
  const [waka, msWaka] = game.players;
  if (msWaka) {
    paintCounter(painter, "WAKA", waka.score, "left", COLOUR.waka);
    paintCounter(painter, "MS. WAKA", msWaka.score, "right", COLOUR.pink);
  } else {
    paintCounter(painter, game.haunt ? "GHOST" : "SCORE", scoreOf(game), "left", COLOUR.waka);
    if (best !== undefined) paintCounter(painter, "BEST", best, "right", COLOUR.cyan);
  }
  paintFoot(painter, game.lives, caption);
}

function reasonFor(game: Game): string {
  if (!game.haunt) return "";
  if (game.phase === "lost") return "WAKA IS OUT OF LIVES";
  return game.fruitLeft === 0 ? "WAKA CLEARED THE MAZE" : "WAKA ATE THE LAST GHOST";
}

/** Paints GAME OVER or YOU WIN in white on black, with the score. The lower third stays free. */
export function paintResult(painter: Painter, game: Game): void {
  painter.text(isVictory(game) ? "YOU WIN" : "GAME OVER", MIDDLE, 200, { size: 40 });
  painter.text(reasonFor(game), MIDDLE, 248, { size: 12 });
  painter.text(`SCORE ${scoreOf(game)}`, MIDDLE, 284);
  const [waka, msWaka] = game.players;
  if (msWaka) painter.text(`WAKA ${waka.score}  MS. WAKA ${msWaka.score}`, MIDDLE, 314, { size: 12 });
}
