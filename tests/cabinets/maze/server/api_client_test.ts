import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { ApiClient } from "../../../../src/cabinets/maze/server/api_client.ts";
import { ServerClient } from "../../../../src/cabinets/maze/server/client.ts";
import { FakeHost } from "../../../support/cabinet.ts";

describe("ApiClient", () => {
  const busy = { status: 429, headers: { "Retry-After": "5" } };
  const CASES = [
    {
      answer: "a refusal",
      body: '{"error":"altered","message":"No."}',
      init: { status: 422 },
      error: "altered",
      retryMs: null,
    },
    {
      answer: "a busy server",
      body: '{"error":"busy","message":"Wait."}',
      init: busy,
      error: "busy",
      retryMs: 5000,
    },
    {
      answer: "a proxy's page",
      body: "<h1>Not Found</h1>",
      init: { status: 404 },
      error: "unreachable",
      retryMs: 0,
    },
    {
      answer: "a sign-in page",
      body: "<h1>Wi-Fi</h1>",
      init: { status: 200 },
      error: "unreachable",
      retryMs: 0,
    },
  ];
  for (const { answer, body, init, ...expected } of CASES) {
    // Only the server's own refusal may make a game be given up.
    it(`knows whether to try again after ${answer}`, async () => {
      const failure = await new ApiClient(() => Promise.resolve(new Response(body, init))).post("scores", {});
      assertEquals(failure.ok || { error: failure.error, retryMs: failure.retryMs }, expected);
    });
  }
});

describe("ServerClient", () => {
  // It answers from the build's file.
  it("asks a static host once, and stores nothing", async () => {
    const host = new FakeHost();
    const asked: string[] = [];
    const api = new ApiClient((
      address,
    ) => (asked.push(address), Promise.resolve(Response.json({ api: null }))));
    const client = new ServerClient({ ...host, api, changed() {} }, false);
    await client.poll();
    await client.poll();
    assertEquals({ asked, present: client.present, keys: host.store.keys() }, {
      asked: ["api/v1/info"],
      present: false,
      keys: [],
    });
  });
});
