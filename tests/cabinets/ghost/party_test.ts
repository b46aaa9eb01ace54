import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { PartyView } from "../../../src/cabinets/ghost/party/view.ts";
import { type PartyGame, PartyMatch } from "../../../src/core/waka/mod.ts";
import { PartyWorld } from "../../net/party_world.ts";
import { mazeOf } from "../../net/world.ts";
import { painted } from "../../support/cabinet.ts";
import { centre } from "../../support/waka.ts";
import { Tab } from "../online/support.ts";

/** The player's ghost paces the top row until it is steered down. A Waka who is steered on to the fruit scores in every tick. */
const CELLAR = mazeOf(`
  c_____#g#g
  ##_#######
  ##p.####g#`);

function visitor(world: PartyWorld, room: string | null = "ROOM"): Tab {
  return new Tab(world, room, undefined, "ghost").arrive();
}

/** Two tabs in a short match that has begun to move. */
function startMatch(): { world: PartyWorld; waka: Tab; ghost: Tab } {
  const world = new PartyWorld();
  const host = visitor(world).pick(CELLAR).press("c").choose("Play short matches").press("Enter");
  const tabs = [host, visitor(world).press("Enter")];
  world.until(() => tabs.every(({ dataset }) => dataset.phase === "playing"));
  const [waka, ghost] = ["waka", "ghost"].map((role) => tabs.find(({ dataset }) => dataset.role === role)!);
  return { world, waka, ghost };
}

describe("the ghost party's cabinet", () => {
  // A site with no server has no such row.
  it("opens a room from the title, and leads back to the local game", () => {
    const world = new PartyWorld();
    const tab = visitor(world, null).press("j").wait();
    assertMatch(tab.speech, /Ghost party\. You are Red.*First to 11000/);
    assertStringIncludes(tab.press("Enter").screen, "WAITING FOR A SECOND PLAYER");
    assertStringIncludes(tab.press("c").choose("Play on this computer").speech, "Party: 2 to 5 online");
    assertEquals(new Tab(world, null, null, "ghost").arrive().labels.includes("Party"), false);
  });

  // The picker stays open for another choice.
  it("refuses a maze with no ghost, and says why", () => {
    const tab = visitor(new PartyWorld()).pick(mazeOf("..p"));
    assertEquals(tab.host.notices, ["A party needs a maze with a ghost in it."]);
  });

  // Each hears and reads their own side of it.
  it("shows a catch, the new Waka, the result and the rematch", () => {
    const { world, waka, ghost } = startMatch();
    ghost.push("down");
    world.until(() => ghost.dataset.phase === "caught" && waka.dataset.phase === "caught");
    assertMatch(ghost.screen, /YOU CAUGHT (RED|PINK) YOU ARE WAKA NEXT/);
    assertMatch(waka.speech, /^(Red|Pink) caught you\. (Red|Pink) is Waka next\.$/);
    world.until(() => ghost.dataset.phase === "ready");
    assertMatch(ghost.wait(200).speech, /^You are Waka\..*First to 2500\.$/);
    assertEquals([ghost, waka].map(({ host }) => host.sounds.slice(-2)), [["caughtWaka", "becameWaka"], [
      "death",
      "becameGhost",
    ]]);

    ghost.push("right");
    world.until(() => ghost.dataset.phase === "won");
    assertMatch(ghost.wait(200).screen, /^YOU WIN .*2500.*REMATCH IN/);
    assertEquals({ phase: waka.dataset.phase, sound: waka.host.sounds.at(-1), notices: waka.host.notices }, {
      phase: "lost",
      sound: "lose",
      notices: [],
    });
    world.until(() => ghost.dataset.phase === "ready");
    assertEquals({ score: ghost.dataset.score, handOvers: ghost.dataset.handOvers }, {
      score: 0,
      handOvers: 0,
    });
  });

  // The bot's ghost finds the way down, which the player never pressed.
  it("gives the seat to the bot when its player steps back, and stops nobody", () => {
    const { world, waka, ghost } = startMatch();
    ghost.cabinet.exit();
    assertStringIncludes(waka.wait(300).screen, "BOT");
    world.until(() => waka.dataset.handOvers === 1);
    assertEquals(ghost.arrive().screen.includes("BOT"), false);
  });

  // The result's ten seconds pass while the tab is hidden.
  it("tells someone who missed the result how their match ended", () => {
    const { world, waka, ghost } = startMatch();
    waka.wait().push("right").wait(3500);
    ghost.hide(true);
    world.until(() => waka.dataset.phase === "won");
    world.until(() => waka.dataset.phase === "ready");
    assertMatch(ghost.hide(false).host.notices.join(), /^Your last match has ended\. (Red|Pink) wins: /);
  });

  // Until then they see all, as a watcher does.
  it("lets a latecomer join in", () => {
    const late = visitor(startMatch().world);
    assertEquals({ role: late.dataset.role, prompted: late.screen.includes("TO JOIN IN") }, {
      role: "watcher",
      prompted: true,
    });
    assertEquals(late.press("Enter").dataset.role, "ghost");
  });
});

describe("a party's picture", () => {
  const match = new PartyMatch(mazeOf(`p${".".repeat(19)}c`));
  const start = match.start(1, [0, 1]);
  const ghostSeat = 1 - start.party.waka;

  /** The quads that a seat's screen has, with Waka in a column and these cells eaten. */
  function screenOf(seat: number | null, column: number, eaten = 0): string {
    const game: PartyGame = {
      ...start,
      phase: "playing",
      eaten: [eaten],
      players: [{ ...start.players[0], ...centre(column, 0) }],
    };
    const view = new PartyView(match.level);
    const painter = painted({ paint: (painter) => view.paintMatch(painter, { game, seat, bots: [] }) });
    return painter.vertices.join();
  }

  // The ghost is in column 20. Eaten fruit would give Waka away as surely as he does.
  it("is the same for a ghost whatever happens out of its sight", () => {
    assert(screenOf(ghostSeat, 1) === screenOf(ghostSeat, 12, 0b1111110), "something far off shows");
    assert(screenOf(ghostSeat, 1) !== screenOf(ghostSeat, 15), "a near Waka does not show");
    assert(screenOf(null, 1) !== screenOf(null, 12), "a watcher does not see Waka");
  });
});
