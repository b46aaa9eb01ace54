import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { captionOf } from "../../src/room/score_board.ts";

describe("a caption on the high-score board", () => {
  // Scores of one maze differ only in the way of playing, which comes last.
  it("breaks between words, and cuts only what two lines cannot hold", () => {
    assertEquals(captionOf("Arcade"), ["ARCADE"]);
    assertEquals(captionOf("Arcade with bot"), ["ARCADE", "WITH BOT"]);
    assertEquals(captionOf("Arcade ghost v normal"), ["ARCADE", "GHOST V N…"]);
    assertEquals(captionOf("Labyrinthine"), ["LABYRINTHI", "NE"]);
    assertEquals(captionOf(""), [""]);
  });
});
