// These systems have no field for Good Luck or a weak spot. Both are items, which only their names tell from others.
import { nameKey } from "../../../core/notation";
import { itemsOf, type Link, soft, type SystemActor } from "../../links/links";

const GOOD_LUCK = /^(?:goodluck|chance|chanceux|chanceuse|buenasuerte)(?:level|niveau|nivel|x)?(\d{1,2})$/;
const WEAK_SPOT = /^(?:weakspot|pointfaible|puntodebil)(.+)$/;
const SPOTS = {
  all: /^(all|tout|partout|todo)$/,
  head: /^(brain|head|cerveau|tete|cerebro|cabeza)$/,
  neck: /^(neck|cou|cuello)$/,
  vitals: /^(heart|vitals|c(oe|œ)ur|corazon)$/,
};

/** What `pattern` captures in each name that it fits, punctuation aside. */
function captures(actor: SystemActor, type: string, pattern: RegExp): string[] {
  return itemsOf(actor, type).flatMap(({ name }) => pattern.exec(nameKey(name).replace(/[^\p{L}\d]/gu, ""))?.[1] ?? []);
}

/** A quality's cost and bonus are not its level, so only a level in its name counts. */
export function luckOf(actor: SystemActor): Link | undefined {
  const [level, other] = captures(actor, "quality", GOOD_LUCK);
  return level === undefined || other !== undefined ? undefined : soft(Number(level));
}

/** One that the rules lack, such as fire, is left for the GM to set. So are several. */
export function weakSpotOf(actor: SystemActor): Link | undefined {
  const [named, other] = captures(actor, "aspect", WEAK_SPOT);
  const [spot] = Object.entries(SPOTS).find(([, pattern]) => pattern.test(named ?? "")) ?? [];
  return spot === undefined || other !== undefined ? undefined : soft(spot);
}
