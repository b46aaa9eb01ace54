import { paintBadge } from "../../screens/hud.ts";
import type { Painter } from "../../screens/painter.ts";
import { COLOUR } from "../../screens/palette.ts";
import type { NamedMaze } from "../../waka/files/link.ts";
import type { Button } from "../machine.ts";
import { Match } from "../maze/match.ts";
import { Play } from "../maze/play.ts";
import type { Venue } from "../venue.ts";

/** Starts a test game, and ends it. */
export const TEST_KEY = { keys: ["t"], pad: "RB", panel: 1 } as const;

/** A game in the maze being drawn. The key that began it goes back to the editor. */
export class TestPlay extends Play {
  constructor(venue: Venue, maze: NamedMaze, private readonly back: () => void) {
    super(venue, Match.start(maze, { mode: "solo" }, venue.seed()), {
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
