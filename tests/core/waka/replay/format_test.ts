import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { type Decoded, encodeLink } from "../../../../src/core/shared/link_codec.ts";
import {
  decodeAnyReplayFile,
  decodeAnyReplayLink,
  encodeReplayFile,
  encodeReplayLink,
  MAX_REPLAY_BYTES,
  parseReplay,
} from "../../../../src/core/waka/replay/format.ts";
import { Playback } from "../../../../src/core/waka/replay/playback.ts";
import {
  type AnyReplay,
  isRunReplay,
  MAX_REPLAY_TICKS,
  type Replay,
} from "../../../../src/core/waka/replay/replay.ts";
import { mangled } from "../files/fixtures.ts";
import { played } from "./fixtures.ts";
import * as fc from "fast-check";
import releasedFile from "./kept/game.wakareplay" with { type: "text" };
import releasedState from "./kept/last_state.txt" with { type: "text" };
import releasedLink from "./kept/link.txt" with { type: "text" };

const REPLAY = played(400, { seed: 5, players: 2, ghost: 3 }).recording.toReplay();
const FILE = encodeReplayFile(REPLAY);

function replayOf(decoded: Decoded<AnyReplay>): Replay {
  assert(decoded.ok && !isRunReplay(decoded.value), JSON.stringify(decoded));
  return decoded.value;
}

function errorOf(decoded: Decoded<AnyReplay>): string {
  assert(!decoded.ok, "Expected a refusal");
  return decoded.error;
}

describe("a replay file or link", () => {
  // Never record this one again: if it fails, a change to the rules has broken everyone's old replays.
  it("of version 1 still ends as it did when it was recorded", () => {
    const expected = JSON.parse(releasedState);
    for (const decoded of [decodeAnyReplayFile(releasedFile), decodeAnyReplayLink(releasedLink)]) {
      const { tick, phase, lives, fruitLeft, players, ghosts } = new Playback(replayOf(decoded)).seek(
        Infinity,
      );
      assertEquals({ tick, phase, lives, fruitLeft, players, ghosts }, expected);
    }
  });

  // The link needs no escaping in a URL.
  it("holds the whole replay", () => {
    const link = encodeReplayLink(REPLAY);
    assertMatch(link, /^[\w.-]+$/);
    assertEquals({
      fromFile: replayOf(decodeAnyReplayFile(FILE)),
      fromLink: replayOf(decodeAnyReplayLink(link)),
    }, {
      fromFile: REPLAY,
      fromLink: REPLAY,
    });
  });

  // A later change of the defaults cannot alter an old game.
  it("spells out the default options, even for an empty game", () => {
    const { options, keys } = replayOf(decodeAnyReplayFile(encodeReplayFile(played(0).recording.toReplay())));
    assertEquals({ options, keys }, { options: { seed: 0, players: 1 }, keys: [""] });
  });

  // Three seats that change key in every tick are the worst case.
  it("has room for the longest game", () => {
    const track = "ul".repeat(MAX_REPLAY_TICKS / 2);
    const longest = { ...REPLAY, ticks: MAX_REPLAY_TICKS, keys: [track, track, track] };
    assertEquals(replayOf(decodeAnyReplayFile(encodeReplayFile(longest))), longest);
    assertEquals(replayOf(decodeAnyReplayLink(encodeReplayLink(longest))), longest);
  });

  // Layout is not damage.
  it("may be reformatted by an editor", () => {
    const pretty = JSON.stringify(JSON.parse(FILE), null, 2).replaceAll("\n", "\r\n");
    assertEquals(replayOf(decodeAnyReplayFile(`\ufeff${pretty}`)), REPLAY);
  });

  // Each fault has its own message.
  it("is refused when it is foreign, damaged, oversized or newer", () => {
    const faults = [
      ['{"map": "map.txt"}', "not a Waka Arcade replay"],
      [FILE.slice(0, -20), "damaged"],
      [FILE.replace('"seed":5', '"seed":6'), "damaged"],
      [FILE.replace('"version":1', '"version":0'), "damaged"],
      [`"waka-replay"${"[".repeat(1e6)}`, "damaged"],
      [FILE.padEnd(MAX_REPLAY_BYTES + 1), "too large"],
      ['{"format": "waka-replay", "version": 2}', "newer version"],
    ];
    for (const [text, message] of faults) assertStringIncludes(errorOf(decodeAnyReplayFile(text)), message);
    assertStringIncludes(errorOf(decodeAnyReplayLink(releasedLink.slice(0, 200))), "replay link is damaged");
    assertStringIncludes(errorOf(decodeAnyReplayLink(`2${releasedLink.slice(1)}`)), "newer version");
  });

  // Its checksum is right, so it is not damaged.
  it("names the limit that it is over", () => {
    const ticks = MAX_REPLAY_TICKS + 1;
    const limits: [Replay, string][] = [
      [{ ...REPLAY, options: {}, ticks, keys: [`${ticks}.`] }, "648000 ticks, or three hours"],
      [{ ...REPLAY, source: { ...REPLAY.source, rows: ["p".padEnd(101, "7")] } }, "100 × 100"],
    ];
    for (const [replay, limit] of limits) {
      assertStringIncludes(errorOf(decodeAnyReplayFile(encodeReplayFile(replay))), limit);
      assertStringIncludes(errorOf(decodeAnyReplayLink(encodeReplayLink(replay))), limit);
    }
  });

  // Each of these would throw, hang or play another game.
  it("is refused when its parts do not fit together", () => {
    const base = { ...REPLAY, options: { seed: 0, players: 1 }, ticks: 3, keys: ["2.u"] };
    const faults = [
      ...["2.", "4.", "2.x", "2.u7", "03.", "999999999999u"].map((track) => ({ keys: [track] })),
      { keys: ["3.", "3."] },
      { keys: ["3.", "3."], options: { seed: 0, players: 1, ghost: 5 } },
      { options: { seed: -1, players: 1 } },
      { ticks: MAX_REPLAY_TICKS + 1, keys: [`${MAX_REPLAY_TICKS + 1}.`] },
      { source: null },
    ];
    assertEquals(parseReplay(base)?.ticks, 3);
    for (const fault of faults) assertEquals(parseReplay({ ...base, ...fault }), null, JSON.stringify(fault));
  });

  // Damage never gives a different game.
  it("is unchanged or refused after any damage to the file", () => {
    const survives = fc.property(mangled(FILE, [...'0179.ur",[]{} ']), (text) => {
      const decoded = decodeAnyReplayFile(text);
      if (decoded.ok) assertEquals(decoded.value, REPLAY);
      else assertStringIncludes(decoded.error, "replay");
    });
    fc.assert(survives, { seed: 1, numRuns: 1000 });
  });

  // Anyone can make a link with a good checksum, so what passes must play to its end.
  it("plays or is refused, whatever a link holds", () => {
    const field = fc.constantFrom("name", "source", "options", "ticks", "keys");
    const keys = fc.array(mangled("400.", [..."019.ul"]), { minLength: 3, maxLength: 3 });
    const survives = fc.property(field, fc.oneof(fc.jsonValue(), keys), (name, value) => {
      const decoded = decodeAnyReplayLink(
        encodeLink({ noun: "", version: 1, maxBytes: 0 }, { ...REPLAY, [name]: value }),
      );
      if (decoded.ok) assertEquals(new Playback(replayOf(decoded)).seek(Infinity).tick, decoded.value.ticks);
      else assertMatch(decoded.error, /^This replay link (is damaged|cannot be opened)/);
    });
    fc.assert(survives, { seed: 2, numRuns: 400 });
  });
});
