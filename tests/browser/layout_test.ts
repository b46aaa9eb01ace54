import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { flatRect } from "../../src/browser/flat_rect.ts";
import { frames, PHONE, until, useRig } from "./support.ts";

/** Common phones, with and without the browser's bars, and a tablet. */
const WINDOWS = [[390, 844], [390, 664], [360, 740], [360, 620], [375, 553], [412, 732], [768, 1024]];

describe("an upright touch screen", () => {
  const rig = useRig();

  // The maze cabinet has the most buttons, and commands down to the screen's last rows.
  it("has no button over the screen or outside the window", async () => {
    const page = await rig.open("?flat&cabinet=mazes", await rig.visitor({ ...PHONE, deviceScaleFactor: 1 }));
    await until(page, { cabinet: "mazes", device: "touch" });
    await page.getByRole("button", { name: "Tools" }).waitFor();
    for (const [width, height] of WINDOWS) {
      await page.setViewportSize({ width, height });
      const screen = flatRect({ width, height });
      const misplaced = await page.locator("#hints button, #cross button").evaluateAll(
        (buttons, screenBottom) =>
          buttons.filter((button) => {
            const { top, right, bottom } = button.getBoundingClientRect();
            return top < screenBottom || right > innerWidth || bottom > innerHeight;
          }).map((button) => button.ariaLabel ?? button.textContent),
        screen.top + screen.height,
      );
      assertEquals(misplaced, [], `${width} × ${height}`);
    }
  });
});

describe("a narrow window with a keyboard", () => {
  const rig = useRig();

  // The first hint is the longest, and half of a wide display is an upright window.
  it("has its hints beside or below the screen", async () => {
    const page = await rig.open("?flat");
    await page.getByText("Arrows / WASD").waitFor();
    for (const [width, height] of [[600, 400], [960, 1000]]) {
      await page.setViewportSize({ width, height });
      await frames(page);
      const [screen, hints] = [flatRect({ width, height }), (await page.locator("#hints").boundingBox())!];
      assert(hints.x >= screen.left + screen.width || hints.y >= screen.top + screen.height, `${width}`);
    }
  });
});
