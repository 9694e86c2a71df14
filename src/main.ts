import { publishApi } from "./api";
import { drawCards } from "./chat/draw-cards";
import { addShortcuts } from "./chat/shortcuts";
import { offerCheck } from "./check/menu";
import { watchSystemEdits } from "./combat/medicine/system-edits";
import { standForReferee } from "./combat/network/election";
import { receive } from "./combat/network/protocol";
import { answerRemotePrompts } from "./combat/network/remote-prompts";
import { provideWindows } from "./combat/request/windows";
import { watchForInterruptions } from "./combat/turns/interruptions";
import { extendTracker } from "./combat/turns/tracker";
import { watchIconRemovals } from "./foundry/icon-removals";
import { openSocket } from "./foundry/socket";
import { registerArmoury } from "./hosts/armoury/setting";
import { registerBindings } from "./hosts/bindings/setting";
import { attempt } from "./hosts/notify";
import { registerGameOptions, registerSettings } from "./hosts/settings";
import { registerFoes } from "./hosts/stat-blocks/setting";
import { addStatusIcons } from "./hosts/status-icons";
import { numberTokens } from "./hosts/token-names";
import { decorateActorSheets } from "./sheets/actor-sheets";
import { registerFightKey } from "./sheets/fight/fight-key";
import { lazyWindows } from "./sheets/on-demand";
import { addSceneTools } from "./sheets/scene-tools";
import { decorateDirectory } from "./sheets/stat-blocks/directory-buttons";
import { decorateTracker } from "./sheets/tracker/tracker-hooks";
import { welcomeOnFirstLoad } from "./sheets/welcome/welcome-on-first-load";
import { showWounds } from "./sheets/wounds/wound-hooks";

Hooks.once("init", () => {
  publishApi();
  registerSettings();
  numberTokens();
  registerBindings();
  registerArmoury();
  registerFoes();
  provideWindows(lazyWindows);
  extendTracker();
  watchIconRemovals();
  decorateActorSheets();
  decorateDirectory();
  decorateTracker();
  registerFightKey();
  showWounds();
  watchSystemEdits();
  drawCards();
  addSceneTools();
  addShortcuts();
  offerCheck();
});

Hooks.once("i18nInit", registerGameOptions);

// By now the game system has replaced the list of status icons.
Hooks.once("setup", addStatusIcons);

Hooks.once("ready", () => {
  openSocket();
  answerRemotePrompts();
  receive("dice", (...given) => attempt(async () => (await import("./combat/network/watch-dice")).watchDice(...given)));
  standForReferee();
  watchForInterruptions();
  welcomeOnFirstLoad();
});
