import { aimsOrEmpty, approve, defaultDistance, objectionsAlone, placeSchema, withMode } from "./attack";
import { MAX_TARGETS, shared } from "./common";
import { type Data, isData, unlessBlank } from "./data";
import { flag, group, Mismatch, type Schema, text } from "./fields";
import { invalid } from "./refusal";
import type { Attack, Game, Ruleset, Target } from "./ruleset";
import { say } from "./text";
import { invalidField } from "./validate";

interface ReadScenario {
  attack: Attack<Game>;
  targets: Target<Game>[];
}

/** By the key that a part has in the scenario. "" is the whole of it. */
const OWNERS = {
  "": say("part.scenario"),
  options: say("part.options"),
  attacker: say("part.attacker"),
  weapon: say("part.weapon"),
  action: say("part.action"),
};

const settingsSchema = group({ seed: shared(text()), overrule: shared(flag()) });

/** `index` is that of the target that holds the part. An error gives the field's path, for whoever wrote the JSON. */
function readPart<Output>(
  ruleset: Ruleset,
  schema: Schema<Output>,
  data: unknown,
  part: string,
  index?: number,
): Output {
  try {
    return schema.read(data);
  } catch (error) {
    if (!(error instanceof Mismatch)) throw error;
    const target = index === undefined ? "" : `targets[${index}]`;
    const owner = index === undefined ? OWNERS[part as keyof typeof OWNERS] : say("part.target", { number: index + 1 });
    const { reason } = invalidField(ruleset.id, schema, data, owner, error);
    throw invalid(
      say("error.inScenario", { problem: reason, path: [target, part, ...error.path].filter(Boolean).join(".") }),
    );
  }
}

function readTarget(ruleset: Ruleset, typed: Data, index: number, usualDistance: number): Target<Game> {
  const { schemas } = ruleset;
  const choices = readPart(ruleset, schemas.choices, typed.choices, "choices", index);
  const position = readPart(ruleset, schemas.position, typed, "", index);
  const { id, distance = usualDistance } = readPart(ruleset, placeSchema, typed, "", index);
  const fighter = readPart(ruleset, schemas.fighter, typed.fighter, "fighter", index);
  return Object.assign({ id, distance, choices }, position, { fighter });
}

function readTargets(ruleset: Ruleset, typed: unknown, distance: number): Target<Game>[] {
  if (!Array.isArray(typed) || !typed.every(isData)) throw invalid(say("error.targets"));
  if (typed.length > MAX_TARGETS) throw invalid(say("refusal.tooManyTargets", { count: MAX_TARGETS }));
  return typed.map((target, index) => readTarget(ruleset, target, index, distance));
}

export function readScenario(ruleset: Ruleset, scenario: Data): ReadScenario {
  const { schemas } = ruleset;
  const options = readPart(ruleset, schemas.options, scenario.options, "options");
  const attacker = readPart(ruleset, schemas.fighter, scenario.attacker, "attacker");
  const weapon = readPart(ruleset, schemas.weapon, scenario.weapon, "weapon");
  const action = readPart(ruleset, schemas.action, withMode(ruleset, weapon, scenario.action), "action");
  const distance = defaultDistance(ruleset, action);
  const targets = readTargets(ruleset, unlessBlank(scenario.targets) ?? [], distance);
  return {
    attack: { options, attacker, weapon, action, aims: aimsOrEmpty(ruleset, targets, distance) },
    targets,
  };
}

/** Throws whatever stands in the attack's way. */
export function approvedScenario(ruleset: Ruleset, scenario: Data): ReadScenario & { seed: string | undefined } {
  const { attack, targets } = readScenario(ruleset, scenario);
  const { seed, overrule } = readPart(ruleset, settingsSchema, scenario, "");
  approve(objectionsAlone(ruleset, attack), overrule);
  return { attack, targets, seed };
}
