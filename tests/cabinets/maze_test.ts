import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { ghostMachine } from "../../src/cabinets/ghost.ts";
import type { Machine } from "../../src/cabinets/machine.ts";
import type { Lineup } from "../../src/cabinets/maze/lineup.ts";
import { Match } from "../../src/cabinets/maze/match.ts";
import { Play } from "../../src/cabinets/maze/play.ts";
import { MATCH_FORMAT } from "../../src/cabinets/maze/saved_match.ts";
import { wakaMachine } from "../../src/cabinets/waka.ts";
import type { Direction } from "../../src/waka/grid.ts";
import { BUILT_IN_MAZES } from "../../src/waka/mazes/built_in.ts";
import { decodeReplayFile } from "../../src/waka/replay/format.ts";
import { Playback } from "../../src/waka/replay/playback.ts";
import type { Settings } from "../../src/waka/settings.ts";
import { FakeVenue, painted, pressKey, tickFor, tickUntil, typeKeys } from "../support/venue.ts";
import { levelOf } from "../support/waka.ts";

const mazeOf = (picture: string, settings: Partial<Settings> = {}) => ({
  name: "Test",
  source: levelOf(picture, settings),
});
const WIN = mazeOf("...p");
const DOOM = mazeOf(".#g____..p", { lives: 1 });

function seated(make = wakaMachine, venue = new FakeVenue()) {
  const machine = make(venue);
  machine.arrive();
  return { machine, venue };
}

function playing(maze: typeof WIN) {
  const seat = seated();
  seat.machine.open!({ maze, start: true });
  return seat;
}

const steer = ({ page }: Machine, dir: Direction, hand: 0 | 1 = 0) =>
  page.steer!({ hand, dir, repeat: false });
const untilPhase = (machine: Machine, phase: string) =>
  tickUntil(machine, () => machine.facts().phase === phase);
const texts = (machine: Machine) => painted(machine.page).texts;

