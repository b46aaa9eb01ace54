import { times } from "../../core/shared/mod.ts";
import {
  drawFigure,
  drawHeadline,
  drawPath,
  drawSunburst,
  drawText,
  type Figure,
  fillCircle,
  fillGlow,
  fillRect,
  INK,
  type Picture,
  picture,
  verticalGradient,
} from "../../engine/draw/mod.ts";

/** The soda machine's lit front. */
export const SODA: Picture = picture(216, 440, ["#ff5a3c", "#d8103c", "#5c0630"], (brush) => {
  drawSunburst(brush, "#ffd91f30", 84, 200);
  fillGlow(brush, INK.yellow, 84, 200, 110);
  drawHeadline(brush, [INK.cream, INK.blue], "FIZZ", 106, 46, 46);
  times(14, (i) => fillCircle(brush, "#ffffff90", 20 + i * 47 % 130, 96 + i * 83 % 220, 2 + i % 4));
  const can = () => {
    fillRect(brush, INK.cream, -32, -74, 64, 148, 8);
    fillRect(brush, verticalGradient(brush, -66, 66, [INK.cyan, INK.blue]), -39, -66, 78, 132, 10);
    drawPath(brush, "#ffffffa0", "M-29-54V54", 5);
    drawPath(brush, INK.yellow, "M14-44L-16 6H2L-8 46L24-10H6z");
  };
  drawFigure(brush, can, 84, 205, 10, 0.2);
  fillRect(brush, INK.night, 164, 92, 44, 236, 5);
  [INK.red, INK.orange, INK.green, INK.cyan, INK.pink].forEach((colour, i) =>
    fillRect(brush, colour, 171, 156 + i * 33, 30, 22, 4)
  );
  drawText(brush, INK.green, "50", 186, 112, 16);
  fillRect(brush, INK.steel, 184, 128, 4, 18);
  fillRect(brush, INK.night, -9, 346, 234, 110);
  fillRect(brush, INK.steel, 34, 364, 120, 48, 6);
  fillRect(brush, INK.black, 38, 368, 112, 40, 4);
});

/** The soda machine's sides. */
export const SODA_SIDE: Picture = picture(96, 256, [INK.red, "#5c0630"], (brush) => {
  drawPath(brush, INK.cream, "M30-9C90 70 0 150 60 265", 10);
  drawPath(brush, INK.blue, "M46-9C106 70 16 150 76 265", 6);
});

/** The change machine's front. */
export const CHANGE: Picture = picture(168, 448, ["#5058a8", INK.slate], (brush) => {
  fillRect(brush, verticalGradient(brush, 12, 72, [INK.cream, INK.yellow]), 6, 12, 156, 60, 5);
  drawText(brush, "#c00828", "CHANGE", 84, 42, 24);
  fillRect(brush, INK.night, 16, 92, 136, 132, 6);
  drawText(brush, INK.white, "$1 = 4", 84, 116, 16);
  times(4, (i) => fillCircle(brush, INK.yellow, 42 + i * 28, 150, 11));
  fillRect(brush, INK.green, 38, 182, 92, 22, 4);
  fillRect(brush, INK.black, 44, 190, 80, 6);
  drawPath(brush, INK.orange, "M64 240H104L84 262z");
  fillRect(brush, INK.steel, 44, 274, 80, 56, 14);
  fillRect(brush, INK.black, 49, 279, 70, 40, 10);
  times(5, (i) => drawPath(brush, INK.night, `M30 ${372 + i * 11}H138`, 4));
});

/** The sign round the top of the claw machine. */
export const CLAW_SIGN: Picture = picture(288, 88, [INK.violet, INK.magenta], (brush) => {
  drawSunburst(brush, "#ffffff28", 144, 88);
  drawHeadline(brush, [INK.yellow, INK.night], "GRAB IT", 142, 42, 34);
});

/** The claw machine's base. */
export const clawBase = (mascot: Figure): Picture =>
  picture(160, 168, [INK.magenta, "#40107c"], (brush) => {
    times(12, (i) => fillCircle(brush, INK.cream, 10 + i * 53 % 145, 12 + i * 37 % 145, 2));
    fillRect(brush, INK.yellow, 14, 64, 66, 66, 8);
    fillRect(brush, INK.night, 18, 68, 58, 58, 6);
    drawText(brush, INK.yellow, "PUSH", 47, 97, 8);
    drawFigure(brush, mascot, 118, 92, 26, 0.2);
  });

/** The air-hockey table's bed. */
export const rink = (mascot: Figure): Picture =>
  picture(256, 480, ["#1a7ae0", "#122c98", "#a01c9c"], (brush) => {
    times(480, (i) => fillCircle(brush, "#ffffff48", 8 + i % 16 * 16, 8 + (i >> 4) * 16, 1));
    drawPath(brush, INK.cream, "M0 240H256M84 240a44 44 0 1 1 88 0a44 44 0 1 1-88 0", 4);
    drawPath(brush, INK.cyan, "M72 0a56 56 0 0 0 112 0M0 150H256", 4);
    drawPath(brush, INK.pink, "M72 480a56 56 0 0 1 112 0M0 330H256", 4);
    fillCircle(brush, INK.night, 128, 240, 41);
    drawFigure(brush, mascot, 128, 240, 28);
  });

/** A striped band, for the sides of tables. */
export const STRIPES: Picture = picture(8, 64, ["#30208c"], (brush) => {
  [INK.cyan, INK.violet, INK.magenta].forEach((colour, i) => fillRect(brush, colour, -9, 18 + i * 10, 26, 6));
});

/** The lid of a boxed game on the prize shelf. */
export const boxLid = (figure: Figure, colour: string): Picture =>
  picture(64, 84, [colour, INK.night], (brush) => {
    drawFigure(brush, figure, 32, 34, 21);
    drawText(brush, INK.yellow, "500", 32, 71, 16);
  });
