import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { type Game, isOver } from "../../../src/core/waka/game.ts";
import { buildLevel, type Level } from "../../../src/core/waka/level.ts";
import { BUILT_IN_MAZES } from "../../../src/core/waka/mazes/built_in.ts";
import { mazeOfTheDay } from "../../../src/core/waka/mazes/generate.ts";
import { type GameOptions, newGame } from "../../../src/core/waka/start.ts";
import { step } from "../../../src/core/waka/step.ts";
import { isFairMaze, mazeTrophies, type SeatHolder } from "../../../src/core/waka/trophies.ts";
import { feastMaze, sprintMaze } from "../../support/trophy_mazes.ts";
import { levelOf, withPlayer } from "../../support/waka.ts";

/** What a game earns in up to 40 seconds, with no key pressed. */
function earnedIn(level: Level, seats: SeatHolder[] = ["player"], options: GameOptions = {}): string[] {
  const earned = new Set<string>();
  for (let game = newGame(level, options); !isOver(game) && game.tick < 2400;) {
    game = step(level, game, []);
    for (const id of mazeTrophies(level, game, seats)) earned.add(id);
  }
  return [...earned];
}

/** The state in which a maze has just been cleared. */
function cleared(level: Level, options: GameOptions = {}): Game {
  return { ...newGame(level, options), phase: "won", events: [{ type: "phase", phase: "won" }] };
}

describe("a fair maze", () => {
  // No maze that the game offers may deny its trophies.
  it("is each built-in one, and the day's", () => {
    const mazes = [...BUILT_IN_MAZES, { name: "Daily", source: mazeOfTheDay("2031-04-09") }];
    assertEquals(mazes.filter(({ source }) => !isFairMaze(buildLevel(source))).map(({ name }) => name), []);
  });

  // Each of these is one step short of the sprint, which is fair.
  it("is none that was made easy", () => {
    const fruit = ".".repeat(100);
    const easy = {
      fewFruit: levelOf(`${fruit.slice(1)}p____cc`),
      oneGhost: levelOf(`${fruit}p____c`),
      walledOff: levelOf(`${fruit}p___#cc`),
      manyLives: sprintMaze({ lives: 6 }),
      longFright: sprintMaze({ frightenedLength: 11 }),
      longCan: sprintMaze({ sodaLength: 11 }),
    };
    assertEquals(
      Object.entries(easy).filter(([, level]) => earnedIn(level).length > 0).map(([name]) => name),
      [],
    );
  });
});

describe("the trophies of a maze game", () => {
  // One catch costs the second trophy.
  it("reward a clear, and one with no life lost", () => {
    const level = sprintMaze();
    assertEquals(earnedIn(level), ["clear-maze", "no-life-lost"]);
    assertEquals(mazeTrophies(level, { ...cleared(level), lives: 2 }, ["player"]), ["clear-maze"]);
  });

  // A SuperFruit feeds as many, but is no can.
  it("reward four ghosts only on a can", () => {
    assertEquals({ can: earnedIn(feastMaze("9")), superFruit: earnedIn(feastMaze("8")) }, {
      can: ["eat-ghost", "four-on-a-can"],
      superFruit: ["eat-ghost"],
    });
  });

  // The same games, with a bot in the seat.
  it("give nothing for what a bot does", () => {
    assertEquals({ clear: earnedIn(sprintMaze(), ["hard"]), feast: earnedIn(feastMaze("9"), ["hard"]) }, {
      clear: [],
      feast: [],
    });
  });

  // The partner may be a bot or remote. Two people at one computer share everything.
  it("ask a third of a team's points of the player", () => {
    const level = sprintMaze();
    const team = (score: number, partner: SeatHolder) => {
      const game = withPlayer(withPlayer(cleared(level, { players: 2 }), { score }), { score: 1000 }, 1);
      return mazeTrophies(level, game, ["player", partner]);
    };
    assertEquals({ third: team(500, "hard"), less: team(490, "other"), sofa: team(0, "player") }, {
      third: ["clear-maze", "clear-together"],
      less: [],
      sofa: ["clear-maze", "clear-together", "no-life-lost"],
    });
  });

  // The first ghost turns at the dead end before the others do, so it is the one that reaches Waka.
  it("reward only the ghost player's own catches", () => {
    const haunt = (ghost: number, waka: SeatHolder) => earnedIn(feastMaze("_"), [waka, "player"], { ghost });
    assertEquals({ hard: haunt(0, "hard"), easy: haunt(0, "easy"), another: haunt(3, "hard") }, {
      hard: ["ghost-catch", "ghost-hard-win"],
      easy: ["ghost-catch"],
      another: [],
    });
  });

  // A built-in maze is known by its cells, so opening one in the editor does not make it the player's own.
  it("tell the Furnace and a drawn maze from the others", () => {
    const { source } = BUILT_IN_MAZES.find(({ name }) => name === "Furnace")!;
    const slower = { ...source, settings: { ...source.settings, speed: 1 as const } };
    const extras = (level: Level) => mazeTrophies(level, cleared(level), ["player"], true).slice(2);
    assertEquals({
      furnace: extras(buildLevel(source)),
      slower: extras(buildLevel(slower)),
      drawn: extras(sprintMaze()),
    }, {
      furnace: ["clear-furnace"],
      slower: [],
      drawn: ["clear-own-maze"],
    });
  });
});
