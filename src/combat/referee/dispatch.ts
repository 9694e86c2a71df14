import { invalid } from "../../core/refusal";
import { say } from "../../core/text";
import type { Job } from "../network/job";
import type { Request } from "../network/protocol";
import { MAX_OPEN_REQUESTS } from "../network/withdrawal";
import { checkCardRequest, refereeCard } from "./commands/card-commands";
import { inTurn } from "./queue";
import { checkAttack, refereeAttack } from "./resolve/attack";
import { checkOperation, refereeOperation } from "./resolve/operation";
import { refereeInitiative, refereeRound, refereeStep } from "./rounds/rounds";

const MAX_REQUEST_CHARACTERS = 50_000;

const openByPlayer = new Map<Job["sender"], number>();
let checking: Promise<unknown> = Promise.resolve();
// Each is loaded as its first request is checked.
let medicine: typeof import("./medicine");
let tools: typeof import("./gm-tools/tools");
let groups: typeof import("./resolve/group-attack");
let setUp: typeof import("./set-up");

/**
 * What is malformed or forbidden is refused before it is queued, where others would wait behind it. Gives
 * the actors that it may reach without naming them.
 */
async function check(request: Request, job: Job): Promise<string[]> {
  const isGmsGroup = request.kind === "groupAttack" && job.sender.isGM;
  if (!isGmsGroup && JSON.stringify(request).length > MAX_REQUEST_CHARACTERS)
    throw invalid(say("error.requestTooLarge"));
  if (request.kind === "attack") return checkAttack(request, job);
  if (request.kind === "groupAttack") {
    groups = await import("./resolve/group-attack");
    return groups.checkGroupAttack(request, job);
  }
  if (request.kind === "tool") tools = await import("./gm-tools/tools");
  if (request.kind === "operation") await checkOperation(request, job);
  if (["treatment", "rest", "clock"].includes(request.kind)) medicine = await import("./medicine");
  if (request.kind === "treatment") await medicine.checkTreatment(request, job);
  if (["listEdit", "answers", "unit"].includes(request.kind)) setUp = await import("./set-up");
  if (request.kind === "card") checkCardRequest(request, job);
  return [];
}

/** Each handler is queued before its first await, so requests keep their order. */
function handle(request: Request, job: Job, bystanders: string[]): Promise<void> {
  switch (request.kind) {
    case "attack":
      return refereeAttack(request, job.sender.isGM ? { ...job, scripted: request.scripted } : job, bystanders);
    case "groupAttack":
      return groups.refereeGroupAttack(request, job, bystanders);
    case "tool":
      return tools.refereeTool(request, job);
    case "operation":
      return refereeOperation(request, job);
    case "treatment":
      return medicine.refereeTreatment(request, job);
    case "rest":
      return medicine.refereeRest(request, job);
    case "clock":
      return medicine.refereeClock(request, job);
    case "card":
      return refereeCard(request, job);
    case "round":
      return refereeRound(request, job);
    case "initiative":
      return refereeInitiative(request, job);
    case "step":
      return refereeStep(request, job);
    case "listEdit":
      return setUp.refereeListEdit(request, job);
    case "answers":
      return inTurn(["answers"], () => setUp.refereeAnswers(request, job.sender));
    case "unit":
      return setUp.refereeUnit(request);
  }
}

export async function dispatch(request: Request, job: Job): Promise<void> {
  const { sender } = job;
  const count = (more: number): void => void openByPlayer.set(sender, (openByPlayer.get(sender) ?? 0) + more);
  if (!sender.isGM && (openByPlayer.get(sender) ?? 0) >= MAX_OPEN_REQUESTS)
    throw invalid(say("error.tooManyRequests", { most: MAX_OPEN_REQUESTS }));
  count(1);
  const checked = checking.then(() => check(request, job));
  const handled = checked.then((bystanders) => handle(request, job, bystanders));
  checking = checked.catch(() => undefined);
  return handled.finally(() => count(-1));
}
