import { assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import { Random } from "../../../src/core/shared/random.ts";
import {
  invitationLinks,
  newRoomCode,
  parseRoomCode,
  socketAddress,
} from "../../../src/net/protocol/address.ts";

// Case and stray spaces do not matter, and nothing else gets through.
it("reads a room code of four to eight letters or digits", () => {
  assertEquals([" ab12 ", "ABCDEFGH"].map(parseRoomCode), ["AB12", "ABCDEFGH"]);
  for (const text of ["", "abc", "abcdefghi", "<b>a", "ab/cd", "ſſſſ", "ab\ncd"]) {
    assertEquals(parseRoomCode(text), null);
  }
});

// An invented code can be typed back in, and has no character that the font makes look like another.
it("invents codes that read back as themselves", () => {
  const random = new Random(1);
  const codes = Array.from({ length: 200 }, () => newRoomCode(() => random.fraction()));
  assertEquals({ parsed: codes.map(parseRoomCode), distinct: new Set(codes).size }, {
    parsed: codes,
    distinct: 200,
  });
  assertEquals(codes.join("").match(/[0O1IL2Z5S8]/), null);
});

// The site may sit under a sub-path, behind HTTPS.
it("finds a room's socket beside the page", () => {
  assertEquals(socketAddress("http://10.0.0.2:8000/?room=A#x", "ABCD"), "ws://10.0.0.2:8000/rooms/ABCD");
  assertEquals(socketAddress("https://a.example/waka/index.html", "ABCD"), "wss://a.example/waka/rooms/ABCD");
});

// A page on loopback borrows the server's addresses, and any other page gives its own.
it("never invites anyone to localhost", () => {
  const shared = "http://10.0.0.2:8000/ http://172.17.0.1:8000/";
  for (const host of ["localhost", "a.localhost", "127.0.0.1", "0.0.0.0", "[::1]"]) {
    assertEquals(invitationLinks(`http://${host}:8000/`, shared, "ABCD"), [
      "http://10.0.0.2:8000/?room=ABCD",
      "http://172.17.0.1:8000/?room=ABCD",
    ]);
    assertEquals(invitationLinks(`http://${host}:8000/`, "", "ABCD"), []);
  }
  assertEquals(
    invitationLinks("https://a.example/waka/?flat#x", "", "ABCD"),
    ["https://a.example/waka/?room=ABCD"],
  );
});
