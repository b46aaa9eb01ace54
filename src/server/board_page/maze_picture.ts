import { html } from "hono/html";
import { stepX, stepY } from "../../core/shared/mod.ts";
import { GHOST_TILES, GHOSTS, type NamedMaze, TILE, WALL_ARMS } from "../../core/waka/mod.ts";

/** Markup in which every value has been escaped. */
export type Markup = ReturnType<typeof html>;

const WAKA = "l.5-.36a.62 .62 0 1 0 0 .72z";
const GHOST = "m-.55 .58v-.6a.55 .55 0 0 1 1.1 0v.6l-.28-.22-.27 .22-.27-.22z";

/** A maze as it starts, in SVG with one unit a cell. The style sheet colours its parts. */
export function mazePicture({ name, source: { rows } }: NamedMaze): Markup {
  const cells = rows.flatMap((row, y) => Array.from(row, (tile, x) => ({ tile, x, y })));
  const pathOf = (wanted: string, shape: string): string =>
    cells.filter(({ tile }) => tile === wanted).map(({ x, y }) => `M${x} ${y}${shape}`).join("");
  const walls = cells.filter(({ tile }) => tile in WALL_ARMS).map(({ tile, x, y }) => {
    const [from, to] = WALL_ARMS[tile].map((dir) => `${x + stepX(dir) / 2} ${y + stepY(dir) / 2}`);
    return `M${from}Q${x} ${y} ${to}`;
  });
  const ghosts = Object.entries(GHOST_TILES).map(([tile, kind]) =>
    html`<path fill="${GHOSTS[kind].poster.colour}" d="${pathOf(tile, GHOST)}" />`
  );
  return html`
    <svg class="maze" role="img" aria-label="The maze ${name}" viewBox="-1 -1 ${rows[0].length + 1} ${rows
      .length + 1}">
      <path class="walls" d="${walls.join("")}" />
      <path class="fruit" d="${pathOf(TILE.fruit, "h0")}" />
      <path class="super-fruit" d="${pathOf(TILE.superFruit, "h0")}" />
      <path class="soda" d="${pathOf(TILE.soda, "m0-.2v.4")}" />
      <path class="waka" d="${pathOf(TILE.waka, WAKA)}" />
      ${ghosts}
    </svg>
  `;
}
