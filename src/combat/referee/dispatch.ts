import type { Job } from "../network/job";
import type { Request } from "../network/protocol";
import { refereeAnswers } from "../request/weapon-answers";
import { refereeCard } from "./commands/card-commands";
import { refereeTool } from "./gm-tools/tools";
import { inTurn } from "./queue";
import { refereeAttack } from "./resolve/attack";
import { refereeOperation } from "./resolve/operation";
import { refereeInitiative, refereeRound, refereeStep } from "./rounds/rounds";
import { refereeUnit } from "./unknown-unit";

/** Each handler is queued before its first await, so requests keep their order. */
export async function dispatch(request: Request, job: Job): Promise<void> {
  switch (request.kind) {
    case "attack":
      return refereeAttack(
        request,
        job.sender.isGM ? { ...job, group: request.group, scripted: request.scripted } : job,
      );
    case "tool":
      return refereeTool(request, job);
    case "operation":
      return refereeOperation(request, job);
    case "card":
      return refereeCard(request, job);
    case "round":
      return refereeRound(request, job);
    case "initiative":
      return refereeInitiative(request, job);
    case "step":
      return refereeStep(request, job);
    case "answers":
      return inTurn(["answers"], () => refereeAnswers(request, job.sender));
    case "unit":
      return refereeUnit(request);
  }
}
