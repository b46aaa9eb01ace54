import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { TURN_MS } from "../../../../src/net/mod.ts";
import { World } from "../../../net/world.ts";
import { Tab } from "../../online/support.ts";

const SERVER = "http://192.168.1.7:8000/";

/** Someone who has opened the link of a Pig room. */
function byLink(world: World): Tab {
  return new Tab(world, "PIGS", SERVER, "pig").arrive();
}

function startPair(world: World): Tab[] {
  const tabs = [byLink(world), byLink(world)].map((tab) => tab.press("Enter"));
  world.until(() => tabs.some(({ dataset }) => dataset.pigState === "asking"));
  return tabs[0].dataset.pigState === "asking" ? tabs : tabs.toReversed();
}

function serverMoves(world: World): number[] {
  return JSON.parse(world.manager.save("PIGS")!).state.game.moves;
}

/** Has each tab hold at 20 until `done`, which is by default that all have their charts. */
function play(
  world: World,
  tabs: Tab[],
  done = () => tabs.every(({ dataset }) => dataset.pigState === "reviewed"),
): void {
  world.until(() => {
    for (const { cabinet, dataset } of tabs) {
      const label = Number(dataset.pigRisk) < 20 ? "Roll" : "Hold";
      if (dataset.pigState === "asking") {
        cabinet.scene.buttons().find((button) => button.label === label)!.press();
      }
    }
    return done();
  });
}

/** The face on a tab's 3D die as each throw comes to rest on its screen, by the move's number. */
function watchDie(tab: Tab): Map<number, number> {
  const tops = new Map<number, number>();
  tab.world.every(8, () => {
    const { pigMoves, pigRoll, dieTop } = tab.dataset;
    if (pigRoll && !tops.has(Number(pigMoves) - 1)) tops.set(Number(pigMoves) - 1, Number(dieTop));
  });
  return tops;
}

describe("the way into a Pig room", () => {
  // The invitation names the game, so that it opens at this cabinet.
  it("is J at the title, and the room's menu leads back", () => {
    const tab = new Tab(new World(), null, SERVER, "pig").arrive();
    assertEquals(tab.dialled, []);
    assertStringIncludes(tab.press("j").wait().screen, `${SERVER}?room=${tab.room}&game=pig`);
    tab.press("c").choose("Play on this computer");
    assertEquals({ state: tab.dataset.pigState, room: tab.room }, { state: "title", room: null });
    assertEquals(tab.tap(200, 556).wait().dataset.players, 1);
  });

  // A link to a room still gets an answer.
  it("is not offered on a static host", () => {
    assertEquals(new Tab(new World(), null, null, "pig").arrive().labels, ["Start", "Players"]);
    assertStringIncludes(new Tab(new World(), "PIGS", null, "pig").arrive().speech, "no game server");
  });

  // By a link with no game, by a code typed at the other cabinet, and the other way round.
  it("is found from any cabinet", () => {
    const world = new World();
    const maker = byLink(world);
    const linked = new Tab(world, "PIGS").arrive().wait();
    const typed = new Tab(world).arrive().press("j").type("pigs").press("Enter").wait();
    assertEquals(
      [maker, linked, typed].map(({ game, dataset }) => [game, dataset.players]),
      Array(3).fill(["pig", 3]),
    );
    const coop = new Tab(world).arrive();
    typed.press("j").type(coop.room!).press("Enter").wait();
    assertEquals(
      { game: typed.game, coopPlayers: coop.dataset.players, makerPlayers: maker.dataset.players },
      { game: "coop", coopPlayers: 2, makerPlayers: 2 },
    );
  });

  // It is off at first, lasts through a reload, and ends with the last free seat.
  it("is open to the hall only by the player's switch", () => {
    const world = new World();
    for (const game of ["pig", "coop"]) {
      const code = game.toUpperCase() + "1";
      const tab = new Tab(world, code, SERVER, game).arrive();
      assert(!tab.labels.includes("Open to the hall"), "there is a switch with no hall");
      let offered: string | null = null;
      tab.host.hall = { initials: "ANN", offer: (code) => offered = code };
      const offers = [
        () => tab.wait(),
        () => tab.press("u"),
        () => tab.reload(),
        () => tab.tap(40, 20),
        () => tab.press("u"),
      ];
      assertEquals(offers.map((step) => (step(), offered)), [null, code, code, null, code]);
      new Tab(world, code, SERVER, game).arrive();
      assertEquals(offered, game === "pig" ? code : null);
    }
  });

  // Walking up to another's room must not cost the game in progress.
  it("asks before it gives up a game for another room", () => {
    const world = new World();
    const [tab] = startPair(world);
    new Tab(world, "NEXT", SERVER, "pig").arrive();
    tab.cabinet.openRoom({ code: "PIGS", mode: "join" });
    assertEquals(tab.wait().host.question, null);
    tab.cabinet.openRoom({ code: "NEXT", mode: "join" });
    assertEquals(tab.wait().dataset.room, "PIGS");
    tab.host.answerYes();
    assertEquals(tab.wait().dataset.room, "NEXT");
  });
});

