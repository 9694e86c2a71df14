// A group attack as this user may read it: a line for each attack, under its victim.
import {
  costOf,
  isRefunded,
  isSeen,
  nextState,
  partsOfTarget,
  type Posted,
  statusOf,
  targetsOf,
} from "../../combat/card/card";
import { type LeftOut, leftOutOf } from "../../combat/card/left-out";
import type { Card, Part } from "../../combat/card/schema";
import { is, type PartState } from "../../combat/card/states";
import { t } from "../../combat/tool-strings";
import { say, type Text } from "../../core/text";
import { actorAt, type FoundryMessage } from "../../foundry/documents";
import { tell } from "../../hosts/notify";
import { leftOutLines } from "../../sheets/left-out-lines";
import { type NameView, nameView } from "../../sheets/token-links";
import type { Button } from "../card-buttons";
import { isVeiled, outcomeOf, whoIs } from "../card-view";
import { maySeeDamage } from "../damage-figure";
import { FOR_ALL } from "./for-all";

interface ResultView {
  role: Part["role"];
  tone: Part["tone"];
  state: PartState;
  /** What stands before the outcome: that it is not applied, or is a counter-blow. */
  mark: string;
  outcome: string;
}

interface LineView {
  card: string;
  key: string;
  isOpen: boolean;
  attacker: NameView;
  costState: PartState;
  results: ResultView[];
  hint: string;
  button: Button | undefined;
}

interface VictimView {
  who: NameView;
  tone: Part["tone"];
  condition: string;
  total: string;
  lines: LineView[];
}

export interface GroupCardView {
  title: string;
  notes: string[];
  victims: VictimView[];
  leftOut: string[];
  buttons: { action: string; label: string }[];
}

/** A throw has a line under each fighter that it catches, and one with no target if it catches nobody. */
interface Line extends Posted {
  cost: Part;
  target: Part | undefined;
}

/** Short, so that the outcome keeps its room. The line's own card says it in full. */
function markOf(part: Part): Text | undefined {
  // The line is struck out.
  if (is(part, "reverted")) return undefined;
  if (is(part, "previewed")) return t(is(part, "unconfirmed") ? "volley.mark.waiting" : "volley.mark.shown");
  if (is(part, "passedOn")) return t("volley.mark.moved");
  const status = statusOf(part) ?? (part.role === "counter" ? say("card.counterBlow") : undefined);
  const hasOffer = part.offers.some(({ used, gmOnly }) => !used && (game.user.isGM || !gmOnly));
  return status ?? (hasOffer && actorAt(part.actor)?.isOwner ? t("volley.mark.offer") : undefined);
}

function resultView(card: Card, part: Part): ResultView {
  const isShown = !isVeiled(card);
  return {
    role: part.role,
    tone: isShown && !is(part, "takenBack") ? part.tone : "plain",
    state: part.state,
    mark: isShown || part.role !== "counter" ? tell(markOf(part) ?? "") : "",
    outcome: isShown ? outcomeOf(card, part) || tell(part.remark ?? "") : "",
  };
}

/** A GM takes back the whole attack, and a player the hit on their own fighter. */
function buttonOf(line: Line, attacker: string): Button | undefined {
  const { card, target } = line;
  if (game.user.isGM) {
    if (FOR_ALL.undoAll.orderFor(line))
      return { action: "undo", label: tell(t("volley.undo", { attacker })), parts: "", whole: "yes" };
    return (
      FOR_ALL.redoAll.orderFor(line) && {
        action: "apply",
        label: tell(t("volley.redo", { attacker })),
        parts: "",
        whole: "yes",
      }
    );
  }
  if (!target || target.conflicts || is(target, "unfinished")) return undefined;
  if (is(target, "reverted") && isRefunded(card)) return undefined;
  const action = (["undo", "apply"] as const).find((command) => nextState(game.user, command, line, target));
  const label = tell(t(action === "undo" ? "volley.undoHit" : "volley.redoHit", { attacker }));
  return action && { action, label, parts: String(card.parts.indexOf(target)) };
}

