import type { Modifier } from "../../core/steps";
import { type Ammunition, isFlechette } from "./ammunition";
import { type Damage, MODERATE } from "./damage-code";
import type { Fighter } from "./schemas";
import { t } from "./strings";

export type Rating = "ballistic" | "impact";

/** The best piece's rating plus half the next best, rounded down. */
export function layered({ armour }: Fighter, rating: Rating): number {
  let best = 0;
  let next = 0;
  for (const piece of armour) {
    next = Math.max(next, Math.min(best, piece[rating]));
    best = Math.max(best, piece[rating]);
  }
  return best + Math.floor(next / 2);
}

export function isUnarmoured(fighter: Fighter): boolean {
  return layered(fighter, "ballistic") === 0 && layered(fighter, "impact") === 0;
}

/** The rating that resists, and what it takes off the Power. */
export interface Protection {
  rating: Rating;
  modifier: Modifier;
}

export function protectionOf(fighter: Fighter, ammunition: Ammunition, usual: Rating): Protection {
  const ballistic = layered(fighter, "ballistic");
  const impact = layered(fighter, "impact");
  if (ammunition === "apds") {
    return { rating: "ballistic", modifier: { label: t("modifier.halfBallistic"), value: -Math.floor(ballistic / 2) } };
  }
  if (isFlechette(ammunition) && 2 * impact > ballistic) {
    return { rating: "impact", modifier: { label: t("modifier.twiceImpact"), value: -2 * impact } };
  }
  const rating = ammunition === "gel" ? "impact" : isFlechette(ammunition) ? "ballistic" : usual;
  return { rating, modifier: { label: t(`modifier.${rating}`), value: -(rating === "impact" ? impact : ballistic) } };
}

/** A Moderate or worse Physical wound wears down the rating that resisted it. */
export function armourLoss(wound: Damage, rating: number): number {
  const wears = wound.track === "physical" && wound.level >= MODERATE && rating > 0;
  return wears ? Math.floor(wound.power / rating) : 0;
}

/** The loss comes off the piece that is best in that rating, the first on a tie. */
export function wearArmour(fighter: Fighter, rating: Rating, loss: number): Fighter {
  const best = Math.max(...fighter.armour.map((piece) => piece[rating]));
  const worn = fighter.armour.findIndex((piece) => piece[rating] === best);
  const armour = fighter.armour.map((piece, index) =>
    index === worn ? { ...piece, [rating]: Math.max(0, best - loss) } : piece,
  );
  return { ...fighter, armour };
}

/** Each rating of each piece regains the points, up to its value when new. */
export function repairedArmour({ armour }: Fighter, points = Infinity): Fighter["armour"] {
  return armour.map((piece) => ({
    ...piece,
    ballistic: Math.min(piece.ballisticNew, piece.ballistic + points),
    impact: Math.min(piece.impactNew, piece.impact + points),
  }));
}
