// Halls on real server processes.
import { assert, assertEquals } from "@std/assert";
import { times } from "../../../src/core/shared/mod.ts";
import { ENDLESS } from "../../net/world.ts";
import { flagsOf, onEachLocation } from "../database/support.ts";
import { HallCrowd } from "../hall_crowd.ts";
import { freePort, itWithNginx, startTwoBehindNginx } from "../nginx.ts";
import { builtSite, eventually, play, serveIn } from "../support.ts";

const everyoneSees = ({ visitors }: HallCrowd, count: number) => () =>
  visitors.every(({ session, names }) => session.client?.connected && names.length === count);

// The maker stays away until the others are back, so a hall that was made anew would have another.
onEachLocation(
  "keeps a hall's maker, and lets nobody who was removed back in, after a restart",
  async (location) => {
    using folder = builtSite();
    const flags = ["--port", `${freePort()}`, ...flagsOf(location)];
    await using first = serveIn(folder.path, ...flags);
    using crowd = new HallCrowd(await first.address(), ["CLUB"], 3, 0);
    await eventually(everyoneSees(crowd, 3));
    const maker = crowd.visitors.find(({ session }) => session.client!.isMaker)!;
    const [guest, removed] = crowd.visitors.filter((visitor) => visitor !== maker);
    maker.session.client!.remove(maker.session.client!.crowd.person(removed.session.client!.you!)!);
    await eventually(() => removed.session.trouble);
    first.signal("SIGTERM");
    await first.code;
    maker.alone = true;
    await using second = serveIn(folder.path, ...flags);
    await second.address();
    removed.session = removed.newSession();
    await eventually(() =>
      removed.session.trouble && guest.session.client!.connected && guest.names.length === 1
    );
    maker.alone = false;
    await eventually(() => maker.names.length === 2);
    assertEquals({
      reason: removed.session.trouble!.reason,
      makers: [maker, guest].map(({ session }) => session.client!.isMaker),
    }, { reason: "removed", makers: [true, false] });
  },
);

// All come from one address, as a school's do: 96 sockets to halls and 30 to games.
itWithNginx("spreads halls over two servers behind nginx, and lets a whole class in", async () => {
  await using site = await startTwoBehindNginx();
  const { address, upstreams } = site;
  await eventually(() => fetch(address).then((response) => response.text(), () => null));
  using crowd = new HallCrowd(address, times(24, (at) => `CLUB${at}`), 4, 0);
  crowd.walking = false;
  using clients = new DisposableStack();
  const players = times(
    30,
    (at) => clients.use(play(address, `ROOM${at >> 1}`, { mode: "open", maze: ENDLESS })),
  );
  await eventually(everyoneSees(crowd, 4));
  await eventually(() => players.every(({ view }) => view));
  const halls = await Promise.all(
    upstreams.map(async (url) => (await (await fetch(`${url}healthz`)).json()).halls),
  );
  assert(halls[0] > 0 && halls[1] > 0 && halls[0] + halls[1] === 24, `${halls}`);
});
