import { MAX_METRES } from "../../core/fields";
import { metresIn, unitKey } from "../../core/units";
import type { FoundryToken } from "../../foundry/documents";
import { gridDistance } from "../../foundry/grid";
import { knownUnits } from "../../hosts/settings";

export function unitOf(token: FoundryToken): string {
  return token.parent?.grid.units ?? "";
}

/** Undefined until the GM has said what an unknown unit is. */
export function metresPerUnit(token: FoundryToken): number | undefined {
  const unit = unitOf(token);
  return metresIn(unit) ?? knownUnits().find((known) => (known.unit ?? "") === unitKey(unit))?.metres;
}

/**
 * To the centimetre, so that a target standing on a range limit is not pushed past it by rounding. Undefined where the
 * user has to type it, which includes tokens that stand further apart on an overland map than any attack may reach.
 */
export function metresBetween(from: FoundryToken | undefined, to: FoundryToken | undefined): number | undefined {
  if (!from || !to) return undefined;
  const metres = (gridDistance(from, to) ?? NaN) * (metresPerUnit(from) ?? NaN);
  return metres <= MAX_METRES ? Math.round(metres * 100) / 100 : undefined;
}
