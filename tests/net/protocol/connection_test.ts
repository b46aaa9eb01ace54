import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import * as v from "valibot";
import {
  type Hello,
  PING_EVERY_MS,
  ReconnectingConnection,
  type TransportEvents,
} from "../../../src/net/mod.ts";

const REPLACED = JSON.stringify({ type: "refused", reason: "replaced", message: "Moved." });
const HELLO: Hello = {
  type: "hello",
  version: 1,
  token: "t".repeat(16),
  away: false,
  entry: { mode: "join" },
};

/** A connection whose server is the test. */
function scripted() {
  const dialled: TransportEvents[] = [];
  let nowMs = 0;
  const host = {
    dial: (events: TransportEvents) => (dialled.push(events), { send() {}, close() {} }),
    now: () => nowMs,
    fraction: () => 0,
  };
  const connection = new ReconnectingConnection(
    v.object({ type: v.literal("welcome") }),
    host,
    () => HELLO,
    () => {},
  );
  /** Opens the latest connection, answers it with these texts, and waits until the client dials again or gives up. */
  const answer = (...texts: string[]): string | undefined => {
    const events = dialled.at(-1)!;
    events.open();
    for (const text of texts) events.text(text);
    for (; dialled.at(-1) === events && !connection.refusal; nowMs += PING_EVERY_MS) connection.poll();
    return connection.refusal?.reason;
  };
  return answer;
}

describe("a connection that loses its seat", () => {
  const welcome = JSON.stringify({ type: "welcome" });

  // Its first connection was answered before it fell silent, so only another tab can have sent the hello.
  it("stops for good", () => {
    const answer = scripted();
    assertEquals([answer(welcome), answer(welcome, REPLACED)], [undefined, "replaced"]);
  });

  // Its first hello stalled, and may have arrived after the second.
  it("dials once more if a hello of its own may have taken it", () => {
    const answer = scripted();
    assertEquals([answer(), answer(welcome, REPLACED), answer(welcome, REPLACED)], [
      undefined,
      undefined,
      "replaced",
    ]);
  });
});
