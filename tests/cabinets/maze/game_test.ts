import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { ghostGame } from "../../../src/cabinets/ghost/game.ts";
import type { Lineup } from "../../../src/cabinets/maze/lineup.ts";
import { MazeMatch } from "../../../src/cabinets/maze/match.ts";
import { MazePlayScene } from "../../../src/cabinets/maze/play_scene.ts";
import { MATCH_FORMAT } from "../../../src/cabinets/maze/saved_match.ts";
import { wakaGame } from "../../../src/cabinets/waka/game.ts";
import { GHOSTS } from "../../../src/core/waka/ghost_table.ts";
import { BUILT_IN_MAZES } from "../../../src/core/waka/mazes/built_in.ts";
import { decodeReplayFile } from "../../../src/core/waka/replay/format.ts";
import { Playback } from "../../../src/core/waka/replay/playback.ts";
import { COLOUR } from "../../../src/engine/draw/palette.ts";
import type { CabinetGame } from "../../../src/engine/scenes/scene.ts";
import { FakeHost, painted, pressKey, tickFor, tickUntil, typeKeys } from "../../support/cabinet.ts";
import { verticesOf } from "../../support/vertices.ts";
import { bestOf, DOOM, labels, mazeOf, playing, seated, steer, texts, untilPhase, WIN } from "./support.ts";

