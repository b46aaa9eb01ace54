import type { Mesh } from "three";
import { times } from "../core/shared/mod.ts";
import {
  type Brush,
  drawFigure,
  drawHeadline,
  drawPath,
  drawText,
  fillRect,
  INK,
  ORDER,
  picture,
  PROJECT,
  rectangle,
} from "../engine/draw/mod.ts";
import { canvasTexture } from "./art/atlas.ts";
import type { RoomBuilder } from "./geometry/room_builder.ts";
import { placed, type Vector } from "./geometry/vector.ts";
import { type Decor, WALLS } from "./layout.ts";

/** One line of the high-score board. */
export interface ScoreLine {
  readonly initials: string;
  readonly score: number;
  readonly maze: string;
}

const MIDDLE: Vector = [4, 2, 0.085];
const HALF = { width: 0.725, height: 0.58 };
const PIXELS = { width: 640, height: 512 };
const ROW_COLOURS = [INK.yellow, INK.orange, INK.pink, INK.magenta, INK.cyan, INK.green, INK.cream];

/** The high-score board on the north wall. */
export class ScoreBoard {
  /** Its lit face. */
  readonly mesh: Mesh;
  readonly #easel = canvasTexture(PIXELS.width, PIXELS.height);
  readonly #decor: Decor;
  #shown: readonly ScoreLine[] = [];

  /** Builds the board, empty. */
  constructor(builder: RoomBuilder, decor: Decor) {
    this.#decor = decor;
    addCase(builder);
    this.mesh = rectangle(HALF.width, HALF.height).mesh(ORDER.screen, {
      uniforms: { board: { value: this.#easel.texture } },
      vertexShader: `varying vec2 at;void main(){at=uv*vec2(.5,-.5)+.5;vec3 p=position;${PROJECT}}`,
      fragmentShader:
        "uniform sampler2D board;varying vec2 at;void main(){gl_FragColor=texture2D(board,at);}",
    });
    this.mesh.position.set(...placed(WALLS.north, MIDDLE));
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

  #paint(): void {
    picture(
      PIXELS.width,
      PIXELS.height,
      ["#1c0c50", INK.black],
      (brush) => paintBoard(brush, this.#shown, this.#decor),
    )
      .paint(this.#easel.brush);
    this.#easel.texture.needsUpdate = true;
  }
}

function addCase(builder: RoomBuilder): void {
  const [x, y, z] = MIDDLE;
  const right = HALF.width + 0.04;
  const up = HALF.height + 0.04;
  builder.place = WALLS.north;
  builder.box([x, y - up, 0.04], [2 * right, 2 * up, 0.08], { tint: INK.slate });
  const corners = [[-1, -1], [1, -1], [1, 1], [-1, 1], [-1, -1]];
  const frame = corners.map(([i, j]): Vector => [x + i * right, y + j * up, z + 0.02]);
  builder.neon(frame, INK.orange);
  frame.slice(1).forEach((to, i) => builder.lamp(INK.orange, 1.8, 0.5, frame[i], to));
}

/** A table's title in one or two lines of ten characters, so that the way of playing shows under the maze. */
export function captionOf(title: string): string[] {
  const [, first, rest] = title.toUpperCase().match(/^(.{0,10}(?= |$)|.{10}) ?(.*)/su)!;
  return rest ? [first, rest.replace(/^(.{9}).{2,}/su, "$1…")] : [first];
}

function paintBoard(brush: Brush, lines: readonly ScoreLine[], { waka, ghosts }: Decor): void {
  drawHeadline(brush, [INK.yellow, INK.magenta], "HIGH SCORES", 320, 54, 48);
  drawPath(brush, INK.cyan, "M36 100H604", 4);
  times(lines.length > 0 ? ROW_COLOURS.length : 4, (row) => {
    const line = lines.at(row);
    const y = 138 + row * 55;
    const colour = ROW_COLOURS[row] + (line ? "" : "80");
    const initials = [...(line?.initials || "---").padEnd(6)].slice(0, 3).join("");
    fillRect(brush, "#ffffff0e", 24, y - 23, 592, 46, 8);
    // In one text, initials that run from the right would change places with the score.
    drawText(brush, colour, `${row + 1}`, 52, y, 32);
    drawText(brush, colour, initials, 148, y, 32);
    drawText(brush, colour, String(line?.score ?? "-----").padStart(7), 308, y, 32);
    captionOf(line?.maze ?? "").forEach((text, at, { length }) =>
      drawText(brush, INK.steel, text.padEnd(10), 526, y + 20 * at - 10 * (length - 1), 16)
    );
  });
  if (lines.length > 0) return;
  drawText(brush, INK.white, "BE THE FIRST!", 320, 378, 32);
  drawFigure(brush, waka, 150, 456, -27);
  ghosts.slice(0, 4).forEach(({ figure }, i) => drawFigure(brush, figure, 235 + i * 85, 456, 27));
}
