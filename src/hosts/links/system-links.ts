import type { Condition } from "../../core/ruleset";
import { say } from "../../core/text";
import { flagOf, type FoundryActor, type FoundryItem } from "../../foundry/documents";
import { systemSetting } from "../../foundry/settings";
import type { Binding } from "../bindings/format";
import { boundReading, hasDamage, overlaid } from "../bindings/links";
import { worldBindings } from "../bindings/setting";
import { notify } from "../notify";
import { knownSystem } from "../systems";
import type { Adapter } from "./adapter";
import { type Reading, type SystemActor, type SystemDocument, UnknownLayout } from "./links";
import { type Links, linksOf } from "./placed-links";

let adapter: Adapter | undefined;
let loading: Promise<void> | undefined;
let hasWarned = false;

/** The ruleset that this world's game system feeds, if it has an adapter. */
export function systemRuleset(): string | undefined {
  return knownSystem(game.system.id)?.ruleset;
}

/** Is awaited before any rules run. Only this world's adapter is loaded. */
export function loadAdapter(): Promise<void> {
  return (loading ??= (async () => {
    adapter = await knownSystem(game.system.id)?.load();
  })());
}

export function adapterFor(ruleset: string | undefined = systemRuleset()): Adapter | undefined {
  return ruleset === systemRuleset() ? adapter : undefined;
}

/** A layout that is not recognised gives no links. That calls for a warning, unless the GM has bound it by hand. */
function recognised(read: () => Reading | undefined, isBound: boolean): Reading | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof UnknownLayout)) throw error;
    if (isBound) return undefined;
    const { id, version } = game.system;
    if (!hasWarned && game.ready) notify("warn", say("system.unknownLayout", { id, version, path: error.path }));
    hasWarned ||= game.ready;
    return undefined;
  }
}

function bound(document: FoundryActor | FoundryItem, ruleset: string, of: Binding["of"]): Reading | undefined {
  const bindings = worldBindings().filter((binding) => binding.ruleset === ruleset && binding.of === of);
  return boundReading(document as SystemDocument, bindings);
}

function adaptedFighter(actor: FoundryActor, ruleset: string, isBound: boolean): Reading | undefined {
  return recognised(() => adapterFor(ruleset)?.fighter(actor as SystemActor, systemSetting), isBound);
}

/** An actor that the adapter cannot read keeps its weapons for the system. */
function adaptedWeapon(item: FoundryItem, ruleset: string, isBound: boolean): Reading | undefined {
  const [actor, adapter] = [item.parent, adapterFor(ruleset)];
  if (!actor || !adapter) return undefined;
  const reading = recognised(
    () => adapter.weapon(item as SystemDocument, actor as SystemActor, systemSetting),
    isBound,
  );
  return reading && adaptedFighter(actor, ruleset, isBound || Boolean(bound(actor, ruleset, "fighter"))) && reading;
}

/** What the game system holds of an actor, for one ruleset: bindings over the adapter. Undefined if it holds nothing. */
export function fighterLinks(actor: FoundryActor, ruleset: string): Links | undefined {
  const own = bound(actor, ruleset, "fighter");
  const adapted = adaptedFighter(actor, ruleset, own !== undefined);
  return (adapted ?? own) && linksOf(overlaid(adapted ?? {}, own ?? {}));
}

/** Any item may have a bound path, so bindings count only with a damage, or for what is a weapon already. */
export function weaponLinks(item: FoundryItem, ruleset: string): Links | undefined {
  const own = bound(item, ruleset, "weapon");
  const adapted = adaptedWeapon(item, ruleset, hasDamage(own));
  const counts = adapted ?? (own && (hasDamage(own) || flagOf(item, "weapon")));
  return counts ? linksOf(overlaid(adapted ?? {}, own ?? {})) : undefined;
}

/** Whether the game system gives this actor the icon of that condition itself. */
export function systemSetsConditions(actor: FoundryActor, ruleset: string, condition: Condition): boolean {
  const sets = adapterFor(ruleset)?.setsConditions?.(systemSetting, actor as SystemActor, condition) === true;
  return sets && adaptedFighter(actor, ruleset, true) !== undefined;
}

export function systemClearsCondition(actor: FoundryActor, ruleset: string, condition: Condition): boolean {
  const clears = adapterFor(ruleset)?.clearsCondition?.(systemSetting, condition) === true;
  return clears && adaptedFighter(actor, ruleset, true) !== undefined;
}
