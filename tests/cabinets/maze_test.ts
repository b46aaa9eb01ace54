import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { ghostMachine } from "../../src/cabinets/ghost.ts";
import type { Machine } from "../../src/cabinets/machine.ts";
import type { Lineup } from "../../src/cabinets/maze/lineup.ts";
import { Match } from "../../src/cabinets/maze/match.ts";
import { Play } from "../../src/cabinets/maze/play.ts";
import { MATCH_FORMAT } from "../../src/cabinets/maze/saved_match.ts";
import { wakaMachine } from "../../src/cabinets/waka.ts";
import { COLOUR, GHOST_COLOUR } from "../../src/screens/palette.ts";
import { BUILT_IN_MAZES } from "../../src/waka/mazes/built_in.ts";
import { decodeReplayFile } from "../../src/waka/replay/format.ts";
import { Playback } from "../../src/waka/replay/playback.ts";
import { FakeVenue, painted, pressKey, tickFor, tickUntil, typeKeys } from "../support/venue.ts";
import { verticesOf } from "../support/vertices.ts";
import {
  bestOf,
  DOOM,
  labels,
  mazeOf,
  playing,
  seated,
  steer,
  texts,
  untilPhase,
  WIN,
} from "./maze_support.ts";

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

  // However often the key is pressed, only the answer takes the game out of the store.
  it("asks before quitting, whether running or paused", () => {
    const { machine, venue } = seated();
    const state = () => ({ held: machine.facts().held, records: venue.storage.length });
    pressKey(machine, "Enter");
    tickFor(machine, 10);
    for (const _ of [1, 2]) pressKey(machine, "n");
    tickFor(machine, 1);
    assertEquals(state(), { held: "paused", records: 1 });
    venue.answerYes();
    assertEquals(state(), { held: "title", records: 0 });
  });

  // The second tap of a double tap must find the button that the first did.
  it("keeps its buttons in place through a pause and the count", () => {
    const { machine } = playing(DOOM);
    const running = labels(machine);
    machine.page.buttons()[0].press();
    const paused = labels(machine);
    pressKey(machine, "Enter");
    assertEquals({ running, paused, counting: labels(machine) }, {
      running: ["Freeze", "Rewind", "Debug", "Quit…"],
      paused: ["Carry on", "Rewind", "Debug", "Quit…"],
      counting: ["Carry on", "Rewind", "Debug", "Quit…"],
    });
  });

  // A death forgets the remembered key, and a key that is held sends only repeats.
  it("takes a direction that is held from a death through ready", () => {
    const rows = ["111111111", "171111111", "1p00000c1", "111111111"];
    const { machine } = playing({ name: "Test", source: { ...WIN.source, rows } });
    untilPhase(machine, "caught");
    tickUntil(machine, () => {
      machine.page.steer!({ hand: 0, dir: "up", repeat: true });
      return machine.facts().phase === "won" || machine.facts().phase === "lost";
    });
    assertEquals(machine.facts(), { phase: "won", score: 10, lives: 2 });
  });

  // Slow games have a table of their own.
  it("shows the BEST of the game speed that is set", () => {
    const { machine, venue } = playing(WIN);
    untilPhase(machine, "won");
    for (const key of ["Enter", "n"]) pressKey(machine, key);
    const atFullSpeed = bestOf(machine);
    venue.gameSpeed = 0.5;
    assertEquals({ atFullSpeed, slow: bestOf(machine) }, { atFullSpeed: "30", slow: "0" });
  });

  // The stick's hint and the buttons make one list.
  it("lists Start once", () => {
    const { machine } = seated();
    assertEquals([machine.page.stick, ...labels(machine)], ["Steer", "Start", "Maze", "High scores"]);
  });

  // The table is that of the title's maze, and is spoken too.
  it("shows the high scores on a button of the title", () => {
    const { machine } = playing(WIN);
    untilPhase(machine, "won");
    typeKeys(machine, "zoe");
    for (const key of ["Enter", "n", "t"]) pressKey(machine, key);
    assert(texts(machine).includes("ZOE"));
    assertEquals(machine.page.speech(), "Test. High scores: Number 1, ZOE, 30.");
    pressKey(machine, "Backspace");
    assertStringIncludes(machine.page.speech(), "Maze: Test.");
  });

  // With one player, Ms. Waka's start is an empty cell.
  it("previews a maze with one Waka", () => {
    const { machine } = seated();
    pressKey(machine, "c");
    assertEquals(painted(machine.page).sprites.filter((name) => /^(waka|bow)/.test(name)), ["waka3"]);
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

  // The result's phase lasts exactly ten seconds; the next game then waits unseen for the initials and the table.
  it("shows the result until the initials are done, and then the table", () => {
    const { machine } = playing(WIN);
    untilPhase(machine, "won");
    tickFor(machine, 599);
    assertEquals(machine.facts().phase, "won");
    tickFor(machine, 1);
    assertEquals(machine.facts(), { phase: "ready", score: 0, lives: 3 });
    tickFor(machine, 1000);
    assertEquals(texts(machine).filter((text) => /YOU WIN|SCORE 30|READY/.test(text)), [
      "YOU WIN",
      "SCORE 30",
    ]);
    typeKeys(machine, "zoe");
    pressKey(machine, "Enter");
    tickFor(machine, 299);
    assertEquals(texts(machine).filter((text) => /YOU WIN|ZOE|READY/.test(text)), ["YOU WIN", "ZOE"]);
    tickFor(machine, 1);
    assert(texts(machine).includes("READY"));
    untilPhase(machine, "playing");
  });

  // The dialog that saves a replay interrupts the cabinet.
  it("shows the result for as long as the replay is being saved", () => {
    const { machine } = playing(WIN);
    untilPhase(machine, "won");
    for (const key of ["Enter", "v"]) pressKey(machine, key);
    machine.interrupt();
    tickFor(machine, 2000);
    assert(texts(machine).includes("YOU WIN"));
    assertEquals(labels(machine), ["Save replay", "Play again", "Title screen"]);
    pressKey(machine, "Enter");
    untilPhase(machine, "playing");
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

  // The picker previews each maze in turn, and a maze of one's own is deleted after a question.
  it("picks and deletes mazes", () => {
    const { machine, venue } = seated();
    venue.mazes.save(WIN);
    pressKey(machine, "c");
    steer(machine, "left");
    pressKey(machine, "Delete");
    assert(venue.mazes.list().at(-1)!.own);
    venue.answerYes();
    assert(!venue.mazes.list().at(-1)!.own);
    pressKey(machine, "Enter");
    assertStringIncludes(machine.page.speech(), "Maze: Daily 2031-04-09.");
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

  // Only a replay that was stopped part of the way is headed with its tick.
  it("say when they have ended", () => {
    const { machine } = seated();
    machine.open!({ replay: finishedReplay().replay });
    tickUntil(machine, () => machine.facts().held === "paused");
    const headings = () => texts(machine).filter((text) => /^(TICK|REPLAY)/.test(text));
    assertEquals(headings(), ["REPLAY ENDED"]);
    pressKey(machine, ",");
    assertEquals(headings(), [`TICK ${machine.facts().tick}`]);
  });

  // The browser's Back button has already changed the address, so the link's own clean-up must not run.
  it("can be closed from outside", () => {
    const { machine } = seated();
    let cleanedUp = false;
    machine.open!({ replay: finishedReplay().replay, onClose: () => cleanedUp = true });
    machine.closeReplay!();
    assertEquals({ held: machine.facts().held, cleanedUp }, { held: "title", cleanedUp: false });
  });
});

describe("Be the Ghost", () => {
  // A new machine on the same storage is a reload.
  it("remembers the ghost and the level", () => {
    const { machine, venue } = seated(ghostMachine);
    for (const key of ["g", "l"]) pressKey(machine, key);
    const reloaded = seated(ghostMachine, new FakeVenue(venue.storage)).machine;
    assertStringIncludes(reloaded.page.speech(), "Ghost: ambusher. Waka: hard.");
  });

  // The player picks among the ghosts, so the panel must lie below every one of them.
  it("shows every ghost on its title", () => {
    for (const maze of BUILT_IN_MAZES) {
      const { machine } = seated(ghostMachine);
      machine.open!({ maze, start: false });
      const vertices = verticesOf(painted(machine.page));
      const panelAt = vertices.findIndex(({ colour }) => colour === COLOUR.panel);
      const ghosts = vertices.slice(0, panelAt).filter(({ colour }) =>
        Object.values(GHOST_COLOUR).includes(colour)
      );
      assert(ghosts.length > 0 && ghosts.every(({ y }) => y < vertices[panelAt].y), maze.name);
    }
  });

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

describe("the initials", () => {
  // The player is still steering for a moment, so the result stands alone at first.
  it("are asked for a second after the last steering, or at the first letter", () => {
    const shown = (act: (machine: Machine) => void) => {
      const { machine } = playing(WIN);
      untilPhase(machine, "won");
      act(machine);
      return texts(machine).includes("YOUR INITIALS");
    };
    assertEquals({
      early: shown((machine) => tickFor(machine, 59)),
      later: shown((machine) => tickFor(machine, 60)),
      steering: shown((machine) => {
        for (let push = 0; push < 6; push++) {
          steer(machine, "up");
          tickFor(machine, 30);
        }
      }),
      typed: shown((machine) => typeKeys(machine, "z")),
    }, { early: false, later: true, steering: false, typed: true });
  });
});

describe("a maze from the dev server", () => {
  // Saving the file plays it at once, but a game in any other maze is kept.
  it("replaces only a game in its own last version", () => {
    const heldAfter = (name: string) => {
      const { machine } = playing(DOOM);
      tickFor(machine, 10);
      machine.open!({ maze: { ...WIN, name }, start: true, revised: true });
      return machine.facts().held;
    };
    assertEquals({ same: heldAfter(DOOM.name), other: heldAfter("Other") }, {
      same: undefined,
      other: "title",
    });
  });
});
