import * as v from "valibot";
import { say } from "../../core/text";
import { type FoundryItem, updateFlags } from "../../foundry/documents";
import { saveSetting, setting } from "../../foundry/settings";
import { type Answer, answersSchema, FORMAT, itemRecord, readRecord } from "../storage/records";
import { fixed } from "./links";
import type { Links, PlacedLink } from "./placed-links";

const MAX_ANSWERS = 2000;
const worldSchema = v.object({ answers: answersSchema });

/** An answer holds for a weapon of that name for as long as the system says the same thing. */
function isAbout(answer: Answer, { name }: FoundryItem, { path, link }: PlacedLink): boolean {
  return answer.weapon === name && answer.field === path.join(".") && answer.text === link.doubt?.text;
}

function worldAnswers(): Answer[] {
  return readRecord(worldSchema, setting("answers"), say("settings.title")).answers;
}

/** The item's own answer comes before the world's. */
function answerTo(item: FoundryItem, doubt: PlacedLink): Answer | undefined {
  const about = (answer: Answer): boolean => isAbout(answer, item, doubt);
  return itemRecord(item).answers.find(about) ?? worldAnswers().find(about);
}

export function openDoubts(item: FoundryItem, links: Links): PlacedLink[] {
  return links.all.filter((placed) => placed.link.doubt && !answerTo(item, placed));
}

/** An open doubt reads as empty. */
export function withAnswers(item: FoundryItem, links: Links): Links {
  const all = links.all.map((placed) =>
    placed.link.doubt ? { ...placed, link: fixed(answerTo(item, placed)?.value) } : placed,
  );
  return { ...links, all };
}

/** A GM answers for every copy of the weapon. A player can write only to their own. */
export async function saveAnswers(item: FoundryItem, given: { doubt: PlacedLink; value: unknown }[]): Promise<void> {
  const others = (answers: Answer[]): Answer[] =>
    answers.filter((answer) => !given.some(({ doubt }) => isAbout(answer, item, doubt)));
  const fresh = given.map(({ doubt, value }) => ({
    weapon: item.name,
    field: doubt.path.join("."),
    text: doubt.link.doubt?.text ?? "",
    value: value ?? null,
  }));
  const own = itemRecord(item).answers;
  if (game.user.isGM)
    await saveSetting("answers", {
      format: FORMAT,
      answers: [...others(worldAnswers()), ...fresh].slice(-MAX_ANSWERS),
    });
  const answers = [...others(own), ...(game.user.isGM ? [] : fresh)];
  if (answers.length + own.length > 0) await updateFlags(item, { format: FORMAT, answers });
}
