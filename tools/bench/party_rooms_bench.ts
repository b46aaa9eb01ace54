// Short ghost parties over simulated links, through stalls, rejoins and restarts. Nothing is timed.
import { soakParties } from "../../tests/net/party_soak.ts";
import type { Figure } from "./figure.ts";

const PARTIES = 1000;

/** Throws at a desync, a stuck turn or a lost result, and otherwise counts what the parties went through. */
export function measure(): Figure[] {
  return Object.entries(soakParties(0, PARTIES)).map(([name, value]) => (
    { name: `${PARTIES} sound parties: ${name}`, value, unit: "", atLeast: 1 }
  ));
}