describe("a Pig lobby", () => {
  // The guest has no such row, is told of the change, and sees the coach in the game.
  it("lets the maker add bots and switch the coach on for all", () => {
    const world = new World();
    const [maker, guest] = [byLink(world), byLink(world)];
    assert(!guest.press("c").screen.includes("Bots and the coach"), "the guest may pick");
    guest.press("Backspace");
    maker.press("c").choose("Bots and the coach").push("right").push("down").push("left").push("down").push(
      "right",
    );
    maker.push("down").press("Enter");
    assertEquals(guest.host.notices, ["Room PIGS has changed. 1 bot, coach on."]);
    assertStringIncludes(guest.screen, "BOT HOLDS 15");
    for (const tab of [maker, guest]) tab.press("Enter");
    play(world, [maker, guest], () => guest.screen.includes("COACH: ROLL"));
    assertEquals(`${guest.dataset.pigScores}`.split(",").length, 3);
  });

  // The hall's are used until others are typed, and the server's filter has the last word.
  it("shows initials", () => {
    const world = new World();
    const [tab, other] = [byLink(world), byLink(world)];
    const give = (initials: string) => tab.press("c").choose("Your initials").type(initials).press("Enter");
    assertStringIncludes(other.speech, "P1: not ready");
    tab.host.hall = { initials: "ANN", offer() {} };
    assertStringIncludes(other.wait().speech, "ANN: not ready");
    give("z9");
    tab.reload();
    assertStringIncludes(other.speech, "Z9: not ready");
    give("bad");
    assertStringIncludes(other.speech, "P1: not ready");
    assertStringIncludes(tab.host.notices.at(-1)!, "cannot be shown");
  });

  // Stepping back does the same as Backspace.
  it("lets a player take back their start", () => {
    const tab = byLink(new World());
    assertStringIncludes(tab.press("Enter").speech, "Waiting for another player");
    assertStringIncludes(tab.press("Backspace").speech, "P1: not ready");
    tab.press("Enter").cabinet.exit();
    assertStringIncludes(tab.arrive().speech, "P1: not ready");
  });
});

