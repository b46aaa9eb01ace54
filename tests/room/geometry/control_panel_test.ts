import { assert, assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import { addControls } from "../../../src/room/geometry/control_panel.ts";
import { RoomBuilder } from "../../../src/room/geometry/room_builder.ts";
import { findCabinet } from "../../../src/room/layout.ts";
import { CABINETS } from "../../../src/web/floor_plan.ts";

// All cabinets' controls share one mesh, so each must move only its own offsets.
it("moves only the stick and button that are used, and lets them return", () => {
  const builder = new RoomBuilder();
  addControls(builder, findCabinet(CABINETS, "pig"));
  const first = builder.offsets.length;
  const moveControls = addControls(builder, findCabinet(CABINETS, "waka"));
  const [stick, , secondButton] = builder.offsets.slice(first);
  const moved = () => builder.offsets.filter((offset) => offset.length() > 0);
  moveControls({ sticks: [{ x: 1, y: 0 }], buttons: [false, true] });
  assertEquals(moved(), [stick, secondButton]);
  assert(stick.x > 0 && secondButton.y < 0);
  moveControls();
  assertEquals(moved(), []);
});
