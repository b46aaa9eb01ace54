import type { CabinetDefinition } from "../engine/cabinet/mod.ts";
import { MIDDLE, paintLogo, paintPanel, wrapLines } from "../engine/draw/mod.ts";
import type { Scene } from "../engine/scenes/mod.ts";

/** What a cabinet shows until its game has loaded: its name and its instruction card. */
export function standbyScene({ title, art: { colours, card } }: CabinetDefinition): Scene {
  const [colour, shadow] = colours.map((text) => parseInt(text.slice(1), 16));
  return {
    paint(painter) {
      paintLogo(painter, { lines: wrapLines(title, 8), colour, shadow, slogan: "" }, 100, 72);
      paintPanel(painter, 330, 400, 40 * card.length + 32, shadow);
      card.forEach((line, at) => painter.text(line, MIDDLE, 366 + 40 * at, { size: 24 }));
    },
    buttons: () => [],
    speech: () => "",
  };
}
