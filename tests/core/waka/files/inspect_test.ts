import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { inspectMaze } from "../../../../src/core/waka/files/inspect.ts";
import { DEFAULT_SETTINGS } from "../../../../src/core/waka/settings.ts";

function found(picture: string, tunnels = false): string[] {
  const findings = inspectMaze({ rows: picture.split(" "), settings: { ...DEFAULT_SETTINGS, tunnels } });
  return findings.map(({ severity, kind, cells }) => [severity, kind, ...cells].join(" "));
}

describe("inspectMaze", () => {
  // An editor starts from such a grid.
  it("reports what an empty grid lacks", () => {
    assertEquals(found("000 000"), ["error noStart", "error noFruit"]);
  });

  // An editor marks all of them.
  it("gives every cell at fault", () => {
    assertEquals(found("1011111 0ppm272 1111181"), [
      "error manyStarts 1,1 2,1 3,1",
      "warning openEdge 1,0 0,1",
      "warning unreachable 5,1 5,2",
    ]);
  });

  // With tunnels, the far side is within reach and the mouths are in order.
  it("follows tunnels", () => {
    assertEquals(found("11111 0p277 11111"), ["warning openEdge 0,1", "warning unreachable 3,1 4,1"]);
    assertEquals(found("11111 0p277 11111", true), []);
    assertEquals(found("101 1p1 111 171", true), []);
  });

  // An opening that faces a wall is no tunnel.
  it("warns of an open edge that leads nowhere", () => {
    assertEquals(found("1111 0p72 1111", true), ["warning openEdge 0,1"]);
  });

  // Only Waka's reach counts, because he may play alone.
  it("does not count on Ms. Waka to reach fruit", () => {
    assertEquals(found("111111 2p2m72 111111"), ["warning unreachable 4,1"]);
  });
});
