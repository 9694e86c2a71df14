// The stand-in for the game system that the address names, if it names one.
import { element, icon } from "../shared/dom";
import { options, practiceSystem } from "../shared/options";
import { text, textIn } from "../shared/strings";
import { CONFIG } from "./api/config";
import { Hooks } from "./api/hooks";
import { escapeHTML } from "./api/html";
import { notifications } from "./api/notifications";
import { settings } from "./api/settings";
import type { Actor } from "./documents/actor";
import { Combat } from "./documents/combat";
import { activeGM } from "./documents/user";

/** The system's rows. Its own attack only says that it ran, so that a second attack would be seen. */
export function systemRows(actor: Actor): HTMLElement | undefined {
  const system = practiceSystem;
  if (!system) return undefined;
  const rows = actor.items.map((item) => {
    const row = system.row(item, textIn(`${options.system}/`), actor);
    const selector = system.attackClick ?? ":not(*)";
    const attack = (): unknown => notifications.info(escapeHTML(text("sheet.ownAttack", { name: item.name })));
    for (const control of [row, ...row.querySelectorAll("*")]) {
      if (control.matches(selector)) control.addEventListener("click", attack);
    }
    return row;
  });
  const isTable = rows[0]?.matches("tr") === true;
  return element(
    isTable ? "table" : "ol",
    { class: "item-list system-rows" },
    ...(isTable ? [element("tbody", {}, ...rows)] : rows),
  );
}

export function healthBar(actor: Actor | null | undefined): HTMLElement | undefined {
  const bar = actor && practiceSystem?.bar(actor);
  if (!bar) return undefined;
  return element("meter", {
    class: "health",
    min: 0,
    ...bar,
    title: `${bar.value} / ${bar.max}`,
    "aria-label": text("sheet.health"),
  });
}

/** A game system's scripts run before any module's. */
export function startGameSystem(): void {
  for (const [key, value] of Object.entries(practiceSystem?.settings ?? {})) {
    settings.register(options.system, key, { scope: "world", default: value });
  }
  const { styles, hudIcon } = practiceSystem ?? {};
  if (styles) document.head.append(element("style", {}, `@layer system { ${styles} }`));
  Hooks.once("init", async () => {
    await Promise.resolve();
    if (practiceSystem?.setsCombatClassLate) CONFIG.Combat.documentClass = class SystemCombat extends Combat {};
  });
  Hooks.once("ready", () => {
    if (!practiceSystem?.setsPlainStatuses || options.foundry === "13") return;
    Object.assign(CONFIG, { statusEffects: Object.fromEntries(Object.entries(CONFIG.statusEffects)) });
  });
  Hooks.on("renderTokenHUD", (_, hud) => {
    const control = hudIcon && element("div", { class: "control-icon" }, icon(`fa-solid ${hudIcon}`));
    if (control) (hud as HTMLElement).querySelector(".col.left")?.append(control);
  });
  Hooks.on("updateActor", async (updated) => {
    const actor = updated as Actor;
    if (!activeGM()?.isSelf) return;
    for (const [status, active] of Object.entries(practiceSystem?.icons?.(actor) ?? {})) {
      if (actor.statuses.has(status) !== active) await actor.toggleStatusEffect(status, { active });
    }
  });
}
