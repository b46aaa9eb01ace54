import type { Page } from "playwright-core";

/** A part of the window, in CSS pixels. */
export interface Clip {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** What a real screenshot of a part of the window holds: how many pixels of each colour, and where the yellow is. */
export async function countPixels(page: Page, clip?: Clip) {
  const png = (await page.screenshot({ clip })).toString("base64");
  return await page.evaluate(async (png) => {
    const image = await createImageBitmap(
      new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]),
    );
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d")!;
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    const found = {
      all: data.length / 4,
      black: 0,
      white: 0,
      blue: 0,
      yellow: 0,
      red: 0,
      yellowX: 0,
      hash: 0,
    };
    for (let at = 0; at < data.length; at += 4) {
      const r = data[at];
      const g = data[at + 1];
      const b = data[at + 2];
      found.hash = (Math.imul(found.hash, 31) + (r << 16) + (g << 8) + b) | 0;
      if (Math.max(r, g, b) < 32) found.black++;
      else if (Math.min(r, g, b) > 215) found.white++;
      else if (b > 170 && r < 90 && g < 120) found.blue++;
      else if (r > 200 && g < 100 && b < 100) found.red++;
      else if (r > 200 && g > 180 && b < 90) {
        found.yellow++;
        found.yellowX += (at / 4) % image.width;
      }
    }
    return { ...found, yellowX: found.yellowX / found.yellow };
  }, png);
}
