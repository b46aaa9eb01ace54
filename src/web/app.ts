import type { WebGLRenderer } from "three";
import {
  followOtherTabs,
  KeyValueStore,
  persistWhenNeeded,
  RecordStore,
  SEEN_FORMAT,
  type StorageProblem,
} from "../engine/storage/mod.ts";
import { TABLE_SEAT } from "../room/mod.ts";
import { AudioPlayer } from "./audio_player.ts";
import { firstQuality } from "./auto_quality.ts";
import { Cabinet } from "./cabinet.ts";
import { CabinetHosts } from "./cabinet_hosts.ts";
import { ContentOpener } from "./content_opener.ts";
import { CABINETS } from "./floor_plan.ts";
import { runFrames } from "./frame_loop.ts";
import { FrameRenderer } from "./frame_renderer.ts";
import { furnish } from "./furniture.ts";
import { Device } from "./input/device.ts";
import { guardAgainstDoubleTaps } from "./input/double_tap.ts";
import { listenToKeyboard, shortcuts } from "./input/keyboard.ts";
import { captureMouse, listenToMouse } from "./input/mouse.ts";
import { InputRouter } from "./input/router.ts";
import { listenToTouch } from "./input/touch.ts";
import { Dialogs } from "./menus/dialogs.ts";
import { byId, openDialog } from "./menus/dom.ts";
import { notify } from "./menus/notices.ts";
import { bindBackupButtons, bindOptionsForm, showKeyNames } from "./menus/options_form.ts";
import { Navigation } from "./navigation.ts";
import { EffectiveOptions, Options } from "./options.ts";
import type { PageParameters } from "./parameters.ts";
import { Stats } from "./stats.ts";
import { offerVr } from "./vr_button.ts";

const STORAGE_NOTICES: Readonly<Record<StorageProblem, string>> = {
  cannotSave: "The game cannot save in this browser: its storage is blocked or full. You can still play.",
  setAside:
    "Some saved data is damaged or from a newer version. The game cannot save over it, and has set it aside.",
};

/** Pauses when the player's attention goes elsewhere, and starts the sound at their first gesture. */
function watchFocus(navigation: Navigation, cabinets: readonly Cabinet[], audio: AudioPlayer): void {
  const setHidden = (hidden: boolean): void => {
    if (hidden) navigation.pause();
    for (const cabinet of cabinets) cabinet.withGame((game) => game.setHidden?.(hidden));
    audio.updateState();
  };
  addEventListener("blur", () => navigation.pause());
  addEventListener("pagehide", () => setHidden(true));
  addEventListener("pageshow", ({ persisted }) => persisted && setHidden(false));
  document.addEventListener("visibilitychange", () => setHidden(document.hidden));
  for (const gesture of ["keydown", "pointerup", "gamepadconnected"]) {
    addEventListener(gesture, () => audio.updateState(), true);
  }
}

