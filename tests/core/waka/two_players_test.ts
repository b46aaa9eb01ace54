import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { type Game, teamScore } from "../../../src/core/waka/game.ts";
import { newGame } from "../../../src/core/waka/start.ts";
import { centre, levelOf, run, runUntil, spot, started, withGhost, withPlayer } from "../../support/waka.ts";

const TWO = { players: 2 } as const;
const scores = ({ players }: Game): number[] => players.map(({ score }) => score);

describe("two players", () => {
  // Her own start is optional.
  it("start Ms. Waka facing right, on m or else on Waka's cell", () => {
    const her = (picture: string): unknown => newGame(levelOf(picture), TWO).players[1];
    assertEquals(her("m.p"), { ...centre(0, 0), dir: "right", wanted: null, score: 0 });
    assertEquals(her("_.p"), { ...centre(2, 0), dir: "right", wanted: null, score: 0 });
  });

  // A seat with no key, or no entry at all, keeps what it remembered.
  it("each have their own remembered key", () => {
    const level = levelOf("m_p#.");
    const game = run(level, run(level, newGame(level, TWO), 1, ["up"]), 2, [null, "down"]);
    assertEquals(game.players.map(({ wanted }) => wanted), ["up", "down"]);
  });

  // They swap ends of a corridor.
  it("pass through each other", () => {
    const level = levelOf("m__p#.");
    assertEquals(run(level, started(level, TWO), 48).players.map(spot), [centre(0, 0), centre(3, 0)]);
  });

  // She eats in tick 8 and he in tick 9, which wins it for both.
  it("share the fruit and the result, with a score each", () => {
    const level = levelOf(".p8");
    const hers = run(level, started(level, TWO), 8);
    assertEquals({ events: hers.events, fruitLeft: hers.fruitLeft }, {
      events: [{ type: "ate", seat: 1, pickup: "superFruit" }],
      fruitLeft: 1,
    });
    const won = run(level, hers, 1);
    assertEquals({ phase: won.phase, scores: scores(won), teamScore: teamScore(won) }, {
      phase: "won",
      scores: [10, 50],
      teamScore: 60,
    });
  });

  // Both enter the middle cell in the same tick.
  it("give a fruit or ghost that both reach to Waka", () => {
    const level = levelOf("m.p#c#.");
    const close = withPlayer(withPlayer(started(level, TWO), { x: 32 }), { x: 15 }, 1);
    assertEquals(scores(run(level, { ...withGhost(close, centre(1, 0)), frightTicks: 9 }, 1)), [210, 0]);
  });

  // Her SuperFruit, in the tick that he meets a ghost, saves him.
  it("both eat before any hit is settled", () => {
    const level = levelOf("cp#m8#.");
    const game = run(level, withPlayer(withPlayer(started(level, TWO), { x: 16 }), { x: 63 }, 1), 1);
    assertEquals({ phase: game.phase, scores: scores(game) }, { phase: "playing", scores: [200, 50] });
  });

  // His ghost comes first, so hers is the second of the run.
  it("share the run of ghost scores", () => {
    const level = levelOf("pc#c__m#.");
    assertEquals(scores(run(level, { ...started(level, TWO), frightTicks: 99 }, 60)), [200, 400]);
  });

  // Only she meets the ghost; he is sent home too, and both keep their points.
  it("lose one life and all reset when either is caught", () => {
    const level = levelOf(".p#m.__c#.");
    const caught = runUntil(level, started(level, TWO), ({ phase }) => phase === "caught");
    assertEquals({ lives: caught.lives, event: caught.events[0] }, {
      lives: 2,
      event: { type: "caught", seat: 1 },
    });
    assertEquals(
      run(level, caught, 60).players,
      newGame(level, TWO).players.map((player) => ({ ...player, score: 10 })),
    );
  });

  // Two ghosts catch one each in the same tick.
  it("lose only one life when both are caught", () => {
    const level = levelOf("pc#mc#.");
    const game = withPlayer(started(level, TWO), { dir: "left" }, 1);
    assertEquals(run(level, game, 9).lives, 2);
  });

  // The restart keeps the seats.
  it("are both in the next game", () => {
    const level = levelOf(".p");
    assertEquals(run(level, started(level, TWO), 609).players, newGame(level, TWO).players);
  });
});
