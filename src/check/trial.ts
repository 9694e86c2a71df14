// One attack between the scratch actors, by the same requests that a user's clicks send.
import { placesOf, readCard, targetsOf } from "../combat/card/card";
import type { Card, Part } from "../combat/card/schema";
import { is } from "../combat/card/states";
import { submit } from "../combat/network/submit";
import { isHeld } from "../combat/referee/commands/held-parts";
import { blankDraft } from "../combat/request/launch";
import { seatOf } from "../combat/turns/combat-clock";
import { pathsChanged } from "../core/changes";
import { isSame, valueAt } from "../core/data";
import { invalid } from "../core/refusal";
import { withTranscripts } from "../core/replay";
import type { Game } from "../core/ruleset";
import { playScenario } from "../core/scenario";
import type { FoundryActor, FoundryMessage } from "../foundry/documents";
import { tableSetting } from "../hosts/settings";
import { readFighter } from "../hosts/storage/fighters";
import { isTimed } from "../hosts/storage/timed";
import { readWeapon } from "../hosts/storage/weapons";
import { demand, Remark } from "./findings";
import { type Scratch, scratchCards } from "./scratch";
import { t } from "./strings";

type Figures = Record<"attacker" | "weapon" | "target" | "base" | "icons", object>;

export interface Trial extends Scratch {
  before: Figures;
  message: FoundryMessage;
}

function figuresOf({ rules, hero, weapon, foe, base }: Scratch): Figures {
  const read = (actor: FoundryActor): Game["fighter"] => readFighter(seatOf(actor, rules));
  return {
    attacker: read(hero),
    weapon: readWeapon(rules, weapon),
    target: read(foe()),
    base: read(base),
    icons: [...foe().statuses].sort(),
  };
}

function demandValues(wanted: object, found: Figures, paths: string[][]): void {
  const facts = paths.map((path) => {
    const [want, has] = [valueAt(wanted, path), valueAt(found, path)];
    return [`${path.join(".")} (${JSON.stringify(has)} ≠ ${JSON.stringify(want)})`, isSame(want, has)];
  });
  demand(Object.fromEntries(facts) as Record<string, boolean>);
}

/** A part that could not be written says why on the card. One that only waits for another is not the cause. */
function settledCard(message: FoundryMessage): Card {
  const card = readCard(message);
  const [problem] = card.parts.filter((part) => !isHeld(part)).flatMap((part) => part.problem ?? part.remark ?? []);
  if (problem) throw invalid(problem);
  return card;
}

function hitOn(message: FoundryMessage): Partial<Part> {
  const [hit = {}] = targetsOf(settledCard(message));
  return hit;
}

function press(command: "apply" | "undo", message: FoundryMessage, wanted: (part: Part) => boolean): Promise<void> {
  return submit({ kind: "card", card: message.id ?? "", command, parts: placesOf(readCard(message), wanted) });
}

export async function attack(scratch: Scratch): Promise<Trial> {
  const [from, to] = scratch.tokens;
  const before = figuresOf(scratch);
  const draft = blankDraft(scratch.hero, from.uuid, scratch.weapon.id ?? "");
  await submit({ ...draft, targets: [{ token: to.uuid, typed: {} }], privacy: "self", scripted: true });
  const [message] = scratchCards();
  if (!message) throw invalid(t("notCreated", { name: "ChatMessage" }));
  if (is(hitOn(message), "unconfirmed")) await press("apply", message, (part) => is(part, "unconfirmed"));
  if (!hitOn(message).damage) throw invalid(t("noWound"));
  return { ...scratch, before, message };
}

/** The rules are played again on the card's dice, with no Foundry, and the documents must say the same. */
export async function checkStored(trial: Trial): Promise<void> {
  const { rules, before, message } = trial;
  const { scenario = {}, parts } = readCard(message);
  const transcripts = parts.map(({ transcript }) => transcript);
  const { attacker, weapon, targets } = await playScenario(rules, await withTranscripts(rules, scenario, transcripts));
  const found = figuresOf(trial);
  if (tableSetting("applying") === "never") return demandValues(before, found, pathsChanged(before, found));
  const wanted = { ...before, attacker, weapon, target: targets[0]?.fighter };
  const lasting = pathsChanged(before, wanted).filter(([, key]) => !isTimed(rules, key));
  if (!lasting.some(([whose]) => whose === "target")) throw invalid(t("noWound"));
  demandValues(wanted, found, [...lasting, ...pathsChanged({ base: before.base }, { base: found.base })]);
}

export async function checkCard({ message }: Trial): Promise<void> {
  const html = await message.renderHTML();
  demand({
    renderChatMessageHTML: html.querySelector("[data-fusillade=card] .fusillade-outcome"),
    whisper: isSame([...message.whisper], [game.user.id]),
    speaker: message.speaker.alias,
  });
}

export async function undo(trial: Trial): Promise<void> {
  if (tableSetting("applying") === "never") throw new Remark("skipped", t("neverApplied"));
  const { before, message } = trial;
  await press("undo", message, () => true);
  demand({ undone: is(hitOn(message), "reverted") });
  const found = figuresOf(trial);
  demandValues(before, found, pathsChanged(before, found));
}
