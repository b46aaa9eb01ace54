import { parseReplay, type Replay } from "../../core/waka/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import type { RecordFormat } from "../../engine/storage/mod.ts";
import { shareableReplay } from "./sharing.ts";

const FORMAT: RecordFormat<Replay> = { name: "replay", version: 1, parse: parseReplay };
const ID = "last";

/** Stores the replay of a game that has just ended, and puts it in the menu. */
export function keepReplay(host: Pick<CabinetHost, "records" | "offerReplay">, replay: Replay): void {
  host.records(FORMAT).put(ID, replay);
  host.offerReplay(() => shareableReplay(replay));
}

/** Gives `listener` the stored replay, if there is one, and each that another tab or an import stores. */
export function followLastReplay(
  host: Pick<CabinetHost, "records">,
  listener: (replay: Replay) => void,
): void {
  const records = host.records(FORMAT);
  const read = (): void => {
    const replay = records.get(ID);
    if (replay) listener(replay);
  };
  records.watch(read);
  read();
}