describe("the Waka Waka cabinet", () => {
  // The arrow that starts a game is also its first remembered key.
  it("waits on its title until an arrow starts it", () => {
    const { machine } = seated();
    tickFor(machine, 500);
    assertEquals(machine.facts(), { phase: "ready", score: 0, lives: 3, held: "title" });
    machine.open!({ maze: mazeOf("_p._."), start: false });
    steer(machine, "right");
    tickFor(machine, 130);
    assertEquals(machine.facts(), { phase: "playing", score: 10, lives: 3 });
  });

  // Walking off freezes the game for any time, with no demo in its place, and a 3-2-1 leads back into it.
  it("keeps a paused game on screen, and carries on from the same tick", () => {
    const { machine } = seated();
    pressKey(machine, "Enter");
    tickFor(machine, 200);
    machine.leave();
    tickFor(machine, 5000);
    assert(texts(machine).includes("PAUSED"));
    machine.arrive();
    const counted = [0, 1, 2].map(() => [texts(machine).at(-1), tickFor(machine, 30)][0]);
    tickFor(machine, 1);
    machine.interrupt();
    assertEquals([counted, machine.facts().tick], [["3", "2", "1"], 201]);
  });

  // A new machine on the same storage is a reload.
  it("brings a game in progress back paused", () => {
    const { machine, venue } = seated();
    steer(machine, "left");
    tickFor(machine, 250);
    machine.setHidden!(true);
    assertEquals(wakaMachine(new FakeVenue(venue.storage)).facts(), machine.facts());
    assertEquals(machine.facts().held, "paused");
  });

  // Giving up takes two presses, and takes the game out of the store.
  it("quits only from a pause", () => {
    const { machine, venue } = seated();
    pressKey(machine, "Enter");
    tickFor(machine, 10);
    pressKey(machine, "n");
    tickFor(machine, 1);
    assertEquals([machine.facts().held, venue.storage.length], ["paused", 1]);
    pressKey(machine, "n");
    assertEquals([machine.facts().held, venue.storage.length], ["title", 0]);
  });

  // The score is stored before any initials, and each letter as it comes, typed or picked.
  it("saves a score the moment the game ends", () => {
    const { machine, venue } = playing(WIN);
    untilPhase(machine, "won");
    const stored = () =>
      new FakeVenue(venue.storage).scores.best().map(({ initials, score }) => `${initials} ${score}`);
    assertEquals(stored(), ["--- 30"]);
    typeKeys(machine, ["é", "!", "x", "Backspace", "b"]);
    steer(machine, "up");
    assertEquals(stored(), ["ÉBA 30"]);
    assertStringIncludes(machine.page.speech(), "You win. Score 30.");
  });

  // The result lasts exactly ten seconds; the next game then waits for the initials to be finished.
  it("holds the next game in ready while initials are entered", () => {
    const { machine } = playing(WIN);
    untilPhase(machine, "won");
    tickFor(machine, 599);
    assert(texts(machine).includes("YOU WIN"));
    tickFor(machine, 1);
    assertEquals(machine.facts(), { phase: "ready", score: 0, lives: 3 });
    tickFor(machine, 1000);
    pressKey(machine, "Enter");
    tickFor(machine, 119);
    assertEquals(machine.facts().phase, "ready");
    tickFor(machine, 1);
    assertEquals(machine.facts().phase, "playing");
  });

  // With nobody there, the result gives way to the title, a live game and the high scores.
  it("plays by itself once a finished game is left", () => {
    const { machine, venue } = playing(WIN);
    untilPhase(machine, "won");
    machine.leave();
    for (const text of ["CHASER", "DEMO", "HIGH SCORES"]) {
      tickUntil(machine, () => texts(machine).includes(text));
    }
    assertEquals([texts(machine).includes("30"), venue.scores.best().length], [true, 1]);
  });

  // Half speed takes twice the ticks, and has a table of its own.
  it("plays slower when asked", () => {
    const { machine, venue } = playing(WIN);
    venue.gameSpeed = 0.5;
    tickFor(machine, 100);
    machine.interrupt();
    assertEquals(machine.facts().tick, 50);
    pressKey(machine, "Enter");
    untilPhase(machine, "won");
    assertEquals(venue.scores.best()[0].title, "Test slow");
  });

  // The picker previews each maze in turn, and a maze of one's own takes two presses to delete.
  it("picks and deletes mazes", () => {
    const { machine, venue } = seated();
    venue.mazes.save(WIN);
    pressKey(machine, "c");
    steer(machine, "left");
    pressKey(machine, "Delete");
    assert(venue.mazes.list().at(-1)!.own);
    pressKey(machine, "Delete");
    assert(!venue.mazes.list().at(-1)!.own);
    pressKey(machine, "Enter");
    assertStringIncludes(machine.page.speech(), "Maze: Daily 2031-04-09.");
  });

  // A link must not cost the player the game that they had going.
  it("keeps a game in progress under a linked maze", () => {
    const { machine } = playing(DOOM);
    tickFor(machine, 50);
    machine.open!({ maze: WIN, start: false });
    pressKey(machine, "Backspace");
    assertEquals([machine.facts().tick, machine.facts().lives], [50, 1]);
  });
});

describe("every way of playing", () => {
  const LINEUPS: Lineup[] = [
    { mode: "solo" },
    { mode: "pair", partner: "human" },
    { mode: "pair", partner: "bot" },
    { mode: "ghost", ghost: 0, waka: "easy" },
    { mode: "ghost", ghost: 0, waka: "human" },
  ];

  // A game that cannot be read back is lost, and is reported to the player as damaged.
  it("stores a game that can be read back", () => {
    for (const lineup of LINEUPS) {
      const match = Match.start(BUILT_IN_MAZES[0], lineup, 1);
      match.advance();
      assertEquals(MATCH_FORMAT.parse(JSON.parse(JSON.stringify(match.save())))?.lineup, lineup);
    }
  });

  // Two people must be told which of them has which keys.
  it("says whom each hand steers", () => {
    assertEquals(
      LINEUPS.map((lineup) => new Play(new FakeVenue(), Match.start(DOOM, lineup, 1), { quit() {} }).stick),
      ["Steer", "Waka / Ms. Waka", "Steer", "Steer", "Ghost / Waka"],
    );
  });
});

