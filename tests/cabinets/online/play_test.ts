import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { WAKA_FRAMES } from "../../../src/cabinets/maze/draw/sprites.ts";
import { withOffsets } from "../../../src/cabinets/lobby/maze_room_scene.ts";
import { buildLevel } from "../../../src/core/waka/level.ts";
import { newGame } from "../../../src/core/waka/start.ts";
import type { Sprite } from "../../../src/engine/draw/sprites.ts";
import { MAX_REPLAY_PRESSES } from "../../../src/net/protocol/limits.ts";
import { TICK_MS } from "../../../src/net/protocol/timing.ts";
import { ENDLESS, mazeOf, World } from "../../net/world.ts";
import { FakePainter } from "../../support/cabinet.ts";
import { startGame, Tab } from "./support.ts";

/** Waka eats his two fruit unasked, and the game is won when Ms. Waka turns back for hers. */
const SHORT = mazeOf(`
  #######
  #..p###
  #######
  #.__m_#
  #######`);

/** The way that Waka's sprite is turned. */
function wakaAngle({ cabinet }: Tab): number {
  const painter = new FakePainter();
  const angles = [] as number[];
  painter.sprite = (sprite, _x, _y, _size, _colour, _alpha, angle = 0) => {
    if (WAKA_FRAMES.includes(sprite as Sprite)) angles.push(angle);
  };
  cabinet.scene.paint(painter);
  return angles[0];
}

function scoresOf({ host }: Tab): { initials: string; score: number }[] {
  return host.scores.best().map(({ initials, score }) => ({ initials, score }));
}

function win(host: Tab, guest: Tab): void {
  guest.push("left").world.until(() => host.dataset.phase === "won" && guest.dataset.phase === "won");
  host.wait(100);
}

