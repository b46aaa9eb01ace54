import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { shortLink, shortLinkId } from "../../../src/net/protocol/sharing.ts";

describe("a short link", () => {
  // The page's own parameters, such as a room's code, are not passed on.
  it("stands beside the page, under any path", () => {
    const link = shortLink("https://example.com/club/arcade/index.html?room=ABCD#maze=1", "k3x");
    assertEquals(link, "https://example.com/club/arcade/#s=k3x");
  });

  // A sentence's full stop gets copied along with a link.
  it("gives its id back, and other fragments give none", () => {
    assertEquals(["#s=k3x", "#s=k3x).", "#s=", "#maze=1"].map(shortLinkId), ["k3x", "k3x", null, null]);
  });
});
