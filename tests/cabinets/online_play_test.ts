import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { MAX_REPLAY_PRESSES } from "../../src/net/limits.ts";
import { TICK_MS } from "../../src/net/timing.ts";
import { glided } from "../../src/screens/online/glide.ts";
import { buildLevel } from "../../src/waka/level.ts";
import { newGame } from "../../src/waka/start.ts";
import { ENDLESS, mazeOf, World } from "../net/world.ts";
import { FakePainter } from "../support/venue.ts";
import { couple, Tab } from "./online_support.ts";

/** Waka eats his two fruit unasked, and the game is won when Ms. Waka turns back for hers. */
const SHORT = mazeOf(`
  #######
  #..p###
  #######
  #.__m_#
  #######`);

/** The way that Waka's sprite is turned. */
function wakaAngle({ machine }: Tab): number {
  const [painter, angles] = [new FakePainter(), [] as number[]];
  painter.sprite = (name, _x, _y, _size, _colour, _alpha, angle = 0) => {
    if (name.startsWith("waka")) angles.push(angle);
  };
  machine.page.paint(painter);
  return angles[0];
}

function win(host: Tab, guest: Tab): void {
  guest.push("left").world.until(() => host.facts.phase === "won" && guest.facts.phase === "won");
  host.wait(100);
}

describe("an online game", () => {
  // The bot finishes the game for a hidden tab, which must not then hold the next one up for its initials.
  it("goes on to the next game while a partner's tab is hidden", () => {
    const [host, guest] = couple(new World(), SHORT);
    guest.hide(true);
    host.world.until(() => host.facts.phase === "won");
    host.wait(500).press("Enter").wait(13_000);
    assertEquals([host.facts.held, host.facts.phase === "ready"], [undefined, false]);
  });

  // The turn is on the player's own screen before the server can have heard of it. Slow speed is ignored.
  it("shows a turn in the next tick, and has no rewind", () => {
    const [host, guest] = couple(new World(), ENDLESS);
    host.venue.gameSpeed = 0.5;
    host.wait(300).push("right", 1).wait(TICK_MS);
    assertEquals([wakaAngle(host), wakaAngle(guest)], [0, Math.PI]);
    assertEquals(wakaAngle(guest.wait(200)), 0);
    assertEquals(host.labels, ["Debug", "Leave…"]);
  });

  // The offsets move what is drawn, and leave the state alone.
  it("draws corrected actors on their way", () => {
    const game = newGame(buildLevel(ENDLESS.source), { players: 2 });
    const { players } = glided(game, { players: [{ x: 0, y: 0 }, { x: -2.5, y: 1 }], ghosts: [] });
    assertEquals(players.map(({ x, y }, at) => [x - game.players[at].x, y - game.players[at].y]), [
      [0, 0],
      [-2.5, 1],
    ]);
  });

  // Losing focus does nothing. Stepping back binds the partner for 30 seconds, and stepping up takes the seat back.
  it("pauses for both when one steps back", () => {
    const [host, guest] = couple(new World(), ENDLESS);
    host.machine.interrupt();
    assertEquals(guest.wait().facts.held, undefined);
    host.machine.leave();
    assertMatch(guest.wait(1500).screen, /WAKA PAUSED .* 29 S/);
    assertStringIncludes(host.screen, "YOU PAUSED");
    assertEquals([guest.labels.includes("Carry on with the bot"), guest.machine.drone()], [false, null]);
    assertMatch(guest.wait(29_000).speech, /go on with the bot/);
    assertEquals(guest.tap(200, 200).facts.held, "counting");
    assertMatch(guest.wait(2000).speech, /The bot plays Waka/);
    assertEquals(host.arrive().world.hub.load.rooms, 1);
    assertEquals([guest.speech, guest.screen.includes("BOT")], ["Go.", false]);
  });

  // The hidden tab keeps its connection, and even mends it, for longer than a seat is kept.
  it("gives a hidden tab's seat to the bot, and back", () => {
    const [host, guest] = couple(new World(), ENDLESS);
    guest.hide(true).cut();
    assertMatch(host.wait(4000).speech, /The bot plays Ms\. Waka/);
    assertEquals([host.facts.players, host.facts.held], [2, undefined]);
    assertMatch(host.hide(true).speech, /Both players are away/);
    host.hide(false);
    guest.hide(false).wait();
    assertEquals(host.speech, "Go.");
  });

  // The partner plays on through both, and a newcomer cannot take the seat meanwhile.
  it("keeps a seat through a lost connection and a reload", () => {
    const [host, guest] = couple(new World(), ENDLESS);
    host.offline = true;
    host.cut();
    assertMatch(host.wait(200).speech, /Reconnecting\. Your seat is kept/);
    const watcher = new Tab(host.world, guest.room).arrive();
    assertEquals([guest.facts.players, guest.facts.held, watcher.machine.page.stick], [
      1,
      undefined,
      undefined,
    ]);
    host.offline = false;
    assertEquals(host.reload().facts.players, 2);
    assertMatch(host.screen, /1 WATCHING.*YOU/);
  });

  // A watcher sees who paused, cannot pause, enters no score, and may take a seat that is given up.
  it("can be watched", () => {
    const [host, guest] = couple(new World(), SHORT);
    const watcher = new Tab(host.world, host.room).arrive();
    watcher.machine.leave();
    assertEquals(host.wait().facts.held, undefined);
    host.machine.leave();
    assertMatch(watcher.arrive().speech, /^Waka paused\. +Score 20/);
    win(host.arrive().wait(), guest);
    assertMatch(watcher.speech, /You win\. Score 30\. WATCHED/);
    guest.press("Enter").press("n").choose("Leave the room");
    assertEquals(watcher.press("Enter").facts.players, 2);
  });

  // Every sound comes once, and a reload during the result does not enter the score again.
  it("ends once, with initials and the replay", () => {
    const [host, guest] = couple(new World(), SHORT);
    win(host, guest);
    const heard = host.venue.sounds.slice(host.venue.sounds.indexOf("start"));
    assertEquals(heard, ["start", "chomp", "chomp", "chomp", "win"]);
    host.type("ad").push("right").push("up").press("Enter");
    assertMatch(host.reload().screen, /YOU WIN/);
    assertEquals(host.venue.scores.best().map(({ title, initials, score }) => [title, initials, score]), [
      ["Test online", "ADA", 30],
    ]);
    assert(guest.venue.lastReplay);
  });

  // The server gives up the recording past its limit of presses.
  it("enters the score of a game too long to record", () => {
    const [host, guest] = couple(new World(), SHORT);
    for (let presses = 0; presses <= MAX_REPLAY_PRESSES; presses++) {
      host.push(presses % 2 ? "up" : "down").world.run(2 * TICK_MS);
    }
    win(host, guest);
    host.type("ada").press("Enter");
    assertEquals(host.venue.scores.best().map(({ initials, score }) => [initials, score]), [["ADA", 30]]);
    assertEquals([host.labels, /TOO LONG FOR A REPLAY/.test(host.screen)], [["Leave…"], true]);
  });

  // The result's ten seconds run on, and the next game then waits in `ready` for each busy player.
  it("holds the next game for initials and for saving the replay", () => {
    const [host, guest] = couple(new World(), SHORT);
    win(host, guest);
    host.press("Enter").press("v").wait(15_000);
    assert(guest.machine.page.field);
    assertEquals([host.facts.phase, host.facts.held, host.venue.offers.length], ["ready", "paused", 1]);
    assertMatch(guest.press("Enter").speech, /^Waka paused/);
    assertEquals(host.press("Enter").wait(4000).facts.phase, "playing");
  });
});