/** Wires the page's parts together, opens where the address asks, and gives the way in for files. */
export async function openArcade(
  renderer: WebGLRenderer,
  parameters: PageParameters,
): Promise<ContentOpener> {
  const store = new KeyValueStore(() => localStorage, (problem) => notify(STORAGE_NOTICES[problem]));
  const isFirstVisit = store.keys().length === 0;
  const seen = new RecordStore(store, SEEN_FORMAT);
  const options = new Options(store, parameters.options);
  const settings = new EffectiveOptions(
    options,
    firstQuality(renderer.getContext() as WebGL2RenderingContext),
  );
  const audio = new AudioPlayer(options);
  const device = new Device(options, matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard");
  const dialogs = new Dialogs({
    onOpen: () => {
      navigation.pause();
      showKeyNames(device.keymap);
    },
    onClose: () => {
      if (frameRenderer.flat) void navigation.stepUp(navigation.cabinet.id);
      navigation.invalidate();
    },
    goTo: (id) =>
      id === TABLE_SEAT
        ? furniture.stepUpToTable()
        : navigation.stepUp(id, id !== frameRenderer.room.rig.facing, undefined, false),
  });
  const hosts = new CabinetHosts({
    store,
    settings,
    device,
    audio,
    dialogs,
    seed: parameters.seed,
    goTo: (id) => void navigation.stepUp(id),
    joinRoom: (game, code) => navigation.joinRoom(game, code),
  });
  const cabinets = CABINETS.map((definition) => new Cabinet(definition, hosts.of(definition)));
  followOtherTabs(store, globalThis);
  const frameRenderer = new FrameRenderer(renderer, cabinets, byId("lightmap"));
  const openMenu = (): void => dialogs.open("menu", navigation.atTable ? TABLE_SEAT : navigation.cabinet.id);
  const navigation: Navigation = new Navigation(cabinets, frameRenderer, {
    onStop: () => input.releaseAll(),
    // A captured mouse could not click Enter VR.
    onWalk: () => device.kind === "keyboard" && !hasHeadset() && captureMouse(frameRenderer.canvas),
    openMenu,
  });
  const input = new InputRouter(navigation, device, frameRenderer, options);
  const hasHeadset = offerVr({ input, cabinets, options, audio });
  const furniture = furnish({
    view: frameRenderer,
    navigation,
    cabinets,
    settings,
    audio,
    dialogs,
    records: hosts.trophies,
  });

  frameRenderer.flat = options.values.flat;
  await navigation.stepUp(
    parameters.cabinet,
    true,
    parameters.room === null ? undefined : { code: parameters.room, mode: "open" },
  );
  // A game that was saved comes back paused, with no countdown.
  navigation.pause();
  if (parameters.walking) {
    navigation.stepBack();
    frameRenderer.room.rig.enterByDoor();
  }

  settings.follow(() => {
    const switched = frameRenderer.flat !== options.values.flat;
    frameRenderer.setGraphics(settings, options.values.flat);
    byId("cabinets").querySelector<HTMLElement>(`[value=${TABLE_SEAT}]`)!.hidden = frameRenderer.flat;
    navigation.invalidate();
    audio.updateState();
    // The flat view has no room to walk, so the list of cabinets stands in for it.
    if (switched && navigation.walking && frameRenderer.flat && !openDialog()) openMenu();
    else if (switched && navigation.walking && !frameRenderer.flat && openDialog()?.id === "menu") {
      dialogs.close();
    }
  });
  if (isFirstVisit && !parameters.linked && !location.hash && !settings.flat && !settings.reducedMotion) {
    seen.put("glide", true);
    frameRenderer.fitWindow();
    frameRenderer.room.rig.glideFromDoor();
  }
  bindOptionsForm(options, device.keymap);
  bindBackupButtons(store, options, cabinets);
  guardAgainstDoubleTaps(navigation);
  listenToKeyboard(input, shortcuts(options, dialogs));
  listenToMouse(input);
  listenToTouch(input);
  watchFocus(navigation, cabinets, audio);
  parameters.complaints.forEach(notify);

  const opener = new ContentOpener({ navigation, frameRenderer, cabinets, mazes: hosts.mazes });
  await opener.openLink();
  // After the link, whose maze is no reason to ask a newcomer for anything.
  persistWhenNeeded(store, navigator.storage);
  const stats = parameters.stats ? new Stats(renderer.info) : null;
  let updateHall: ((seconds: number) => void) | undefined;
  const onFrame = (seconds: number, sinceTick: number): void => {
    furniture.update(seconds, sinceTick);
    updateHall?.(seconds);
  };
  runFrames({ input, cabinets, settings, audio, scores: hosts.scores, stats, onFrame });
  // Its first frame is already asked for, so this comes after it. Without it the page plays as on a static host.
  const fixedSeed = parameters.seed !== null;
  requestAnimationFrame(async () => {
    const server = await import("./server/connect.ts").catch(() => null);
    await server?.connectServer({ hosts, cabinets, navigation, frameRenderer, dialogs, opener, fixedSeed });
  });
  requestAnimationFrame(async () => {
    const hall = await import("./hall/mod.ts").catch(() => null);
    updateHall = hall?.openHall({
      hosts,
      cabinets,
      navigation,
      frameRenderer,
      dialogs,
      audio,
      settings,
      options,
    });
  });
  return opener;
}
