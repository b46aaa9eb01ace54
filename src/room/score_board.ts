import type { Mesh } from "three";
import { times } from "../core/shared/mod.ts";
import { type Brush, INK, ORDER, rectangle } from "../engine/draw/mod.ts";
import { canvasTexture, picture } from "./art/atlas.ts";
import type { Decor } from "./decor.ts";
import type { RoomBuilder } from "./geometry/room_builder.ts";
import { type Point, worldPoint } from "./geometry/vector.ts";
import { WALLS } from "./layout.ts";
import { FOCUS } from "./lighting/focus.ts";

/** One line of the high-score board. */
export interface ScoreLine {
  readonly initials: string;
  readonly score: number;
  /** The title of the score's table. */
  readonly maze: string;
}

/** Paints the board in another layout, given this browser's scores. */
export type BoardPainter = (brush: Brush, own: readonly ScoreLine[]) => void;

const MIDDLE: Point = [4, 2, 0.085];
const HALF = { width: 0.725, height: 0.58 };
const PIXELS = { width: 640, height: 512 };
const ROW_COLOURS = [INK.yellow, INK.orange, INK.pink, INK.magenta, INK.cyan, INK.green, INK.cream];

const VERTEX_SHADER = /* glsl */ `
  ${FOCUS.glsl}
  varying vec2 vUv;
  varying vec4 vDusk;
  void main() {
    vDusk = vec4(DUSK, focus.w);
    vUv = uv * vec2(0.5, -0.5) + 0.5;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;

const FRAGMENT_SHADER = /* glsl */ `
  uniform sampler2D map;
  varying vec2 vUv;
  varying vec4 vDusk;
  void main() {
    gl_FragColor = vec4(mix(texture2D(map, vUv).rgb, vDusk.rgb, vDusk.a), 1.0);
  }`;

/** The high-score board on the north wall. */
export class ScoreBoard {
  /** Its display. */
  readonly mesh: Mesh;
  readonly #canvas = canvasTexture(PIXELS.width, PIXELS.height);
  readonly #decor: Decor;
  #shown: readonly ScoreLine[] = [];
  #painter: BoardPainter | null = null;

  /** Builds the board, empty. */
  constructor(decor: Decor) {
    this.#decor = decor;
    this.mesh = rectangle(HALF.width, HALF.height).mesh(ORDER.screen, {
      uniforms: { ...FOCUS.uniforms, map: { value: this.#canvas.texture } },
      vertexShader: VERTEX_SHADER,
      fragmentShader: FRAGMENT_SHADER,
    });
    this.mesh.position.copy(worldPoint(WALLS.north, MIDDLE));
    this.#paint();
  }

  /** Shows the first seven of `lines`. It paints only if they have changed, and says whether it did. */
  show(lines: readonly ScoreLine[]): boolean {
    const best = lines.slice(0, ROW_COLOURS.length);
    if (JSON.stringify(best) === JSON.stringify(this.#shown)) return false;
    this.#shown = best;
    this.#paint();
    return true;
  }

  /** Paints it with another painter from now on, or with null, its own. */
  paintWith(painter: BoardPainter | null): void {
    this.#painter = painter;
    this.#paint();
  }

  #paint(): void {
    const paint = (brush: Brush) => (this.#painter ?? paintBoard)(brush, this.#shown, this.#decor);
    picture(PIXELS.width, PIXELS.height, ["#1c0c50", INK.black], paint).paint(this.#canvas.brush);
    this.#canvas.texture.needsUpdate = true;
  }
}

/** Builds the frame round the board. */
export function addBoardFrame(builder: RoomBuilder): void {
  const [x, y, z] = MIDDLE;
  const right = HALF.width + 0.04;
  const up = HALF.height + 0.04;
  builder.place = WALLS.north;
  builder.box([x, y - up, 0.04], [2 * right, 2 * up, 0.08], { tint: INK.slate });
  const corners = [[-1, -1], [1, -1], [1, 1], [-1, 1], [-1, -1]];
  const frame = corners.map(([i, j]): Point => [x + i * right, y + j * up, z + 0.02]);
  builder.neon(frame, INK.orange);
  frame.slice(1).forEach((to, i) => builder.lamp(INK.orange, 1.8, 0.5, frame[i], to));
}

/** A table's title in one or two lines of ten characters, so that the way of playing shows under the maze. */
export function captionOf(title: string): string[] {
  const [, first, rest] = title.toUpperCase().match(/^(.{0,10}(?= |$)|.{10}) ?(.*)/su)!;
  return rest ? [first, rest.replace(/^(.{9}).{2,}/su, "$1…")] : [first];
}

function paintBoard(brush: Brush, lines: readonly ScoreLine[], { waka, ghosts }: Decor): void {
  brush.headline([INK.yellow, INK.magenta], "HIGH SCORES", 320, 54, 48);
  brush.path(INK.cyan, "M36 100H604", 4);
  times(lines.length > 0 ? ROW_COLOURS.length : 4, (row) => {
    const line = lines.at(row);
    const y = 138 + row * 55;
    const colour = ROW_COLOURS[row] + (line ? "" : "80");
    const initials = [...(line?.initials || "---").padEnd(6)].slice(0, 3).join("");
    brush.rect("#ffffff0e", 24, y - 23, 592, 46, 8);
    // In one text, initials that run from the right would change places with the score.
    brush.text(colour, `${row + 1}`, 52, y, 32);
    brush.text(colour, initials, 148, y, 32);
    brush.text(colour, String(line?.score ?? "-----").padStart(7), 308, y, 32);
    captionOf(line?.maze ?? "").forEach((text, at, { length }) =>
      brush.text(INK.steel, text.padEnd(10), 526, y + 20 * at - 10 * (length - 1), 16)
    );
  });
  if (lines.length > 0) return;
  brush.text(INK.white, "BE THE FIRST!", 320, 378, 32);
  brush.figure(waka, 150, 456, -27);
  ghosts.slice(0, 4).forEach(({ figure }, i) => brush.figure(figure, 235 + i * 85, 456, 27));
}
