import { flag, group, type Read, skillName } from "../../core/fields";
import { invalid, Refusal } from "../../core/refusal";
import type { Operation } from "../../core/ruleset";
import { withoutZeros } from "../../core/steps";
import { say, type Text } from "../../core/text";
import { rollTest, SUCCESS } from "./d10-test";
import { changePenalty, declarationDetail, hasChanged } from "./declaration";
import { defenceModifiers } from "./defence";
import { bestDefence, bestDodge, defenceInput, isLame } from "./defence-skill";
import { actionsTaken, mostActions } from "./multiple-actions";
import {
  type Declaration,
  declarationSchema,
  type Fighter,
  modifierField,
  placeField,
  type Unisystem,
} from "./schemas";
import { isSameSkill } from "./skills";
import { t } from "./strings";
import type { GuardKind, Intent } from "./tables";
import { conditionOf } from "./vitality";

export function requireActive(fighter: Fighter): void {
  if (conditionOf(fighter) !== "active") throw new Refusal({ code: "attackerDown", reason: t("refusal.down") });
}

function tooMany(reason: Text): Refusal {
  return new Refusal({ code: "tooManyActions", reason });
}

/** Magic and a turn's defence are each the turn's only action. */
function isRepeatable(intent: Intent): boolean {
  return intent !== "spell" && intent !== "guard";
}

/** A note can be reworded for free. */
function isSameAction(left: Declaration, right: Declaration): boolean {
  return left.intent === right.intent && left.actions === right.actions && isSameSkill(left.skill, right.skill);
}

export const declare: Operation<Unisystem, Declaration> = {
  input: declarationSchema,
  inputs: ({ fighter, input }) => [
    { name: "intent" },
    ...(isRepeatable(input.intent)
      ? [{ name: "skill" }, { name: "actions", max: mostActions(fighter, input.skill) }]
      : []),
    { name: "note" },
  ],
  async run({ fighter, input, outsideCombat }) {
    requireActive(fighter);
    const declared = isRepeatable(input.intent) ? input : { ...input, skill: undefined, actions: 1 };
    const most = mostActions(fighter, declared.skill);
    if (declared.actions > most) {
      throw tooMany(
        declared.skill === undefined ? t("refusal.nameTheSkill") : t("refusal.skillLevel", { count: most }),
      );
    }
    const changes = fighter.declared !== undefined && !isSameAction(fighter.declared, declared);
    return {
      fighter: { ...fighter, declared, changed: fighter.changed || changes },
      summary: [
        { text: t("outcome.declared", { declaration: declarationDetail(declared) }) },
        ...(changes ? [{ text: t("outcome.changed") }] : []),
        ...(outsideCombat ? [{ text: t("outcome.notKept") }] : []),
      ],
      steps: [],
    };
  },
};

const placeSchema = group({ place: placeField });

export const changePlace: Operation<Unisystem, Read<typeof placeSchema>> = {
  input: placeSchema,
  inputs: () => [{ name: "place" }],
  async run({ fighter, input: { place }, outsideCombat }) {
    if (outsideCombat) throw invalid(t("refusal.noOrder"));
    requireActive(fighter);
    return {
      fighter: { ...fighter, place, changed: true },
      summary: [{ text: t("round.place", { place }) }, { text: t("outcome.changed") }],
      steps: [],
    };
  },
};

const guardSchema = group({ defence: skillName(), modifier: modifierField, limps: flag(true) });

export function guardSkill(fighter: Fighter, kind: GuardKind): string {
  return kind === "cover" ? bestDodge(fighter) : bestDefence(fighter);
}

/** Total defence or taking cover: the whole turn, for one roll that stands until the round ends. */
export function guardOperation(kind: GuardKind): Operation<Unisystem, Read<typeof guardSchema>> {
  const label = t(`choice.kind.${kind}`);
  return {
    input: guardSchema,
    inputs: ({ fighter }) => [
      defenceInput(fighter),
      { name: "modifier" },
      ...(isLame(fighter) ? [{ name: "limps" }] : []),
    ],
    async run({ fighter, options, input, outsideCombat }, table) {
      requireActive(fighter);
      if (fighter.guard || actionsTaken(fighter).length > 0) throw tooMany(t("refusal.wholeTurn"));
      const skill = input.defence ?? guardSkill(fighter, kind);
      const changed = hasChanged(fighter, "guard", skill);
      const modifiers = [
        ...defenceModifiers(fighter, { skill, limps: input.limps }, options, "actor"),
        ...withoutZeros([...changePenalty(changed), { label: say("field.modifier"), value: input.modifier }]),
      ];
      const { total, step } = await rollTest(table, { roll: "defence", by: "actor", label, modifiers });
      const success = outsideCombat ? t("outcome.guard.notKept", { total }) : t(`outcome.guard.${kind}`, { total });
      return {
        fighter: { ...fighter, changed, guard: { kind, total } },
        summary: [{ text: total >= SUCCESS ? success : t("outcome.guard.failed") }],
        steps: [step, { text: t("step.wholeTurn") }],
      };
    },
  };
}
