import type { Modifier } from "../../core/steps";
import type { Fighter, Position } from "./schemas";
import { t } from "./strings";
import { SHELTER_PROTECTION } from "./tables";

/** Hiding counts as cover, and the two do not add. */
export function hasCover({ cover, hiding }: Position): boolean {
  return cover || hiding !== "none";
}

export function shelterModifier(shelter: Fighter["shelter"]): Modifier {
  return { label: t(`choice.shelter.${shelter}`), value: SHELTER_PROTECTION[shelter] };
}

/** What an attack picks up from the states of its target's token. */
export function positionOf({
  inCover,
  inHiding,
  shelter,
  prone,
}: Fighter): Pick<Position, "cover" | "hiding" | "prone"> {
  return { cover: inCover, hiding: inHiding ? shelter : "none", prone };
}

/** Whoever attacks from hiding shows itself, and keeps its shelter as plain cover. */
export function leaveHiding(fighter: Fighter): Fighter {
  return fighter.inHiding ? { ...fighter, inHiding: false, inCover: true } : fighter;
}
