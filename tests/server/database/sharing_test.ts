import { assert, assertEquals } from "@std/assert";
import { describe } from "@std/testing/bdd";
import { Boards, Links, Mazes, Players, Scores } from "../../../src/server/database/mod.ts";
import { corridor, storeLink, storeMaze } from "./sharing_support.ts";
import { onEachDatabase, scoreOf } from "./support.ts";

describe("published mazes", () => {
  // Five makers send the same cells at once, each under a name of their own.
  onEachDatabase("are stored once, however many publish them", async (database) => {
    const mazes = new Mazes(database);
    const results = await Promise.all(
      [..."abcde"].map((player) => mazes.add({ player, initials: "A", at: 1, maze: corridor(3, player) })),
    );
    assertEquals({
      ids: new Set(results.map(({ stored }) => stored.id)).size,
      added: results.filter(({ isNew }) => isNew).length,
      total: await mazes.total(),
    }, { ids: 1, added: 1, total: 1 });
  });

  // Ann plays the newest maze three times, which counts once.
  onEachDatabase("are listed by age, or by how many people have played them", async (database) => {
    const mazes = new Mazes(database);
    const ids = await Promise.all([1, 2, 3].map((fruit) => storeMaze(database, "maker", fruit)));
    await Promise.all([1, 2, 3].map(() => mazes.addPlayer(ids[2], "ann")));
    for (const player of ["ann", "bob"]) await mazes.addPlayer(ids[0], player);
    const list = async (sort: "new" | "played", offset: number) =>
      (await mazes.page(sort, offset, 2)).map(({ maze, players }) => `${maze.name}: ${players}`);
    assertEquals({ new: await list("new", 0), rest: await list("new", 2), played: await list("played", 0) }, {
      new: ["Corridor 3: 1", "Corridor 2: 0"],
      rest: ["Corridor 1: 2"],
      played: ["Corridor 1: 2", "Corridor 3: 1"],
    });
  });
});

describe("short links", () => {
  // Sharing the same replay again puts its expiry off. A link with no expiry stays.
  onEachDatabase("keep their id when made again, and go when they expire", async (database) => {
    const links = new Links(database);
    const link = { player: "ann", kind: "replay", content: "{}", at: 0 } as const;
    const { id } = await links.add({ ...link, expires: 100 });
    const lasting = await links.add({ ...link, content: "[]", expires: null });
    assertEquals(await links.add({ ...link, expires: 200 }), { id, isNew: false });
    assertEquals({ before: await links.find(id, 199), after: await links.find(id, 200) }, {
      before: { kind: "replay", content: "{}" },
      after: undefined,
    });
    assertEquals({ early: await links.expire(199), due: await links.expire(200) }, { early: 0, due: 1 });
    assert(await links.find(lasting.id, 1e15));
  });
});

describe("a player", () => {
  // Ann has a maze on which Bob holds the record, and has played Bob's.
  onEachDatabase(
    "takes their mazes, links and plays with them, and leaves a ban behind",
    async (database) => {
      const mazes = new Mazes(database);
      const players = new Players(database);
      const anns = await storeMaze(database, "ann", 1);
      const bobs = await storeMaze(database, "bob", 2);
      await storeLink(database, "ann", "é");
      await new Scores(database).add(scoreOf("ann", 10));
      await new Scores(database).add(scoreOf("bob", 10, { board: `maze-${anns}` }));
      for (const player of ["ann", "bob"]) await mazes.addPlayer(bobs, player);
      await players.ban("ann", 5);
      assertEquals(await players.storedBytes("ann"), JSON.stringify(corridor(1)).length + 2 + 2);

      assertEquals(await players.remove("ann"), 1);
      assertEquals({
        bytes: await players.storedBytes("ann"),
        mazes: (await mazes.page("new", 0, 9)).map(({ id, players }) => ({ id, players })),
        counted: await mazes.countPlayers(bobs),
        boards: await new Boards(database).names(),
        banned: await players.isBanned("ann"),
      }, { bytes: 0, mazes: [{ id: bobs, players: 1 }], counted: 1, boards: [], banned: true });
    },
  );
});
