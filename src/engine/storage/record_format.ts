/** One kind of stored record. */
export interface RecordFormat<T> {
  /** The first part of its keys. */
  readonly name: string;
  /** Written with every record. A record of a later version is left alone. */
  readonly version: number;
  /** For each earlier version, what turns its data into that of the next. The stored text changes at the next `put`. */
  readonly migrations?: Readonly<Record<number, (data: unknown) => unknown>>;
  /** Whether an imported record takes the place of the one that is there. */
  readonly importReplaces?: boolean;
  /** Checks untrusted JSON of the current version, and gives null or throws if it is not such a record. */
  parse(data: unknown): T | null;
}

/** The record in a stored text, migrated to the current version, or null if it is unreadable or newer. */
export function readRecord<T>(format: RecordFormat<T>, text: string): T | null {
  try {
    let { version, data } = JSON.parse(text);
    const { migrations = {} } = format;
    while (Number.isInteger(version) && version in migrations) data = migrations[version++](data);
    return version === format.version ? format.parse(data) : null;
  } catch {
    return null;
  }
}
