import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { type Kysely, sql } from "kysely";
import { InputError, readUserFile } from "../../cli/mod.ts";
import { type Database, openDatabase, SQLITE_FILE } from "../database/mod.ts";

type Row = Record<string, unknown>;
type AnyTables = Kysely<Record<string, Row>>;

/** Rows are copied this many at a time, so that a database of any size fits in memory. */
const BATCH_ROWS = 200;
const SQLITE_MARK = "SQLite format 3";
const FOREIGN = "It is not a backup of Waka Arcade.";
const DAMAGED = "It is damaged or cut short.";
/** Saved rooms last for minutes, and restoring old leases would take rooms from running servers. */
const ROOMS_TABLE = "rooms";
/** The tables whose rows a restore should not replace unasked. */
const KEPT_TABLES = ["scores", "mazes", "links", "bans"];

/** Reads a table. In Postgres, `from` must be a transaction. */
async function* batchesOf(from: AnyTables, kind: Database["kind"], table: string): AsyncGenerator<Row[]> {
  if (kind === "postgres") {
    await sql`declare batches cursor for select * from ${sql.table(table)}`.execute(from);
    for (
      let rows;
      (rows = (await sql<Row>`fetch ${sql.lit(BATCH_ROWS)} batches`.execute(from)).rows).length;
    ) {
      yield rows;
    }
    await sql`close batches`.execute(from);
    return;
  }
  for (let last: unknown = 0;;) {
    const rows = await from.selectFrom(table).select("rowid as row_id").selectAll().where("rowid", ">", last)
      .orderBy("rowid").limit(BATCH_ROWS).execute();
    if (rows.length === 0) return;
    last = rows.at(-1)!.row_id;
    yield rows.map(({ row_id: _, ...row }) => row);
  }
}

/** Makes one database's tables hold what another's held at one moment, all or none. Their schemas are the same. */
async function copyTables(from: Database, to: Database): Promise<void> {
  // One of the two is the backup, which has no table that is not ours.
  const backup = from.kind === "sqlite" ? from : to;
  const tables = (await backup.sql().introspection.getTables()).filter(({ name }) => name !== ROOMS_TABLE);
  await from.sql<Record<string, Row>>().transaction().execute(async (reading) => {
    if (from.kind === "postgres") await sql`set transaction isolation level repeatable read`.execute(reading);
    await to.sql<Record<string, Row>>().transaction().execute(async (writing) => {
      for (const { name } of tables) {
        if (to.kind === "postgres") await sql`truncate ${sql.table(name)}`.execute(writing);
        else await writing.deleteFrom(name).execute();
        for await (const rows of batchesOf(reading, from.kind, name)) {
          await writing.insertInto(name).values(rows).execute();
        }
      }
    });
  });
}

/** Runs `work` on a folder that only this user can read, and removes the folder. */
async function inTempFolder(
  parent: string | undefined,
  work: (folder: string) => Promise<void>,
): Promise<void> {
  const folder = await Deno.makeTempDir({ dir: parent, prefix: "waka-backup-" }).catch(() => {
    throw new InputError(`Cannot write in the folder ${parent ?? "for temporary files"}.`);
  });
  await work(folder).finally(() => Deno.remove(folder, { recursive: true }));
}

/**
 * Writes a database, which may be in use, to a new SQLite file. The file appears whole or not at all.
 *
 * @throws {InputError} If the file exists, or its folder cannot be written.
 */
export async function backUp(database: Database, file: string): Promise<void> {
  if (existsSync(file)) throw new InputError(`${file} exists already. Give the name of a new file.`);
  await inTempFolder(dirname(file), async (folder) => {
    const draft = join(folder, SQLITE_FILE);
    if (database.kind === "postgres") {
      const copy = await openDatabase({ kind: "sqlite", folder });
      await copyTables(database, copy).finally(() => copy.close());
    } else await database.backup(draft);
    await Deno.chmod(draft, 0o600);
    await Deno.rename(draft, file);
  });
}

/** Whether a database holds anything that a player or the host has stored. */
export async function holdsData(database: Database): Promise<boolean> {
  for (const table of KEPT_TABLES) {
    const query = database.sql<Record<string, Row>>().selectFrom(table).select("player").limit(1);
    if (await query.executeTakeFirst()) return true;
  }
  return false;
}

/** Why an SQLite file is no sound backup, if it is not. Another program's would pass for an empty one. */
function faultOf(path: string): string | null {
  try {
    using file = new DatabaseSync(path);
    if (file.prepare("pragma integrity_check(1)").get()?.integrity_check !== "ok") return DAMAGED;
    const ours = file.prepare("select name from sqlite_master where name in ('kysely_migration', 'scores')");
    return ours.all().length === 2 ? null : FOREIGN;
  } catch {
    return DAMAGED;
  }
}

/**
 * Replaces all that a database holds with a backup's content. `open` is called only once the backup has proved
 * sound. The file is left as it is; a copy of it is brought up to today's schema.
 *
 * @throws {InputError} If the file is no backup, is damaged, or has a newer schema.
 */
export async function restore(file: string, open: () => Promise<Database>): Promise<void> {
  const refuse = (why: string): never => {
    throw new InputError(`Cannot restore ${file}. ${why}`);
  };
  const start = readUserFile(file, SQLITE_MARK.length - 1);
  if ("cause" in start) refuse(start.cause);
  else if (new TextDecoder().decode(start.bytes) !== SQLITE_MARK) refuse(FOREIGN);
  await inTempFolder(undefined, async (folder) => {
    await Deno.writeFile(join(folder, SQLITE_FILE), (await Deno.open(file)).readable);
    const fault = faultOf(join(folder, SQLITE_FILE));
    if (fault) refuse(fault);
    const backup = await openDatabase({ kind: "sqlite", folder }).catch((error) =>
      refuse(error.message.replace(`in ${folder}`, "in it"))
    );
    try {
      await copyTables(backup, await open());
    } finally {
      await backup.close();
    }
  });
}
