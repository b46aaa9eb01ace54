import { setTimeout as delay } from "node:timers/promises";
import { assert, assertEquals, assertMatch } from "@std/assert";
import { describe } from "@std/testing/bdd";
import { sql } from "kysely";
import { LIMITS, type Limits } from "../../../src/net/mod.ts";
import { type Database, LEASE_MS, SavedRooms } from "../../../src/server/database/mod.ts";
import { RoomService } from "../../../src/server/rooms/mod.ts";
import { Ticker } from "../../../src/server/ticker.ts";
import { ScriptedClient } from "../../net/scripted_client.ts";
import { onEachDatabase, onLocation, opened } from "../database/support.ts";
import { eventually } from "../support.ts";
import { ageLeases, savedCodes, savedTick } from "./support.ts";

const TOKENS = ["first-0123456789", "second-0123456789"];
const JOIN = { entry: { mode: "join" } };

/** One process's rooms, with no sockets. */
class Process {
  readonly log: string[] = [];
  readonly rooms: RoomService;
  suspended = false;
  readonly #ticker: Ticker;
  readonly #clients: ScriptedClient[] = [];

  constructor(database: Database, limits: Limits = LIMITS) {
    this.rooms = new RoomService(limits, (message) => this.log.push(message));
    this.rooms.start(database);
    this.#ticker = new Ticker(() => {
      if (this.suspended) return;
      for (const client of this.#clients) client.say({ type: "ping", sentMs: 0 });
      this.rooms.tick();
    });
  }

  async dial(code: string, hello: object = {}): Promise<ScriptedClient> {
    assert(await this.rooms.open(code), `${code} is another process's`);
    this.#clients.push(new ScriptedClient(this.rooms.manager, code).hello(hello));
    return this.#clients.at(-1)!;
  }

  /** Starts a game, and gives its first player. */
  async startPair(code = "ROOM"): Promise<ScriptedClient> {
    const [host] = await Promise.all(
      TOKENS.map(async (token) => (await this.dial(code, { token })).say({ type: "start" })),
    );
    await eventually(() => host.last("confirm"));
    return host;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#ticker.stop();
    await this.rooms.stop();
  }
}

/** Declares a test of what does not depend on the kind of database. */
function onSqlite(name: string, test: (database: Database) => Promise<void>): void {
  onLocation("sqlite", name, async (location) => {
    await using database = await opened(location);
    await test(database);
  });
}

/** Makes every query on rooms fail, or work again. */
async function setOutage(database: Database, isDown: boolean): Promise<void> {
  await sql.raw(isDown ? "alter table rooms rename to away" : "alter table away rename to rooms").execute(
    database.sql(),
  );
}

describe("a process's rooms", () => {
  // The second is turned away while the first runs. A refusal would stop a client for good.
  onEachDatabase("pass to another process when it stops, with no tick lost", async (database) => {
    await using second = new Process(database);
    let host: ScriptedClient;
    {
      await using first = new Process(database);
      host = await first.startPair();
      assertEquals(await second.rooms.open("ROOM"), false);
    }
    assertEquals({ closedFor: host.closedFor, refused: host.last("refused") }, {
      closedFor: "",
      refused: undefined,
    });
    const back = await second.dial("ROOM", { ...JOIN, token: TOKENS[1] });
    assertEquals({
      seat: (await eventually(() => back.last("room"))).seat,
      tick: back.last("snapshot").game.tick,
    }, {
      seat: 1,
      tick: host.last("confirm").tick,
    });
  });

  // A marker is put in its place, which any write would replace.
  onSqlite("are written only when they change, and deleted when they close", async (database) => {
    await using process = new Process(database);
    const client = await process.dial("ROOM");
    const state = async () =>
      (await sql<{ state: string }>`select state from rooms`.execute(database.sql())).rows[0].state;
    await eventually(state);
    await sql`update rooms set state = 'marker'`.execute(database.sql());
    // This announces the room again, so that it is looked at early, but changes nothing.
    client.say({ type: "back" });
    await process.startPair("OTHER");
    await eventually(async () => await savedTick(database, "OTHER") !== null);
    assertEquals(await state(), "marker");
    client.say({ type: "leave" }).connection.closed();
    await eventually(async () => (await savedCodes(database)).join() === "OTHER");
  });

  // The code can be used again at once.
  onSqlite("drop a damaged saved room, and say so", async (database) => {
    await sql`insert into rooms values ('ROOM', 'old', ${Date.now() - 1000}, '{"version":1,"ga')`.execute(
      database.sql(),
    );
    await using process = new Process(database);
    assertEquals((await process.dial("ROOM", JOIN)).closedFor, "noRoom");
    assertMatch(process.log.join(), /^The saved room ROOM cannot be read, and was dropped: \w/);
    assertEquals((await process.dial("ROOM")).last("welcome").made, true);
  });

  // It stays saved, for a process that has the capacity.
  onSqlite("leave a saved room that does not fit", async (database) => {
    {
      await using first = new Process(database);
      await first.startPair();
    }
    await using full = new Process(database, { ...LIMITS, rooms: 0 });
    await using other = new Process(database);
    assertEquals(await full.rooms.open("ROOM"), false);
    assertEquals((await other.dial("ROOM", JOIN)).last("welcome").made, false);
  });

  // One game runs from before, and one begins meanwhile. A code that may be saved is not called missing.
  onSqlite("go on while the database fails, and are saved when it is back", async (database) => {
    await using process = new Process(database);
    const early = await process.startPair("EARLY");
    await setOutage(database, true);
    const late = await process.startPair("LATE");
    const unsure = await process.dial("UNSURE", JOIN);
    await eventually(() => process.log.some((line) => line.startsWith("Saving rooms failed")));
    const { tick } = early.last("confirm");
    await setOutage(database, false);
    await eventually(async () =>
      await savedTick(database, "EARLY") as number > tick && savedTick(database, "LATE")
    );
    assertEquals({ early: early.closedFor, late: late.closedFor, unsure: unsure.closedFor }, {
      early: null,
      late: null,
      unsure: "",
    });
    await eventually(() => process.log.includes("Saving rooms works again."));
  });

  // The lease is taken while it sleeps. On waking it confirms no tick, and writes nothing.
  onSqlite("are given up by a process that wakes to find them taken", async (database) => {
    await using process = new Process(database);
    const host = await process.startPair();
    process.suspended = true;
    await delay(LEASE_MS / 2 + 100);
    await ageLeases(database, LEASE_MS);
    const store = new SavedRooms(database);
    await store.claim("ROOM", "other");
    await store.save(new Map([["other", "theirs"]]));
    const heard = host.heard.length;
    process.suspended = false;
    await eventually(() => host.closedFor !== null);
    assertEquals(host.heard.slice(heard).filter(({ type }) => type !== "pong"), []);
    assertEquals(await store.claim("ROOM", "other"), { granted: true, state: "theirs" });
    assertMatch(process.log.join(), /ROOM has been taken over/);
  });
});
