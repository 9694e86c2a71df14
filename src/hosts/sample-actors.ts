import type { Data } from "../core/data";
import { invalid } from "../core/refusal";
import type { Sample, Samples } from "../core/samples";
import { MODULE_ID } from "../foundry/module";
import { worldBindings } from "./bindings/setting";
import { systemRuleset } from "./links/system-links";
import { FORMAT } from "./storage/records";
import { createWeapon } from "./storage/weapons";
import { t } from "./welcome-strings";
import { notify, tell } from "./notify";

const SAMPLES = import.meta.glob<Samples>("../rulesets/*/samples.ts", { import: "samples" });
/** What game systems call an actor that is a person, best first. */
const ACTOR_TYPES = ["character", "personnage", "pc", "hero", "npc"];

export function actorType(): string | undefined {
  const types: string[] = [...game.documentTypes.Actor];
  return ACTOR_TYPES.flatMap((known) => types.filter((type) => type.toLowerCase() === known))[0];
}

export function loaderOf(ruleset: string): (() => Promise<Samples>) | undefined {
  return SAMPLES[`../rulesets/${ruleset}/samples.ts`];
}

/** An adapter or a binding would read the game system's blank fields in place of a sample's figures. */
export function canCreateSamples(ruleset: string): boolean {
  const isLinked = systemRuleset() === ruleset || worldBindings().some((binding) => binding.ruleset === ruleset);
  const hasItems = [...game.documentTypes.Item].some((type) => type !== "base");
  return !isLinked && hasItems && actorType() !== undefined && loaderOf(ruleset) !== undefined;
}

export function sampleFlags(ruleset: string, sample: Sample): Data {
  const { skill, armour } = sample;
  const fighter = {
    ...sample.fighter,
    skills: [{ id: foundry.utils.randomID(), name: tell(skill.name), level: skill.level }],
    armour: [{ ...armour.data, id: foundry.utils.randomID(), name: tell(armour.name) }],
  };
  return { format: FORMAT, ruleset, fighters: { [ruleset]: fighter } };
}

async function createSample(ruleset: string, sample: Sample, isHero: boolean): Promise<void> {
  const { name, skill, weapon } = sample;
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  const actor = await Actor.create({
    name: tell(name),
    type: actorType(),
    prototypeToken: {
      actorLink: isHero,
      // No player owns the hero yet, so only this puts the two on opposite sides.
      disposition: isHero ? FRIENDLY : HOSTILE,
      // A token that hides its name would be "Someone" on the first card.
      displayName: CONST.TOKEN_DISPLAY_MODES.ALWAYS,
    },
    flags: { [MODULE_ID]: sampleFlags(ruleset, sample) },
  } as Actor.CreateData);
  if (!actor) throw invalid(t("notCreated", { name }));
  await createWeapon(actor, tell(weapon.name), ruleset, { ...weapon.data, skill: tell(skill.name) });
}

/** The foe is unlinked, so that each of its tokens keeps its own wounds. */
export async function createSamples(ruleset: string): Promise<void> {
  const samples = await loaderOf(ruleset)?.();
  if (!samples) return;
  await createSample(ruleset, samples.hero, true);
  await createSample(ruleset, samples.foe, false);
  notify("info", t("created", { hero: samples.hero.name, foe: samples.foe.name }));
}
