import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { ShaderMaterial, type Vector3 } from "three";
import { times, TROPHY_IDS } from "../../../src/core/shared/mod.ts";
import {
  HATS,
  placeBefore,
  type Placement,
  standingPlace,
  type Visitor,
} from "../../../src/core/world/mod.ts";
import { blankPose } from "../../../src/room/camera/pose.ts";
import { onPanel, PANEL_ROWS } from "../../../src/room/geometry/cabinet_shape.ts";
import { AXIS, worldPoint } from "../../../src/room/geometry/vector.ts";
import { Figure, type FigureContext, nudgeApart } from "../../../src/room/visitors/figure.ts";
import { FigureBatch } from "../../../src/room/visitors/figure_batch.ts";
import { FIGURE_RADIUS, FIGURE_SCALE, FigureModels } from "../../../src/room/visitors/figure_models.ts";
import { type CrowdView, FADED, inView, opacityOf } from "../../../src/room/visitors/visibility.ts";
import { CABINETS } from "../../../src/web/floor_plan.ts";
import { swingHands } from "../../net/hall/scripted_visitor.ts";
import { ANN } from "../../web/hall/live_support.ts";

const FRAME_SECONDS = 1 / 30;
const CABINET = CABINETS.find(({ id }) => id === "ghost")!;
const EYE = { ...blankPose(), ...placeBefore(CABINET.place, 2), y: 1.62 };
const PLAYER: Visitor = { ...ANN, cabinet: "ghost", pose: { ...standingPlace("ghost", 0), pitch: 0 } };

const VIEW: CrowdView = {
  eye: EYE,
  aspect: 1,
  pixelsPerMetre: 600,
  headset: null,
  facing: "ghost",
  ownScreen: false,
  reducedMotion: false,
};

/** Someone on foot, so far before the cabinet and to its right. */
function passing(metres: number, right: number): Figure {
  return new Figure({
    ...ANN,
    cabinet: null,
    pose: { ...placeBefore(CABINET.place, metres, right), pitch: 0 },
  });
}

/** A figure after a frame in a headset. */
function wearing(place: Placement, tracking = swingHands(place, 0), figure = new Figure(PLAYER)): Figure {
  figure.visitor = { ...PLAYER, pose: { ...place, pitch: -0.5, tracking } };
  figure.follow(tracking, FRAME_SECONDS, false);
  return figure;
}

/** Where a hand is in the room. */
function handOf({ hands, yaw, position }: Figure, side: number): Vector3 {
  return hands[side].clone().multiplyScalar(FIGURE_SCALE).applyAxisAngle(AXIS.y, yaw + Math.PI).add(position);
}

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
      return handOf(figure, 0);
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
    const figures = [passing(2, 0.3), passing(0.75, 0), passing(0.75, 1), new Figure(PLAYER)];
    assertEquals(figures.map((figure) => opacityOf(figure, VIEW, CABINET.place)), [0, FADED, 1, 1]);
    assertEquals(opacityOf(new Figure(PLAYER), { ...VIEW, ownScreen: true }, CABINET.place), FADED);
  });
});

