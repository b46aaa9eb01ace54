import type { WebGLRenderer } from "three";
import { FLOOR_PLAN } from "../arcade/floor_plan.ts";
import { persistWhenNeeded } from "../storage/persistence.ts";
import { Store, type Trouble } from "../storage/store.ts";
import { Arrivals } from "./arrivals.ts";
import { Cabinet } from "./cabinet.ts";
import { Device } from "./input/device.ts";
import { guardAgainstDoubleTaps } from "./input/double_tap.ts";
import { listenToKeyboard } from "./input/keyboard.ts";
import { listenToMouse } from "./input/mouse.ts";
import { listenToTouch } from "./input/touch.ts";
import { runFrames } from "./loop.ts";
import { MACHINES } from "./machines.ts";
import { bindBackupButtons } from "./menus/backup_buttons.ts";
import { Dialogs } from "./menus/dialogs.ts";
import { openDialog } from "./menus/dom.ts";
import { notify } from "./menus/notices.ts";
import { bindOptionsForm, showKeyNames } from "./menus/options_form.ts";
import { Options } from "./options.ts";
import type { Parameters } from "./parameters.ts";
import { Settings } from "./settings.ts";
import { shortcuts } from "./shortcuts.ts";
import { Speaker } from "./sound/speaker.ts";
import { Stage } from "./stage.ts";
import { Stats } from "./stats.ts";
import { Venues } from "./venues.ts";
import { Visit } from "./visit.ts";

const TROUBLES: Readonly<Record<Trouble, string>> = {
  cannotSave: "The game cannot save in this browser: its storage is blocked or full. You can still play.",
  setAside:
    "Some saved data is damaged or from a newer version. The game cannot save over it, and has set it aside.",
};

/** Pauses when the player's attention goes elsewhere, and starts the sound at their first gesture. */
function watchAttention(visit: Visit, cabinets: readonly Cabinet[], speaker: Speaker): void {
  const setHidden = (hidden: boolean): void => {
    if (hidden) visit.interrupt();
    for (const { machine } of cabinets) machine?.setHidden?.(hidden);
    speaker.wake();
  };
  addEventListener("blur", () => visit.interrupt());
  addEventListener("pagehide", () => setHidden(true));
  addEventListener("pageshow", ({ persisted }) => persisted && setHidden(false));
  document.addEventListener("visibilitychange", () => setHidden(document.hidden));
  for (const gesture of ["keydown", "pointerup", "gamepadconnected"]) {
    addEventListener(gesture, () => speaker.wake(), true);
  }
}

/** Wires the page's parts together, opens where the address asks, and gives the way in for files. */
export async function openArcade(renderer: WebGLRenderer, parameters: Parameters): Promise<Arrivals> {
  const store = new Store(() => localStorage, (trouble) => notify(TROUBLES[trouble]));
  const options = new Options(store, parameters.options);
  const [settings, speaker] = [new Settings(options), new Speaker(options)];
  const device = new Device(options, matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard");
  const dialogs = new Dialogs({
    onOpen: () => {
      visit.interrupt();
      showKeyNames(device.keymap);
    },
    onClose: () => {
      if (stage.flat) void visit.sit(visit.cabinet.id);
      visit.stir();
    },
    goTo: (id) => visit.sit(id, id !== stage.arcade.facing),
  });
  const venues = new Venues({ store, settings, device, speaker, dialogs, seed: parameters.seed });
  const cabinets = FLOOR_PLAN.map(({ id }) => new Cabinet(id, () => MACHINES[id](venues.of(id), parameters)));
  const stage = new Stage(renderer, cabinets);
  const openMenu = (): void => dialogs.open("menu", visit.cabinet.id);
  const visit: Visit = new Visit({ stage, cabinets, options, device, openMenu });

  stage.flat = options.values.flat;
  await visit.sit(parameters.cabinet, true);
  // A game that was saved comes back paused, with no countdown.
  visit.interrupt();
  if (parameters.walking) {
    visit.stand();
    stage.arcade.enterByDoor();
  }

  settings.follow(() => {
    const switched = stage.flat !== options.values.flat;
    stage.setLook(settings, options.values.flat);
    visit.stir();
    speaker.wake();
    // The flat view has no room to walk, so the list of cabinets stands in for it.
    if (switched && visit.walking && stage.flat && !openDialog()) openMenu();
    else if (switched && visit.walking && !stage.flat && openDialog()?.id === "menu") dialogs.close();
  });
  bindOptionsForm(options, device.keymap);
  bindBackupButtons(store, options, cabinets);
  guardAgainstDoubleTaps(visit);
  listenToKeyboard(visit, shortcuts(options, dialogs));
  listenToMouse(visit, stage);
  listenToTouch(visit, stage);
  watchAttention(visit, cabinets, speaker);
  parameters.complaints.forEach(notify);

  const arrivals = new Arrivals({ visit, stage, cabinets, mazes: venues.mazes });
  await arrivals.openLink();
  // After the link, whose maze is no reason to ask a newcomer for anything.
  persistWhenNeeded(store, navigator.storage);
  const stats = parameters.stats ? new Stats(renderer.info) : null;
  runFrames({ visit, stage, cabinets, settings, speaker, scores: venues.scores, stats });
  return arrivals;
}
