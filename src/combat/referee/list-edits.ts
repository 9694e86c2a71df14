import { loadRules } from "../../hosts/rules";
import { editList } from "../../hosts/storage/edits";
import { checkStillDue, type Job } from "../network/job";
import type { RequestOf } from "../network/protocol";
import { actingActor } from "../request/prepare";
import { seatOf } from "../turns/combat-clock";
import { whileWriting } from "./queue";

/** It waits only for a write to that actor, never for a prompt. */
export function refereeListEdit(request: RequestOf<"listEdit">, job: Job): Promise<void> {
  return whileWriting(request.actor, async () => {
    const rules = await loadRules(request.ruleset);
    await checkStillDue(job);
    await editList(seatOf(actingActor(request, job.sender), rules), request.path, request.value);
  });
}