describe("the Waka Waka cabinet", () => {
  // The arrow that starts a game is also its first remembered key.
  it("waits on its title until an arrow starts it", () => {
    const { machine } = seated();
    tickFor(machine, 500);
    assertEquals(machine.dataset(), { phase: "ready", score: 0, lives: 3, held: "title" });
    machine.open!({ maze: mazeOf("_p._."), start: false });
    steer(machine, "right");
    tickFor(machine, 130);
    assertEquals(machine.dataset(), { phase: "playing", score: 10, lives: 3 });
  });

  // Walking off freezes the game for any time, with no demo in its place, and a 3-2-1 leads back into it.
  it("keeps a paused game on screen, and carries on from the same tick", () => {
    const { machine } = seated();
    pressKey(machine, "Enter");
    tickFor(machine, 200);
    machine.exit();
    tickFor(machine, 5000);
    assert(texts(machine).includes("PAUSED"));
    machine.enter();
    const counted = [0, 1, 2].map(() => [texts(machine).at(-1), tickFor(machine, 30)][0]);
    tickFor(machine, 1);
    machine.pause();
    assertEquals([counted, machine.dataset().tick], [["3", "2", "1"], 201]);
  });

  // A new machine on the same storage is a reload.
  it("brings a game in progress back paused", () => {
    const { machine, host } = seated();
    steer(machine, "left");
    tickFor(machine, 250);
    machine.setHidden!(true);
    assertEquals(wakaGame(new FakeHost(host.storage)).dataset(), machine.dataset());
    assertEquals(machine.dataset().held, "paused");
  });

  // However often the key is pressed, only the answer takes the game out of the store.
  it("asks before quitting, whether running or paused", () => {
    const { machine, host } = seated();
    const state = () => ({ held: machine.dataset().held, records: host.storage.length });
    pressKey(machine, "Enter");
    tickFor(machine, 10);
    for (const _ of [1, 2]) pressKey(machine, "n");
    tickFor(machine, 1);
    assertEquals(state(), { held: "paused", records: 1 });
    host.answerYes();
    assertEquals(state(), { held: "title", records: 0 });
  });

  // The second tap of a double tap must find the button that the first did.
  it("keeps its buttons in place through a pause and the count", () => {
    const { machine } = playing(DOOM);
    const running = labels(machine);
    machine.scene.buttons()[0].press();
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
      machine.scene.steer!({ stick: 0, dir: "up", repeat: true });
      return machine.dataset().phase === "won" || machine.dataset().phase === "lost";
    });
    assertEquals(machine.dataset(), { phase: "won", score: 10, lives: 2 });
  });

  // Slow games have a table of their own.
  it("shows the BEST of the game speed that is set", () => {
    const { machine, host } = playing(WIN);
    untilPhase(machine, "won");
    for (const key of ["Enter", "n"]) pressKey(machine, key);
    const atFullSpeed = bestOf(machine);
    host.gameSpeed = 0.5;
    assertEquals({ atFullSpeed, slow: bestOf(machine) }, { atFullSpeed: "30", slow: "0" });
  });

  // The stick's hint and the buttons make one list.
  it("lists Start once", () => {
    const { machine } = seated();
    assertEquals([machine.scene.stickLabel, ...labels(machine)], ["Steer", "Start", "Maze", "High scores"]);
  });

  // The table is that of the title's maze, and is spoken too.
  it("shows the high scores on a button of the title", () => {
    const { machine } = playing(WIN);
    untilPhase(machine, "won");
    typeKeys(machine, "zoe");
    for (const key of ["Enter", "n", "t"]) pressKey(machine, key);
    assert(texts(machine).includes("ZOE"));
    assertEquals(machine.scene.speech(), "Test. High scores: Number 1, ZOE, 30.");
    pressKey(machine, "Backspace");
    assertStringIncludes(machine.scene.speech(), "Maze: Test.");
  });

  // With one player, Ms. Waka's start is an empty cell.
  it("previews a maze with one Waka", () => {
    const { machine } = seated();
    pressKey(machine, "c");
    assertEquals(painted(machine.scene).sprites.filter((name) => /^(waka|bow)/.test(name)), ["waka3"]);
  });

  // The score is stored before any initials, and each letter as it comes, typed or picked.
  it("saves a score the moment the game ends", () => {
    const { machine, host } = playing(WIN);
    untilPhase(machine, "won");
    const stored = () =>
      new FakeHost(host.storage).scores.best().map(({ initials, score }) => `${initials} ${score}`);
    assertEquals(stored(), ["--- 30"]);
    typeKeys(machine, ["é", "!", "x", "Backspace", "b"]);
    steer(machine, "up");
    assertEquals(stored(), ["ÉBA 30"]);
    assertStringIncludes(machine.scene.speech(), "You win. Score 30.");
  });

  // The result's phase lasts exactly ten seconds; the next game then waits unseen for the initials and the table.
  it("shows the result until the initials are done, and then the table", () => {
    const { machine } = playing(WIN);
    untilPhase(machine, "won");
    tickFor(machine, 599);
    assertEquals(machine.dataset().phase, "won");
    tickFor(machine, 1);
    assertEquals(machine.dataset(), { phase: "ready", score: 0, lives: 3 });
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
    machine.pause();
    tickFor(machine, 2000);
    assert(texts(machine).includes("YOU WIN"));
    assertEquals(labels(machine), ["Save replay", "Play again", "Title screen"]);
    pressKey(machine, "Enter");
    untilPhase(machine, "playing");
  });

  // With nobody there, the result gives way to the title, a live game and the high scores.
  it("plays by itself once a finished game is left", () => {
    const { machine, host } = playing(WIN);
    untilPhase(machine, "won");
    machine.exit();
    for (const text of ["CHASER", "DEMO", "HIGH SCORES"]) {
      tickUntil(machine, () => texts(machine).includes(text));
    }
    assertEquals([texts(machine).includes("30"), host.scores.best().length], [true, 1]);
  });

  // Half speed takes twice the ticks, and has a table of its own.
  it("plays slower when asked", () => {
    const { machine, host } = playing(WIN);
    host.gameSpeed = 0.5;
    tickFor(machine, 100);
    machine.pause();
    assertEquals(machine.dataset().tick, 50);
    pressKey(machine, "Enter");
    untilPhase(machine, "won");
    assertEquals(host.scores.best()[0].title, "Test slow");
  });

  // The picker previews each maze in turn, and a maze of one's own is deleted after a question.
  it("picks and deletes mazes", () => {
    const { machine, host } = seated();
    host.mazes.save(WIN);
    pressKey(machine, "c");
    steer(machine, "left");
    pressKey(machine, "Delete");
    assert(host.mazes.list().at(-1)!.own);
    host.answerYes();
    assert(!host.mazes.list().at(-1)!.own);
    pressKey(machine, "Enter");
    assertStringIncludes(machine.scene.speech(), "Maze: Daily 2031-04-09.");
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
      const match = MazeMatch.start(BUILT_IN_MAZES[0], lineup, 1);
      match.advance();
      assertEquals(MATCH_FORMAT.parse(JSON.parse(JSON.stringify(match.save())))?.lineup, lineup);
    }
  });

  // Two people must be told which of them has which keys.
  it("says whom each hand steers", () => {
    assertEquals(
      LINEUPS.map((lineup) =>
        new MazePlayScene(new FakeHost(), MazeMatch.start(DOOM, lineup, 1), { quit() {} }).stickLabel
      ),
      ["Steer", "Waka / Ms. Waka", "Steer", "Steer", "Ghost / Waka"],
    );
  });
});

