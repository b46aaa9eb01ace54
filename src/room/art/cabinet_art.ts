import { times, TURN } from "../../core/shared/mod.ts";
import type { CabinetArt } from "../../engine/cabinet/mod.ts";
import { INK } from "../../engine/draw/mod.ts";
import { DOME_RADIUS, PANEL_ROWS } from "../geometry/cabinet_shape.ts";
import { type Picture, picture } from "./atlas.ts";

/** The lit sign at the top. */
export function marquee(title: string, { mascots, colours }: CabinetArt): Picture {
  const [main, second, background] = colours;
  return picture(492, 148, [second, background, background, second], (brush) => {
    brush.sunburst(`${second}58`, 246, 74);
    const cut = title.lastIndexOf(" ", title.length / 2 + (title.includes("&") ? 0 : 1));
    const lines = cut < 0 ? [title] : [title.slice(0, cut), title.slice(cut + 1)];
    const longest = Math.max(...lines.map((line) => line.length));
    const size = Math.min(lines.length > 1 ? 52 : 84, Math.floor(272 / longest));
    lines.forEach((line, i) =>
      brush.headline([main, background], line, 244, 71 + (i - (lines.length - 1) / 2) * (size + 8), size)
    );
    brush.figure(mascots[0], 58, 78, 40, -0.12);
    brush.figure(mascots[1], 436, 78, 38, 0.12);
    brush.path(main, "M0 3H492M0 145H492", 7);
  });
}

/** The art on both sides, with the front to the right. */
export function sideArt({ mascots, colours: [main, second, background] }: CabinetArt): Picture {
  return picture(304, 640, [second, background, background, INK.night], (brush) => {
    brush.context.scale(1.6, 1.6);
    [main, INK.cream, second].forEach((colour, i) =>
      brush.path(colour, `M${14 + i * 13}-9V${250 - i * 7}q0 22 20 33L220 ${385 - i * 22}`, 10)
    );
    brush.glow(second, 84, 120, 100);
    brush.figure(mascots[0], 82, 120, 40, -0.2);
    times(3, (i) => brush.circle(INK.cream, 88 + i * 5, 178 + i * 17, 4));
    brush.figure(mascots[1], 116, 252, 26, 0.15);
  });
}

/** One length of the strip beside the screen, whose edge is to the left. It is seen close up, so it is finely drawn. */
export function bezel({ colours: [main, second, background] }: CabinetArt): Picture {
  return picture(140, 276, [background], (brush) => {
    brush.rect("#07040f70", -9, -9, 160, 300);
    brush.path(second, "M26-9V285", 13);
    brush.path(main, "M116-9V285", 6);
    times(3, (i) => brush.circle(i === 1 ? main : `${main}90`, 72, 46 + i * 92, i === 1 ? 18 : 9));
  });
}

/** The glass behind the picture, which shows while the picture is faded out. */
export function blankScreen({ colours: [, second] }: CabinetArt): Picture {
  return picture(64, 64, [INK.night], (brush) => brush.glow(second, 32, 32, 34));
}

/** The control panel, in millimetres. The player sees it at a slant, so it has twice the pixels across. */
export function panelArt({ panel, card, colours: [main, second, background] }: CabinetArt): Picture {
  const across = (metres: number) => 320 + metres * 1000;
  return picture(1280, 260, [INK.night, background, background], (brush) => {
    brush.context.scale(2, 1);
    [second, INK.cream, main].forEach((colour, i) => brush.path(colour, `M-9 ${208 + i * 17}H649`, 11));
    const ring = (x: number, row: number, radius: number) => {
      brush.circle(main, across(x), row * 1000, radius);
      brush.circle(INK.black, across(x), row * 1000, radius - 3);
    };
    for (const x of panel.sticks) {
      ring(x, PANEL_ROWS.stick, 27);
      const arrow = () => brush.path(main, "M32-8L43 0L32 8z");
      times(4, (way) => brush.figure(arrow, across(x), PANEL_ROWS.stick * 1000, 10, way * TURN / 4));
    }
    for (const [x, label] of panel.buttons) {
      ring(x, PANEL_ROWS.button, 28);
      brush.text(INK.white, label, across(x), 38, 14);
    }
    if (panel.dome !== undefined) {
      ring(panel.dome, PANEL_ROWS.dome, DOME_RADIUS * 1000 + 9);
      brush.circle("#0c7a48", across(panel.dome), PANEL_ROWS.dome * 1000, DOME_RADIUS * 1000);
    }
    const width = Math.max(...card.map((line) => line.length)) * 10 + 16;
    const middle = across(panel.card);
    brush.rect(main, middle - width / 2 - 3, 19, width + 6, 106, 8);
    brush.rect(INK.cream, middle - width / 2, 22, width, 100, 6);
    brush.context.scale(1, 1.5);
    card.forEach((line, i) => brush.text(INK.night, line, middle, 25 + i * 15, 10));
  });
}

/** The control panel's front edge. */
export function lipArt({ colours: [main, second, background] }: CabinetArt): Picture {
  return picture(384, 44, [second, background], (brush) => {
    brush.text(INK.cream, "FREE PLAY", 192, 22, 16);
    times(10, (i) => brush.circle(main, 22 + i * 20 + (i < 5 ? 0 : 160), 22, 3.5));
  });
}

/** The front below the panel, which shades its top. */
export function kickPlate({ colours: [main, second, background] }: CabinetArt): Picture {
  return picture(192, 176, [background], (brush) => {
    brush.glow(second, 96, 80, 120);
    [second, main].forEach((colour, i) =>
      brush.path(colour, `M${14 + i * 12}-9V220M${178 - i * 12}-9V220`, 6)
    );
    brush.rect("#07040f80", 46, 20, 100, 146, 8);
    const shade = ["#07040fe0", "#07040f30", "#07040f00", "#07040f00", "#07040f20", "#07040f70"];
    brush.rect(brush.gradient(0, 176, shade), -9, -9, 210, 194);
  });
}

/** The coin door, without its slots. */
export const COIN_DOOR: Picture = picture(104, 152, ["#4a4680", INK.slate, INK.night], (brush) => {
  for (const x of [25, 79]) {
    brush.glow(INK.red, x, 44, 38);
    brush.rect(INK.black, x - 15, 88, 30, 30, 4);
    brush.rect(brush.gradient(90, 108, [INK.slate, INK.steel]), x - 12, 91, 24, 16, 2);
  }
  brush.circle(INK.steel, 52, 134, 6);
  brush.rect(INK.black, 51, 130, 2, 8);
});

/** The rounded plastic edging of a side panel, to be tinted. Its sides fade into the dark, so they are never jagged. */
export const EDGING: Picture = picture(8, 32, [INK.black], (brush) => {
  const greys = [..."07bdffffec970"].map((digit) => `#${digit.repeat(3)}`);
  brush.rect(brush.gradient(0, 32, greys), -9, 0, 26, 32);
});

/** One lit coin slot. */
export const COIN_SLOT: Picture = picture(32, 44, [INK.orange, INK.red], (brush) => {
  brush.rect(INK.black, 14, 4, 4, 20, 2);
  brush.text(INK.cream, "25", 16, 34, 8);
});

/** The slope under the marquee, with its two speakers. */
export const SPEAKERS: Picture = picture(192, 56, [INK.slate], (brush) => {
  times(10, (i) => brush.path(INK.black, `M${i < 5 ? 22 : 122} ${12 + i % 5 * 8}h48`, 4));
});
