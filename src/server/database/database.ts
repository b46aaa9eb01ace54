import { CompiledQuery, type DatabaseConnection, type Driver, Kysely, type QueryResult } from "kysely";
import type { DatabaseLocation } from "./location.ts";
import { isUnavailable, type Session, type Store } from "./store.ts";

/** Whether a database can be used. */
export type DatabaseState = "ok" | "down" | "full";

interface Connection extends DatabaseConnection {
  readonly session: Session;
}

/** How long a health check waits for an answer. */
const HEALTH_MS = 1000;
/** A full disk refuses some writes and takes others, so it counts as full for this long after a refusal. */
const FULL_MS = 10_000;

/** An open database of either kind. Queries are written once, with Kysely. */
export class Database {
  readonly #kysely: Kysely<unknown>;
  #fullUntil = 0;
  #ping: Promise<boolean> | null = null;

  /** `openDatabase` makes one, and brings its schema up to date. */
  constructor(readonly kind: DatabaseLocation["kind"], private readonly store: Store) {
    this.#kysely = new Kysely({ dialect: { ...store, createDriver: () => this.#driver() } });
  }

  /** The query builder, typed with the tables that the caller uses. */
  sql<Tables>(): Kysely<Tables> {
    return this.#kysely as Kysely<Tables>;
  }

  /** Asks the database whether it is there. It answers within a second, and never throws. */
  async health(): Promise<DatabaseState> {
    // Checks share one query, so that they do not pile up behind a database that hangs.
    this.#ping ??= this.#kysely.executeQuery(CompiledQuery.raw("select 1"))
      .then(() => true, () => false).finally(() => this.#ping = null);
    const timeout = Promise.withResolvers<boolean>();
    const timer = setTimeout(() => timeout.resolve(false), HEALTH_MS);
    const isUp = await Promise.race([this.#ping, timeout.promise]);
    clearTimeout(timer);
    if (!isUp) return "down";
    return Date.now() < this.#fullUntil ? "full" : "ok";
  }

  /** Copies an SQLite database to a file while it is in use. */
  async backup(file: string): Promise<void> {
    if (!this.store.backup) throw new Error("Only SQLite can be copied to a file.");
    // Holding the connection keeps this process's transactions out meanwhile.
    await this.#kysely.connection().execute(() => this.store.backup!(file));
  }

  /** Closes every connection. */
  close(): Promise<void> {
    return this.#kysely.destroy();
  }

  #connectionOf(session: Session): Connection {
    return {
      session,
      executeQuery: async <Row>({ sql, parameters }: CompiledQuery) => {
        try {
          return await session.query(sql, parameters) as QueryResult<Row>;
        } catch (error) {
          if (isUnavailable(error) && error.state === "full") this.#fullUntil = Date.now() + FULL_MS;
          throw error;
        }
      },
      streamQuery() {
        throw new Error("Queries cannot be streamed.");
      },
    };
  }

  #driver(): Driver {
    const run = async (connection: DatabaseConnection, sql: string) =>
      void await connection.executeQuery(CompiledQuery.raw(sql));
    return {
      init: () => Promise.resolve(),
      acquireConnection: async () => this.#connectionOf(await this.store.connect()),
      beginTransaction: (connection) => run(connection, this.store.begin),
      commitTransaction: (connection) => run(connection, "commit"),
      // A full disk or a lost connection has rolled back already, and that is the error to report.
      rollbackTransaction: (connection) => run(connection, "rollback").catch(() => {}),
      releaseConnection: (connection) => Promise.resolve((connection as Connection).session.release()),
      destroy: () => this.store.close(),
    };
  }
}
