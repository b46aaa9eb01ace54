import type { Dialect, QueryResult } from "kysely";

/** The database cannot be used for now. Any other error from a query is a fault in the query. */
export class StorageError extends Error {
  constructor(readonly state: "down" | "full", message: string) {
    super(message);
  }
}

/** Whether an error means that the database is down or its disk is full. */
export function isUnavailable(error: unknown): error is StorageError {
  return error instanceof StorageError;
}

/** One connection. Its queries throw a `StorageError` when the database is to blame. */
export interface Session {
  query(sql: string, parameters: readonly unknown[]): Promise<QueryResult<unknown>>;
  release(): void;
}

/** All that differs between SQLite and Postgres. */
export interface Store extends Omit<Dialect, "createDriver"> {
  /** The statement that begins a transaction. */
  readonly begin: string;
  connect(): Promise<Session>;
  /** Copies the database to a file while it is in use. */
  backup?(file: string): Promise<void>;
  close(): Promise<void>;
}
