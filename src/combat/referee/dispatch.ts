import { refereeAnswers } from "../request/weapon-questions";
import type { Request } from "../network/protocol";
import { refereeAttack } from "./resolve/attack";
import { refereeCard } from "./commands/card-commands";
import type { Job } from "./job";
import { refereeOperation } from "./resolve/operation";
import { inTurn } from "./queue";
import { refereeInitiative, refereeRound, refereeStep } from "./rounds";
import { refereeTool } from "./gm-tools/tools";
import { refereeUnit } from "./unit";

/** Each handler takes its place in the queue before its first await, so requests keep their order. */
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
