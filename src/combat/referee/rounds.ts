import { changesBetween } from "../../core/changes";
import { invalid } from "../../core/refusal";
import { say } from "../../core/text";
import { type FoundryCombat, owns, updateFlags } from "../../foundry/documents";
import { planWrite, readFighter, withCondition } from "../../hosts/storage/fighters";
import { FORMAT } from "../../hosts/storage/records";
import { loadRules } from "../../hosts/rules";
import { nameOf } from "../../hosts/secrets";
import { attempt, notify, reasonOf } from "../../hosts/notify";
import { commit } from "../../hosts/storage/writes";
import type { Card, Part } from "../card/card";
import { combatRecord, descriptorOfActor, placeOf, runnersOf, seatOf } from "../turns/combat-clock";
import { placeAfter, placeBefore } from "../turns/passes";
import type { RequestOf } from "../network/protocol";
import { asReferee } from "../network/referee-lease";
import { rollsInitiative } from "../turns/tracker";
import { playerOf } from "../network/ask-user";
import { DiceTray } from "./resolve/dice-tray";
import type { Job } from "./job";
import { blankPart } from "./resolve/parts";
import { postCard } from "./apply/post";
import { inTurn } from "./queue";
import { soloTable } from "./resolve/tables";

type Contestant = Combatant.Implementation;

function findCombat(id: string): FoundryCombat {
  const combat = game.combats.get(id);
  if (!combat) throw invalid(say("error.combatGone"));
  return combat;
}

/** One fighter's bad data must not hold up the round. */
async function forEachFighter<Result>(
  combatants: Contestant[],
  work: (combatant: Contestant) => Promise<Result[]>,
): Promise<Result[]> {
  const results = combatants.map((combatant) =>
    work(combatant).catch((error: unknown) => {
      notify("error", reasonOf(error));
      return [];
    }),
  );
  return (await Promise.all(results)).flat();
}

/** Play goes on while dice are thrown, so who is in the combat, and whose turn it is, are read only now. */
async function storeScores(combat: FoundryCombat, rolled: { combatant: Contestant; score: number }[]): Promise<void> {
  const current = combat.combatant?.id;
  const present = rolled.filter(({ combatant }) => combat.combatants.get(combatant.id ?? ""));
  const scores = present.map(({ combatant, score }) => ({ _id: combatant.id, initiative: score }));
  await asReferee(() => combat.updateEmbeddedDocuments("Combatant", scores));
  const turn = combat.turns.findIndex(({ id }) => id === current);
  if (combat.started && turn >= 0) await combat.update({ turn });
}

async function rollInitiative(combat: FoundryCombat, combatants: Contestant[], job: Job): Promise<void> {
  const tray = new DiceTray(job, "public");
  const rolled = await forEachFighter(combatants, async (combatant) => {
    const { actor, token } = combatant;
    const descriptor = descriptorOfActor(actor);
    if (!actor || !descriptor) return [];
    const rules = await loadRules(descriptor.id);
    const table = soloTable(tray, playerOf(actor) ?? game.user, actor);
    const { score, step } = await rules.turns.initiative(readFighter(seatOf(actor, rules)), table);
    const named = blankPart("actor", actor.uuid, token?.uuid, nameOf(actor, token ?? undefined));
    const part: Part = {
      ...named,
      summary: [{ text: say("step.initiative", { score }) }],
      steps: [{ ...step, secret: "actor" }],
    };
    return [{ combatant, score, part, ruleset: rules.id }];
  });
  const [first] = rolled.sort((left, right) => right.score - left.score);
  if (!first) return;
  await tray.show();
  await storeScores(combat, rolled);

  const card = {
    kind: "initiative",
    ruleset: first.ruleset,
    title: say("sheet.initiative"),
    notes: [],
    gmOnly: true,
  } satisfies Partial<Card>;
  for (const isHidden of [false, true]) {
    const parts = rolled.filter(({ combatant }) => combatant.hidden === isHidden).map(({ part }) => part);
    const by = game.user.id;
    if (parts.length > 0)
      await postCard(foundry.utils.randomID(), { ...card, by, parts, privacy: isHidden ? "gm" : "public" });
  }
}

async function countDown({ actor }: Contestant): Promise<void> {
  const descriptor = descriptorOfActor(actor);
  const rules = descriptor && (await loadRules(descriptor.id));
  if (!actor || !rules?.turns.newRound) return;
  await inTurn([actor.uuid], async () => {
    const seat = seatOf(actor, rules);
    const before = readFighter(seat);
    const after = rules.turns.newRound?.(before) ?? before;
    const paths = changesBetween(before, after).map(({ path }) => path);
    if (paths.length === 0) return;
    const write = withCondition(planWrite(seat, after, paths), seat, rules.condition(before), rules.condition(after));
    await asReferee(() => commit(actor, write));
  });
}

/** Opens the round that the combat is in, once, whoever asks. */
export function refereeRound(request: RequestOf<"round">, job: Job): Promise<void> {
  return inTurn([request.combat], async () => {
    const combat = findCombat(request.combat);
    const { round } = combat;
    const isNew = round > combatRecord(combat).opened;
    // Only a GM can step back out of a round and into it again, which starts its passes afresh.
    if (!isNew && !job.sender.isGM) return;
    const flags = { format: FORMAT, place: { round, pass: 1 }, ...(isNew && { opened: round }) };
    await asReferee(() => updateFlags(combat, flags));
    if (!isNew) return;
    const oncePerActor = new Map(combat.turns.map((combatant) => [combatant.actor?.uuid, combatant]));
    if (round > 1) for (const combatant of oncePerActor.values()) attempt(() => countDown(combatant));

    const rollsAgain = ({ actor }: Contestant): boolean =>
      round > 1 && descriptorOfActor(actor)?.initiative === "eachRound";
    const due = combat.turns.filter(
      (each) => descriptorOfActor(each.actor) && !each.isDefeated && (each.initiative === null || rollsAgain(each)),
    );
    if (!rollsInitiative() || due.length === 0) return;
    await rollInitiative(combat, due, job);
    await combat.update({ turn: placeAfter(runnersOf(combat), { pass: 1, turn: -1 })?.turn ?? 0 });
  });
}

/** A player rolls only for their own fighter, and only if it has no score yet. */
export function refereeInitiative(request: RequestOf<"initiative">, job: Job): Promise<void> {
  return inTurn([request.combat], async () => {
    const combat = findCombat(request.combat);
    const mayRoll = ({ actor, initiative }: Contestant): boolean =>
      job.sender.isGM || (initiative === null && actor !== null && owns(job.sender, actor));
    await rollInitiative(
      combat,
      combat.turns.filter((each) => request.combatants.includes(each.id ?? "") && mayRoll(each)),
      job,
    );
  });
}

/** `from` makes a double click one step. */
export function refereeStep({ combat: id, from, forward }: RequestOf<"step">, { sender }: Job): Promise<void> {
  return inTurn([id], async () => {
    const combat = findCombat(id);
    const place = placeOf(combat);
    if (from.round !== combat.round || from.pass !== place.pass || from.turn !== combat.turn) return;
    const actor = combat.combatant?.actor;
    if (!sender.isGM && !(actor && owns(sender, actor))) throw invalid(say("error.notYours"));
    const next = (forward ? placeAfter : placeBefore)(runnersOf(combat), place);
    if (!next) return;
    const flags = { format: FORMAT, place: { round: combat.round, pass: next.pass } };
    await asReferee(() => updateFlags(combat, flags, { turn: next.turn }));
  });
}
