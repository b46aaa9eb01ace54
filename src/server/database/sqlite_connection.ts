import { backup, DatabaseSync, type SQLInputValue, type StatementSync } from "node:sqlite";
import { setTimeout as delay } from "node:timers/promises";
import type { QueryResult } from "kysely";
import type { Handler } from "../threads/mod.ts";

/** What can be asked of a connection. It opens `file` when first asked, and again after a failure to. */
export type SqliteRequest =
  & { readonly file: string }
  & (
    | { readonly type: "query"; readonly sql: string; readonly parameters: readonly unknown[] }
    | { readonly type: "backup"; readonly to: string }
    | { readonly type: "close" }
  );

/** An error crosses threads as data, since cloning one drops its code. */
export type SqliteAnswer = QueryResult<unknown> | { readonly code: number; readonly message: string };

const SQLITE_BUSY = 5;
const BUSY_MS = 5000;
const KEPT_STATEMENTS = 200;

function codeOf(error: unknown): number {
  // The low byte is the primary result code.
  return ((error as { errcode?: number }).errcode ?? 0) & 0xff;
}

async function open(file: string): Promise<DatabaseSync> {
  // Two processes that turn on WAL together can be refused at once, whatever the busy timeout.
  for (const deadline = Date.now() + BUSY_MS;; await delay(20)) {
    const database = new DatabaseSync(file);
    try {
      // With FULL, a commit is on the disk before it is acknowledged. With secure_delete, deleted rows are wiped.
      database.exec(`pragma busy_timeout = ${BUSY_MS}; pragma journal_mode = wal;
        pragma synchronous = full; pragma secure_delete = on`);
      return database;
    } catch (error) {
      database.close();
      if (codeOf(error) !== SQLITE_BUSY || Date.now() > deadline) throw error;
    }
  }
}

/** One connection through `node:sqlite`, whose calls block the thread that it runs on. */
export function sqliteConnection(): Handler<SqliteRequest, SqliteAnswer> {
  const statements = new Map<string, StatementSync>();
  let database: DatabaseSync | undefined;

  function query(database: DatabaseSync, sql: string, parameters: SQLInputValue[]): QueryResult<unknown> {
    if (statements.size >= KEPT_STATEMENTS) statements.clear();
    const statement = statements.get(sql) ?? database.prepare(sql);
    statements.set(sql, statement);
    // The rows have no prototype, and those from Postgres do.
    if (statement.columns().length > 0) {
      return { rows: statement.all(...parameters).map((row) => ({ ...row })) };
    }
    return { rows: [], numAffectedRows: BigInt(statement.run(...parameters).changes) };
  }

  return async (request) => {
    try {
      if (request.type === "close") {
        database?.close();
        return { rows: [] };
      }
      database ??= await open(request.file);
      if (request.type === "query") {
        return query(database, request.sql, request.parameters as SQLInputValue[]);
      }
      // In one step, since a write by another process between two steps would start the copy again.
      await backup(database, request.to, { rate: 2 ** 31 - 1 });
      return { rows: [] };
    } catch (error) {
      return { code: codeOf(error), message: (error as Error).message };
    }
  };
}
