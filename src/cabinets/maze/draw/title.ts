import { GHOST_KINDS, GHOSTS } from "../../../core/waka/mod.ts";
import { type Brand, MIDDLE, type Painter, paintLogo, SCREEN } from "../../../engine/draw/mod.ts";
import { isMouthOpen, paintFrightened, paintGhost, paintWaka } from "./actors.ts";

const PARADE_TICKS = 360;
/** The list of ghosts is centred here, and its rows close up if the first and the last would lie further apart. */
const LIST = { centreY: 358, mostSpan: 210, rowHeight: 42 };

/** Ghosts chase Waka across the screen, and he chases them back. */
function paintParade(painter: Painter, y: number, age: number): void {
  const lap = (age % PARADE_TICKS) / (PARADE_TICKS / 2);
  const fleeing = lap >= 1;
  const x = -30 + (SCREEN.width + 260) * Math.abs(1 - lap) - (fleeing ? 230 : 200);
  paintWaka(painter, { x, y, scale: 1.4 }, 0, fleeing ? "right" : "left", isMouthOpen(age));
  GHOST_KINDS.slice(0, 4).forEach((kind, place) => {
    const at = { x: x + 64 + 42 * place, y, scale: 1.4 };
    if (fleeing) paintFrightened(painter, at, age, false);
    else paintGhost(painter, at, kind, "left", age);
  });
}

/** Paints a maze cabinet's title: its name, the ghosts and their habits, and a chase. */
export function paintMazeTitle(painter: Painter, brand: Brand, age: number, kinds = GHOST_KINDS): void {
  paintLogo(painter, brand, 76, 64);
  painter.text(brand.slogan, MIDDLE, 222, { size: 12 });
  const rowHeight = Math.min(LIST.rowHeight, LIST.mostSpan / (kinds.length - 1));
  kinds.forEach((kind, row) => {
    const y = LIST.centreY + rowHeight * (row - (kinds.length - 1) / 2);
    const { colour, habit } = GHOSTS[kind];
    paintGhost(painter, { x: 52, y, scale: Math.min(1.15, rowHeight / 30) }, kind, "right", age);
    painter.text(kind.toUpperCase(), 84, y, { size: 14, align: "left", colour, maxWidth: 130 });
    painter.text(habit, 222, y, { size: 12, align: "left" });
  });
  paintParade(painter, 516, age);
}
