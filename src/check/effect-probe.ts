import { type FoundryActor, updateFlags } from "../foundry/documents";
import { isVersion14, MODULE_ID } from "../foundry/module";
import { peek, type SystemDocument } from "../hosts/links/links";
import { fighterLinks } from "../hosts/links/system-links";
import { tell } from "../hosts/notify";
import { sourceValue } from "../hosts/storage/source-values";
import { systemWrites } from "../hosts/storage/writes";
import { demand } from "./findings";
import type { Scratch } from "./scratch";
import { t } from "./strings";

const ADD_MODE = 2;

/** A number that the module writes on this game system's actors, or else one in its own flags. */
async function countedPath(actor: FoundryActor, ruleset: string): Promise<string> {
  const writes = (fighterLinks(actor, ruleset)?.all ?? []).flatMap(({ link }) =>
    typeof link.value === "number" ? (link.write?.(link.value, {}) ?? []) : [],
  );
  const own = writes.find(
    ({ document, path }) => document === (actor as object) && typeof sourceValue(actor, path) === "number",
  );
  if (own) return own.path;
  await updateFlags(actor, { probe: { count: 0 } });
  return `flags.${MODULE_ID}.probe.count`;
}

function effectAdding(key: string, amount: number): ActiveEffect.CreateData {
  const [name, change] = [tell(t("scene")), { key, value: String(amount) }];
  const data = isVersion14()
    ? { name, system: { changes: [{ ...change, type: "add" }] } }
    : { name, changes: [{ ...change, mode: ADD_MODE }] };
  return data as ActiveEffect.CreateData;
}

export async function probeEffects({ hero, rules }: Scratch): Promise<void> {
  const path = await countedPath(hero, rules.id);
  const start = Number(sourceValue(hero, path));
  // A full pool goes down and an empty track goes up, so that neither meets its bound.
  const step = start > 2 ? -1 : 1;
  await hero.createEmbeddedDocuments("ActiveEffect", [effectAdding(path, step)]);
  demand({
    [`ActiveEffect (${path})`]: peek(hero, path) === start + step,
    "Actor#overrides": peek(hero, `overrides.${path}`) !== undefined,
  });
  const write = systemWrites(hero, [{ document: hero as SystemDocument, path, value: start + 2 * step }]);
  await hero.update(write.fields);
  demand({
    [`_source.${path}`]: sourceValue(hero, path) === start + step,
    [path]: peek(hero, path) === start + 2 * step,
  });
}
