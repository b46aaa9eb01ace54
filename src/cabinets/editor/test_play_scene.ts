import type { NamedMaze } from "../../core/waka/mod.ts";
import { COLOUR, paintBadge, type Painter } from "../../engine/draw/mod.ts";
import type { Button } from "../../engine/scenes/mod.ts";
import { MazeMatch, MazePlayScene, PUBLISH, serverOf } from "../maze/mod.ts";
import type { EditorContext } from "./context.ts";
import { keepClear, publishMaze } from "./publishing.ts";

/** Starts a test game, and ends it. */
export const TEST_KEY = { keys: ["t"], pad: "RB", panelButton: 1 } as const;

/** A game in the maze being drawn. The key that began it goes back to the editor. */
export class TestPlayScene extends MazePlayScene {
  constructor(private readonly context: EditorContext, maze: NamedMaze, attended: () => boolean) {
    const { host, show } = context;
    const match = MazeMatch.start(maze, { mode: "solo" }, host.seed());
    super(host, match, { unranked: "TEST: NO HIGH SCORE", drawn: true, attended, quit: () => show() });
  }

  override paint(painter: Painter): void {
    super.paint(painter);
    // A rewound game has a badge of its own in this place.
    if (!this.match.rewound) paintBadge(painter, "TEST", COLOUR.green);
  }

  override buttons(): readonly Button[] {
    // Going back takes the place of the game's own ways to quit.
    const others = super.buttons().filter(({ keys }) => !keys.includes("n"));
    const press = (): void => {
      this.context.show();
      publishMaze(this.context);
    };
    const publish = serverOf(this.host) && this.ending?.game.phase === "won" ? [{ ...PUBLISH, press }] : [];
    return [...others, ...publish, { ...TEST_KEY, label: "Edit", press: () => this.context.show() }];
  }

  protected override played(): void {
    super.played();
    if (this.match.game.phase === "won") keepClear(this.host, this.match.save().replay);
  }
}
