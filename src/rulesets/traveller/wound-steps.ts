import type { Side, Step } from "../../core/steps";
import { signed, type Text } from "../../core/text";
import { currentScore, dmOfScore } from "./characteristics";
import type { Fighter } from "./schemas";
import { t } from "./strings";
import type { Physical } from "./tables";
import { conditionOf, hitsLeft } from "./wounds";

interface Change {
  name: Physical | "hits";
  from: number;
  to: number;
}

function changesBetween(before: Fighter, after: Fighter): Change[] {
  const changes: Change[] = (["end", "str", "dex"] as const).map((name) => ({
    name,
    from: currentScore(before, name),
    to: currentScore(after, name),
  }));
  if (before.hits && after.hits) changes.push({ name: "hits", from: hitsLeft(before.hits), to: hitsLeft(after.hits) });
  return changes.filter(({ from, to }) => from !== to);
}

function plainText({ name, from, to }: Change): Text {
  return t("step.change", { name: t(`field.${name}`), from, to });
}

function textWithDm(change: Change): Text {
  const [from, to] = [dmOfScore(change.from), dmOfScore(change.to)];
  if (change.name === "hits" || from === to) return plainText(change);
  return t("step.changeOfDm", { change: plainText(change), from: signed(from), to: signed(to) });
}

/** Each score that moved, as in "END 7 → 0". */
export function changeTexts(before: Fighter, after: Fighter): Text[] {
  return changesBetween(before, after).map(plainText);
}

/** Each score that moved, with its DM if that moved too, and the rounds of stun. */
export function changeSteps(before: Fighter, after: Fighter, secret: Side): Step[] {
  const texts = changesBetween(before, after).map(textWithDm);
  const [from, to] = [before.stunnedRounds, after.stunnedRounds];
  if (from !== to) texts.push(t("step.change", { name: t("field.stunnedRounds"), from, to }));
  return texts.map((text) => ({ text, secret }));
}

/** The clauses that close a summary. Beside the damage rolled, the damage taken would give away the Protection. */
export function woundClauses(before: Fighter, after: Fighter, damage: number, secret: Side): Step[] {
  const isStunned = after.stunnedRounds > before.stunnedRounds && conditionOf(after) !== "dead";
  return [
    damage > 0
      ? { text: t("outcome.damage", { count: damage }), secret, publicText: t("outcome.wounded") }
      : { text: t("outcome.noDamage") },
    ...changeTexts(before, after).map((text) => ({ text, secret })),
    ...(isStunned ? [{ text: t("outcome.stunned", { count: after.stunnedRounds }), secret }] : []),
  ];
}
