import { join } from "node:path";
import { type QueryResult, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from "kysely";
import { canStartWorkers, sameThread, type Thread, WorkerThread } from "../threads/mod.ts";
import { type SqliteAnswer, sqliteConnection, type SqliteRequest } from "./sqlite_connection.ts";
import { StorageError, type Store } from "./store.ts";

/** The database's file in a data folder. */
export const SQLITE_FILE = "waka.sqlite";

const SQLITE_FULL = 13;
/** PERM, BUSY, LOCKED, NOMEM, READONLY, IOERR, CORRUPT, CANTOPEN, PROTOCOL and NOTADB. */
const DOWN_CODES = [3, 5, 6, 7, 8, 10, 11, 14, 15, 26];

/** Has the migrations run in one transaction, whose write lock also keeps out a second process. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** SQLite in a folder, which is made if need be, or in memory. */
export function sqliteStore(folder: string | null): Store {
  if (folder !== null) Deno.mkdirSync(folder, { recursive: true, mode: 0o700 });
  const file = folder === null ? ":memory:" : join(folder, SQLITE_FILE);
  const thread: Thread<SqliteRequest, SqliteAnswer> = folder !== null && canStartWorkers()
    ? new WorkerThread(import.meta.resolve("./sqlite_worker.ts"))
    : sameThread(sqliteConnection());

  async function ask(request: SqliteRequest): Promise<QueryResult<unknown>> {
    const answer = await thread.call(request);
    if ("rows" in answer) return answer;
    if (answer.code === SQLITE_FULL) throw new StorageError("full", answer.message);
    throw DOWN_CODES.includes(answer.code)
      ? new StorageError("down", answer.message)
      : new Error(answer.message);
  }

  return {
    createAdapter: () => new TransactionalAdapter(),
    createIntrospector: (sql) => new SqliteIntrospector(sql),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    // A transaction that reads first and then wants to write would fail, rather than wait for another process.
    begin: "begin immediate",
    connect: () =>
      Promise.resolve({
        query: (sql, parameters) => ask({ type: "query", file, sql, parameters }),
        release() {},
      }),
    backup: async (to) => void await ask({ type: "backup", file, to }),
    close: async () => void await ask({ type: "close", file }).finally(() => thread.stop()),
  };
}
