import { keepingMark } from "../../../core/care";
import { range } from "../../../core/data";
import { effectOf } from "../../../core/effects";
import { flag, group, type Read, whole } from "../../../core/fields";
import type { Rest } from "../../../core/medicine/contract";
import { changeOf } from "../../../core/medicine/rest";
import { m } from "../../../core/medicine/strings";
import { lengthFields, periodsIn, timeToRegain, WEEK } from "../../../core/medicine/time";
import { healBoxesEffect, lowerAllEffect, raisePointsEffect, treatedWoundsEffect } from "../effects";
import { type Fighter, type Fudge, MAX_BOXES, MAX_POINTS } from "../schemas";
import { t } from "../strings";
import { allLowered, woundsOf } from "../wounds";
import { woundChanges } from "./treatments";

const schema = group({ ...lengthFields, refreshPoints: flag(), points: whole({ max: MAX_POINTS, initial: 3 }) });

function weeksToHeal(fighter: Fighter): number {
  return woundsOf(fighter) === 0 ? 0 : 1 + weeksToHeal(allLowered(fighter));
}

export const rest: Rest<Fudge, Read<typeof schema>> = {
  explanation: m("fudge.rest"),
  input: schema,
  inputs: ({ refreshPoints }) => [{ name: "refreshPoints" }, ...(refreshPoints === true ? [{ name: "points" }] : [])],
  isMending: (fighter) => woundsOf(fighter) + fighter.wounds.scratch > 0,
  async heal({ fighter, seconds }) {
    const weeks = periodsIn(fighter, seconds, WEEK);
    const lowered = range(1, weeks).map(() => effectOf(lowerAllEffect, {}));
    const unscratched = effectOf(healBoxesEffect, { level: "scratch", boxes: MAX_BOXES });
    return {
      effects: [unscratched, ...keepingMark(treatedWoundsEffect, lowered)],
      steps: [{ text: m("fudge.rate", { weeks }), secret: "actor" }],
    };
  },
  refresh: ({ input: { refreshPoints, points } }) => (refreshPoints ? [effectOf(raisePointsEffect, { points })] : []),
  changes: (before, after) => [
    ...woundChanges(before, after),
    ...changeOf(t("field.points"), before.points, after.points),
  ],
  outlook: (fighter) => ({ seconds: timeToRegain(fighter, weeksToHeal(fighter), 1, WEEK) }),
};
