import { Vector3 } from "three";
import type { Controls } from "../../engine/cabinet/mod.ts";
import { INK } from "../../engine/draw/mod.ts";
import type { PlacedCabinet } from "../layout.ts";
import { DOME_RADIUS, onPanel, PANEL_ROWS } from "./cabinet_shape.ts";
import { ball, cylinder } from "./lathe.ts";
import type { RoomBuilder } from "./room_builder.ts";
import { type Pair, worldDirection } from "./vector.ts";

/** How far a stick's knob stands above the panel, in metres. */
export const STICK_HEIGHT = 0.062;

const STICK_THROW = 0.022;
const BUTTON_HEIGHT = 0.016;
const BUTTON_TRAVEL = 0.009;
const DOME_RIM: Pair[] = [[DOME_RADIUS + 0.005, 0], [DOME_RADIUS + 0.003, 0.005], [DOME_RADIUS - 0.001, 0]];

const direction = (right: number, down: number, above: number) =>
  onPanel(right, down, above).sub(onPanel(0, 0));

/** Builds a cabinet's sticks, buttons and dome. Gives a function that moves them; without `controls` they rest. */
export function addControls(
  builder: RoomBuilder,
  { place, art }: PlacedCabinet,
): (controls?: Controls) => void {
  builder.place = place;
  const common = { axis: direction(0, 0, 1), sides: 18, glow: 0.85 };
  const sticks = art.panel.sticks.map((x, i) => {
    const offset = builder.offsets.push(new Vector3()) - 1;
    const stick = { ...common, base: onPanel(x, PANEL_ROWS.stick), offset };
    const shaft: Pair[] = [[0.005, 0], [0.005, STICK_HEIGHT]];
    const knob = ball(0.02, STICK_HEIGHT, -0.25, 8);
    builder.lathe({ ...stick, profile: shaft, tint: INK.steel, sides: 8, lever: STICK_HEIGHT }, "controls");
    builder.lathe({ ...stick, profile: knob, tint: [INK.red, INK.yellow][i % 2] }, "controls");
    return builder.offsets[offset];
  });
  const buttons = art.panel.buttons.map(([x], i) => {
    const offset = builder.offsets.push(new Vector3()) - 1;
    const button = { ...common, base: onPanel(x, PANEL_ROWS.button) };
    const cap = { profile: cylinder(0.018, 0, BUTTON_HEIGHT), offset, lever: BUTTON_HEIGHT };
    builder.lathe(
      { ...button, profile: [[0.023, 0], [0.022, 0.004], [0.017, 0.005]], tint: INK.slate },
      "controls",
    );
    builder.lathe({ ...button, ...cap, tint: art.colours[i % 2] }, "controls");
    return builder.offsets[offset];
  });
  if (art.panel.dome !== undefined) {
    const dome = { ...common, base: onPanel(art.panel.dome, PANEL_ROWS.dome), sides: 28 };
    builder.lathe({ ...dome, profile: DOME_RIM, tint: INK.steel }, "controls");
    builder.lathe({ ...dome, profile: ball(DOME_RADIUS + 0.001, 0, 0, 6), tint: INK.white }, "domes");
  }
  const right = worldDirection(place, direction(STICK_THROW, 0, 0));
  const down = worldDirection(place, direction(0, STICK_THROW, 0));
  const pressed = worldDirection(place, direction(0, 0, -BUTTON_TRAVEL));
  return (controls) => {
    for (let i = 0; i < sticks.length; i++) {
      const tilt = controls?.sticks[i];
      sticks[i].copy(right).multiplyScalar(tilt?.x ?? 0).addScaledVector(down, tilt?.y ?? 0);
    }
    for (let i = 0; i < buttons.length; i++) {
      buttons[i].copy(pressed).multiplyScalar(controls?.buttons[i] ? 1 : 0);
    }
  };
}
