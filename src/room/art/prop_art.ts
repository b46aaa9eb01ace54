import { times } from "../../core/shared/mod.ts";
import { type Figure, INK } from "../../engine/draw/mod.ts";
import { type Picture, picture } from "./atlas.ts";

/** The soda machine's lit front. */
export const SODA: Picture = picture(216, 440, ["#ff5a3c", "#d8103c", "#5c0630"], (brush) => {
  brush.sunburst("#ffd91f30", 84, 200);
  brush.glow(INK.yellow, 84, 200, 110);
  brush.headline([INK.cream, INK.blue], "FIZZ", 106, 46, 46);
  times(14, (i) => brush.circle("#ffffff90", 20 + i * 47 % 130, 96 + i * 83 % 220, 2 + i % 4));
  const can = () => {
    brush.rect(INK.cream, -32, -74, 64, 148, 8);
    brush.rect(brush.gradient(-66, 66, [INK.cyan, INK.blue]), -39, -66, 78, 132, 10);
    brush.path("#ffffffa0", "M-29-54V54", 5);
    brush.path(INK.yellow, "M14-44L-16 6H2L-8 46L24-10H6z");
  };
  brush.figure(can, 84, 205, 10, 0.2);
  brush.rect(INK.night, 164, 92, 44, 236, 5);
  [INK.red, INK.orange, INK.green, INK.cyan, INK.pink].forEach((colour, i) =>
    brush.rect(colour, 171, 156 + i * 33, 30, 22, 4)
  );
  brush.text(INK.green, "FREE", 186, 112, 8);
  brush.rect(INK.steel, 184, 128, 4, 18);
  brush.rect(INK.night, -9, 346, 234, 110);
  brush.rect(INK.steel, 34, 364, 120, 48, 6);
  brush.rect(INK.black, 38, 368, 112, 40, 4);
});

/** The soda machine's sides. */
export const SODA_SIDE: Picture = picture(96, 256, [INK.red, "#5c0630"], (brush) => {
  brush.path(INK.cream, "M30-9C90 70 0 150 60 265", 10);
  brush.path(INK.blue, "M46-9C106 70 16 150 76 265", 6);
});

/** The change machine's front. */
export const CHANGE: Picture = picture(168, 448, ["#5058a8", INK.slate], (brush) => {
  brush.rect(brush.gradient(12, 72, [INK.cream, INK.yellow]), 6, 12, 156, 60, 5);
  brush.text("#c00828", "TOKENS", 84, 42, 24);
  brush.rect(INK.night, 16, 92, 136, 132, 6);
  brush.text(INK.white, "FREE", 84, 116, 16);
  times(4, (i) => brush.circle(INK.yellow, 42 + i * 28, 150, 11));
  brush.rect(INK.green, 38, 182, 92, 22, 4);
  brush.rect(INK.black, 44, 190, 80, 6);
  brush.path(INK.orange, "M64 240H104L84 262z");
  brush.rect(INK.steel, 44, 274, 80, 56, 14);
  brush.rect(INK.black, 49, 279, 70, 40, 10);
  times(5, (i) => brush.path(INK.night, `M30 ${372 + i * 11}H138`, 4));
});

/** The sign round the top of the claw machine. */
export const CLAW_SIGN: Picture = picture(288, 88, [INK.violet, INK.magenta], (brush) => {
  brush.sunburst("#ffffff28", 144, 88);
  brush.headline([INK.yellow, INK.night], "GRAB IT", 142, 42, 34);
});

/** The claw machine's base. */
export const clawBase = (mascot: Figure): Picture =>
  picture(160, 168, [INK.magenta, "#40107c"], (brush) => {
    times(12, (i) => brush.circle(INK.cream, 10 + i * 53 % 145, 12 + i * 37 % 145, 2));
    brush.rect(INK.yellow, 14, 64, 66, 66, 8);
    brush.rect(INK.night, 18, 68, 58, 58, 6);
    brush.text(INK.yellow, "PUSH", 47, 97, 8);
    brush.figure(mascot, 118, 92, 26, 0.2);
  });

/** The lit sign on each end of the maze table. */
export const tableSign = (mascot: Figure): Picture =>
  picture(424, 72, [INK.blue, INK.night], (brush) => {
    brush.headline([INK.cream, INK.magenta], "MAZE TABLE", 240, 35, 30);
    brush.figure(mascot, 46, 36, 24);
  });

/** A striped band, for the sides of tables. */
export const STRIPES: Picture = picture(8, 64, ["#30208c"], (brush) => {
  [INK.cyan, INK.violet, INK.magenta].forEach((colour, i) => brush.rect(colour, -9, 18 + i * 10, 26, 6));
});
