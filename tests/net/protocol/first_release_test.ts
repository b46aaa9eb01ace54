import { assertEquals, assertMatch } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { ScriptedClient } from "../scripted_client.ts";
import { ENDLESS, mazeOf, World } from "../world.ts";

/** Every message that the first release's client reads, with the fields that it needs. Any other type ends it. */
const RELEASED: Readonly<Record<string, readonly string[]>> = {
  welcome: ["made", "maze"],
  snapshot: ["game", "presses", "beganAt"],
  room: ["seat", "seats", "watchers", "schedule"],
  key: ["press"],
  confirm: ["tick", "sum"],
  result: ["won", "scores", "seed", "beganAt", "ticks", "keys"],
  pong: ["sentMs", "serverMs"],
  refused: ["reason", "message"],
};

const SHORT = mazeOf("####### #....p# ####### #m____# #######");

describe("a client of the first release", () => {
  // It sends every released request, beside a partner of today, and is told nothing that it cannot read.
  it("plays a whole game", () => {
    const world = new World();
    const partner = world.enter({ mode: "create", maze: SHORT });
    const old = new ScriptedClient(world.manager).hello().say({ type: "start" });
    world.every(500, () => old.say({ type: "ping", sentMs: 1 }));
    partner.client.start();
    world.run(500);
    old.say({ type: "key", tick: 40, dir: "right" });
    partner.client.pause("dialog");
    for (const type of ["pause", "carryOn", "away", "back", "mend", "resume"]) old.say({ type });
    world.run(500);
    partner.client.resume();
    world.until(() => old.last("result"));
    old.say({ type: "leave" }).connection.closed();
    const refused = new ScriptedClient(world.manager, "NONE").hello({ entry: { mode: "join" } });
    const heard = [...old.heard, ...refused.heard];
    assertEquals(new Set<string>(heard.map(({ type }) => type)), new Set(Object.keys(RELEASED)));
    assertEquals(heard.filter((message) => RELEASED[message.type].some((field) => !(field in message))), []);
    assertEquals(Reflect.get(old.last("result"), "scores"), [40, 0]);
  });

  // It would go on drawing the first maze. That holds while its seat is kept, and ends when it has reloaded.
  it("keeps the room on its maze", () => {
    const world = new World();
    const { client } = world.enter({ mode: "create", maze: SHORT });
    const token = "old-page-0123456789";
    const old = new ScriptedClient(world.manager).hello({ token });
    for (
      const then of [
        () => old.connection.closed(),
        () => new ScriptedClient(world.manager).hello({ token, revision: 1 }),
      ]
    ) {
      client.changeMaze(ENDLESS);
      world.run(500);
      assertMatch(client.takeMazeRefusal()!, /older page/);
      then();
    }
    client.changeMaze(ENDLESS);
    world.run(500);
    assertEquals(client.view!.maze, ENDLESS);
  });
});