describe("the figure of a headset's wearer", () => {
  // They lean forwards and to their right, and look down.
  it("has their head, lean, look and hands", () => {
    const place = PLAYER.pose;
    const { hands } = swingHands(place, 0);
    const head = { ...placeBefore(place, -0.2, 0.1), y: 1.3 };
    const figure = wearing(place, { head, hands });
    const errors = [
      figure.position.distanceTo(head),
      ...hands.map((hand, side) => handOf(figure, side).distanceTo(hand!)),
    ];
    assert(errors.every((metres) => metres < 1e-6), `metres off: ${errors}`);
    assert(figure.lean > 0.2 && figure.roll > 0.1, `it leans by ${figure.lean} and rolls by ${figure.roll}`);
    assertAlmostEquals(figure.lean + figure.nod, 0.5, 1e-6, "the head's pitch");
  });

  // A step changes nothing.
  it("fades in after a jump, upright", () => {
    const [stepped, jumped] = [0.1, 3].map((metres) =>
      wearing(placeBefore(PLAYER.pose, metres), undefined, Object.assign(new Figure(PLAYER), { opacity: 1 }))
    );
    assertEquals([stepped.opacity, jumped.opacity], [1, 0]);
    assertAlmostEquals(jumped.lean, 0, 1e-6, "the lean");
  });

  // It is too tall to see a screen over. A hand counts as well as a head.
  it("fades at the controls, and when a hand is in the player's face", () => {
    const aside = placeBefore(CABINET.place, 2, 0.9);
    const reaching = { ...swingHands(aside, 0), hands: [{ ...EYE, y: 1.55 }, null] };
    const figures = [wearing(PLAYER.pose), wearing(aside), wearing(aside, reaching)];
    assertEquals(figures.map((figure) => opacityOf(figure, VIEW, CABINET.place)), [FADED, 1, 0]);
  });
});

describe("what the player sees", () => {
  // The last is a neighbour. The player stands well back, so that none is merely too near.
  it("has nobody before the screen that they play or watch in a headset", () => {
    const figures = [new Figure(PLAYER), passing(1.1, 0.3), wearing(PLAYER.pose), passing(0.7, 0.7)];
    const view: CrowdView = { ...VIEW, headset: "playing" };
    assertEquals(figures.map((figure) => opacityOf(figure, view, CABINET.place)), [0, 0, 0, 1]);
  });

  // They stand ahead, at the window's edge, past it, below it and behind.
  it("leaves out figures beyond the window, but none in a headset", () => {
    const figures = [[0, 0], [0, 1.4], [0, 2], [1.7, 0], [4, 0]].map(([metres, right]) =>
      passing(metres, right)
    );
    const view = { ...VIEW, eye: { ...EYE, spread: 0.5 } };
    assertEquals(figures.map((figure) => inView(figure, view)), [true, true, false, false, false]);
    assertEquals(figures.filter((figure) => !inView(figure, { ...view, headset: "walking" })), []);
  });
});

describe("the models", () => {
  const names = ["ghost", "robot", "wearer", ...HATS.slice(1).map(({ id }) => id)] as const;

  // Building one that did not fit would throw.
  it("all fit their texture, and have fewer triangles from afar", () => {
    const models = new FigureModels();
    const notFiner = names.filter((name) => {
      const [far, middle, near] = [10, 300, 5000].map((pixels) => models.get(name, pixels).triangles.length);
      return !(0 < far && far < middle && middle < near);
    });
    assertEquals(notFiner, []);
    assert((models.texture.image.data as Float32Array).every(Number.isFinite), "a vertex is not a number");
  });

  // Each figure's triangles must use only its own vertices.
  it("fit one draw call, for a hall of the largest", () => {
    const models = new FigureModels();
    const largest = [models.get("wearer", 5000), models.get("beanie", 5000)];
    const batch = new FigureBatch(new ShaderMaterial(), 1, 32);
    times(33, (row) => batch.add(largest, [row, 0, 0, 0]));
    const { index, drawRange, attributes: { source } } = batch.mesh.geometry;
    const each = largest[0].triangles.length + largest[1].triangles.length;
    assertEquals(drawRange.count, 32 * each);
    const strays = times(drawRange.count, (at) => at).filter((at) =>
      source.getY(index!.getX(at)) !== Math.floor(at / each)
    );
    assertEquals(strays, []);
  });
});

describe("the hats", () => {
  // The server relays only such ids.
  it("have ids that can be sent, and a trophy of their own", () => {
    const trophies = HATS.flatMap(({ trophy }) => trophy ?? []);
    assertEquals(HATS.filter(({ id }) => !/^[a-z-]{0,16}$/.test(id)), []);
    assertEquals(trophies.length, TROPHY_IDS.filter((id) => trophies.some((other) => other === id)).length);
  });
});
