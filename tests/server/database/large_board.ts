import { sql } from "kysely";
import { bandOf } from "../../../src/server/database/bands.ts";
import type { Database } from "../../../src/server/database/mod.ts";
import type { ScoreTables } from "../../../src/server/database/score_tables.ts";

const TOP_SCORE = 200_000;
const BATCH = 20_000;

/** Fills an empty Marathon board in bulk. The entry in place N is that of `player-N`. */
export async function fillBoard(database: Database, size: number): Promise<void> {
  const tables = database.sql<ScoreTables>();
  for (let first = 1; first <= size; first += BATCH) {
    const last = Math.min(size, first + BATCH - 1);
    const places = sql.raw(`with recursive numbers(n) as (
      select cast(${first} as bigint) union all select n + 1 from numbers where n < ${last}
    ), places as (
      select n, 'score-' || (n * 7919 % 1000003) as id, 'player-' || n as player,
        ${TOP_SCORE} - n * ${TOP_SCORE} / ${size} as score from numbers
    )`);
    await sql`${places} insert into scores (id, serial, run, board, player, partner, initials, score, ticks, bytes, at, replay)
      select id, n, id, 'marathon', player, '', 'ABC', score, 600, 2, 0, '{}' from places`.execute(tables);
    await sql`${places} insert into entries (board, player, partner, cost, serial, score_id)
      select 'marathon', player, '', -score, n, id from places`.execute(tables);
  }
  const sizes = new Map<number, number>();
  for (let place = 1; place <= size; place++) {
    const band = bandOf(Math.floor(place * TOP_SCORE / size) - TOP_SCORE);
    sizes.set(band, (sizes.get(band) ?? 0) + 1);
  }
  await tables.insertInto("bands").values(
    [...sizes].map(([band, size]) => ({ board: "marathon", band, size })),
  ).execute();
  await tables.updateTable("score_counter").set({ serial: size }).execute();
}
