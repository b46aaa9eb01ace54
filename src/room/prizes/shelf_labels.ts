import type { Mesh } from "three";
import { TROPHY_IDS, type TrophyId } from "../../core/shared/mod.ts";
import { type Brush, INK, MeshBuilder, ORDER } from "../../engine/draw/mod.ts";
import { canvasTexture } from "../art/atlas.ts";
import { type Point, vector, worldPoint } from "../geometry/vector.ts";
import { PROPS, SHELF_ROWS } from "../layout.ts";
import { FOCUS } from "../lighting/focus.ts";
import { TROPHY_MODELS } from "./trophy_models.ts";
import { silhouetteOf } from "./trophy_parts.ts";
import { TROPHY_TEXTS } from "./trophy_texts.ts";

/** Where a trophy is. One that is `waiting` has been earned, and lies in the claw machine. */
export type TrophyState = "unearned" | "waiting" | "shelved";

const COLUMNS = 5;
const PITCH_METRES = 0.51;
const PX_PER_METRE = 660;
/** A slot's part of the texture: the outline, and under it the label. */
const CELL = { width: 330, outline: 220, label: 80, gap: 8 };
const CELL_HEIGHT = CELL.outline + CELL.label + 2 * CELL.gap;
const SIZE = { width: COLUMNS * CELL.width, height: SHELF_ROWS.count * CELL_HEIGHT };

const VERTEX_SHADER = /* glsl */ `
  varying vec2 vUv;
  void main() {
    vUv = uv;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;

// The bias keeps the lettering sharp from a step or two away.
const FRAGMENT_SHADER = /* glsl */ `
  uniform sampler2D map;
  uniform vec4 focus;
  varying vec2 vUv;
  void main() {
    gl_FragColor = texture2D(map, vUv, -0.7);
    gl_FragColor.a *= 1.0 - focus.w;
  }`;

/** The point of its board at which a trophy stands, in the shelf's axes. The first is at the top left. */
export function slotOf(id: TrophyId): Point {
  const index = TROPHY_IDS.indexOf(id);
  const row = SHELF_ROWS.count - 1 - Math.floor(index / COLUMNS);
  return [
    (index % COLUMNS - (COLUMNS - 1) / 2) * PITCH_METRES,
    SHELF_ROWS.bottom + row * SHELF_ROWS.pitch,
    0.07,
  ];
}

/** How far a trophy stands above its board. Lower ones are seen from above, where their labels hide less of them. */
export function riserOf(id: TrophyId): number {
  return [0.11, 0.085, 0.04][Math.floor(TROPHY_IDS.indexOf(id) / COLUMNS)];
}

/** A hint in the lines of its label. */
export function hintLines(hint: string): string[] {
  return hint.match(/\S.{0,18}(?= |$)/g)!;
}

function cellOf(id: TrophyId): { left: number; top: number } {
  const index = TROPHY_IDS.indexOf(id);
  return { left: index % COLUMNS * CELL.width, top: Math.floor(index / COLUMNS) * CELL_HEIGHT };
}

function paintOutline(brush: Brush, id: TrophyId, colour: string): void {
  const paths = TROPHY_MODELS[id].map(silhouetteOf);
  const figure = (): void => {
    for (const path of paths) brush.path(colour, path, 1.2);
    for (const path of paths) brush.path(INK.night, path);
  };
  brush.figure(figure, CELL.width / 2, CELL.outline - 4, PX_PER_METRE / 10);
}

function paintLabel(brush: Brush, id: TrophyId, state: TrophyState): void {
  const { name, hint } = TROPHY_TEXTS[id];
  const top = CELL.outline + CELL.gap;
  const middle = CELL.width / 2;
  const earned = state !== "unearned";
  const fill = earned ? brush.gradient(top, top + CELL.label, ["#ffe98a", "#f0a81c"]) : INK.night;
  brush.rect(earned ? INK.cream : "#6f5fc9", 3, top, CELL.width - 6, CELL.label, 8);
  brush.rect(fill, 5, top + 2, CELL.width - 10, CELL.label - 4, 6);
  brush.text(earned ? "#8c0c30" : INK.cyan, name.toUpperCase(), middle, top + 16, 16);
  hintLines(state === "waiting" ? "Won! It waits in the claw machine" : hint).forEach((line, i, { length }) =>
    brush.text(earned ? INK.night : INK.white, line, middle, top + 61 + 21 * i - 10 * length, 16)
  );
}

/** The label at the front of each place on the shelf, and the outline of each trophy that is not there. */
export class ShelfLabels {
  /** All of them, in one draw call. */
  readonly mesh: Mesh;
  readonly #canvas = canvasTexture(SIZE.width, SIZE.height);
  readonly #painted = new Map<TrophyId, TrophyState>();

  constructor() {
    const builder = new MeshBuilder();
    const addCard = (id: TrophyId, foot: Point, topPx: number, heightPx: number): void => {
      const { left, top } = cellOf(id);
      builder.polygon([[0, 0], [1, 0], [1, 1], [0, 1]].map(([x, y]) => {
        const corner = vector([(x - 0.5) * CELL.width, y * heightPx, 0]).divideScalar(PX_PER_METRE);
        return builder.vertex({
          position: worldPoint(PROPS.shelf, corner.add(vector(slotOf(id))).add(vector(foot))).toArray(),
          uv: [(left + x * CELL.width) / SIZE.width, (top + topPx + (1 - y) * heightPx) / SIZE.height],
        });
      }));
    };
    // They blend, so those behind come first.
    for (const id of TROPHY_IDS) addCard(id, [0, riserOf(id) - 0.01, 0.03], 0, CELL.outline);
    for (const id of TROPHY_IDS) addCard(id, [0, 0, 0.115], CELL.outline + CELL.gap, CELL.label);
    this.#canvas.texture.anisotropy = 4;
    this.mesh = builder.mesh(ORDER.glass, {
      uniforms: { ...FOCUS.uniforms, map: { value: this.#canvas.texture } },
      vertexShader: VERTEX_SHADER,
      fragmentShader: FRAGMENT_SHADER,
      transparent: true,
      depthWrite: false,
    });
  }

  /** Paints one place, if its state has changed. */
  show(id: TrophyId, state: TrophyState): void {
    if (this.#painted.get(id) === state) return;
    this.#painted.set(id, state);
    const { brush, brush: { context }, texture } = this.#canvas;
    const { left, top } = cellOf(id);
    context.setTransform(1, 0, 0, 1, left, top);
    context.clearRect(0, 0, CELL.width, CELL_HEIGHT);
    if (state !== "shelved") paintOutline(brush, id, state === "waiting" ? INK.yellow : "#c8c0ff");
    paintLabel(brush, id, state);
    texture.needsUpdate = true;
  }
}
