// A treatment, played again with the healer's luck. The dice that were rolled stand.
import type { Data } from "../../../core/data";
import { treatingOf } from "../../../core/medicine/treatment";
import { invalid } from "../../../core/refusal";
import { say } from "../../../core/text";
import { actorAt, tokenAt } from "../../../foundry/documents";
import type { Card, Part } from "../../card/schema";
import { loadMedicine } from "../../medicine/load";
import { findTreatment, type Party } from "../../medicine/prepare-treatment";
import type { Job } from "../../network/job";
import { seatOf } from "../../turns/combat-clock";
import { playTwice } from "../pipeline";
import { after, type Amendment, transcriptFrom } from "../resolve/amend";
import type { DiceTray } from "../resolve/dice-tray";
import { treatmentParts } from "./treat";

/** Both fighters are as the roll met them, since it keeps its place in their histories. */
export async function amendedTreatment(
  { card, job }: { card: Card; job: Job },
  { values, note }: Amendment,
): Promise<Card> {
  const [own, rolled = own] = card.parts;
  if (!card.treated || !own || !rolled) throw invalid(say("notice.notAmendable"));
  const treated = { ...card.treated, input: { ...card.treated.input, ...values } };
  const medical = await loadMedicine(card.ruleset);
  const { rules } = medical;
  const partyOf = (part: Part, fighter: Data): Party => {
    const actor = actorAt(part.actor);
    if (!actor) throw invalid(say("error.actorGone"));
    return {
      seat: seatOf(actor, rules, card.time),
      token: tokenAt(part.token),
      fighter: rules.schemas.fighter.read(fighter),
    };
  };
  const healer = partyOf(own, treated.healer);
  const patient = treated.patient ? partyOf(rolled, treated.patient) : healer;
  const treatment = findTreatment(medical, treated.treatment);
  const treating = treatingOf(rules, healer.fighter, treatment.input.read(treated.input), treated.day);
  const roller = game.users.get(card.by) ?? game.user;
  const run = async (tray: DiceTray): Promise<Card> => {
    const transcript = transcriptFrom(tray, own.actor, rolled);
    const parts = await treatmentParts({ treatment, treating, healer, patient }, roller, tray, transcript);
    return {
      ...card,
      treated,
      notes: [...card.notes, note],
      parts: parts.map((part, place) => after(card.parts[place], part)),
    };
  };
  return playTwice(job, { privacy: card.privacy, roller, run });
}