describe("an online game of Pig", () => {
  // Two play, and a third comes late and looks on. Only the winner's browser gets the score, and only once.
  it("lands every screen's die on the server's throws, and gives everyone the chart", () => {
    const world = new World();
    const tabs = [...startPair(world), byLink(world)];
    const dice = tabs.map(watchDie);
    assert(!tabs[0].screen.includes("COACH"), "the coach is on");
    play(world, tabs);
    const throws = new Map([...serverMoves(world).entries()].filter(([, face]) => face > 0));
    assert(throws.size > 40, "the game was too short");
    assertEquals(dice, [throws, throws, throws]);
    for (const { screen } of tabs) assertStringIncludes(screen, "CHANCE TO WIN");
    const winner = tabs.find(({ host }) => host.trophies.has("pig-win"))!;
    assertEquals(winner.reload().dataset.pigState, "reviewed");
    assertEquals(
      tabs.map(({ host }) => host.scores.best("pig").length),
      tabs.map((tab) => Number(tab === winner)),
    );
  });

  // The late arrival had asked for the next game, and the loser is waited for.
  it("is played again once everyone has asked", () => {
    const world = new World();
    const tabs = [...startPair(world), byLink(world)];
    assertStringIncludes(tabs[2].press("Enter").screen, "YOU PLAY THE NEXT GAME");
    play(world, tabs);
    assertStringIncludes(tabs[0].wait(2000).press("Enter").screen, "WAITING FOR 1 TO GET READY");
    tabs[1].press("Enter");
    assertEquals(
      tabs.map(({ dataset }) => [dataset.phase, dataset.pigScores]),
      Array(3).fill(["playing", "0,0,0"]),
    );
  });

  // Keys out of turn, and a second one while the answer is on its way.
  it("makes one move of a double press, and none out of turn", () => {
    const world = new World();
    const [mover, other] = startPair(world);
    other.press("r").press("h").tap(100, 540);
    const [roll] = mover.cabinet.scene.buttons();
    roll.press();
    roll.press();
    world.run(3000);
    assertEquals(serverMoves(world).length, 1);
  });

  // The key that takes over makes no move.
  it("warns a silent player, and gives the seat back at a key", () => {
    const world = new World();
    const [silent, other] = startPair(world);
    assertStringIncludes(silent.wait(TURN_MS - 5000).screen, "A BOT PLAYS FOR YOU IN");
    assertStringIncludes(silent.speech, "Ten seconds left");
    world.until(() => other.screen.includes("BOT PLAYS") && other.dataset.pigState === "asking");
    const { length } = serverMoves(world);
    assertStringIncludes(silent.screen, "TO TAKE OVER");
    silent.press("h");
    assertEquals({ moves: serverMoves(world).length, labels: silent.labels }, {
      moves: length,
      labels: ["Roll", "Hold", "Leave…"],
    });
  });

  // After a reload, a restart of the server and a hidden tab, both screens show the same position.
  it("is picked up again wherever it was left", () => {
    const world = new World();
    const tabs = startPair(world);
    const position = ({ dataset }: Tab) => [dataset.pigMoves, dataset.pigScores, dataset.pigRisk];
    const breaks = [
      () => tabs[0].reload(),
      () => world.restart(world.manager.save("PIGS")!, "PIGS"),
      () => {
        const { length } = serverMoves(world);
        tabs[0].hide(true);
        play(world, [tabs[1]], () => serverMoves(world).length > length + 12);
        tabs[0].hide(false).press("r");
      },
    ];
    for (const interrupt of breaks) {
      const { length } = serverMoves(world);
      play(world, tabs, () => serverMoves(world).length > length + 4);
      interrupt();
      world.run(6000);
      assertEquals(position(tabs[0]), position(tabs[1]));
      assertEquals(tabs[0].dataset.pigMoves, serverMoves(world).length);
    }
  });

  // The other has gone on to play a bot by then.
  it("shows its result to a player who was cut off at the end", () => {
    const world = new World();
    const tabs = [byLink(world), byLink(world)];
    const [maker, absent] = tabs;
    maker.press("c").choose("Bots and the coach").push("right").push("up").press("Enter");
    for (const tab of tabs) tab.press("Enter");
    play(world, tabs, () => `${maker.dataset.pigScores}`.split(",").some((score) => Number(score) > 75));
    absent.offline = true;
    absent.cut();
    play(world, [maker]);
    const { pigScores } = maker.dataset;
    maker.wait(2000).press("Enter").wait(TURN_MS);
    absent.offline = false;
    assertEquals({ phase: maker.dataset.phase, scores: absent.wait(10_000).dataset.pigScores }, {
      phase: "playing",
      scores: pigScores,
    });
    assertEquals(absent.press("Backspace").dataset.phase, "playing");
  });

  // The tab is hidden for the last moves, and the maker changes the table before it is shown again.
  it("keeps its result for a hidden tab, and gives no two buttons one gamepad button", () => {
    const world = new World();
    const tabs = [byLink(world), byLink(world)].map((tab) => tab.press("Enter"));
    const [maker, guest] = tabs;
    const hasClash = ({ cabinet }: Tab): boolean => {
      const pads = cabinet.scene.buttons().map(({ pad }) => pad);
      return new Set(pads).size < pads.length;
    };
    assertEquals({ phase: maker.dataset.phase, clash: hasClash(maker) }, { phase: "playing", clash: false });
    play(world, tabs, () => JSON.parse(world.manager.save("PIGS")!).seats[0].lastPlayed);
    guest.hide(true);
    play(world, [maker]);
    const { pigScores } = maker.dataset;
    assertEquals(hasClash(maker), false);
    maker.wait(2000).press("n").choose("Bots and the coach").push("right").push("up").press("Enter").wait();
    assertEquals({ maker: maker.dataset.phase, guest: guest.hide(false).dataset.phase }, {
      maker: "ready",
      guest: "over",
    });
    assertEquals(guest.dataset.pigScores, pigScores);
  });

  // The game stays on the cabinet's screen meanwhile.
  it("calls a player who has stepped back", () => {
    const world = new World();
    const [mover, other] = startPair(world);
    other.cabinet.exit();
    play(world, [mover], () => other.host.notices.length > 0);
    assertEquals({ notices: other.host.notices, phase: other.dataset.phase }, {
      notices: ["It is your turn at the Pig cabinet."],
      phase: "playing",
    });
  });
});