describe("rewinding", () => {
  // The lost life comes back, play goes on from the release, and the game no longer counts.
  it("runs back through a death, and enters no high score", () => {
    const { machine, host } = playing(DOOM);
    untilPhase(machine, "caught");
    const rewind = pressKey(machine, "Backspace");
    tickFor(machine, 5);
    rewind.release!();
    assertEquals(machine.dataset(), { phase: "playing", score: 20, lives: 1 });
    untilPhase(machine, "lost");
    assertEquals([host.scores.best(), texts(machine).includes("REWOUND: NO HIGH SCORE")], [[], true]);
  });

  // Rewinding again does not reach further than the first time could.
  it("reaches back 30 seconds at most", () => {
    const match = MazeMatch.start(mazeOf(".#p"), { mode: "solo" }, 1);
    while (match.game.tick < 3000) match.advance();
    for (const _ of [1, 2]) match.rewind(5000);
    assertEquals(match.game.tick, 1200);
  });

  // One of two people may not take back the other's moves.
  it("is not offered to two people", () => {
    assertEquals(MazeMatch.start(WIN, { mode: "pair", partner: "human" }, 1).rewindable, false);
  });
});

describe("replays", () => {
  function finishedReplay() {
    const { machine, host } = seated();
    steer(machine, "right");
    for (const dir of ["up", "left", "down", "right"] as const) [tickFor(machine, 90), steer(machine, dir)];
    const rewind = pressKey(machine, "Backspace");
    [tickFor(machine, 60), rewind.release!(), steer(machine, "left")];
    untilPhase(machine, "lost");
    pressKey(machine, "v");
    const decoded = decodeReplayFile(host.offers[0].files[0].text);
    assert(decoded.ok);
    return { machine, replay: decoded.value };
  }

  // What was taken back by a rewind is not in the replay.
  it("end as the game did", () => {
    const { machine, replay } = finishedReplay();
    const { phase, players } = new Playback(replay).seek(replay.ticks);
    assertEquals([phase, players[0].score], ["lost", machine.dataset().score]);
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
    assertEquals(machine.dataset().tick, 321);
    machine.scene.point!({ phase: "down", x: 447, y: 570, secondary: false });
    assert(texts(machine).includes("GAME OVER"));
    pressKey(machine, "Backspace");
    assertEquals(machine.dataset().held, "title");
  });

  // Only a replay that was stopped part of the way is headed with its tick.
  it("say when they have ended", () => {
    const { machine } = seated();
    machine.open!({ replay: finishedReplay().replay });
    tickUntil(machine, () => machine.dataset().held === "paused");
    const headings = () => texts(machine).filter((text) => /^(TICK|REPLAY)/.test(text));
    assertEquals(headings(), ["REPLAY ENDED"]);
    pressKey(machine, ",");
    assertEquals(headings(), [`TICK ${machine.dataset().tick}`]);
  });

  // The browser's Back button has already changed the address, so the link's own clean-up must not run.
  it("can be closed from outside", () => {
    const { machine } = seated();
    let cleanedUp = false;
    machine.open!({ replay: finishedReplay().replay, onClose: () => cleanedUp = true });
    machine.closeReplay!();
    assertEquals({ held: machine.dataset().held, cleanedUp }, { held: "title", cleanedUp: false });
  });
});

