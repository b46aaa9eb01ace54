import { MAX_BACKUP_BYTES, restoreBackup, writeBackup } from "../../storage/backup.ts";
import type { HighScores } from "../../storage/scores.ts";
import type { Store } from "../../storage/store.ts";
import type { Options } from "../options.ts";
import { byId, download, onFilesPicked } from "./dom.ts";

/** Makes the options dialog's Export and Import buttons work. */
export function bindBackupButtons(store: Store, options: Options, scores: HighScores): void {
  const restore = async (file: File): Promise<string> => {
    if (file.size > MAX_BACKUP_BYTES) {
      return `That file is too large: the limit is ${MAX_BACKUP_BYTES / 2 ** 20} MiB.`;
    }
    const restored = restoreBackup(store, await file.text(), (key, text) => options.adopt(key, text));
    if ("error" in restored) return restored.error;
    scores.refresh();
    options.reload();
    return `Records imported: ${restored.added}. Already here, and kept: ${restored.kept}.`;
  };
  byId("data-export").onclick = () => download("waka-arcade-data.json", writeBackup(store));
  onFilesPicked("data-import", async ([file]) => byId("data-status").textContent = await restore(file));
}
