import { byName } from "../../core/data";
import { described, flag, group, type Read } from "../../core/fields";
import { type Fighter, pointsField } from "./schemas";
import { PHYSICAL } from "./tables";

export const healingSchema = group({
  ...byName(PHYSICAL, (name) => described(pointsField, { name: `regained.${name}` })),
  hits: described(pointsField, { name: "regained.hits" }),
  endsStun: flag(),
});
export type Healing = Read<typeof healingSchema>;

/** What can be regained, by the name of its field in `Healing`. */
export function lossesOf({ damage, hits }: Fighter): { name: string; max: number }[] {
  const losses = Object.entries({ ...damage, hits: hits?.damage ?? 0 });
  return losses.filter(([, lost]) => lost > 0).map(([name, lost]) => ({ name, max: lost }));
}

/** A score or Hits that was lowered below its losses heals from 0. */
function lostAfter(lost: number, unhurt: number, regained: number): number {
  return regained === 0 ? lost : Math.max(0, Math.min(lost, unhurt) - regained);
}

export function healed(fighter: Fighter, healing: Healing): Fighter {
  const { damage, hits } = fighter;
  return {
    ...fighter,
    damage: byName(PHYSICAL, (name) => lostAfter(damage[name], fighter[name], healing[name])),
    hits: hits && { ...hits, damage: lostAfter(hits.damage, hits.max, healing.hits) },
    stunnedRounds: healing.endsStun ? 0 : fighter.stunnedRounds,
  };
}
