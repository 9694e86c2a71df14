// What another module's `load` gives, checked and completed.
import * as v from "valibot";
import { actionFields, turnField, weaponFields } from "../core/common";
import { byName } from "../core/data";
import { type Entries, group, type Schema, skillLevels, whole } from "../core/fields";
import { instantReload } from "../core/reload";
import type { Ruleset, RulesetDescriptor } from "../core/ruleset";
import type { Adapter } from "../hosts/links/adapter";
import { checkShape, entriesSchema, misuse } from "./arguments";
import type { OutsideRules } from "./types";

const SKILL_LEVEL = whole({ min: -1000, max: 1000 });

const functions = (...names: string[]): v.ObjectEntries => byName(names, () => v.function());
const optionalFunctions = (...names: string[]): v.ObjectEntries => byName(names, () => v.optional(v.function()));
const operationSchema = v.object({
  input: v.object({ field: v.object({ kind: v.literal("group") }) }),
  run: v.function(),
});

const rulesSchema = v.object({
  fields: v.strictObject({
    ...byName(["fighter", "weapon", "action"], () => entriesSchema),
    ...byName(["position", "choices", "standing"], () => v.optional(entriesSchema)),
  }),
  ...functions("modes", "condition", "plan", "fire", "impact"),
  ...optionalFunctions("standingChoices", "wound", "suggest", "settle"),
  turns: v.object(functions("initiative", "earlier")),
  sheet: v.object({ ...functions("panels", "weapon", "entry"), newWeapon: v.object({}) }),
  reset: v.object({ fighter: v.function(), reload: v.optional(operationSchema) }),
  operations: v.optional(v.record(v.string(), operationSchema)),
  odds: v.optional(v.object(functions("against", "roll"))),
});

const adapterSchema = v.object({
  ...functions("fighter", "weapon"),
  ...optionalFunctions("setsConditions", "phaseOf"),
  attackClick: v.optional(v.string()),
  controlHolder: v.optional(v.string()),
  statuses: v.optional(v.record(v.string(), v.string())),
});

export function rulesetOf({ id, options }: Pick<RulesetDescriptor, "id" | "options">, loaded: unknown): Ruleset {
  const call = `the rules of "${id}"`;
  checkShape(call, rulesSchema, loaded);
  const { fields, operations = {}, standingChoices, reset, ...rules } = loaded as OutsideRules;
  const { mode } = fields.action as Entries;
  if (mode?.field.kind !== "choice") throw misuse(call, '"fields.action.mode" must be a choice');

  const withShared = (part: keyof OutsideRules["fields"], shared: Entries): Schema<object> => {
    const taken = Object.keys(fields[part] ?? {}).find((key) => Object.hasOwn(shared, key));
    if (taken) throw misuse(call, `"fields.${part}.${taken}" is one that every game has already`);
    return group({ ...fields[part], ...shared });
  };
  const schemas = {
    options,
    fighter: withShared("fighter", { skills: skillLevels(SKILL_LEVEL), turn: turnField({ mode: fields.action.mode }) }),
    weapon: withShared("weapon", weaponFields),
    action: withShared("action", actionFields),
    position: withShared("position", {}),
    choices: withShared("choices", {}),
    standing: withShared("standing", {}),
  };
  return {
    ...rules,
    id,
    schemas: schemas as Ruleset["schemas"],
    operations,
    standingChoices: standingChoices ?? (() => schemas.choices.read({})),
    reset: { reload: instantReload(), ...reset },
  };
}

export function adapterOf(system: string, loaded: unknown): Adapter {
  checkShape(`the adapter of "${system}"`, adapterSchema, loaded);
  return loaded as Adapter;
}
