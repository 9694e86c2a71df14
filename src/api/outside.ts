// What another module's `load` gives, checked and completed.
import * as v from "valibot";
import { actionFields, turnField, weaponFields } from "../core/common";
import { byName } from "../core/data";
import { described, type Entries, group, type Schema, skillLevels, whole } from "../core/fields";
import { invalid } from "../core/refusal";
import { hasMagazine, instantReload } from "../core/reload";
import type { Game, Operation, Ruleset, RulesetDescriptor } from "../core/ruleset";
import { say } from "../core/text";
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
  ...optionalFunctions("setsConditions", "clearsCondition", "phaseOf"),
  attackClick: v.optional(v.string()),
  controlHolder: v.optional(v.string()),
  statuses: v.optional(v.record(v.string(), v.string())),
});

/** The game's own field wins, so that a shared field added in a later release cannot break it. */
function withShared(own: Entries, shared: Entries): Schema<object> {
  const added = Object.entries(shared).filter(([key]) => !Object.hasOwn(own, key));
  // A limit does not pass to a field that only has the same name.
  const bounded = added.map(([key, schema]): [string, Schema<unknown>] => [
    key,
    Object.hasOwn(own, schema.field.atMost ?? "") ? described(schema, { atMost: undefined }) : schema,
  ]);
  return group({ ...own, ...Object.fromEntries(bounded) });
}

const noReload: Operation<Game> = {
  input: group({}),
  run: () => Promise.reject(invalid(say("reload.needless"))),
};

export function rulesetOf({ id, options }: Pick<RulesetDescriptor, "id" | "options">, loaded: unknown): Ruleset {
  const call = `the rules of "${id}"`;
  checkShape(call, rulesSchema, loaded);
  const { fields, operations = {}, standingChoices, reset, ...rules } = loaded as OutsideRules;
  const { mode } = fields.action as Entries;
  if (mode?.field.kind !== "choice") throw misuse(call, '"fields.action.mode" must be a choice');

  const { id: ownId, name: ownName, ...weapon } = fields.weapon;
  for (const [key, own] of Object.entries({ id: ownId, name: ownName })) {
    if (own && own.field.kind !== "text")
      throw misuse(call, `"fields.weapon.${key}" is its item's, so it must be text`);
  }
  const turn = turnField({ mode: fields.action.mode });
  const schemas = {
    options,
    fighter: withShared(fields.fighter, { skills: skillLevels(SKILL_LEVEL), turn }),
    weapon: withShared(weapon, weaponFields),
    action: withShared(fields.action, actionFields),
    position: group(fields.position ?? {}),
    choices: group(fields.choices ?? {}),
    standing: group(fields.standing ?? {}),
  };
  return {
    ...rules,
    id,
    schemas: schemas as Ruleset["schemas"],
    operations,
    standingChoices: standingChoices ?? (() => schemas.choices.read({})),
    reset: { reload: hasMagazine(schemas.weapon) ? instantReload() : noReload, ...reset },
  };
}

export function adapterOf(system: string, loaded: unknown): Adapter {
  checkShape(`the adapter of "${system}"`, adapterSchema, loaded);
  return loaded as Adapter;
}
