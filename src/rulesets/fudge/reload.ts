import { effectOf } from "../../core/effects";
import { described, flag, group, type Read, whole } from "../../core/fields";
import type { Offer } from "../../core/panels";
import { invalid, type Objection, Refusal } from "../../core/refusal";
import type { Operation, OperationContext, Outcome } from "../../core/ruleset";
import type { Step } from "../../core/steps";
import type { Input } from "../../core/table";
import { say } from "../../core/text";
import { reloadEffect } from "./effects";
import { handPace, hasMagazine, loadedFor, MAX_TIME, timeToFill, usualPace } from "./loading";
import type { Fighter, Fudge, Weapon } from "./schemas";
import { t } from "./strings";
import { conditionOf } from "./wounds";

const reloadSchema = group({
  time: described(whole({ min: 1, max: MAX_TIME, initial: 1 }), { name: "timeSpent" }),
  anyway: flag(),
});

type Values = Read<typeof reloadSchema>;

/** A round of reloading takes the whole turn. */
function obstacleTo(fighter: Fighter): Objection | undefined {
  if (conditionOf(fighter) !== "active") return { code: "attackerDown", reason: t("refusal.down") };
  if (fighter.turn.length === 0) return undefined;
  return { code: "tooManyActions", reason: t("refusal.needsWholeTurn", { mode: t("choice.mode.reload") }) };
}

function overruleInputs(fighter: Fighter): Input[] {
  return obstacleTo(fighter) ? [{ name: "anyway" }] : [];
}

function summaryOf(spent: number, left: number): Step[] {
  const time = { text: t("outcome.timeSpent", { count: spent }) };
  if (left === 0) return [{ text: say("reload.done") }, time];
  return [{ text: t("outcome.reloading") }, time, { text: t("outcome.timeLeft", { count: left }), secret: "actor" }];
}

function countSteps({ loaded: from }: Weapon, { loaded: to }: Weapon): Step[] {
  if (from === undefined || to === undefined || from === to) return [];
  return [{ text: say("step.magazine", { from, to }), secret: "actor" }];
}

function work(
  { fighter, weapon, input }: OperationContext<Fudge, Values>,
  { byHand }: { byHand: boolean },
): Outcome<Fudge> & { weapon: Weapon } {
  if (!weapon) throw invalid(say("reload.needless"));
  const pace = byHand ? handPace(weapon) : usualPace(weapon);
  const needed = timeToFill(weapon, pace);
  if (needed === 0) throw invalid(say("reload.needless"));
  const obstacle = obstacleTo(fighter);
  if (obstacle && !input.anyway) throw new Refusal(obstacle);

  const spent = Math.min(input.time, needed);
  const after = loadedFor(weapon, pace, spent);
  return {
    fighter: {
      ...fighter,
      turn: [...fighter.turn, { mode: "reload", rounds: 0, weapon: weapon.id, target: undefined }],
    },
    weapon: after,
    summary: summaryOf(spent, needed - spent),
    steps: [
      ...(obstacle ? [{ text: t("step.overruled", { reason: obstacle.reason }), featured: true }] : []),
      { text: t(`pace.${pace.name}`, { time: pace.time }) },
      ...countSteps(weapon, after),
    ],
    effects: [effectOf(reloadEffect, { time: spent, byHand })],
  };
}

/** One round of the weapon's usual reloading, in one click. */
export const reload: Operation<Fudge, Values> = {
  input: reloadSchema,
  inputs: ({ fighter }) => overruleInputs(fighter),
  run: async (context) => work(context, { byHand: false }),
};

/** As many rounds of loading by hand as the user says. It also fills a clip or magazine. */
export const loadByHand: Operation<Fudge, Values> = {
  input: reloadSchema,
  inputs: ({ fighter, weapon }) => [
    { name: "time", max: Math.max(1, weapon ? timeToFill(weapon, handPace(weapon)) : 0) },
    ...overruleInputs(fighter),
  ],
  run: async (context) => work(context, { byHand: true }),
};

export function reloadOffers(weapon: Weapon): Offer[] {
  const time = timeToFill(weapon, usualPace(weapon));
  if (time === 0) return [];
  const oneRound = { operation: "reload", label: t("operation.reload") };
  if (hasMagazine(weapon)) return [oneRound, { operation: "loadByHand", label: t("offer.byHand") }];
  const fully = { operation: "loadByHand", label: t("offer.fully"), input: { time: Math.min(time, MAX_TIME) } };
  return time > 1 ? [oneRound, fully] : [oneRound];
}
