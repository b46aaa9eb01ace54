import { paintBadge } from "../maze/draw/hud.ts";
import type { Painter } from "../../engine/draw/painter.ts";
import { COLOUR } from "../../engine/draw/palette.ts";
import type { NamedMaze } from "../../core/waka/files/link.ts";
import type { Button } from "../../engine/scenes/scene.ts";
import { MazeMatch } from "../maze/match.ts";
import { MazePlayScene } from "../maze/play_scene.ts";
import type { CabinetHost } from "../../engine/cabinet/host.ts";

/** Starts a test game, and ends it. */
export const TEST_KEY = { keys: ["t"], pad: "RB", panel: 1 } as const;

/** A game in the maze being drawn. The key that began it goes back to the editor. */
export class TestPlayScene extends MazePlayScene {
  constructor(host: CabinetHost, maze: NamedMaze, private readonly back: () => void) {
    super(host, MazeMatch.start(maze, { mode: "solo" }, host.seed()), {
      unranked: "TEST: NO HIGH SCORE",
      quit: back,
    });
  }

  override paint(painter: Painter): void {
    super.paint(painter);
    // A rewound game has a badge of its own in this place.
    if (!this.match.rewound) paintBadge(painter, "TEST", COLOUR.green);
  }

  override buttons(): readonly Button[] {
    // Going back takes the place of the game's own ways to quit.
    const others = super.buttons().filter(({ keys }) => !keys.includes("n"));
    return [...others, { ...TEST_KEY, label: "Edit", press: this.back }];
  }
}
