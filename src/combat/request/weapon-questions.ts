import { type Data, valueAt } from "../../core/data";
import type { Field } from "../../core/fields";
import { labelOf } from "../../core/labels";
import type { Step } from "../../core/steps";
import type { Input } from "../../core/table";
import { say } from "../../core/text";
import type { FoundryActor, FoundryItem } from "../../foundry/documents";
import type { PlacedLink } from "../../hosts/links/placed-links";
import type { Rules } from "../../hosts/rules";
import { skillNames } from "../../hosts/storage/fighters";
import { doubtsOf, storedWeapon } from "../../hosts/storage/weapons";
import { ownName } from "../../hosts/token-names";
import { submit } from "../network/submit";
import { seatOf } from "../turns/combat-clock";
import { sendForm } from "./send-form";
import { acceptAnswers } from "./weapon-answers";
import { UNANSWERED } from "./windows";

const YES_OR_NO = [
  { value: "true", label: say("card.yes") },
  { value: "false", label: say("card.no") },
];

function fieldOf(rules: Rules, key: string): Field {
  return valueAt(rules.schemas.weapon.field, ["fields", key]) as Field;
}

/** What is unclear is quoted. All that is lacking takes one sentence. */
function questionsOn(rules: Rules, item: FoundryItem, doubts: PlacedLink[]): Step[] {
  const unclear = doubts.flatMap(({ path: [key = ""], link: { doubt } }) => {
    const field = labelOf({ ruleset: rules.id, key, field: fieldOf(rules, key) });
    return doubt?.text ? [say("system.unclear", { field, text: doubt.text })] : [];
  });
  const isLacking = unclear.length < doubts.length;
  return [...unclear, isLacking ? say("system.confirmLikely", { name: item.name }) : say("system.askedOnce")].map(
    (text) => ({ text }),
  );
}

/** The schema's own choices are translated. Skills and pieces of notation are shown as they are. */
function inputFor(rules: Rules, { path: [name = ""], link }: PlacedLink, skills: string[]): Input {
  const field = fieldOf(rules, name);
  const choose = { value: UNANSWERED, label: say("form.choose") };
  if (field.kind === "flag") return { name, choices: [choose, ...YES_OR_NO] };
  const known = "choices" in field ? field.choices : undefined;
  const offered = link.doubt?.choices ?? (field.kind === "skill" ? skills : undefined);
  const choices = known ? (offered ?? known) : offered?.map((value) => ({ value, label: value }));
  if (!choices || field.kind === "someOf") return { name };
  const none = field.optional ? [{ value: "", label: say("form.none") }] : [];
  return { name, choices: [choose, ...choices, ...none] };
}

/** What the system leaves out may stay empty if it is optional, and follows a list that has to be answered. */
function isNeeded(rules: Rules, { path: [name = ""], link }: PlacedLink, inputs: Input[]): boolean {
  return !(fieldOf(rules, name).optional && link.doubt?.text === "" && inputs.some(({ choices }) => choices));
}

async function askAbout(rules: Rules, actor: FoundryActor, item: FoundryItem): Promise<boolean> {
  const doubts = doubtsOf(item, rules.id);
  if (doubts.length === 0) return true;
  const stored = storedWeapon(item, rules.id);
  const { likelyAnswers } = await import("./likely-answers");
  const likely = await likelyAnswers(rules, item.name, stored, skillNames(seatOf(actor, rules)));
  const inputs = doubts.map((doubt) => inputFor(rules, doubt, likely.skills));
  // What the system says in two ways is never guessed.
  const starting = inputs.map(({ name, choices }, index) => {
    const [field, doubt] = [fieldOf(rules, name), doubts[index]?.link.doubt];
    const guess = doubt?.text ? undefined : likely.to(name, field, doubt?.choices);
    return [name, guess ?? (choices ? UNANSWERED : field.kind === "someOf" ? [] : "")];
  });
  return sendForm(
    {
      title: say("error.within", { outer: ownName(actor), inner: item.name }),
      ruleset: rules.id,
      schema: rules.schemas.weapon,
      initial: { ...stored, ...(Object.fromEntries(starting) as Data) },
      needed: doubts.filter((doubt) => isNeeded(rules, doubt, inputs)).map(({ path: [name = ""] }) => name),
      facts: questionsOn(rules, item, doubts),
      inputs(typed) {
        const given = Object.fromEntries(Object.entries(typed).filter(([, value]) => String(value) !== ""));
        return inputs.filter(({ name }) => fieldOf(rules, name).when?.(given) ?? true);
      },
    },
    async ({ typed }) => {
      const values = Object.fromEntries(inputs.map(({ name }) => [name, typed[name]]));
      if (game.user.isGM || !game.users.activeGM) await acceptAnswers(rules, item, values);
      else await submit({ kind: "answers", actor: actor.uuid, weapon: item.id ?? "", values });
    },
  );
}

const beingAsked = new Set<string>();

/** Asks for what the game system leaves unclear about a weapon. False if the user would rather not say, or has the form open. */
export async function askWeaponQuestions(rules: Rules, actor: FoundryActor, item: FoundryItem): Promise<boolean> {
  if (beingAsked.has(item.uuid)) return false;
  beingAsked.add(item.uuid);
  return askAbout(rules, actor, item).finally(() => beingAsked.delete(item.uuid));
}
