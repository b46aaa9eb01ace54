import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { DEFAULT_SETTINGS, encodeReplayFile, MAX_REPLAY_TICKS } from "../../../src/core/waka/mod.ts";
import {
  type Claim,
  isRude,
  prove,
  readInitials,
  type Refusal,
  Verifier,
} from "../../../src/server/api/mod.ts";
import { classicGame, LANE } from "./support.ts";

const CLEAR: Claim = {
  replay: encodeReplayFile(classicGame(LANE, 1, () => "right")),
  expected: { game: "classic" },
};

function outcomeOf(verifier: Verifier): Promise<string> {
  return verifier.verify(CLEAR).then(({ maze }) => maze!.name, (refusal: Refusal) => refusal.code);
}

describe("Verifier", () => {
  // The queue has room again once it has drained.
  it("refuses at once what does not fit in its queue", async () => {
    const verifier = new Verifier(2);
    const outcomes = await Promise.all([1, 2, 3].map(() => outcomeOf(verifier)));
    const later = await outcomeOf(verifier);
    verifier.stop();
    assertEquals({ outcomes, later }, { outcomes: ["Lane", "Lane", "busy"], later: "Lane" });
  });

  // `busy` tells the page to send it again.
  it("refuses what waits when it is stopped", async () => {
    const verifier = new Verifier();
    const outcomes = [1, 2].map(() => outcomeOf(verifier));
    await Promise.resolve();
    verifier.stop();
    assertEquals(await Promise.all(outcomes), ["busy", "busy"]);
  });
});

describe("prove", () => {
  // 98 ghosts are walled in, so the game never ends.
  it("gives up at the cap on work", async () => {
    const rows = [
      "1".repeat(100),
      "1p7".padEnd(100, "1"),
      "1".repeat(100),
      `1${"c".repeat(98)}1`,
      "1".repeat(100),
    ];
    const ticks = MAX_REPLAY_TICKS;
    const replay = {
      name: "Crowd",
      source: { rows, settings: DEFAULT_SETTINGS },
      options: {},
      ticks,
      keys: [`${ticks}.`],
    };
    assertEquals(await prove({ ...CLEAR, replay: encodeReplayFile(replay) }), {
      error: "tooLong",
      message: "With this many ghosts, the server checks at most 17:38 of play.",
    });
  });
});

describe("rude words", () => {
  // A word inside an innocent one is no match.
  it("are found through digits and case, and not in ordinary names", () => {
    assertEquals(["Sh1t maze", "Scunthorpe", "Classic", "Grass"].filter(isRude), ["Sh1t maze"]);
    const isTaken = (initials: string) => {
      try {
        return readInitials(initials) === initials.toUpperCase();
      } catch {
        return false;
      }
    };
    assertEquals(["ass", "KKK", "fuk", "", "ABCD", "É", "abc", "R2", "AAA"].filter(isTaken), [
      "abc",
      "R2",
      "AAA",
    ]);
  });
});
