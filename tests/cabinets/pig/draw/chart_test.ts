import { assert } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { PIG_COLOUR } from "../../../../src/cabinets/pig/draw/theme.ts";
import { paintChart } from "../../../../src/cabinets/pig/draw/chart.ts";
import { FakePainter } from "../../../support/cabinet.ts";

function showsBehind(chance: number, players: number): boolean {
  const painter = new FakePainter();
  const colours = new Set<number>();
  painter.rect = (_x, _y, _width, _height, colour) => void colours.add(colour);
  paintChart(painter, { name: "ADA", chances: [chance, chance], evenChance: 1 / players, mistakes: [] });
  return colours.has(PIG_COLOUR.rose);
}

describe("the chart of a Pig game", () => {
  // Three chances in ten is behind in a duel, and far ahead among eight.
  it("shades a player as behind only below an even share of the chances", () => {
    assert(showsBehind(0.3, 2));
    assert(!showsBehind(0.3, 8));
  });
});
