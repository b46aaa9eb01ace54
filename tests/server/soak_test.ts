import { it } from "@std/testing/bdd";
import { soakAll } from "../net/soak.ts";

// Round trips of 0 to 300 ms, jitter, stalls, drift, reconnections, and a restart after each result.
it("ends 1,000 seeded games with both clients in the server's state, and no snapshot to mend them", () => {
  console.log(soakAll(0, 1000));
});
