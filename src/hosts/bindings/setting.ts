import { refuseNewer } from "../../core/format";
import { registerSetting, saveSetting, setting } from "../../foundry/settings";
import { type Binding, BINDINGS_FORMAT, readBindings, recordOf } from "./format";
import { t } from "./strings";
import { notify, reasonOf } from "../notify";

const KEY = "bindings";

const watchers = new Set<() => void>();

/** Calls `watcher` whenever the world's bindings change. Returns a function that stops it. */
export function watchBindings(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

/** Only in these games is health one pool that counts down from a maximum. */
const POOLS = { fallout: ["hitPoints", "maxHitPoints"], unisystem: ["life", "maxLife"] } as const;

export function defaultBindings(system: string): Binding[] {
  if (system !== "worldbuilding") return [];
  return Object.entries(POOLS).flatMap(([ruleset, [current, max]]): Binding[] => [
    { ruleset, of: "fighter", field: current, path: "system.health.value" },
    { ruleset, of: "fighter", field: max, path: "system.health.max" },
  ]);
}

export function registerBindings(): void {
  registerSetting(KEY, {
    config: false,
    type: Object,
    default: recordOf(defaultBindings(game.system.id)),
    onChange: () => watchers.forEach((watcher) => watcher()),
  });
}

/** Throws if the setting cannot be read. */
export function savedBindings(): Binding[] {
  return readBindings(setting(KEY), t("setting"));
}

let known: { stored: string; bindings: Binding[] } | undefined;

/** Render hooks call it, so it never throws: a setting that cannot be read is reported once, and binds nothing. */
export function worldBindings(): Binding[] {
  const stored = JSON.stringify(setting(KEY));
  if (known && known.stored === stored) return known.bindings;
  try {
    known = { stored, bindings: savedBindings() };
    return known.bindings;
  } catch (error) {
    if (!game.ready) return [];
    known = { stored, bindings: [] };
    notify("warn", t("error.ignored", { reason: reasonOf(error) }));
    return [];
  }
}

export async function saveBindings(bindings: Binding[]): Promise<void> {
  refuseNewer(setting(KEY), t("setting"), BINDINGS_FORMAT);
  await saveSetting(KEY, recordOf(bindings));
}