/** What went wrong is for whoever can see to it. */
function isTroubled(part: Part): boolean {
  const hasTrouble =
    part.conflicts ?? part.problem ?? (is(part, "unfinished") || is(part, "unconfirmed") ? part.remark : undefined);
  return hasTrouble !== undefined && game.user.isGM;
}

function lineView(line: Line, unfolded: ReadonlySet<string>): LineView {
  const { message, card, cost, target } = line;
  const key = `${message.id}.${target?.aim ?? 0}`;
  const attacker = whoIs(cost);
  const parts = target ? partsOfTarget(card, target) : [cost];
  const results = parts.map((part) => resultView(card, part));
  return {
    card: message.id ?? "",
    key,
    isOpen: unfolded.has(key) || [cost, ...parts].some(isTroubled),
    attacker,
    costState: cost.state,
    results,
    hint: tell(say("error.at", { where: card.title, problem: results.map(({ outcome }) => outcome) })),
    button: buttonOf(line, attacker.text),
  };
}

function victimView(lines: Line[], unfolded: ReadonlySet<string>): VictimView {
  const first = lines[0]?.target;
  const shown = lines.filter(({ card }) => !isVeiled(card));
  const standing = shown.flatMap(({ target }) => (target && !is(target, "takenBack") ? target : []));
  const dealt = shown.map(
    ({ card, target }) => (target && is(target, "written") && maySeeDamage(card, target) && target.damage) || 0,
  );
  const total = dealt.reduce((sum, damage) => sum + damage, 0);
  // While a hit is taken back or not applied, what the last one says of the fighter's condition may not hold.
  const isSettled = standing.length === lines.length && standing.every((part) => !statusOf(part));
  const condition = isSettled ? standing.at(-1)?.condition : undefined;
  return {
    who: first ? whoIs(first) : nameView(tell(t("volley.nobody"))),
    tone: standing.some(({ tone }) => tone === "wound") ? "wound" : "plain",
    condition: condition ? tell(say(`condition.${condition}`)) : "",
    total: total > 0 ? tell(-total) : "",
    lines: lines.map((line) => lineView(line, unfolded)),
  };
}

/** Without the distance, which would give each of a crowd a line of its own. */
const TOO_FAR = new Map([
  ["refusal.outOfReach", t("volley.outOfReach")],
  ["refusal.outOfRange", t("volley.outOfRange")],
]);

/** Only a GM reads them, since a reason may quote their figures. */
function leftOutShown(message: FoundryMessage): LeftOut[] {
  const leftOut = game.user.isGM ? leftOutOf(message) : [];
  return leftOut.map(({ token, name, reason }) => {
    const isShared = leftOut.some((other) => other.name !== name && other.reason.key === reason.key);
    return { token, name, reason: (isShared && TOO_FAR.get(reason.key)) || reason };
  });
}

export function groupCardView(
  message: FoundryMessage,
  attacks: Posted[],
  unfolded: ReadonlySet<string>,
): GroupCardView {
  const byVictim = new Map<string | undefined, Line[]>();
  for (const attack of attacks) {
    const [cost, targets] = [costOf(attack.card), targetsOf(attack.card).filter(isSeen)];
    for (const target of targets.length > 0 ? targets : [undefined])
      if (cost) byVictim.set(target?.actor, [...(byVictim.get(target?.actor) ?? []), { ...attack, cost, target }]);
  }
  const commands = Object.entries(FOR_ALL).filter(([, { orderFor }]) => game.user.isGM && attacks.some(orderFor));
  return {
    title: tell(say("card.attacks", { count: attacks.length })),
    notes: attacks.some(({ card }) => isVeiled(card)) ? [tell(say("card.private"))] : [],
    victims: [...byVictim.values()].map((lines) => victimView(lines, unfolded)),
    leftOut: leftOutLines(leftOutShown(message)),
    buttons: commands.map(([action, { label }]) => ({ action, label: tell(label) })),
  };
}
