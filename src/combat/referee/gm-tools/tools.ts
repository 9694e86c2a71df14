import { invalid } from "../../../core/refusal";
import { emptyTranscript, replaying, type Transcript } from "../../../core/table";
import { say } from "../../../core/text";
import { validate } from "../../../core/validate";
import { tokenAt } from "../../../foundry/documents";
import { isFighter } from "../../../hosts/storage/fighters";
import { loadRules, type Rules } from "../../../hosts/rules";
import type { Part } from "../../card/card";
import { seatOf } from "../../turns/combat-clock";
import { findOperation, operationContext } from "../../request/operate";
import type { RequestOf } from "../../network/protocol";
import { oncePerActor, type Placed, placed } from "../../request/selection";
import { t } from "../../tool-strings";
import { postAndApply } from "../apply/apply";
import { playerOf } from "../../network/ask-user";
import { copyParts } from "./copy-set-up";
import { DiceTray } from "../resolve/dice-tray";
import type { Job } from "../job";
import { partOf } from "../resolve/parts";
import { inTurn } from "../queue";
import { resetParts } from "./reset";
import { soloTable } from "../resolve/tables";

type Request = RequestOf<"tool">;

/** In order, so that dice are thrown for one fighter after another. */
async function forEach(chosen: Placed[], partsOf: (each: Placed, index: number) => Promise<Part[]>): Promise<Part[]> {
  const parts: Part[] = [];
  for (const [index, each] of chosen.entries()) parts.push(...(await partsOf(each, index)));
  return parts;
}

/** Like an attack, it is run once to roll, then on the same dice against the fighters as they now are. */
async function damageParts(rules: Rules, chosen: Placed[], request: Request, job: Job): Promise<Part[]> {
  const operation = findOperation(rules, "takeDamage", job.sender);
  const input = validate(rules.id, operation.input, request.input, t("damage.title"));
  const tray = new DiceTray(job, request.privacy);
  const transcripts: Transcript[] = [];
  const suffer = async ({ actor, token }: Placed, index: number): Promise<Part[]> => {
    const seat = seatOf(actor, rules);
    const context = operationContext(seat, undefined, input);
    const transcript = (transcripts[index] ??= emptyTranscript());
    const table = replaying(transcript, soloTable(tray, playerOf(actor) ?? job.sender, actor));
    const outcome = await operation.run(context, table);
    return [{ ...partOf("actor", seat, token, context.fighter, outcome), transcript, damage: outcome.damage }];
  };
  await forEach(chosen, suffer);
  await tray.show();
  return forEach(chosen, suffer);
}

function partsFor(rules: Rules, chosen: Placed[], request: Request, job: Job): Promise<Part[]> {
  if (request.tool === "copy") {
    const source = tokenAt(request.source)?.actor;
    if (!source) throw invalid(say("error.actorGone"));
    const others = chosen.filter(({ actor }) => actor.uuid !== source.uuid);
    return forEach(others, ({ actor, token }) => copyParts(seatOf(source, rules), seatOf(actor, rules), token));
  }
  const fighters = chosen.filter(({ actor }) => isFighter(actor, rules.id));
  if (request.tool === "damage") return damageParts(rules, fighters, request, job);
  return forEach(fighters, ({ actor, token }) => resetParts(seatOf(actor, rules), token));
}

/** One of the GM's tools, on many tokens, with one card. */
export async function refereeTool(request: Request, job: Job): Promise<void> {
  if (!job.sender.isGM) throw invalid(say("error.gmOnly"));
  const standing = (): Placed[] => oncePerActor(placed(request.tokens.flatMap((uuid) => tokenAt(uuid) ?? [])));
  await inTurn([job.id, ...standing().map(({ actor }) => actor.uuid)], async () => {
    if (game.messages.get(job.id)) throw invalid(say("error.alreadyDone"));
    const rules = await loadRules(request.ruleset);
    const parts = await partsFor(rules, standing(), request, job);
    if (parts.length === 0) throw invalid(say("error.actorGone"));
    const { privacy } = request;
    const heading = { title: t(`${request.tool}.title`), notes: [], by: job.sender.id ?? "" };
    await postAndApply(
      job.id,
      { kind: "operation", ruleset: rules.id, ...heading, privacy, gmOnly: true, parts },
      rules,
    );
  });
}
