import { type Entrant, leadingRivalScore, type MatchRecord, startMatch } from "../../core/pig/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import {
  COLOUR,
  type DieModel,
  glyphsOf,
  MIDDLE,
  type Painter,
  paintScoreTable,
} from "../../engine/draw/mod.ts";
import { AttractScene } from "../../engine/scenes/mod.ts";
import { paintBackground, paintPigTitle, PIG_BRAND } from "./draw/theme.ts";
import { LocalTable } from "./local_table.ts";
import { DEFAULT_BOT } from "./storage.ts";
import { nameOf } from "./words.ts";

const SCORE_TABLE = "pig";

/** Enters the margin of a person's win in the high scores. Gives its place, or null if it made none. */
export function recordWin(host: CabinetHost, match: MatchRecord): number | null {
  const { view } = match.game;
  if (match.lineUp[view.seat].kind !== "human") return null;
  const words = nameOf(match, view.seat).split(/\s+/).map(glyphsOf);
  return host.scores.enter(host.uniqueId(), {
    table: SCORE_TABLE,
    title: "Pig",
    initials: (words.length > 1 ? words.map(([first]) => first) : words[0]).slice(0, 3).join(""),
    score: view.scores[view.seat] - leadingRivalScore(view),
    time: host.now(),
  });
}

// No optimal bot plays, so that nothing is solved for passers-by.
const DEMO_BOTS: Entrant[] = [DEFAULT_BOT, { kind: "dumb" }, { kind: "threshold", threshold: 14 }];

class DemoTable extends LocalTable {
  override paint(painter: Painter): void {
    super.paint(painter);
    painter.text("DEMO", MIDDLE, 506, { size: 20, colour: COLOUR.pink });
    painter.text(PIG_BRAND.slogan, MIDDLE, 544, { colour: COLOUR.green });
  }
}

/** What the Pig cabinet shows to passers-by. */
export function pigAttract(host: CabinetHost, die: DieModel): AttractScene {
  return new AttractScene({
    paintTitle(painter, age): void {
      paintPigTitle(painter, host.preferences().reducedMotion ? 0 : age);
      painter.text("2 TO 8 PLAYERS", MIDDLE, 488, { size: 20, colour: COLOUR.pink });
      painter.text("CAN YOU BEAT THE PERFECT BOT?", MIDDLE, 530, { size: 14 });
    },
    demo: (seed) => new DemoTable(host, startMatch(DEMO_BOTS, seed), die),
    paintScores(painter): void {
      paintBackground(painter);
      paintScoreTable(painter, PIG_BRAND, "WIDEST WINNING MARGINS", host.scores.best(SCORE_TABLE));
    },
  }, host.seed());
}
