import { PostgresAdapter, PostgresIntrospector, PostgresQueryCompiler } from "kysely";
// @ts-types="@types/pg"
import pg from "pg";
import { type Session, StorageError, type Store } from "./store.ts";

const CONNECTIONS = 8;
const CONNECT_MS = 3000;
const QUERY_MS = 10_000;

const DISK_FULL = "53100";
/** Lost connection, read-only server, deadlock, out of resources, shutdown or timeout, and I/O error. */
const DOWN_STATES = /^(08|25006|25P03|40|53|57|58)/;

function storageErrorOf(error: unknown): StorageError | null {
  // Whatever the server did not say itself comes from the network.
  if (!(error instanceof pg.DatabaseError)) return new StorageError("down", (error as Error).message);
  if (error.code === DISK_FULL) return new StorageError("full", error.message);
  return DOWN_STATES.test(error.code ?? "") ? new StorageError("down", error.message) : null;
}

function sessionOf(client: pg.PoolClient): Session {
  let failure: StorageError | null = null;
  return {
    async query(sql, parameters) {
      if (failure) throw failure;
      try {
        const { rows, rowCount } = await client.query(sql, [...parameters]);
        return { rows, numAffectedRows: BigInt(rowCount ?? 0) };
      } catch (error) {
        failure = storageErrorOf(error);
        throw failure ?? error;
      }
    },
    // After a timeout a transaction may still be open, so that connection is closed and never used again.
    release: () => client.release(failure !== null),
  };
}

/** Postgres, through a pool that dials again whenever a connection is needed. */
export function postgresStore(url: string): Store {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  const pool = new pg.Pool({
    connectionString: url,
    types,
    max: CONNECTIONS,
    connectionTimeoutMillis: CONNECT_MS,
    query_timeout: QUERY_MS,
    // A process that freezes must not keep its locks from the others.
    idle_in_transaction_session_timeout: QUERY_MS,
  });
  // The next query reports a lost connection. Without listeners, the event would end the process.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  return {
    createAdapter: () => new PostgresAdapter(),
    createIntrospector: (sql) => new PostgresIntrospector(sql),
    createQueryCompiler: () => new PostgresQueryCompiler(),
    begin: "begin",
    connect: () =>
      pool.connect().then(sessionOf, (error) => {
        throw new StorageError("down", error.message || error.code);
      }),
    close: () => pool.end(),
  };
}
