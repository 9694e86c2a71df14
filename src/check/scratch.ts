import { isCard, readCard } from "../combat/card/card";
import { type Data, isSame, valueAt } from "../core/data";
import { invalid, orRefusal, Refusal } from "../core/refusal";
import type { Sample } from "../core/samples";
import type { Text } from "../core/text";
import {
  flagsUpdate,
  type FoundryActor,
  type FoundryItem,
  type FoundryMessage,
  type FoundryToken,
  updateFlags,
} from "../foundry/documents";
import { defaultBindings, worldBindings } from "../hosts/bindings/setting";
import { fighterLinks, systemRuleset, weaponLinks } from "../hosts/links/system-links";
import { loadRules, type Rules } from "../hosts/rules";
import { actorType, loaderOf, sampleFlags } from "../hosts/sample-actors";
import { worldRuleset } from "../hosts/settings";
import { createWeapon, doubtsOf, findWeapon, weaponFlags } from "../hosts/storage/weapons";
import { tell } from "../hosts/notify";
import { RULESETS } from "../rulesets";
import { demand, Remark } from "./findings";
import { type Seed, SEEDS } from "./seeds";
import { t } from "./strings";

/** Fixed ids find what an interrupted run left. A flag would also mark a copy that the GM has made and kept. */
export const IDS = {
  hero: "fusilladeCheck01",
  foe: "fusilladeCheck02",
  scene: "fusilladeCheck03",
  combat: "fusilladeCheck04",
};
const GRID = { type: 1, size: 100, distance: 1, units: "m" };
export const METRES_APART = 3;

/** A linked attacker and an unlinked target, on a scene of their own. */
export interface Scratch {
  rules: Rules;
  hero: FoundryActor;
  weapon: FoundryItem;
  /** The target token's own actor, which Foundry may build anew. */
  foe(): FoundryActor;
  /** The actor that it is built on. */
  base: FoundryActor;
  tokens: [hero: FoundryToken, foe: FoundryToken];
}

/** The world's own game, unless it has no sample fighters, or the GM's bindings would read a new actor's blank fields. */
export function checkedGame(): string {
  const defaults = defaultBindings(game.system.id);
  const bound = worldBindings().filter((binding) => !defaults.some((each) => isSame(each, binding)));
  const own = systemRuleset() ?? worldRuleset();
  const suits = (id: string): boolean => loaderOf(id) !== undefined && !bound.some(({ ruleset }) => ruleset === id);
  return [own, ...RULESETS.map(({ id }) => id)].find(suits) ?? own;
}

export function scratchCards(): FoundryMessage[] {
  return game.messages.filter(isCard).filter((message) => {
    const card = orRefusal(() => readCard(message));
    return !(card instanceof Refusal) && card.parts[0]?.actor === `Actor.${IDS.hero}`;
  });
}

/** A game system may post messages of its own when an actor is wounded. */
function leftovers(): { uuid: string; delete(): Promise<unknown> }[] {
  const spoken = game.messages.filter(({ speaker }) => speaker.actor === IDS.hero || speaker.actor === IDS.foe);
  const others = [
    game.combats.get(IDS.combat),
    game.scenes.get(IDS.scene),
    game.actors.get(IDS.hero),
    game.actors.get(IDS.foe),
  ];
  return [...new Set([...scratchCards(), ...spoken]), ...others].filter((each) => each !== undefined);
}

/** One that cannot be deleted does not keep the others. */
export async function removeScratch(): Promise<void> {
  for (const each of leftovers()) await each.delete().catch((error: unknown) => console.warn(error));
  const names = leftovers().map(({ uuid }) => uuid);
  if (names.length > 0) throw invalid(t("leftBehind", { names }));
}

async function createActor(_id: string, name: Text, flags: Data, seed: Seed | undefined): Promise<FoundryActor> {
  const [, anyType] = new Set(["base", ...game.documentTypes.Actor]);
  const type = SEEDS[game.system.id]?.actorType ?? actorType() ?? anyType;
  const data = { _id, name: tell(name), type, ...flagsUpdate(flags) };
  await Actor.create(data as Actor.CreateData, { keepId: true });
  const actor = game.actors.get(_id);
  if (!actor) throw invalid(t("notCreated", { name }));
  // Some systems fill in a new actor only where it is blank.
  if (seed?.system) await updateFlags(actor, {}, { system: seed.system });
  return actor;
}

/** On a known game system it is one of the system's own weapons, and the sample answers what that leaves open. */
async function arm(hero: FoundryActor, ruleset: string, sample: Sample, seed: Seed | undefined): Promise<FoundryItem> {
  const [name, figures] = [tell(sample.weapon.name), { ...sample.weapon.data, skill: tell(sample.skill.name) }];
  if (!seed) return findWeapon(hero, await createWeapon(hero, name, ruleset, figures));
  const source = { name, ...seed.weapon, ...flagsUpdate(weaponFlags(ruleset, figures)) };
  const [created] = (await hero.createEmbeddedDocuments("Item", [source as Item.CreateData])) ?? [];
  const item = findWeapon(hero, created?.id ?? "");
  demand({ "actor.system": fighterLinks(hero, ruleset), "item.system": weaponLinks(item, ruleset) });
  const answers = doubtsOf(item, ruleset).map(({ path, link }) => ({
    weapon: name,
    field: path.join("."),
    text: link.doubt?.text,
    value: valueAt(figures, path) ?? null,
  }));
  await updateFlags(item, { answers });
  return item;
}

async function placeTokens(hero: FoundryActor, base: FoundryActor): Promise<FoundryToken[]> {
  const data = { _id: IDS.scene, name: tell(t("scene")), active: false, navigation: false, grid: GRID };
  await Scene.create(data as Scene.CreateData, { keepId: true });
  const scene = game.scenes.get(IDS.scene);
  if (!scene) throw invalid(t("notCreated", { name: t("scene") }));
  const sources = [hero, base].map(({ id, name }, index) => ({
    name,
    actorId: id,
    actorLink: id === hero.id,
    x: index * METRES_APART * GRID.size,
    y: 0,
  }));
  await scene.createEmbeddedDocuments("Token", sources);
  return [hero, base].flatMap(({ id }) => scene.tokens.find(({ actorId }) => actorId === id) ?? []);
}

export async function createScratch(): Promise<Scratch> {
  await removeScratch();
  // Where no scene is active Foundry activates a new one, which would take the GM off the one being viewed.
  if (game.scenes.size > 0 && !game.scenes.active) throw new Remark("warning", t("noActiveScene"));
  const rules = await loadRules(checkedGame());
  const samples = await loaderOf(rules.id)?.();
  if (!samples) throw new Remark("warning", t("noSamples"));
  const seed = rules.id === systemRuleset() ? SEEDS[game.system.id] : undefined;
  const hero = await createActor(IDS.hero, t("hero"), sampleFlags(rules.id, samples.hero), seed);
  const base = await createActor(IDS.foe, t("foe"), sampleFlags(rules.id, samples.foe), seed);
  const weapon = await arm(hero, rules.id, samples.hero, seed);
  const [from, to] = await placeTokens(hero, base);
  if (!from || !to?.actor) throw invalid(t("notCreated", { name: "Token" }));
  return { rules, hero, weapon, foe: () => to.actor as FoundryActor, base, tokens: [from, to] };
}
