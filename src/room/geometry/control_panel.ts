import type { Controls } from "../../engine/cabinet/mod.ts";
import { INK } from "../../engine/draw/mod.ts";
import type { PlacedCabinet } from "../layout.ts";
import { DOME_RADIUS, onPanel, PANEL_ROWS } from "./cabinet_shape.ts";
import { ball, drum } from "./lathe.ts";
import type { RoomBuilder } from "./room_builder.ts";
import { along, turned, type Vector } from "./vector.ts";

const STICK_HEIGHT = 0.062;
const STICK_THROW = 0.022;
const BUTTON_HEIGHT = 0.016;
const BUTTON_TRAVEL = 0.009;

const direction = (right: number, down: number, above: number) =>
  along(onPanel(right, down, above), onPanel(0, 0), -1);

/** How many moving parts a cabinet has. */
export function moverCount({ art: { panel } }: PlacedCabinet): number {
  return panel.sticks.length + panel.buttons.length;
}

/** One cabinet's sticks, buttons and dome. */
export class ControlPanel {
  readonly #cabinet: PlacedCabinet;
  readonly #offsets: Float32Array;
  readonly #right: Vector;
  readonly #down: Vector;
  readonly #press: Vector;

  /** Builds the controls. They move by `offsets`, from the mover numbered `first`. */
  constructor(builder: RoomBuilder, cabinet: PlacedCabinet, offsets: Float32Array, first: number) {
    this.#cabinet = cabinet;
    this.#offsets = offsets.subarray(3 * first);
    this.#right = turned(cabinet.place, direction(STICK_THROW, 0, 0));
    this.#down = turned(cabinet.place, direction(0, STICK_THROW, 0));
    this.#press = turned(cabinet.place, direction(0, 0, -BUTTON_TRAVEL));
    builder.place = cabinet.place;
    addControls(builder, cabinet, first);
  }

  /** Moves the controls to match the player's hands; without `controls` they rest. */
  show(controls: Controls | undefined): void {
    const { sticks, buttons } = this.#cabinet.art.panel;
    for (let part = 0; part < 3; part++) {
      for (let i = 0; i < sticks.length; i++) {
        const tilt = controls?.sticks[i];
        this.#offsets[3 * i + part] = tilt ? this.#right[part] * tilt.x + this.#down[part] * tilt.y : 0;
      }
      for (let i = 0; i < buttons.length; i++) {
        this.#offsets[3 * (sticks.length + i) + part] = controls?.buttons[i] ? this.#press[part] : 0;
      }
    }
  }
}

function addControls(builder: RoomBuilder, { art: { panel, colours } }: PlacedCabinet, first: number): void {
  const round = { axis: direction(0, 0, 1), sides: 20, glow: 0.85 };
  panel.sticks.forEach((x, i) => {
    const stick = { ...round, foot: onPanel(x, PANEL_ROWS.stick), mover: first + i, lever: STICK_HEIGHT };
    builder.turn(
      { ...stick, profile: [[0.005, 0], [0.005, STICK_HEIGHT]], tint: INK.steel, sides: 8 },
      builder.controls,
    );
    builder.turn({
      ...stick,
      lever: 0,
      profile: ball(0.02, STICK_HEIGHT, -0.25, 10),
      tint: [INK.red, INK.yellow][i % 2],
    }, builder.controls);
  });
  panel.buttons.forEach(([x], i) => {
    const foot = onPanel(x, PANEL_ROWS.button);
    const mover = first + panel.sticks.length + i;
    builder.turn({ ...round, foot, profile: drum(0.023, 0, 0.005), tint: INK.slate }, builder.controls);
    const cap = { profile: drum(0.018, 0, BUTTON_HEIGHT), tint: colours[i % 2], mover, lever: BUTTON_HEIGHT };
    builder.turn({ ...round, ...cap, foot }, builder.controls);
  });
  if (panel.dome === undefined) return;
  const dome = { ...round, foot: onPanel(panel.dome, PANEL_ROWS.dome), sides: 36 };
  const rim = [[DOME_RADIUS + 0.005, 0], [DOME_RADIUS + 0.003, 0.005], [DOME_RADIUS - 0.001, 0]] as const;
  builder.turn({ ...dome, profile: rim, tint: INK.steel }, builder.controls);
  builder.turn({ ...dome, profile: ball(DOME_RADIUS + 0.001, 0, 0, 9), tint: INK.white }, builder.domes);
}
