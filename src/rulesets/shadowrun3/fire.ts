import { type Data, range } from "../../core/data";
import type { Attack, Fired } from "../../core/ruleset";
import type { Step } from "../../core/steps";
import type { Table } from "../../core/table";
import { say } from "../../core/text";
import { ammunitionOf } from "./ammunition";
import { attackSteps, paidFor, rollAttack } from "./attack-test";
import { burstOf } from "./burst";
import { roundEffects } from "./change-ammunition";
import { TESTED_EFFECT } from "./effects";
import { karmaOffers, type NextReroll } from "./karma";
import { nextReroll } from "./karma-test";
import { burstSteps, costSteps } from "./plan";
import type { Action, Shadowrun } from "./schemas";
import { t } from "./strings";
import { targetNumberOf } from "./success-test";
import { attackModifiers } from "./target-number";
import { afterBurst, burstsOf, isWalked } from "./walking-fire";

function summaryOf({ weapon, action }: Attack<Shadowrun>, rounds: number): Step[] {
  const ammunition = ammunitionOf(weapon);
  return [
    { text: t(`choice.mode.${action.mode}`) },
    { text: say("step.rounds", { count: rounds }) },
    ...(ammunition === "regular" ? [] : [{ text: t(`choice.ammunition.${ammunition}`) }]),
    ...(action.calledShot ? [{ text: t("field.calledShot") }] : []),
  ];
}

/** The values of an action that asks for so many re-rolls of one burst. */
function askingRerolls({ laterRerolls }: Action, burst: number, rerolls: number): Data {
  if (burst === 0) return { rerolls };
  const later = range(1, Math.max(burst, laterRerolls.length));
  return { laterRerolls: later.map((each) => (each === burst ? rerolls : (laterRerolls[each - 1] ?? 0))) };
}

/**
 * One roll is read against every target of a burst, each with its own target number. Each burst has its own queue of
 * dice, so that Karma spent on one leaves the others as they fell.
 */
export async function fire(attack: Attack<Shadowrun>, table: Table): Promise<Fired<Shadowrun>> {
  const walked = isWalked(attack);
  const volleys: Fired<Shadowrun>["volleys"] = [];
  const next: NextReroll[] = [];
  let { attacker, weapon } = attack;
  let spent = 0;
  for (const [index, planned] of burstsOf(attack).entries()) {
    const burst = { ...planned, attacker };
    const judgedAt = targetNumberOf(attackModifiers(burst, burst.aims[0]));
    const throws = await rollAttack(burst, judgedAt, table, index === 0 ? "attack" : `attack${index + 1}`);
    for (const aim of burst.aims) {
      const modifiers = attackModifiers(burst, aim);
      volleys.push({
        shots: { ...throws, targetNumber: targetNumberOf(modifiers), rounds: burstOf(burst).rounds },
        steps: [...(walked ? burstSteps(burst) : []), ...attackSteps(throws, modifiers)],
      });
    }
    const test = walked ? t("test.burst", { number: index + 1 }) : t("test.attack");
    next.push(...nextReroll(throws, judgedAt, test, (rerolls) => askingRerolls(attack.action, index, rerolls)));
    const after = afterBurst(burst);
    attacker = paidFor(after.attacker, throws);
    weapon = after.weapon;
    spent += after.spent;
  }
  return {
    attacker,
    weapon,
    effects: [TESTED_EFFECT, ...roundEffects(attack.weapon, spent)],
    summary: summaryOf(attack, spent),
    steps: costSteps(attack),
    volleys,
    luck: karmaOffers(attacker, next),
  };
}
