import {
  describeImport,
  type KeyValueStore,
  MAX_BACKUP_BYTES,
  restoreBackup,
  writeBackup,
} from "../../engine/storage/mod.ts";
import type { Cabinet } from "../cabinet.ts";
import type { Options } from "../options.ts";
import { byId, download, onFilesPicked } from "./dom.ts";

/** Makes the options dialog's Export and Import buttons work. */
export function bindBackupButtons(
  store: KeyValueStore,
  options: Options,
  cabinets: readonly Cabinet[],
): void {
  const restore = async (file: File): Promise<string> => {
    if (file.size > MAX_BACKUP_BYTES) {
      return `That file is too large: the limit is ${MAX_BACKUP_BYTES / 2 ** 20} MiB.`;
    }
    const text = await file.text().catch(() => null);
    if (text === null) return "That file could not be read.";
    // Each cabinet brings the formats that its records are checked against.
    await Promise.all(cabinets.map((cabinet) => cabinet.load()));
    const restored = restoreBackup(store, text);
    if (!("error" in restored)) options.reload();
    for (const cabinet of cabinets) cabinet.stale = true;
    return describeImport(restored);
  };
  byId("data-export").onclick = () => download("waka-arcade-data.json", writeBackup(store));
  onFilesPicked("data-import", async ([file]) => byId("data-status").textContent = await restore(file));
}