describe("an online game", () => {
  // The bot finishes the game for a hidden tab, which must not then hold the next one up for its initials.
  it("goes on to the next game while a partner's tab is hidden", () => {
    const [host, guest] = startGame(new World(), SHORT);
    guest.hide(true);
    host.world.until(() => host.dataset.phase === "won");
    host.wait(500).press("Enter").wait(13_000);
    assertEquals({ held: host.dataset.held, ready: host.dataset.phase === "ready" }, {
      held: undefined,
      ready: false,
    });
  });

  // The turn is on the player's own screen before the server can have heard of it. Slow speed is ignored.
  it("shows a turn in the next tick, and has no rewind", () => {
    const [host, guest] = startGame(new World(), ENDLESS);
    host.host.gameSpeed = 0.5;
    host.wait(300).push("right", 1).wait(TICK_MS);
    assertEquals({ host: wakaAngle(host), guest: wakaAngle(guest) }, { host: 0, guest: Math.PI });
    assertEquals(wakaAngle(guest.wait(200)), 0);
    assertEquals(host.labels, ["Debug", "Leave…"]);
  });

  // The offsets move what is drawn, and leave the state alone.
  it("draws corrected actors on their way", () => {
    const game = newGame(buildLevel(ENDLESS.source), { players: 2 });
    const { players } = withOffsets(game, { players: [{ x: 0, y: 0 }, { x: -2.5, y: 1 }], ghosts: [] });
    assertEquals(players.map(({ x, y }, at) => ({ x: x - game.players[at].x, y: y - game.players[at].y })), [{
      x: 0,
      y: 0,
    }, { x: -2.5, y: 1 }]);
  });

  // Losing focus does nothing. Stepping back binds the partner for 30 seconds, and stepping up takes the seat back.
  it("pauses for both when one steps back", () => {
    const [host, guest] = startGame(new World(), ENDLESS);
    host.cabinet.pause();
    assertEquals(guest.wait().dataset.held, undefined);
    host.cabinet.exit();
    assertMatch(guest.wait(1500).screen, /WAKA PAUSED .* 29 S/);
    assertStringIncludes(host.screen, "YOU PAUSED");
    assertEquals({
      canCarryOn: guest.labels.includes("Carry on with the bot"),
      sound: guest.cabinet.soundLoop(),
    }, { canCarryOn: false, sound: null });
    assertMatch(guest.wait(29_000).speech, /go on with the bot/);
    assertEquals(guest.tap(200, 200).dataset.held, "counting");
    assertMatch(guest.wait(2000).speech, /The bot plays Waka/);
    assertEquals(host.arrive().world.manager.load.rooms, 1);
    assertEquals({ speech: guest.speech, showsBot: guest.screen.includes("BOT") }, {
      speech: "Go.",
      showsBot: false,
    });
  });

  // The hidden tab keeps its connection, and even mends it, for longer than a seat is kept.
  it("gives a hidden tab's seat to the bot, and back", () => {
    const [host, guest] = startGame(new World(), ENDLESS);
    guest.hide(true).cut();
    assertMatch(host.wait(4000).speech, /The bot plays Ms\. Waka/);
    assertEquals({ players: host.dataset.players, held: host.dataset.held }, { players: 2, held: undefined });
    assertMatch(host.hide(true).speech, /Both players are away/);
    host.hide(false);
    guest.hide(false).wait();
    assertEquals(host.speech, "Go.");
  });

  // The partner plays on through both, and a newcomer cannot take the seat meanwhile.
  it("keeps a seat through a lost connection and a reload", () => {
    const [host, guest] = startGame(new World(), ENDLESS);
    host.offline = true;
    host.cut();
    assertMatch(host.wait(200).speech, /Reconnecting\. Your seat is kept/);
    const watcher = new Tab(host.world, guest.room).arrive();
    assertEquals({
      players: guest.dataset.players,
      held: guest.dataset.held,
      watcherStick: watcher.cabinet.scene.stickLabel,
    }, { players: 1, held: undefined, watcherStick: undefined });
    host.offline = false;
    assertEquals(host.reload().dataset.players, 2);
    assertMatch(host.screen, /1 WATCHING.*YOU/);
  });

  // A watcher sees who paused, cannot pause, enters no score, and may take a seat that is given up.
  it("can be watched", () => {
    const [host, guest] = startGame(new World(), SHORT);
    const watcher = new Tab(host.world, host.room).arrive();
    watcher.cabinet.exit();
    assertEquals(host.wait().dataset.held, undefined);
    host.cabinet.exit();
    assertMatch(watcher.arrive().speech, /^Waka paused\. +Score 20/);
    win(host.arrive().wait(), guest);
    assertMatch(watcher.speech, /You win\. Score 30\. WATCHED/);
    guest.press("Enter").press("n").choose("Leave the room");
    assertEquals(watcher.press("Enter").dataset.players, 2);
  });

  // Every sound comes once, and a reload during the result does not enter the score again.
  it("ends once, with initials and the replay", () => {
    const [host, guest] = startGame(new World(), SHORT);
    win(host, guest);
    const heard = host.host.sounds.slice(host.host.sounds.indexOf("start"));
    assertEquals(heard, ["start", "chomp", "chomp", "chomp", "win"]);
    host.type("ad").push("right").push("up").press("Enter");
    assertMatch(host.reload().screen, /YOU WIN/);
    assertEquals(host.host.scores.best().map(({ title, initials, score }) => ({ title, initials, score })), [{
      title: "Test online",
      initials: "ADA",
      score: 30,
    }]);
    assert(guest.host.lastReplay);
  });

  // The server gives up the recording past its limit of presses.
  it("enters the score of a game too long to record", () => {
    const [host, guest] = startGame(new World(), SHORT);
    for (let presses = 0; presses <= MAX_REPLAY_PRESSES; presses++) {
      host.push(presses % 2 ? "up" : "down").world.run(2 * TICK_MS);
    }
    win(host, guest);
    host.type("ada").press("Enter");
    assertEquals(scoresOf(host), [{ initials: "ADA", score: 30 }]);
    assertEquals({ labels: host.labels, tooLong: /TOO LONG FOR A REPLAY/.test(host.screen) }, {
      labels: ["Maze & more"],
      tooLong: true,
    });
  });

  // The result's ten seconds run on, and the next game then waits in `ready` for each busy player.
  it("holds the next game for initials and for saving the replay", () => {
    const [host, guest] = startGame(new World(), SHORT);
    win(host, guest);
    host.press("Enter").press("v").wait(15_000);
    assert(guest.cabinet.scene.field);
    assertEquals({ phase: host.dataset.phase, held: host.dataset.held, offers: host.host.offers.length }, {
      phase: "ready",
      held: "paused",
      offers: 1,
    });
    assertMatch(guest.screen, /YOU WIN/);
    assertMatch(guest.press("Enter").wait(3000).screen, /YOU WIN/);
    assertMatch(guest.press("Enter").speech, /Waka is still at the result/);
    assertEquals(host.press("Enter").wait(4000).dataset.phase, "playing");
  });

  // Neither the banner nor the speech calls it a pause.
  it("says that the partner is entering initials", () => {
    const [host, guest] = startGame(new World(), SHORT);
    win(host, guest);
    host.press("Enter").wait(12_000);
    assertMatch(host.screen, /WAITING MS\. WAKA IS ENTERING INITIALS/);
    assertMatch(host.speech, /^Waiting\. Ms\. Waka is entering initials/);
  });

  // The score is entered once, and finished initials do not come back.
  it("goes on with unfinished initials after a reload", () => {
    const [host, guest] = startGame(new World(), SHORT);
    win(host, guest);
    guest.press("Enter");
    host.type("a").wait(12_000).reload().type("da").press("Enter");
    assertEquals(scoresOf(host), [{ initials: "ADA", score: 30 }]);
    assertEquals(host.reload().cabinet.scene.field, undefined);
  });

  // The game then goes on unasked.
  it("shows the score table for a while after late initials", () => {
    const [host, guest] = startGame(new World(), SHORT);
    win(host, guest);
    guest.press("Enter");
    assertMatch(host.type("ada").wait(12_000).press("Enter").wait(4000).screen, /YOU WIN.*ADA/);
    assertEquals(guest.wait(5000).dataset.phase, "playing");
  });

  // The menu was open as the game ended. Stepping back does not end the initials either.
  it("puts the initials in front of the menu, and keeps them open", () => {
    const [host, guest] = startGame(new World(), SHORT);
    win(host.press("n"), guest);
    host.type("a").cabinet.exit();
    host.arrive().type("da").press("Enter");
    assertEquals(scoresOf(host), [{ initials: "ADA", score: 30 }]);
  });

  // Her turn reaches the server just before her network goes. The next game is under way when it is back.
  it("gives its result to a player who was cut off at the end, once", () => {
    const [host, guest] = startGame(new World(), SHORT);
    guest.push("left").wait(100).offline = true;
    guest.cut();
    host.world.until(() => host.dataset.phase === "won");
    host.wait(100).press("Enter").wait(15_000);
    guest.offline = false;
    guest.world.until(() => guest.cabinet.scene.field);
    assertMatch(guest.wait(15_000).type("zoe").press("Enter").screen, /YOU WIN.*SCORE 30/);
    assertEquals(guest.host.lastReplay!(), host.host.lastReplay!());
    assertEquals(scoresOf(guest.reload()), [{ initials: "ZOE", score: 30 }]);
    assertEquals(scoresOf(guest.close().openAgain()), [{ initials: "ZOE", score: 30 }]);
  });

  // The seat is free during the result, and the newcomer is given it.
  it("gives no score to a visitor who sits down during the result", () => {
    const [host, guest] = startGame(new World(), SHORT);
    win(host, guest);
    guest.press("Enter").press("n").choose("Leave the room");
    const visitor = new Tab(host.world, host.room).arrive();
    assertMatch(visitor.speech, /NOT PLAYED/);
    assertEquals(
      { players: visitor.dataset.players, scores: scoresOf(visitor), replay: visitor.host.lastReplay },
      { players: 2, scores: [], replay: null },
    );
  });

  // Waka wins this maze unsteered. Only the game that both players started is entered.
  it("counts a game that started itself only if a key was pressed in it", () => {
    const [host, guest] = startGame(new World(), mazeOf("####### #....p# ####### #m____# #######"));
    const finish = (): void => {
      host.world.until(() => host.dataset.phase === "playing");
      host.world.until(() => host.dataset.phase === "won");
      for (const tab of [host, guest]) if (tab.wait(100).cabinet.scene.field) tab.press("Enter");
    };
    finish();
    const replay = host.host.lastReplay;
    finish();
    assertEquals({ scores: scoresOf(host).length, same: host.host.lastReplay === replay }, {
      scores: 1,
      same: true,
    });
    host.world.until(() => host.dataset.phase === "playing");
    host.push("up");
    finish();
    assertEquals(scoresOf(host).length, 2);
  });

  // The pick outlasts the ten seconds, and does not take the partner's initials away.
  it("can be followed by one on another maze", () => {
    const [host, guest] = startGame(new World(), SHORT);
    win(host, guest);
    host.host.mazes.save({ ...ENDLESS, name: "Other" });
    host.press("Enter").press("n").choose("Pick another maze").wait(15_000);
    while (!host.speech.startsWith("Other")) host.push("right");
    assertMatch(host.press("Enter").speech, /Ms\. Waka: not ready\. Maze: Other/);
    assertMatch(guest.type("zoe").press("Enter").press("Enter").speech, /Maze: Other/);
    for (const tab of [host, guest]) tab.press("Enter");
    assertEquals(
      { phase: guest.wait(3000).dataset.phase, room: guest.room, scores: scoresOf(guest) },
      { phase: "playing", room: host.room, scores: [{ initials: "ZOE", score: 30 }] },
    );
  });

  // A second tab beside a live one is the second player. A tab that follows a closed one is the same player.
  it("gives a closed tab's seat back to the same browser", () => {
    const host = new Tab(new World()).arrive().pick(ENDLESS).press("Enter");
    const second = host.openAgain();
    assertMatch(second.speech, /You are Ms\. Waka/);
    const third = second.press("Enter").wait(3000).openAgain();
    assertEquals({ stick: third.cabinet.scene.stickLabel, players: host.dataset.players }, {
      stick: undefined,
      players: 2,
    });
    second.close();
    const stranger = new Tab(host.world, host.room).arrive();
    assertEquals({
      strangerMaySit: stranger.labels.includes("Take the seat"),
      thirdMaySit: third.labels.includes("Take the seat"),
    }, { strangerMaySit: false, thirdMaySit: true });
    const { cabinet, dataset } = second.openAgain();
    assertEquals({ stick: cabinet.scene.stickLabel, players: dataset.players }, {
      stick: "Steer",
      players: 2,
    });
  });

  // Every row that leads out asks, and nothing happens until the answer.
  it("is not left without a question", () => {
    for (const row of ["Leave the room", "Two players on this computer", "Play with the bot"]) {
      const [host, guest] = startGame(new World(), ENDLESS);
      guest.wait().press("n").choose(row);
      assertEquals(host.dataset.players, 2);
      guest.host.answerYes();
      assertEquals(host.wait().dataset.players, 1);
    }
  });

  // Only repeats reach the game, as the key went down before READY.
  it("takes a held direction in READY", () => {
    const host = new Tab(new World()).arrive().pick(ENDLESS).press("Enter");
    new Tab(host.world, host.room).arrive().press("Enter");
    host.cabinet.scene.steer?.({ stick: 0, dir: "right", repeat: true });
    host.world.until(() => host.dataset.phase === "playing");
    assertEquals(wakaAngle(host.wait(100)), 0);
  });
});
