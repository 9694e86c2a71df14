import type { Modifier } from "../../core/steps";
import type { Fighter, Position } from "./schemas";
import { t } from "./strings";
import { SHELTER_PROTECTION } from "./tables";

const COVER_DM = -2;

/** Hiding counts as cover, and the two do not add. */
export function coverModifier({ cover, hiding }: Position): Modifier {
  return { label: t("modifier.cover"), value: cover || hiding !== "none" ? COVER_DM : 0 };
}

export function shelterModifiers(hiding: Position["hiding"]): Modifier[] {
  return hiding === "none" ? [] : [{ label: t(`choice.shelter.${hiding}`), value: SHELTER_PROTECTION[hiding] }];
}

/** What an attack picks up from the states of its target's token. */
export function positionOf({ inCover, inHiding, shelter, prone }: Fighter): Pick<Position, "cover" | "hiding" | "prone"> {
  return { cover: inCover, hiding: inHiding ? shelter : "none", prone };
}

/** Whoever attacks from hiding shows itself, and keeps its shelter as plain cover. */
export function leaveHiding(fighter: Fighter): Fighter {
  return fighter.inHiding ? { ...fighter, inHiding: false, inCover: true } : fighter;
}
