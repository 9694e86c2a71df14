import { withoutDefaults } from "../../../core/defaults";
import { m } from "../../../core/medicine/strings";
import { healersOutcome } from "../../../core/medicine/treatment";
import { followedBy } from "../../../core/outcome";
import { invalid, isOverrulable } from "../../../core/refusal";
import { replaying, type Transcript } from "../../../core/table";
import { say } from "../../../core/text";
import { type FoundryUser, owns, tokenAt } from "../../../foundry/documents";
import { forGms } from "../../../foundry/privacy";
import type { Card, Part } from "../../card/schema";
import { loadMedicine, type MedicalRules } from "../../medicine/load";
import { type PreparedTreatment, prepareTreatment } from "../../medicine/prepare-treatment";
import type { Job } from "../../network/job";
import type { RequestOf } from "../../network/protocol";
import { resolve } from "../pipeline";
import { inTurn } from "../queue";
import type { DiceTray } from "../resolve/dice-tray";
import { isHiddenNpc } from "../resolve/hidden-npcs";
import { partOf } from "../resolve/parts";
import { soloTable } from "../resolve/tables";

type Request = RequestOf<"treatment">;

/** With no GM online, the sender's own client referees, and can write only to what it owns. */
function approved(medical: MedicalRules, request: Request, { sender, time }: Job): PreparedTreatment {
  if (request.overrule && !sender.isGM) throw invalid(say("error.gmOnly"));
  const prepared = prepareTreatment(medical, request, sender, time);
  if (!owns(game.user, prepared.patient.seat.actor)) throw invalid(say("error.noReferee"));
  const standing = prepared.objections.find((objection) => !(request.overrule && isOverrulable(objection)));
  if (standing) throw invalid(standing.reason);
  return prepared;
}

type Playable = Pick<PreparedTreatment, "treatment" | "treating" | "healer" | "patient">;

/** One part for a healer who treats itself. Otherwise the healer's, which offers its luck, then the patient's, which has the dice. */
export async function treatmentParts(
  { treatment, treating, healer, patient }: Playable,
  roller: FoundryUser,
  tray: DiceTray,
  transcript: Transcript,
): Promise<Part[]> {
  const table = replaying(transcript, soloTable(tray, roller, healer.seat.actor));
  const treated = await treatment.run(treating, patient.fighter, table);
  const rolled = { transcript, damage: treated.damage };
  const luck = treated.luck?.length ? treated.luck : undefined;
  if (patient === healer) {
    const outcome = followedBy(treated, healersOutcome(treating, treated.fighter, treated));
    return [{ ...partOf("actor", healer.seat, healer.token, healer, outcome), ...rolled, luck }];
  }
  const cost = healersOutcome(treating, healer.fighter, treated);
  const summary = cost.summary.length > 0 ? cost.summary : [{ text: m("treats") }];
  return [
    { ...partOf("actor", healer.seat, healer.token, healer, { ...cost, summary }), luck },
    { ...partOf("target", patient.seat, patient.token, patient, treated), ...rolled },
  ];
}

function treatedOf({ treating: { rules, input, day }, healer, patient }: Playable, treatment: string): Card["treated"] {
  const [own, other] = [healer, patient].map(({ fighter }) => withoutDefaults(rules.schemas.fighter, fighter));
  return { treatment, input: { ...input }, healer: own ?? {}, patient: patient === healer ? undefined : other, day };
}

async function treatmentCard(prepared: PreparedTreatment, request: Request, job: Job, tray: DiceTray): Promise<Card> {
  const { treatment, healer, patient, objections, notes } = prepared;
  const isPreparation =
    job.sender.isGM && [healer, patient].every(({ seat }) => !seat.actor.hasPlayerOwner && !seat.moment);
  const isOutOfSight = job.sender.isGM && [healer, patient].some(({ token }) => isHiddenNpc(token));
  const parts = await treatmentParts(prepared, job.sender, tray, tray.transcriptOf(healer.seat.actor.uuid));
  return {
    kind: "operation",
    ruleset: request.ruleset,
    title: treatment.title,
    overruled: objections.map(({ reason }) => m("overruled", { reason })),
    notes,
    by: job.sender.id ?? "",
    privacy: isPreparation || isOutOfSight ? forGms(request.privacy) : request.privacy,
    // Or the healer's owner could have the dose back, and leave the patient healed.
    gmOnly: patient !== healer || objections.length > 0,
    parts,
    ...(parts[0]?.luck && { time: job.time, treated: treatedOf(prepared, request.treatment) }),
  };
}

export async function checkTreatment(request: Request, job: Job): Promise<void> {
  prepareTreatment(await loadMedicine(request.ruleset), request, job.sender, job.time);
}

export async function refereeTreatment(request: Request, job: Job): Promise<void> {
  const patient = tokenAt(request.patient)?.actor?.uuid;
  await inTurn([request.actor, job.id, ...(patient ? [patient] : [])], async () => {
    const medical = await loadMedicine(request.ruleset);
    await resolve(job, {
      privacy: request.privacy,
      run: async (tray) => ({ cards: [await treatmentCard(approved(medical, request, job), request, job, tray)] }),
    });
  });
}
