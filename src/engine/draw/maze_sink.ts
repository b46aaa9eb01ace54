import type { Direction } from "../../core/shared/mod.ts";

/** Where on the screen something stands, and how many times its natural size it is. */
export interface ActorPosition {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

/** A maze's map, and the rectangle of the screen that it fills. It is the same object for as long as the maze is. */
export interface MazeGrid {
  readonly rows: readonly string[];
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** How a ghost looks besides its kind. `pale` is the other half of a frightened ghost's blink. */
export type GhostLook = "hunting" | "frightened" | "pale" | "eyes";

/**
 * Takes what a picture would show of a maze, to show it some other way. All is in game pixels. Quads that are painted
 * between `begin` and `end` lie on the maze's floor, and later ones over everything.
 */
export interface MazeSink {
  begin(grid: MazeGrid, wallColour: number): void;
  /** As the painter's: `paint` gives the pick-ups, and is skipped while `key` stays the same. */
  layer(key: object, paint: () => void): void;
  pickup(kind: "fruit" | "superFruit" | "soda", x: number, y: number): void;
  /** Dims the maze beyond a circle, whose radius may be infinite. */
  darken(centre: ActorPosition, radius: number): void;
  /** The quads that `paint` adds stand up, about the line across the floor at `y`. */
  stand(y: number, paint: () => void): void;
  /** `death` runs from 0 to 1 once he is caught. */
  waka(seat: number, at: ActorPosition, dir: Direction, open: boolean, death: number): void;
  /** `alpha` is below 1 while frightened ghosts turn invisible. */
  ghost(
    index: number,
    at: ActorPosition,
    dir: Direction | null,
    kind: string,
    look: GhostLook,
    alpha: number,
  ): void;
  end(): void;
}
