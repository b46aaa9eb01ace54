import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { encode } from "uqr";
import { paintQrCode } from "../../../src/cabinets/lobby/invitation.ts";
import { BUILT_IN_MAZES } from "../../../src/core/waka/mazes/built_in.ts";
import { AttractScene } from "../../../src/engine/scenes/attract_scene.ts";
import { KEY_PREFIX } from "../../../src/engine/storage/key_value_store.ts";
import { REFUSALS } from "../../../src/net/protocol/refusals.ts";
import { KEEP_MS } from "../../../src/net/protocol/timing.ts";
import { ENDLESS, World } from "../../net/world.ts";
import { FakePainter, painted } from "../../support/cabinet.ts";
import { startGame, Tab } from "./support.ts";

function assertTold(tab: Tab, message: string): void {
  assertStringIncludes(tab.screen, message);
  assertStringIncludes(tab.speech, message);
}

describe("the online cabinet's rooms", () => {
  // The whole attract cycle runs without the server.
  it("are not dialled for a passer-by", () => {
    const tab = new Tab(new World());
    tab.world.until(() => tab.screen.includes("DEMO"));
    tab.wait(29_000).world.until(() => tab.screen.includes("ARCADE ONLINE"));
    assertEquals(tab.dialled, []);
  });

  // The page is on localhost, but the invitation carries the LAN address.
  it("open on stepping up, with a code and a link that others can use", () => {
    const tab = new Tab(new World()).arrive();
    const link = `http://192.168.1.7:8000/?room=${tab.room}`;
    assertEquals({ room: tab.dataset.room, players: tab.dataset.players }, { room: tab.room, players: 1 });
    assertMatch(tab.screen, /PING 6\d MS/);
    assert(!tab.labels.includes(tab.cabinet.scene.stickLabel!), "The hints list one label twice.");
    assertStringIncludes(tab.screen, link);
    assertEquals(tab.tap(80, 540).host.offers[0].link, link);
  });

  // No QR code is drawn for an address that no phone can reach.
  it("show the --host command on loopback", () => {
    const world = new World();
    const local = new Tab(world, null, "").arrive();
    const lan = new Tab(world).arrive();
    assertTold(local, "--host 0.0.0.0");
    assertStringIncludes(local.press("l").host.offers[0].note, "--host 0.0.0.0");
    assert(painted(local.cabinet.scene).quads + 200 < painted(lan.cabinet.scene).quads);
  });

  // At an awkward scale, every module is the same whole number of pixels, on a light square.
  it("draw their QR code in whole pixels", () => {
    const painter = new FakePainter();
    const sides = [] as number[];
    painter.begin(731);
    painter.rect = (_x, _y, width) => void sides.push(Number((width / painter.pixel).toFixed(6)));
    paintQrCode(painter, "http://a.test/?room=ABCD", 200, 230);
    const { size, data } = encode("http://a.test/?room=ABCD", { ecc: "M", border: 4 });
    const pitch = Math.floor(230 / painter.pixel / size);
    assertEquals(sides, [size * pitch, ...data.flat().filter(Boolean).map(() => pitch)]);
  });

  // The code may have been sent already. Either player may pick, and both must then press start.
  it("keep their code and their people through a change of maze", () => {
    const host = new Tab(new World()).arrive();
    const code = host.room;
    assertEquals(host.pick(ENDLESS).room, code);
    const guest = new Tab(host.world, code!.toLowerCase()).arrive();
    assertMatch(guest.speech, /You are Ms\. Waka.*Maze: Test/);
    host.press("Enter");
    guest.pick({ ...ENDLESS, name: "Other" });
    assertMatch(host.speech, /Waka: not ready\. Ms\. Waka: not ready\. Maze: Other/);
    assertEquals(host.host.notices, [`The maze of room ${code} is now Other.`]);
    assertEquals({ rooms: [host.room, guest.room], players: host.dataset.players }, {
      rooms: [code, code],
      players: 2,
    });
  });

  // The friend opens the link while the picker is up, and their arrival is still on its way at the pick.
  it("do not strand a friend who arrives during the pick", () => {
    const host = new Tab(new World()).arrive().press("c").choose("Pick another maze").push("right");
    const guest = new Tab(host.world, host.room);
    guest.cabinet.enter();
    host.wait(70).press("Enter").wait();
    assertEquals({ room: host.room, players: host.dataset.players }, { room: guest.room, players: 2 });
    assertStringIncludes(guest.speech, `Maze: ${BUILT_IN_MAZES[1].name}`);
  });

  // The screen, the QR code and the dialog follow the choice, and the dialog names the others too.
  it("offer every address of the server", () => {
    const addresses = ["http://172.20.0.1:8000/", "http://192.168.1.7:8000/"];
    const tab = new Tab(new World(), null, addresses.join(" ")).arrive();
    const [first, second] = addresses.map((address) => `${address}?room=${tab.room}`);
    assertTold(tab, first);
    assertTold(tab.press("n"), second);
    const [{ link, note }] = tab.press("l").host.offers;
    assertEquals({ link, namesFirst: note.includes(first) }, { link: second, namesFirst: true });
    assertTold(tab.tap(224, 200), first);
  });

  // Whatever surrounds the code is dropped, and the page is asked to type by key position.
  it("are joined by a pasted code or link", () => {
    const host = new Tab(new World(), "BCD4F").arrive();
    const guest = new Tab(host.world).arrive().press("j");
    const field = guest.cabinet.scene.field!;
    for (
      const pasted of [
        " bcd4f\n",
        "Join me: http://10.0.0.2:8000/?flat&room=bcd4f#x",
        "Xhttp://a/?room=BCD4F",
      ]
    ) {
      field.write(pasted);
      assertEquals({ text: field.text, latin: field.latin }, { text: "BCD4F", latin: true });
    }
    assertEquals(guest.press("Enter").wait().room, "BCD4F");
  });

  // The host has pressed start, and is copying the link when the friend does.
  it("start no game behind a dialog", () => {
    const host = new Tab(new World()).arrive().press("Enter").press("l");
    host.dialog = true;
    const guest = new Tab(host.world, host.room).arrive().press("Enter").wait(10_000);
    assertEquals(guest.dataset.phase, "ready");
    assertMatch(guest.speech, /Waka has a menu open/);
    host.dialog = false;
    assertEquals(guest.wait(4500).dataset.phase, "playing");
  });

  // The room was gone when the line came back. It can be made again with its code and its maze.
  it("do not blame the code when they have closed", () => {
    const host = new Tab(new World()).arrive().pick(ENDLESS);
    const code = host.room;
    host.offline = true;
    host.cut();
    host.wait(KEEP_MS + 1000).offline = false;
    assertMatch(host.wait(10_000).speech, /^Room closed\. .*server was restarted/);
    assertEquals(host.choose("Open the room again").room, code);
    assertMatch(host.speech, /Maze: Test/);
  });

  // The game on one computer is kept, and can be taken up again.
  it("can be reached from an unfinished game on this computer", () => {
    const tab = new Tab(new World()).arrive().press("c").choose("Play with the bot").press("Enter").wait(
      3000,
    );
    tab.cabinet.exit();
    const { score } = tab.wait().dataset;
    assertEquals(tab.reload().press("j").wait().dataset.players, 1);
    tab.press("c").choose("Play with the bot").press("Backspace");
    assertEquals({ score: tab.dataset.score, held: tab.dataset.held }, { score, held: "paused" });
  });

  // The stored game arrives from outside, as in an import, while the cabinet shows its demo.
  it("give way to an imported game on this computer", () => {
    const source = new Tab(new World()).arrive().press("c").choose("Play with the bot").press("Enter").wait(
      3000,
    );
    source.cabinet.exit();
    const tab = new Tab(source.world);
    const { items } = source.wait().host.storage;
    for (const [key, text] of items) tab.host.storage.setItem(key, text);
    tab.host.store.changed([...items.keys()].map((key) => key.slice(KEY_PREFIX.length)));
    assertEquals(tab.wait().dataset, source.dataset);
  });

  // Two tabs invent the same code. The second must not land among strangers.
  it("take another code when theirs is in use", () => {
    const world = new World();
    const first = new Tab(world, "BBBBB").arrive();
    const second = new Tab(world);
    let draws = 0;
    second.fraction = () => draws++ < 5 ? 0 : world.random.fraction();
    second.arrive();
    assertMatch(second.dialled[0], /BBBBB$/);
    assertEquals({
      first: first.dataset.players,
      second: second.dataset.players,
      rooms: world.manager.load.rooms,
    }, { first: 1, second: 1, rooms: 2 });
  });

  // A link makes a missing room and says so. A typed code does not, and costs the player nothing.
  it("are made by a link, but only joined by a typed code", () => {
    const host = new Tab(new World(), "abcd").arrive();
    assertMatch(host.screen, /THIS ONE IS NEW/);
    const guest = new Tab(host.world).arrive();
    const own = guest.room;
    assertTold(guest.press("j").type("a-b").press("Enter"), "four to eight");
    assertTold(guest.type("ce").press("Enter"), REFUSALS.noRoom);
    assertEquals({ room: guest.room, rooms: host.world.manager.load.rooms }, { room: own, rooms: 2 });
    guest.choose("Correct the code").push("left").push("down");
    assertEquals(guest.speech, "Code: A B C D");
    assertEquals(guest.press("Enter").wait().room, "ABCD");
    assertEquals({ players: host.dataset.players, rooms: host.world.manager.load.rooms }, {
      players: 2,
      rooms: 1,
    });
  });

  // Each scene that covers the lobby leads back to the same room.
  it("are still there after a change of mind", () => {
    const tab = new Tab(new World()).arrive();
    const lobby = tab.speech;
    tab.press("j").cabinet.scene.field!.cancel();
    assertEquals(tab.speech, lobby);
    assertEquals(tab.press("j").type("ab").press("Backspace").speech, lobby);
    assertEquals(tab.press("j").type(tab.room!).press("Enter").speech, lobby);
    assertEquals(
      tab.press("c").choose("Pick another maze").press("Backspace").press("Backspace").speech,
      lobby,
    );
    assertEquals(tab.press("j").type("none").press("Enter").choose("Back to your room").speech, lobby);
  });

  // A start can be taken back, by a button or by walking off. The game then closes any menu.
  it("start only when both are ready", () => {
    const host = new Tab(new World()).arrive().push("up").wait();
    const guest = new Tab(host.world, host.room).arrive();
    assertMatch(guest.speech, /Waka: ready\. Ms\. Waka: not ready/);
    host.press("Backspace");
    const watcher = new Tab(host.world, host.room).arrive().press("l");
    assertMatch(watcher.speech, /Watching: both seats are taken/);
    assertEquals(watcher.cabinet.scene.stickLabel, undefined);
    guest.tap(224, 478).cabinet.exit();
    assertMatch(host.wait().press("Enter").speech, /Waiting for Ms\. Waka/);
    host.press("c");
    assertEquals(guest.arrive().press("Enter").dataset.held, undefined);
    assertMatch(host.speech, /^Ready\./);
  });

  // The empty room waits behind the attract mode, and does not capture a reload at another cabinet.
  it("wait for a friend while the host walks about", () => {
    const host = new Tab(new World()).arrive();
    const code = host.room;
    host.cabinet.exit();
    assert(host.wait().cabinet.scene instanceof AttractScene);
    assertEquals(host.room, null);
    new Tab(host.world, code).arrive();
    assertEquals({ room: host.room, notices: host.host.notices.length }, { room: code, notices: 1 });
    assertStringIncludes(host.screen, code!);
  });

  // Each refusal is on the screen and in speech, and a row of its menu gets the visitor into a room.
  it("explain a bad link, a full room and another version", () => {
    const world = new World(1, { watchers: 0 });
    const [host, guest] = startGame(world, ENDLESS);
    const bad = new Tab(world, "<b>").arrive();
    assertTold(bad, "four to eight");
    assertEquals({ room: bad.room, dialled: bad.dialled }, { room: null, dialled: [] });
    assertEquals(bad.choose("Open a new room").dataset.players, 1);

    const late = new Tab(world, host.room).arrive();
    assertTold(late, REFUSALS.full);
    assertTold(bad.press("j").type(host.room!).press("Enter"), REFUSALS.full);
    guest.press("n").choose("Leave the room").host.answerYes();
    guest.wait();
    assertEquals({ left: guest.room, retried: bad.choose("Try again").room }, {
      left: null,
      retried: host.room,
    });
    assertEquals(late.choose("Join a room by its code").type("none").press("Enter").wait().room, null);

    const old = new Tab(world);
    old.tamper = (text) => text.replace('"version":1', '"version":0');
    assertTold(old.arrive(), REFUSALS.version);
    old.tamper = (text) => text;
    assertEquals(old.choose("Try again").dataset.players, 1);
  });

  // A server that says goodbye, and one that cannot be reached and then can.
  it("say when the server has stopped or does not answer", () => {
    const world = new World();
    const [host] = startGame(world, ENDLESS);
    const cutOff = new Tab(world);
    cutOff.offline = true;
    assertEquals({ screen: cutOff.arrive().screen, labels: cutOff.labels }, {
      screen: "CONNECTING",
      labels: ["Join a room", "Maze & more"],
    });
    assertTold(cutOff.wait(5000), "The server does not answer.");
    cutOff.offline = false;
    assertEquals(cutOff.wait(10_000).dataset.players, 1);
    world.manager.stop();
    assertTold(host.wait(), REFUSALS.stopping);
    assertEquals({ players: host.dataset.players, sound: host.cabinet.soundLoop() }, {
      players: 0,
      sound: null,
    });
    assertEquals(host.choose("Play with the bot").press("Enter").wait(3000).dataset.phase, "playing");
  });
});

describe("the online cabinet on a static host", () => {
  // Even a room's link dials nothing. The game on one computer pauses, and survives a reload.
  it("says so, and offers the game on one computer", () => {
    const tab = new Tab(new World(), "ABCD", null).arrive();
    assertTold(tab, "no game server");
    assertMatch(tab.choose("Play with the bot").speech, /Ms\. Waka: the bot/);
    assertMatch(tab.press("l").speech, /Ms\. Waka: player 2/);
    tab.press("Backspace").choose("Two players on this computer").press("Enter").wait(3000);
    assertEquals(tab.cabinet.soundLoop()?.name, "siren");
    tab.cabinet.pause();
    tab.cabinet.exit();
    const { score, held } = tab.wait().dataset;
    assertEquals({ held, score: tab.reload().dataset.score, dialled: tab.dialled }, {
      held: "paused",
      score,
      dialled: [],
    });
    tab.press("n").host.answerYes();
    tab.cabinet.exit();
    assert(tab.wait().cabinet.scene instanceof AttractScene);
  });
});
