// The longest tick between two Marathon stages, which is the one that makes the next maze.
import { RunPresenter } from "../../src/cabinets/marathon/presenter.ts";
import { TICKS_PER_SECOND, times } from "../../src/core/shared/mod.ts";
import { CHOICE_KEYS, Marathon, type RunGame } from "../../src/core/waka/mod.ts";
import { DieModel, Painter, SCREEN } from "../../src/engine/draw/mod.ts";
import { FakeHost } from "../../tests/support/cabinet.ts";
import { type Figure, median } from "./figure.ts";

const CHANGES = 200;

/** The time of each tick from a stage's last dot, through a roll, to the next stage's play. */
function timeChange(seed: number): number[] {
  const marathon = new Marathon({ seed });
  const presenter = new RunPresenter({ host: new FakeHost(), die: new DieModel() }, marathon);
  const painter = new Painter({ sprite: () => 0, glyph: () => 0, run: () => [0] });
  const ticks: number[] = [];
  let game: RunGame = { ...marathon.start, phase: "playing", fruitLeft: 0 };
  do {
    const start = performance.now();
    game = marathon.step(game, [CHOICE_KEYS.roll]);
    presenter.notice(game);
    painter.begin(SCREEN.height);
    presenter.paint(painter, game);
    ticks.push(performance.now() - start);
  } while (game.phase !== "playing");
  return ticks;
}

/** Measures stage changes. */
export function measure(): Figure[] {
  // The work is the same each time, so the quickest of three leaves out what else the machine was doing.
  const changes = times(CHANGES, (seed) => {
    const tries = times(3, () => timeChange(seed));
    return tries[0].map((_, tick) => Math.min(...tries.map((ticks) => ticks[tick])));
  });
  const longest = changes.map((ticks) => Math.max(...ticks));
  const frameMs = Math.floor(1000 / TICKS_PER_SECOND);
  return [
    {
      name: "a stage change, with a roll",
      value: changes[0].length / TICKS_PER_SECOND,
      unit: "s",
      atMost: 4,
    },
    { name: "its longest tick: median", value: median(longest), unit: "ms" },
    { name: "its longest tick: worst", value: Math.max(...longest), unit: "ms", atMost: frameMs },
  ];
}
