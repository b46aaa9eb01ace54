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

/** The glass round the screen. */
export function bezel({ colours: [main, second, background] }: CabinetArt): Picture {
  return picture(384, 396, [INK.night, background], (brush) => {
    brush.context.scale(1.5, 1.5);
    for (const side of [-1, 1]) {
      brush.path(second, `M${128 + side * 104}-9V273`, 3);
      brush.path(main, `M${128 + side * 122}-9V273`, 1.5);
      times(13, (i) => {
        const large = i % 4 === 2;
        brush.circle(large ? main : `${main}90`, 128 + side * 113, 12 + i * 20, large ? 4 : 2);
      });
    }
  });
}

/** The control panel, a millimetre to the pixel. */
export function panelArt({ panel, card, colours: [main, second, background] }: CabinetArt): Picture {
  const across = (metres: number) => 320 + metres * 1000;
  return picture(640, 260, [INK.night, background, background], (brush) => {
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

/** The front below the panel, with the coin door. */
export function kickPlate({ colours: [main, second, background] }: CabinetArt): Picture {
  return picture(192, 208, [background, background, INK.night], (brush) => {
    [second, main].forEach((colour, i) =>
      brush.path(colour, `M${14 + i * 12}-9V220M${178 - i * 12}-9V220`, 6)
    );
    brush.rect(INK.steel, 50, 22, 92, 132, 6);
    brush.rect(brush.gradient(22, 154, [INK.slate, INK.night]), 53, 25, 86, 126, 4);
    for (const x of [76, 116]) {
      brush.rect(INK.black, x - 12, 94, 24, 24, 3);
      brush.rect(INK.steel, x - 9, 97, 18, 12, 2);
    }
    brush.circle(INK.steel, 96, 135, 5);
    brush.rect(INK.black, -9, 186, 210, 40);
  });
}

/** The rounded plastic edging of a side panel, to be tinted. */
export const EDGING: Picture = picture(32, 8, ["#888888"], (brush) => {
  ["#b8b8b8", "#e0e0e0", INK.white].forEach((grey, i) => brush.rect(grey, 3 + i * 4, -9, 26 - i * 9, 26));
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