describe("Be the Ghost", () => {
  // A new machine on the same storage is a reload.
  it("remembers the ghost and the level", () => {
    const { machine, host } = seated(ghostGame);
    for (const key of ["g", "l"]) pressKey(machine, key);
    const reloaded = seated(ghostGame, new FakeHost(host.storage)).machine;
    assertStringIncludes(reloaded.scene.speech(), "Ghost: ambusher. Waka: hard.");
  });

  // The player picks among the ghosts, so the panel must lie below every one of them.
  it("shows every ghost on its title", () => {
    for (const maze of BUILT_IN_MAZES) {
      const { machine } = seated(ghostGame);
      machine.open!({ maze, start: false });
      const vertices = verticesOf(painted(machine.scene));
      const panelAt = vertices.findIndex(({ colour }) => colour === COLOUR.panel);
      const ghosts = vertices.slice(0, panelAt).filter(({ colour }) =>
        Object.values(GHOSTS).some((ghost) => ghost.colour === colour)
      );
      assert(ghosts.length > 0 && ghosts.every(({ y }) => y < vertices[panelAt].y), maze.name);
    }
  });

  // The ghost's result is the reverse of Waka's, with its own score and table.
  it("is won by catching Waka", () => {
    const { machine, host } = seated(ghostGame);
    machine.open!({ maze: mazeOf(".#g__p", { lives: 1 }), start: true });
    untilPhase(machine, "won");
    assert(texts(machine).includes("YOU WIN") && texts(machine).includes("WAKA IS OUT OF LIVES"));
    assertEquals(host.scores.best().map(({ title, score }) => [title, score]), [[
      "Test ghost v normal",
      1010,
    ]]);
  });

  // Each setting steps on with its own key.
  it("offers each ghost, each level and a second person", () => {
    const { machine } = seated(ghostGame);
    for (const key of ["g", "l", "l"]) pressKey(machine, key);
    assertStringIncludes(machine.scene.speech(), "Ghost: ambusher. Waka: player 2.");
  });

  // The arrows steer the ghost and WASD steers Waka.
  it("gives each of two people their own seat", () => {
    const match = MazeMatch.start(BUILT_IN_MAZES[0], { mode: "ghost", ghost: 0, waka: "human" }, 1);
    match.steer({ stick: 0, dir: "up", repeat: false });
    match.steer({ stick: 1, dir: "down", repeat: false });
    match.advance();
    assertEquals([match.game.haunt?.wanted, match.game.players[0].wanted], ["up", "down"]);
  });

  // There is nobody to be.
  it("refuses a maze with no ghost", () => {
    const { machine } = seated(ghostGame);
    machine.open!({ maze: WIN, start: true });
    pressKey(machine, "Enter");
    assertEquals([machine.dataset().held, texts(machine).includes("THIS MAZE HAS NO GHOST")], [
      "title",
      true,
    ]);
  });
});

describe("the initials", () => {
  // The player is still steering for a moment, so the result stands alone at first.
  it("are asked for a second after the last steering, or at the first letter", () => {
    const shown = (act: (machine: CabinetGame) => void) => {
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
      return machine.dataset().held;
    };
    assertEquals({ same: heldAfter(DOOM.name), other: heldAfter("Other") }, {
      same: undefined,
      other: "title",
    });
  });
});
