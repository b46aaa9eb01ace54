import type { WebGLRenderer } from "three";
import {
  followOtherTabs,
  KeyValueStore,
  persistWhenNeeded,
  type StorageProblem,
} from "../engine/storage/mod.ts";
import { AudioPlayer } from "./audio_player.ts";
import { Cabinet } from "./cabinet.ts";
import { CabinetHosts } from "./cabinet_hosts.ts";
import { ContentOpener } from "./content_opener.ts";
import { CABINETS } from "./floor_plan.ts";
import { runFrames } from "./frame_loop.ts";
import { FrameRenderer } from "./frame_renderer.ts";
import { Device } from "./input/device.ts";
import { guardAgainstDoubleTaps } from "./input/double_tap.ts";
import { listenToKeyboard, shortcuts } from "./input/keyboard.ts";
import { listenToMouse } from "./input/mouse.ts";
import { listenToTouch } from "./input/touch.ts";
import { Dialogs } from "./menus/dialogs.ts";
import { openDialog } from "./menus/dom.ts";
import { notify } from "./menus/notices.ts";
import { bindBackupButtons, bindOptionsForm, showKeyNames } from "./menus/options_form.ts";
import { EffectiveOptions, Options } from "./options.ts";
import type { PageParameters } from "./parameters.ts";
import { Stats } from "./stats.ts";
import { Visit } from "./visit.ts";

const TROUBLES: Readonly<Record<StorageProblem, string>> = {
  cannotSave: "The game cannot save in this browser: its storage is blocked or full. You can still play.",
  setAside:
    "Some saved data is damaged or from a newer version. The game cannot save over it, and has set it aside.",
};

/** Pauses when the player's attention goes elsewhere, and starts the sound at their first gesture. */
function watchAttention(visit: Visit, cabinets: readonly Cabinet[], audio: AudioPlayer): void {
  const setHidden = (hidden: boolean): void => {
    if (hidden) visit.interrupt();
    for (const { game: machine } of cabinets) machine?.setHidden?.(hidden);
    audio.wake();
  };
  addEventListener("blur", () => visit.interrupt());
  addEventListener("pagehide", () => setHidden(true));
  addEventListener("pageshow", ({ persisted }) => persisted && setHidden(false));
  document.addEventListener("visibilitychange", () => setHidden(document.hidden));
  for (const gesture of ["keydown", "pointerup", "gamepadconnected"]) {
    addEventListener(gesture, () => audio.wake(), true);
  }
}

/** Wires the page's parts together, opens where the address asks, and gives the way in for files. */
export async function openArcade(
  renderer: WebGLRenderer,
  parameters: PageParameters,
): Promise<ContentOpener> {
  const store = new KeyValueStore(() => localStorage, (trouble) => notify(TROUBLES[trouble]));
  const options = new Options(store, parameters.options);
  const settings = new EffectiveOptions(options);
  const audio = new AudioPlayer(options);
  const device = new Device(options, matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard");
  const dialogs = new Dialogs({
    onOpen: () => {
      visit.interrupt();
      showKeyNames(device.keymap);
    },
    onClose: () => {
      if (frameRenderer.flat) void visit.sit(visit.cabinet.id);
      visit.invalidate();
    },
    goTo: (id) => visit.sit(id, id !== frameRenderer.room.facing),
  });
  const hosts = new CabinetHosts({ store, settings, device, audio, dialogs, seed: parameters.seed });
  const cabinets = CABINETS.map((cabinet) => new Cabinet(cabinet.id, () => cabinet.load(hosts.of(cabinet))));
  followOtherTabs(store, globalThis);
  const frameRenderer = new FrameRenderer(renderer, cabinets);
  const openMenu = (): void => dialogs.open("menu", visit.cabinet.id);
  const visit: Visit = new Visit({ frameRenderer, cabinets, options, device, openMenu });

  frameRenderer.flat = options.values.flat;
  await visit.sit(parameters.cabinet, true);
  // A game that was saved comes back paused, with no countdown.
  visit.interrupt();
  if (parameters.walking) {
    visit.stand();
    frameRenderer.room.enterByDoor();
  }

  settings.follow(() => {
    const switched = frameRenderer.flat !== options.values.flat;
    frameRenderer.setGraphics(settings, options.values.flat);
    visit.invalidate();
    audio.wake();
    // The flat view has no room to walk, so the list of cabinets stands in for it.
    if (switched && visit.walking && frameRenderer.flat && !openDialog()) openMenu();
    else if (switched && visit.walking && !frameRenderer.flat && openDialog()?.id === "menu") dialogs.close();
  });
  bindOptionsForm(options, device.keymap);
  bindBackupButtons(store, options, cabinets);
  guardAgainstDoubleTaps(visit);
  listenToKeyboard(visit, shortcuts(options, dialogs));
  listenToMouse(visit, frameRenderer);
  listenToTouch(visit, frameRenderer);
  watchAttention(visit, cabinets, audio);
  parameters.complaints.forEach(notify);

  const opener = new ContentOpener({ visit, frameRenderer, cabinets, mazes: hosts.mazes });
  await opener.openLink();
  // After the link, whose maze is no reason to ask a newcomer for anything.
  persistWhenNeeded(store, navigator.storage);
  const stats = parameters.stats ? new Stats(renderer.info) : null;
  runFrames({ visit, frameRenderer, cabinets, settings, audio, scores: hosts.scores, stats });
  return opener;
}
