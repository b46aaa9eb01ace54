import type { TrophyRecords } from "../engine/storage/mod.ts";
import { loadPrizes } from "../room/mod.ts";
import type { Cabinet } from "./cabinet.ts";
import { openDialog } from "./menus/dom.ts";
import { notify } from "./menus/notices.ts";
import { OnDemand } from "./on_demand.ts";
import type { UsablePropsParts } from "./usable_props.ts";

/** What the furniture works with. */
export interface FurnitureParts extends Omit<UsablePropsParts, "grabToy"> {
  readonly cabinets: readonly Cabinet[];
  readonly records: TrophyRecords;
}

/** The maze table, the trophies and the props. */
export interface Furniture {
  stepUpToTable(): Promise<void>;
  /** Runs a frame, before it is drawn. */
  update(seconds: number, sinceTick: number): void;
}

/** Loads the maze table, the trophies and the props as they are needed. One that cannot be fetched is only scenery. */
export function furnish(parts: FurnitureParts): Furniture {
  const { view, navigation, records } = parts;
  const table = new OnDemand(async () => (await import("./table/table_presenter.ts")).openTable(parts));
  // Without it, trophies are still earned and stored, and their dialog says that it has not loaded.
  const trophies = new OnDemand(async () => {
    const [{ TrophyPresenter }, prizes] = await Promise.all([
      import("./trophies/trophy_presenter.ts"),
      loadPrizes(),
    ]);
    return new TrophyPresenter(parts, prizes);
  });
  const grabToy = (onWon: () => void): void => trophies.value?.grabToy(onWon);
  const props = new OnDemand(async () =>
    (await import("./usable_props.ts")).addUsableProps({ ...parts, grabToy })
  );
  records.watch(async (fresh) => fresh.length > 0 && (await trophies.load())?.announce(fresh));
  return {
    async stepUpToTable() {
      const presenter = await table.load();
      if (presenter) await presenter.stepUp(true);
      else notify("The table could not be loaded.");
    },
    update(seconds, sinceTick) {
      if (navigation.invalidated && openDialog()) void trophies.load();
      if (!view.flat && (navigation.walking || view.room.rig.headset)) view.loads.request(table);
      if (navigation.walking) {
        view.loads.request(trophies);
        view.loads.request(props);
      }
      trophies.value?.update(seconds);
      props.value?.(seconds);
      table.value?.update(seconds, sinceTick);
    },
  };
}
