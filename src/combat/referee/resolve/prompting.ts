import { childOf, type Data, isData } from "../../../core/data";
import type { Question } from "../../../core/table";
import { say, type Text } from "../../../core/text";
import { InvalidField, orError, validate } from "../../../core/validate";
import type { FoundryActor, FoundryUser } from "../../../foundry/documents";
import { oddsFor } from "../../../hosts/secrets";
import { tableSetting } from "../../../hosts/settings";
import type { Seat } from "../../../hosts/storage/fighters";
import { actorRecord } from "../../../hosts/storage/records";
import { askUser, playerOf } from "../../network/ask-user";
import type { Job } from "../../network/job";
import { t } from "../../tool-strings";
import { forecastsOf } from "./forecasts";

const MAX_REPEATED = 200;

/** Answers given with "the same for this round". Lost on a reload, which only means being asked again. */
const repeated = new Map<string, Data>();

/** What a defender said to the first attack of a group attack. Silence is an empty answer, so nobody is waited for twice. */
const groupAnswers = new Map<string, Data>();

/** When each user last let a prompt run out. */
const lastIgnored = new Map<string | null, number>();

/**
 * Undefined when the fighter answers from its standing choices. Others wait for a prompt, so a player gets none for
 * their own attack, nor for one that was already queued when they let another run out.
 */
function whoAnswers({ actor }: Seat, { sender, arrivedAt }: Job): FoundryUser | undefined {
  const { prompted } = actorRecord(actor);
  const user = prompted === false ? undefined : (playerOf(actor) ?? (prompted ? game.user : undefined));
  if (!user || (user === sender && !user.isGM)) return undefined;
  return (lastIgnored.get(user.id) ?? 0) > arrivedAt ? undefined : user;
}

/** Only the fields that were asked for are taken from an answer, and only if they are valid. */
function accepted({ rules }: Seat, { inputs, otherwise }: Question<object>, values: Data): Data | undefined {
  const answered = Object.fromEntries(inputs.map(({ name }) => [name, childOf(values, name)]));
  const choices = orError(() => validate(rules.id, rules.schemas.choices, { ...otherwise, ...answered }, ""));
  return choices instanceof InvalidField ? undefined : (choices as Data);
}

export async function prompt<Choices extends object>(
  seat: Seat,
  question: Question<Choices>,
  { attacker, titleFor }: { attacker: FoundryActor | undefined; titleFor(user: FoundryUser): Text },
  job: Job,
): Promise<Choices> {
  const { actor, moment, rules } = seat;
  const user = whoAnswers(seat, job);
  if (!user) return question.otherwise;
  const key = [actor.uuid, moment?.combat, moment?.round, rules.id, question.name].join();
  if (repeated.has(key)) return repeated.get(key) as Choices;
  const groupKey = job.group && [job.group.id, actor.uuid, question.name].join();
  const earlier = groupKey && groupAnswers.get(groupKey);
  if (earlier)
    return (accepted(seat, question, { ...question.otherwise, ...earlier }) ?? question.otherwise) as Choices;

  if (user !== job.sender) job.report(say("notice.waiting", { name: user.name }));
  const seconds = tableSetting("promptSeconds");
  const attacks = job.group?.attacks ?? 1;
  const knowsAttacker = oddsFor(user, attacker) === "full";
  const forecasts =
    oddsFor(user, actor) === "none" ? [] : forecastsOf(question, rules.schemas.choices.field, knowsAttacker);
  const caveat = (!knowsAttacker && forecasts.length > 0 && question.estimate?.caveat) || [];
  const facts = [
    ...question.facts.concat(caveat),
    ...(attacks > 1 ? [{ text: t("volley.oneAnswer", { attacks }) }] : []),
  ];
  const inputs = question.inputs.map((input) => ({ ...input, choices: input.choices && [...input.choices] }));
  const asked = { ruleset: rules.id, title: titleFor(user), facts, inputs, otherwise: question.otherwise as Data };
  const askedAt = Date.now();
  const answer = await askUser(
    user,
    { kind: "question", ...asked, forecasts, seconds, canRepeat: moment !== null },
    seconds,
    job,
  );
  if (Date.now() - askedAt >= seconds * 1000 && !answer) lastIgnored.set(user.id, Date.now());
  const choices = isData(answer) && isData(answer.values) ? accepted(seat, question, answer.values) : undefined;
  if (choices && moment && childOf(answer, "repeat") === true) {
    if (repeated.size >= MAX_REPEATED) repeated.clear();
    repeated.set(key, choices);
  }
  if (groupKey) {
    if (groupAnswers.size >= MAX_REPEATED) groupAnswers.clear();
    groupAnswers.set(groupKey, choices ?? {});
  }
  return (choices as Choices | undefined) ?? question.otherwise;
}
