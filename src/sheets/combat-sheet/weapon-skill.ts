import { UNANSWERED } from "../../combat/request/windows";
import { shared } from "../../core/common";
import type { Data } from "../../core/data";
import { group, skillName } from "../../core/fields";
import { nameKey } from "../../core/notation";
import { say } from "../../core/text";
import { t } from "../../hosts/armoury/strings";
import { type Seat, skillNames } from "../../hosts/storage/fighters";
import { fillForm } from "../form/form-dialog";

/** A fighter with one skill can only mean that one. */
export function withOnlySkill(seat: Seat, weapon: Data): Data {
  const skills = skillNames(seat);
  return { ...(skills.length === 1 && { skill: skills[0] }), ...weapon };
}

/** Asks which skill a ready-made weapon uses, unless it names one that the fighter has. Undefined if cancelled. */
export async function withFittingSkill(seat: Seat, name: string, gear: Data): Promise<Data | undefined> {
  const skills = skillNames(seat);
  const weapon = withOnlySkill(seat, gear);
  const usual = typeof weapon.skill === "string" ? weapon.skill : "";
  if (skills.length === 0 || skills.some((skill) => nameKey(skill) === nameKey(usual))) return weapon;
  const choices = [
    { value: UNANSWERED, label: say("form.choose") },
    ...skills.map((value) => ({ value, label: value })),
    { value: usual, label: usual ? t("unlearnt", { skill: usual }) : t("untrained") },
  ];
  const answer = await fillForm({
    title: say("error.within", { outer: seat.name, inner: name }),
    ruleset: "",
    schema: group({ skill: shared(skillName()) }),
    initial: { skill: UNANSWERED },
    facts: [{ text: t("whichSkill") }],
    inputs: () => [{ name: "skill", choices }],
  });
  return answer && { ...weapon, ...answer.values };
}
