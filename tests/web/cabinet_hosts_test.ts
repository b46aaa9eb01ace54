import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { keepReplay } from "../../src/cabinets/maze/replay_sharing.ts";
import { BUILT_IN_MAZES } from "../../src/core/waka/mazes/built_in.ts";
import type { Replay } from "../../src/core/waka/replay/replay.ts";
import type { Shareable } from "../../src/engine/cabinet/host.ts";
import { type CabinetHostParts, CabinetHosts } from "../../src/web/cabinet_hosts.ts";
import { CABINETS } from "../../src/web/floor_plan.ts";
import { FakeHost, FakeStorage } from "../support/cabinet.ts";

const { source } = BUILT_IN_MAZES[0];

describe("the last replay", () => {
  const replayOf = (name: string): Replay => ({ name, source, options: {}, ticks: 1, keys: ["u"] });

  function tabOn(storage: FakeStorage) {
    const { store } = new FakeHost(storage);
    const offered: string[] = [];
    const dialogs = {
      keepReplay: (replay: () => Shareable) => offered.push(replay().title.replace("Replay: ", "")),
    };
    const host = new CabinetHosts({ store, dialogs } as unknown as CabinetHostParts).of(CABINETS[0]);
    return { store, offered, last: { keep: (replay: Replay) => keepReplay(host, replay) } };
  }

  // A tab that has played keeps its own, and a reload finds the newest.
  it("survives a reload, and another tab's game", () => {
    const storage = new FakeStorage();
    const first = tabOn(storage);
    first.last.keep(replayOf("First"));
    tabOn(storage).last.keep(replayOf("Second"));
    first.store.changed(["replay/last"]);
    assertEquals({ first: first.offered, reloaded: tabOn(storage).offered }, {
      first: ["First"],
      reloaded: ["Second"],
    });
  });
});
