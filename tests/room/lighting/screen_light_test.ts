import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { Vector3 } from "three";
import { RunPresenter } from "../../../src/cabinets/marathon/presenter.ts";
import { times } from "../../../src/core/shared/mod.ts";
import { Marathon } from "../../../src/core/waka/mod.ts";
import { averageColour } from "../../../src/engine/draw/average_colour.ts";
import { DieModel, type Painter, SCREEN } from "../../../src/engine/draw/mod.ts";
import { ScreenLight } from "../../../src/room/lighting/screen_light.ts";
import { FakeHost, painted } from "../../support/cabinet.ts";
import { mostFlashesInASecond } from "../../support/flashes.ts";

/** The light in each of three seconds' frames, from a screen that `paint` paints. */
function lightFrom(paint: (painter: Painter, frame: number) => void): Vector3[] {
  const light = new ScreenLight(new Vector3());
  return times(180, (frame) => {
    const picture = () => painted({ paint: (painter) => paint(painter, frame) });
    light.follow({ averageColour: (out) => averageColour(picture(), out) }, 1 / 60);
    return light.colour.clone();
  });
}

const fill = (painter: Painter, colour: number) => painter.rect(0, 0, SCREEN.width, SCREEN.height, colour);

describe("a screen's light", () => {
  // The later of two fills covers the earlier.
  it("takes the colour of the picture, and goes out with it", () => {
    const light = lightFrom((painter, frame) => {
      fill(painter, 0x0000ff);
      fill(painter, [0xff0000, 0x00ff00, 0][Math.floor(frame / 60)]);
    });
    assertEquals([59, 119, 179].map((frame) => light[frame].round().toArray()), [[1, 0, 0], [0, 1, 0], [
      0,
      0,
      0,
    ]]);
  });

  // The screen goes from black to white at every rate from 30 times a second down to 2.
  it("flashes under three times a second, whatever the screen does", () => {
    const flashes = times(15, (slower) => {
      const light = lightFrom((painter, frame) =>
        fill(painter, Math.floor(frame / (slower + 1)) % 2 * 0xffffff)
      );
      return mostFlashesInASecond(light.map(({ y }) => y));
    });
    const most = Math.max(...flashes);
    assert(most >= 2 && most < 3, `${flashes}`);
  });

  // Its walls go white twice a second.
  it("follows Marathon's flashing maze, under three times a second", () => {
    const marathon = new Marathon({ seed: 1 });
    const presenter = new RunPresenter({ host: new FakeHost(), die: new DieModel() }, marathon);
    const light = lightFrom((painter, phaseAge) =>
      presenter.paintMaze(painter, { ...marathon.start, phase: "cleared", phaseAge })
    );
    const flashes = mostFlashesInASecond(light.map(({ x }) => x));
    assert(flashes >= 1 && flashes < 3, `${flashes} flashes`);
  });
});
