import { assertEquals, assertThrows } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { changeSetting, rename } from "../../../src/core/editor/details.ts";
import { EditError } from "../../../src/core/editor/document.ts";
import { DEFAULT_SETTINGS } from "../../../src/core/waka/settings.ts";
import { drawn } from "./pictures.ts";

const document = drawn("p7");

describe("a maze's details", () => {
  // A name ends up in pages, links and terminals.
  it("have a name without control characters", () => {
    assertEquals(rename(document, " My\n\u0007maze ").name, "My maze");
  });

  // Each field changes its own setting and no other.
  it("take settings as they are typed", () => {
    const typed = [["lives", " 5 "], ["speed", "2"], ["modeLengths", "[1.5, 20 3,]"], [
      "frightenedLength",
      "0",
    ], ["tunnels", "true"]] as const;
    assertEquals(
      typed.reduce((edited, [key, text]) => changeSetting(edited, key, text), document).settings,
      {
        ...DEFAULT_SETTINGS,
        lives: 5,
        speed: 2,
        modeLengths: [1.5, 20, 3],
        frightenedLength: 0,
        tunnels: true,
      },
    );
  });

  // A refusal says what would do.
  it("refuse a setting out of range", () => {
    assertThrows(() => changeSetting(document, "lives", "0"), EditError, "1 to 999");
    assertThrows(() => changeSetting(document, "speed", "3"), EditError, "1 or 2");
    assertThrows(() => changeSetting(document, "sodaLength", ""), EditError, "seconds");
    assertThrows(() => changeSetting(document, "modeLengths", "0, 0"), EditError, "a tick");
    assertThrows(() => changeSetting(document, "modeLengths", "7, soon"), EditError, "soon");
  });

  // The player has never seen the config's keys.
  it("name a refused setting by its label", () => {
    assertThrows(() => changeSetting(document, "frightenedLength", "-1"), EditError, "for SuperFruit time.");
    assertThrows(() => changeSetting(document, "sodaLength", "x"), EditError, "for Can time.");
    assertThrows(() => changeSetting(document, "modeLengths", "0"), EditError, "for Ghost modes.");
  });
});
