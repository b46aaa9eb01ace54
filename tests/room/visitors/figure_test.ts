import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { times, TROPHY_IDS } from "../../../src/core/shared/mod.ts";
import { HATS, placeBefore, standingPlace, type Visitor } from "../../../src/core/world/mod.ts";
import { blankPose } from "../../../src/room/camera/pose.ts";
import { onPanel, PANEL_ROWS } from "../../../src/room/geometry/cabinet_shape.ts";
import { AXIS, worldPoint } from "../../../src/room/geometry/vector.ts";
import { Figure, type FigureContext, nudgeApart } from "../../../src/room/visitors/figure.ts";
import { FIGURE_RADIUS, FIGURE_SCALE, figureModels } from "../../../src/room/visitors/figure_models.ts";
import { HAT_LIMITS, HAT_PARTS, ROBOT_PARTS } from "../../../src/room/visitors/hats.ts";
import { type CrowdView, FADED, opacityOf } from "../../../src/room/visitors/visibility.ts";
import { CABINETS } from "../../../src/web/floor_plan.ts";
import { ANN } from "../../web/hall/live_support.ts";

const FRAME_SECONDS = 1 / 30;
const CABINET = CABINETS.find(({ id }) => id === "ghost")!;
const EYE = { ...blankPose(), ...placeBefore(CABINET.place, 2), y: 1.62 };
const PLAYER: Visitor = { ...ANN, cabinet: "ghost", pose: { ...standingPlace("ghost", 0), pitch: 0 } };

/** Runs figures for two seconds, and gives the first one's height in each frame. */
function run(figures: readonly Figure[], context: Partial<FigureContext> = {}): number[] {
  return times(2 / FRAME_SECONDS, () => {
    nudgeApart(figures, FRAME_SECONDS);
    for (const figure of figures) {
      const { nudge, visitor: { pose } } = figure;
      figure.update(pose.x + nudge.x, pose.z + nudge.z, FRAME_SECONDS, {
        eye: EYE,
        reducedMotion: false,
        ...context,
      });
    }
    return figures[0].position.y;
  });
}

describe("a figure", () => {
  // The cabinet stands at an angle, so the hand's place has been through both sets of axes.
  it("holds the stick of its cabinet, wherever that is pushed", () => {
    const knob = worldPoint(CABINET.place, onPanel(0, PANEL_ROWS.stick, 0.07));
    const [left, right] = [-1, 1].map((x) => {
      const figure = new Figure(PLAYER);
      run([figure], { cabinet: CABINET, controls: { sticks: [{ x, y: 0 }], buttons: [] } });
      assert(figure.lean > 0.15, "it does not lean in");
      const hand = figure.hands[0].clone().multiplyScalar(FIGURE_SCALE);
      return hand.applyAxisAngle(AXIS.y, figure.yaw + Math.PI).add(figure.position);
    });
    assert(left.distanceTo(knob) < 0.05 && right.distanceTo(knob) < 0.05, "the hand is off the stick");
    assertAlmostEquals(right.x - left.x, 0.06, 0.01, "the hand's travel");
  });

  // Not even a cheer makes it hop.
  it("bobs, unless motion is reduced", () => {
    const cheering: Visitor = { ...ANN, emote: { kind: "cheer", text: "Hooray!", ageMs: 300 } };
    assert(new Set(run([new Figure(ANN)])).size > 50, "it does not bob");
    assertEquals(new Set(run([new Figure(cheering)], { reducedMotion: true })).size, 1);
  });

  // Everyone comes in at the same spot.
  it("eases aside from others on the same spot", () => {
    const figures = times(5, (id) => new Figure({ ...ANN, id, cabinet: null }));
    run(figures);
    const gaps = figures.flatMap((a, at) => figures.slice(at + 1).map((b) => a.metresTo(b.position)));
    assert(Math.min(...gaps) > 2 * FIGURE_RADIUS, `two are ${Math.min(...gaps)} m apart`);
  });

  // The one who plays what a screen shows belongs in the picture, unless that screen holds the player's own game.
  it("fades when too close, and in front of the player's screen", () => {
    const view: CrowdView = {
      eye: EYE,
      aspect: 1,
      facing: "ghost",
      ownScreen: false,
      reducedMotion: false,
      detail: "fine",
    };
    const passing = (metres: number, right: number) =>
      new Figure({ ...ANN, cabinet: null, pose: { ...placeBefore(CABINET.place, metres, right), pitch: 0 } });
    const figures = [passing(2, 0.3), passing(0.75, 0), passing(0.75, 1), new Figure(PLAYER)];
    assertEquals(figures.map((figure) => opacityOf(figure, view, CABINET.place)), [0, FADED, 1, 1]);
    assertEquals(opacityOf(new Figure(PLAYER), { ...view, ownScreen: true }, CABINET.place), FADED);
  });
});

describe("the hats", () => {
  // A part or a point past the limits would be dropped without a word.
  it("fit the triangles that all models share", () => {
    const tooLarge = [...Object.values(HAT_PARTS), ROBOT_PARTS].filter((parts) =>
      parts.length > HAT_LIMITS.parts || parts.some(({ profile }) => profile.length > HAT_LIMITS.points)
    );
    assertEquals(tooLarge, []);
    for (const detail of ["coarse", "fine"] as const) {
      const texels = figureModels(detail).texture.image.data as Float32Array;
      assert(texels.every(Number.isFinite), `a ${detail} model has a vertex that is not a number`);
    }
  });

  // The server relays only such ids.
  it("have ids that can be sent, and a trophy of their own", () => {
    const trophies = HATS.flatMap(({ trophy }) => trophy ?? []);
    assertEquals(HATS.filter(({ id }) => !/^[a-z-]{0,16}$/.test(id)), []);
    assertEquals(trophies.length, TROPHY_IDS.filter((id) => trophies.some((other) => other === id)).length);
  });
});
