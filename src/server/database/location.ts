import { type Arguments, UsageError, userPath } from "../../cli/mod.ts";

/** Where a server keeps its data. */
export type DatabaseLocation =
  | { readonly kind: "memory" }
  | { readonly kind: "sqlite"; readonly folder: string }
  | { readonly kind: "postgres"; readonly url: string };

/** The flags that `locationOf` reads. A task passes `--default-data`, which the other two override. */
export const LOCATION_FLAGS = ["data", "database", "default-data"];

/** The lines of `--help` for those flags. */
export const LOCATION_HELP =
  `  --data DIR     keep the data in SQLite, in this folder (the task's default is data/)
  --database URL keep it in Postgres, at postgres://USER:PASSWORD@HOST/NAME`;

/** Reads `--data` and `--database`. */
export function locationOf({ values }: Arguments): DatabaseLocation {
  const { data, database: url, "default-data": defaultFolder } = values;
  if (url !== undefined) {
    if (data !== undefined) throw new UsageError("Give --data or --database, not both.");
    // The message does not quote the URL, which may hold a password.
    if (!/^postgres(ql)?:\/\//.test(url) || !URL.canParse(url)) {
      throw new UsageError("--database needs a URL such as postgres://USER:PASSWORD@HOST/NAME.");
    }
    return { kind: "postgres", url };
  }
  if (data === "") throw new UsageError("--data needs a folder.");
  // Only a task moves away from where the user stands, and without one the environment may be closed to us.
  if (data !== undefined) return { kind: "sqlite", folder: defaultFolder ? userPath(data) : data };
  return defaultFolder ? { kind: "sqlite", folder: defaultFolder } : { kind: "memory" };
}

/** A location in words that are safe to print: "in data", or "in Postgres at db.example/waka". */
export function describeLocation(location: DatabaseLocation): string {
  if (location.kind === "memory") return "in memory";
  if (location.kind === "sqlite") return `in ${location.folder}`;
  const { host, pathname } = new URL(location.url);
  return `in Postgres at ${host}${pathname}`;
}
