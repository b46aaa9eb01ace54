import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { Options } from "../../src/web/options.ts";
import { FakeHost } from "../support/cabinet.ts";

describe("options", () => {
  // A link with ?flat must not change what the player chose, and two tabs keep each other's changes.
  it("are kept between visits, except what the address set", () => {
    const { store } = new FakeHost();
    const first = new Options(store, { flat: true });
    const second = new Options(store, {});
    first.change({ muted: true });
    second.change({ fieldOfView: 75 });
    const { flat, muted, fieldOfView } = new Options(store, {}).values;
    assertEquals({ flat, muted, fieldOfView }, { flat: false, muted: true, fieldOfView: 75 });
  });
});
