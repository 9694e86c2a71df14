import { effectOf } from "../../core/effects";
import type { Attack, Impact, Outcome, Target } from "../../core/ruleset";
import type { Modifier, Step } from "../../core/steps";
import type { Table } from "../../core/table";
import type { Text } from "../../core/text";
import { damageOf, damageStep } from "./ammunition";
import { codeText } from "./damage-code";
import { afterDodge, dodgeModifiers, isDodged } from "./dodge";
import { BOXES, TESTED_EFFECT } from "./effects";
import { ratingOf } from "./faults";
import { fillBoxes } from "./monitors";
import { forecast } from "./odds";
import { affordableDice, defencePool } from "./pool";
import { type Blow, monitorSteps, resistanceModifiers, sufferBlow } from "./resistance";
import type { Choices, Fighter, Shadowrun } from "./schemas";
import { t } from "./strings";
import { isFumble, rollTest, successesOf, targetNumberOf } from "./success-test";
import { firedDamage, isSpent, shreds, threatOf } from "./threat";

function miss(fighter: Fighter, why: Text, steps: Step[] = []): Impact<Shadowrun> {
  return { fighter, hits: 0, damage: 0, extras: { pushed: 0 }, summary: [{ text: why }], steps };
}

/** The defender decides once, having seen the attack's successes. */
async function askPoolDice(
  { options }: Attack<Shadowrun>,
  { fighter, choices }: Target<Shadowrun>,
  blow: Blow,
  dodge: Modifier[],
  table: Table,
): Promise<Choices> {
  const left = defencePool(fighter);
  if (left === 0) return affordableDice(choices, left);
  const resist = resistanceModifiers(fighter, blow);
  const answer = await table.ask({
    name: "poolDice",
    facts: [
      { text: t("prompt.incoming", { count: blow.successes, code: codeText(blow) }), featured: true },
      { text: t("prompt.dodge", { targetNumber: targetNumberOf(dodge), needed: blow.successes + 1 }) },
      { text: t("prompt.resist", { targetNumber: targetNumberOf(resist), body: ratingOf(fighter, "body") }) },
      { text: t("prompt.pool", { count: left }) },
    ],
    inputs: [
      { name: "dodgeDice", max: left, sharesMax: true },
      { name: "resistDice", max: left, sharesMax: true },
    ],
    otherwise: choices,
    forecast: (dice) => forecast({ fighter, dice: affordableDice(dice, left), dodge }, blow, options),
  });
  return affordableDice(answer, left);
}

export async function impact(
  attack: Attack<Shadowrun>,
  target: Target<Shadowrun>,
  shots: Shadowrun["shots"],
  table: Table,
): Promise<Impact<Shadowrun>> {
  const { weapon } = attack;
  const successes = successesOf(shots.dice, shots.targetNumber);
  if (successes === 0) return miss(target.fighter, t(isFumble(shots.dice) ? "outcome.fumble" : "outcome.miss"));

  const fired = firedDamage(attack, target, shots.rounds);
  const blow = { ...threatOf(weapon, target, fired), successes };
  const steps = [damageStep(fired)];
  if (shreds(fired.ammunition, target.fighter)) {
    steps.push({ text: t("step.unarmoured", { code: codeText(blow) }), secret: "target" });
  }
  if (isSpent(fired)) return miss(target.fighter, t("outcome.spent"), steps);

  const modifiers = dodgeModifiers(weapon, target, shots.rounds);
  const { dodgeDice, resistDice } = await askPoolDice(attack, target, blow, modifiers, table);
  const fighter = afterDodge(target.fighter, dodgeDice);
  let dodged = 0;
  if (dodgeDice > 0) {
    const dodge = await rollTest(table, {
      roll: "dodge",
      label: t("test.dodge"),
      dice: dodgeDice,
      modifiers,
      by: "target",
    });
    dodged = dodge.successes;
    steps.push({ ...dodge.step, featured: true });
  }
  if (isDodged(successes - dodged)) return { ...miss(fighter, t("outcome.dodged"), steps), effects: [TESTED_EFFECT] };

  const { damage, pushed, ...outcome } = await sufferBlow(fighter, blow, { dodged, resistDice }, attack.options, table);
  return { ...outcome, hits: 1, damage, extras: { pushed }, steps: [...steps, ...outcome.steps] };
}

export function wound(
  { weapon }: Attack<Shadowrun>,
  { fighter }: Target<Shadowrun>,
  boxes: number,
): Outcome<Shadowrun> {
  const { track } = damageOf(weapon, { rounds: 1, calledShot: false, distance: 0 });
  const wounded = fillBoxes(fighter, track, boxes);
  const summary = [{ text: t("outcome.boxes", { count: boxes }) }];
  const effects = [effectOf(BOXES, { track, boxes })];
  return { fighter: wounded, summary, steps: monitorSteps(fighter, wounded, "target"), effects };
}
