import { it } from "@std/testing/bdd";
import { soakAll } from "./soak.ts";

// A quick slice of the 1,000 games in tests/server/soak_test.ts, on other seeds.
it("ends 100 seeded games with both clients in the server's state", () => {
  soakAll(1000, 1100);
});