describe("rewinding", () => {
  // The lost life comes back, play goes on from the release, and the game no longer counts.
  it("runs back through a death, and enters no high score", () => {
    const { machine, venue } = playing(DOOM);
    untilPhase(machine, "caught");
    const rewind = pressKey(machine, "Backspace");
    tickFor(machine, 5);
    rewind.release!();
    assertEquals(machine.facts(), { phase: "playing", score: 20, lives: 1 });
    untilPhase(machine, "lost");
    assertEquals([venue.scores.best(), texts(machine).includes("REWOUND: NO HIGH SCORE")], [[], true]);
  });

  // Rewinding again does not reach further than the first time could.
  it("reaches back 30 seconds at most", () => {
    const match = Match.start(mazeOf(".#p"), { mode: "solo" }, 1);
    while (match.game.tick < 3000) match.advance();
    for (const _ of [1, 2]) match.rewind(5000);
    assertEquals(match.game.tick, 1200);
  });

  // One of two people may not take back the other's moves.
  it("is not offered to two people", () => {
    assertEquals(Match.start(WIN, { mode: "pair", partner: "human" }, 1).rewindable, false);
  });
});

describe("replays", () => {
  function finishedReplay() {
    const { machine, venue } = seated();
    steer(machine, "right");
    for (const dir of ["up", "left", "down", "right"] as const) [tickFor(machine, 90), steer(machine, dir)];
    const rewind = pressKey(machine, "Backspace");
    [tickFor(machine, 60), rewind.release!(), steer(machine, "left")];
    untilPhase(machine, "lost");
    pressKey(machine, "v");
    const decoded = decodeReplayFile(venue.offers[0].files[0].text);
    assert(decoded.ok);
    return { machine, replay: decoded.value };
  }

  // What was taken back by a rewind is not in the replay.
  it("end as the game did", () => {
    const { machine, replay } = finishedReplay();
    const { phase, players } = new Playback(replay).seek(replay.ticks);
    assertEquals([phase, players[0].score], ["lost", machine.facts().score]);
  });

  // Up doubles the speed, right skips five seconds, and the step keys pause.
  it("can be paused, stepped, sped up and sought", () => {
    const { machine } = seated();
    machine.open!({ replay: finishedReplay().replay });
    steer(machine, "up");
    tickFor(machine, 10);
    steer(machine, "right");
    for (const key of [".", ".", ","]) pressKey(machine, key);
    tickFor(machine, 10);
    assertEquals(machine.facts().tick, 321);
    machine.page.point!({ phase: "down", x: 447, y: 570, secondary: false });
    assert(texts(machine).includes("GAME OVER"));
    pressKey(machine, "Backspace");
    assertEquals(machine.facts().held, "title");
  });
});

describe("Be the Ghost", () => {
  // The ghost's result is the reverse of Waka's, with its own score and table.
  it("is won by catching Waka", () => {
    const { machine, venue } = seated(ghostMachine);
    machine.open!({ maze: mazeOf(".#g__p", { lives: 1 }), start: true });
    untilPhase(machine, "won");
    assert(texts(machine).includes("YOU WIN") && texts(machine).includes("WAKA IS OUT OF LIVES"));
    assertEquals(venue.scores.best().map(({ title, score }) => [title, score]), [[
      "Test ghost v normal",
      1010,
    ]]);
  });

  // Each setting steps on with its own key.
  it("offers each ghost, each level and a second person", () => {
    const { machine } = seated(ghostMachine);
    for (const key of ["g", "l", "l"]) pressKey(machine, key);
    assertStringIncludes(machine.page.speech(), "Ghost: ambusher. Waka: player 2.");
  });

  // The arrows steer the ghost and WASD steers Waka.
  it("gives each of two people their own seat", () => {
    const match = Match.start(BUILT_IN_MAZES[0], { mode: "ghost", ghost: 0, waka: "human" }, 1);
    match.steer({ hand: 0, dir: "up", repeat: false });
    match.steer({ hand: 1, dir: "down", repeat: false });
    match.advance();
    assertEquals([match.game.haunt?.wanted, match.game.players[0].wanted], ["up", "down"]);
  });

  // There is nobody to be.
  it("refuses a maze with no ghost", () => {
    const { machine } = seated(ghostMachine);
    machine.open!({ maze: WIN, start: true });
    pressKey(machine, "Enter");
    assertEquals([machine.facts().held, texts(machine).includes("THIS MAZE HAS NO GHOST")], ["title", true]);
  });
});
