import { setTimeout as delay } from "node:timers/promises";
import { Random } from "../../../src/core/shared/mod.ts";
import type { RunReplay } from "../../../src/core/waka/mod.ts";
import { type Entry, isRetryable } from "../../../src/net/mod.ts";
import type { DatabaseLocation } from "../../../src/server/database/mod.ts";
import { flagsOf, opened } from "../database/support.ts";
import { freePort } from "../nginx.ts";
import { builtSite, eventually, serveIn } from "../support.ts";
import { type Answer, ApiPlayer } from "./support.ts";

/** What a stream of submissions left in the database. */
export interface KillReport {
  readonly acknowledged: number;
  /** Submissions that were stored, and whose answer a kill cut off. */
  readonly resent: number;
  readonly lost: number;
  readonly doubled: number;
}

const STREAMS = 4;

/** Sends a request until it is answered for good, as the page does. */
async function answered<T extends Answer>(send: () => Promise<T>): Promise<T> {
  return await eventually(() =>
    send().then((answer) => isRetryable(answer.status) ? null : answer, () => null)
  );
}

/** Kills a real server again and again while new players hand in one-tick runs without a pause. */
export async function submitThroughKills(location: DatabaseLocation, kills: number): Promise<KillReport> {
  using site = builtSite();
  const port = freePort();
  const random = new Random(kills);
  const ids: string[] = [];
  let players = 0;
  let resent = 0;
  let isOver = false;

  async function stream(): Promise<void> {
    while (!isOver) {
      const player = new ApiPlayer(`http://127.0.0.1:${port}/`, (players++).toString(36));
      const ticket = await answered(() => player.ticket("marathon"));
      const replay: RunReplay = { name: "Marathon", run: { seed: ticket.seed }, ticks: 1, keys: ["."] };
      await delay(20);
      const { status, id, message } = await answered(() =>
        player.submit(ticket, replay, { initials: "ABC" })
      );
      if (!id) throw new Error(`A score was refused: ${message}`);
      ids.push(id);
      if (status === 200) resent++;
    }
  }

  const streams = Promise.all(Array.from({ length: STREAMS }, stream));
  for (let life = 0; life <= kills; life++) {
    await using server = serveIn(site.path, "--port", `${port}`, ...flagsOf(location));
    const before = ids.length;
    await Promise.race([streams, eventually(() => ids.length > before + STREAMS)]);
    await delay(random.below(100));
    isOver = life === kills;
    if (isOver) await streams;
    server.signal("SIGKILL");
  }

  await using database = await opened(location);
  const sql = database.sql<{ scores: Pick<Entry, "id">; entries: { board: string; score_id: string } }>();
  const stored = await sql.selectFrom("scores").select("id").execute();
  const entries = await sql.selectFrom("entries").select("score_id").where("board", "=", "marathon")
    .execute();
  const ranked = new Set(entries.map(({ score_id }) => score_id));
  const acknowledged = new Set(ids);
  return {
    acknowledged: ids.length,
    resent,
    lost: acknowledged.difference(ranked).size,
    doubled: stored.filter(({ id }) => !acknowledged.has(id)).length,
  };
}
