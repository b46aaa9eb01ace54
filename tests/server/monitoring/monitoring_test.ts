import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { ArcadeServer } from "../../../src/server/arcade_server.ts";
import {
  createLog,
  jsonLine,
  LOG_BACKLOG_LINES,
  type LogRecord,
  LogWriter,
  plainLine,
} from "../../../src/server/monitoring/mod.ts";
import { ENDLESS } from "../../net/world.ts";
import { ApiPlayer } from "../api/support.ts";
import { opened } from "../database/support.ts";
import { eventually, LOOPBACK, play } from "../support.ts";

const RECORD = { time: "2026-12-25T19:30:05.000Z", level: "info", msg: "Hello" };

describe("a running server", () => {
  // One room is open, a run is handed out and one refused, and then the database goes away.
  it("logs and counts what it does, without a secret or a made-up path in either", async () => {
    const records: LogRecord[] = [];
    const database = await opened({ kind: "memory" });
    const server = new ArcadeServer({ database, log: createLog("info", (record) => records.push(record)) });
    await server.start(LOOPBACK);
    await using _ = { [Symbol.asyncDispose]: () => server.stop() };
    using client = play(server.address, "ABCD", { mode: "open", maze: ENDLESS });
    await eventually(() => client.view);
    const ann = new ApiPlayer(server.address, "ANN");
    await ann.ticket("marathon");
    await ann.ticket("nowhere");
    await ann.send("GET", "replays/made-up");
    assertEquals(records.map(({ msg, room, status, error }) => ({ msg, room, status, error })), [
      { msg: "Connection opened", room: "ABCD", status: undefined, error: undefined },
      { msg: "Request", room: undefined, status: 201, error: undefined },
      { msg: "Request", room: undefined, status: 404, error: "unknownBoard" },
    ]);

    const response = await fetch(`${server.address}metrics`);
    const metrics = await response.text();
    assertStringIncludes(response.headers.get("Content-Type")!, "text/plain; version=0.0.4");
    for (
      const line of [
        "waka_rooms 1",
        "waka_connections 1",
        "waka_database_up 1",
        'waka_http_requests_total{method="POST",route="/api/v1/runs",status="404",error="unknownBoard"} 1',
        'waka_http_request_duration_seconds_count{route="/api/v1/replays/:id"} 1',
      ]
    ) assertStringIncludes(metrics, `\n${line}\n`);
    assert(!JSON.stringify(records).includes(ann.token) && !metrics.includes("made-up"));

    const forwarded = await fetch(`${server.address}metrics`, {
      headers: { "X-Forwarded-For": "192.0.2.1" },
    });
    assertEquals({ status: forwarded.status, text: await forwarded.text() }, {
      status: 404,
      text: "There is no such page.\n",
    });

    await database.close();
    const { lateTicks: _lateTicks, ...health } = await (await fetch(`${server.address}healthz`)).json();
    assertEquals(health, { ok: true, rooms: 1, connections: 1, halls: 0, visitors: 0, database: "down" });
    assertStringIncludes(await (await fetch(`${server.address}metrics`)).text(), "\nwaka_database_up 0\n");
  });
});

describe("the log", () => {
  // The text holds an escape, a C1 control and a right-to-left override. The error holds a password, as one of pg's does.
  it("is safe on a terminal in both forms, and keeps only an error's message and stack", () => {
    const records: LogRecord[] = [];
    const text = "a\u001b\u009b\u202eb";
    const err = Object.assign(new Error("Lost"), { client: { password: "hunter2" } });
    createLog("info", (record) => records.push(record)).error({ text, err }, "Failed");
    const lines = { json: jsonLine(records[0]), plain: plainLine(records[0]) };
    const { time: _, ...read } = JSON.parse(lines.json);
    assertEquals(read, { level: "error", msg: "Failed", text, err: { message: "Lost", stack: err.stack } });
    assertMatch(lines.plain, /^\d\d:\d\d:\d\dZ error Failed text=".*"\nError: Lost\n/);
    for (const line of Object.values(lines)) assertMatch(line, /^(\n|[^\p{Cc}\p{Bidi_Control}])*$/u);
  });

  // The reader takes nothing until it is let go.
  it("drops lines while its reader stalls, and then says how many", async () => {
    const lines: string[] = [];
    const stall = Promise.withResolvers<void>();
    const writable = new WritableStream<Uint8Array>({
      write: (bytes) => stall.promise.then(() => void lines.push(new TextDecoder().decode(bytes))),
    });
    const writer = new LogWriter({ writable, isTerminal: () => false });
    for (let count = 0; count < LOG_BACKLOG_LINES + 8; count++) writer.write(RECORD);
    stall.resolve();
    await writer.flush();
    writer.write(RECORD);
    await writer.flush();
    assertEquals(JSON.parse(lines.at(-1)!), { ...RECORD, linesDropped: 7 });
  });

  // As when the reader of a pipe has ended.
  it("is plain on a terminal, and outlives its reader", async () => {
    const lines: string[] = [];
    const writable = new WritableStream<Uint8Array>({
      write(bytes) {
        lines.push(new TextDecoder().decode(bytes));
        throw new Deno.errors.BrokenPipe();
      },
    });
    const writer = new LogWriter({ writable, isTerminal: () => true });
    for (const _ of [1, 2]) {
      writer.write(RECORD);
      await writer.flush();
    }
    assertEquals(lines, ["19:30:05Z info  Hello\n"]);
  });
});
