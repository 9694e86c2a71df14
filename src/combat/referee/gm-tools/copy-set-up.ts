import { pathsChanged } from "../../../core/changes";
import { type Data, valueAt, withValue } from "../../../core/data";
import { invalid } from "../../../core/refusal";
import type { FoundryToken } from "../../../foundry/documents";
import { fighterLinks } from "../../../hosts/links/system-links";
import { nameOf } from "../../../hosts/secrets";
import { checkFighter, type Seat } from "../../../hosts/storage/fighters";
import { checkWeapon, readWeapon, storedWeapon, weaponsOf } from "../../../hosts/storage/weapons";
import { ownName } from "../../../hosts/token-names";
import type { Part } from "../../card/schema";
import type { SetUp, SetUpChange } from "../../card/set-up-schema";
import { firstState, is } from "../../card/states";
import { t } from "../../tool-strings";
import { setUpOf } from "../apply/set-up-writing";
import { blankPart, withWeapon } from "../resolve/parts";
import { reloaded, restedPart } from "./reset";

/** `stored` with what changed between two readings of it, so that what was left blank stays blank. */
export function following(stored: Data, before: object, after: object): Data {
  const paths = pathsChanged(before, after);
  return paths.reduce((data, path) => withValue(data, path, valueAt(after, path) ?? null) as Data, stored);
}

export function restedSetUpOf(seat: Seat): SetUp {
  const { rules } = seat;
  const setUp = setUpOf(seat);
  if (!setUp.fighter) return setUp;
  const fighter = checkFighter(seat, setUp.fighter);
  const rested = rules.reset.fighter(fighter);
  return { ...setUp, fighter: following(setUp.fighter, fighter, rested), condition: rules.condition(rested) };
}

/** The source as it was before the fight. */
async function freshCopyOf(source: Seat): Promise<Omit<SetUpChange, "from">> {
  const { actor, rules } = source;
  const to = { ...restedSetUpOf(source), ruleset: rules.id };
  if (!to.fighter) throw invalid(t("notFighters", { names: ownName(actor) }));
  const rested = checkFighter(source, to.fighter);
  const weapons = [];
  for (const item of weaponsOf(actor, rules.id)) {
    const before = readWeapon(rules, item);
    const { weapon = before } = await reloaded(source, rested, before);
    weapons.push({ name: item.name, weapon: following(storedWeapon(item, rules.id), before, weapon) });
  }
  return { to, weapons };
}

/** A weapon of the same name is brought into line, in a part of its own. Any other is added. */
export async function copyParts(source: Seat, seat: Seat, token: FoundryToken): Promise<Part[]> {
  const { actor, rules } = seat;
  const linked = [source.actor, actor].find((each) => fighterLinks(each, rules.id));
  if (linked) throw invalid(t("copy.systemSheet", { name: linked.name }));
  const { to, weapons } = await freshCopyOf(source);
  const blank = blankPart("actor", actor.uuid, token.uuid, nameOf(actor, token));
  const unmatched = weaponsOf(actor, rules.id);
  const added: SetUpChange["weapons"] = [];
  const updated: Part[] = [];
  for (const { name, weapon } of weapons) {
    const place = unmatched.findIndex((each) => each.name === name);
    const [item] = place < 0 ? [] : unmatched.splice(place, 1);
    const summary = [{ text: t("copy.weapon") }, { text: t("weapon", { name }), secret: "actor" as const }];
    if (!item) added.push({ name, weapon });
    else updated.push(withWeapon({ ...blank, summary }, readWeapon(rules, item), checkWeapon(rules, item, weapon)));
  }
  const setUp = { from: restedSetUpOf(seat), to, weapons: added };
  // Wounds go by a reset of their own, which keeps its place among the hits when any of them is undone.
  const rested = setUp.from.fighter ? [restedPart(seat, token)] : [];
  return [
    ...rested.filter((part) => is(part, "arriving")),
    { ...blank, summary: [{ text: t("copy.done") }], setUp, state: firstState(true) },
    ...updated.filter(({ weapon }) => weapon),
  ];
}
