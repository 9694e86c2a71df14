import {
  type Card,
  isDismissible,
  isGroupCard,
  isTrusted,
  isUnfinished,
  mayUndo,
  type Part,
} from "../combat/card/card";
import type { RequestOf } from "../combat/network/protocol";
import { t as toolText } from "../combat/tool-strings";
import { valueAt } from "../core/data";
import { say, type Text } from "../core/text";
import { actorAt, type FoundryMessage, owns } from "../foundry/documents";
import { mayObserve } from "../hosts/secrets";
import { t } from "../hosts/shortcut-strings";
import { tell } from "../hosts/notify";

interface Button {
  action: RequestOf<"card">["command"] | "offer" | "sheet" | "copy" | "again";
  label: string;
  /** The parts that it acts on, separated by commas. */
  parts: string;
  offer?: number;
  /** Which preview it confirms. */
  revision?: number;
  overwrite?: "yes" | "no";
}

export interface Reading {
  message: FoundryMessage;
  card: Card;
  /** The reader may not see the roll, only manage it: the GM who refereed a player's self roll. */
  isVeiled: boolean;
}

function button(action: Button["action"], label: Text, parts: number[], more: Partial<Button> = {}): Button {
  return { action, label: tell(label), parts: parts.join(), ...more };
}

/** One click finishes all that was cut short together. The button is on the last of those parts. */
function finishButtons({ message, card }: Reading, { state }: Part, index: number): Button[] {
  const isAlike = (part: Part): boolean =>
    part.state === state && isTrusted(message, part) && mayUndo(game.user, card, part) && !isDismissible(part);
  const alike = card.parts.flatMap((part, each) => (isAlike(part) && !part.conflicts ? [each] : []));
  return alike.at(-1) === index ? [button(state === "undoing" ? "undo" : "apply", say("button.retry"), alike)] : [];
}

function stateButtons(reading: Reading, part: Part, index: number): Button[] {
  const { message, card } = reading;
  const one = (action: Button["action"], label: Text, more?: Partial<Button>): Button =>
    button(action, label, [index], more);
  const { isGM } = game.user;
  if (isGM && part.state === "unresolved") return [one("resolve", say("button.resolve"))];
  if (isGM && part.lacksData) return [one("sheet", say("button.sheet")), one("resolve", say("button.resolve"))];
  if (!isTrusted(message, part) || !mayUndo(game.user, card, part) || !actorAt(part.actor)) return [];
  const isCost = card.kind === "attack" && part.role === "actor";
  if (part.conflicts) {
    const action = part.state === "undone" ? "apply" : "undo";
    const choices = [
      one(action, say("button.keepEdits"), { overwrite: "no" }),
      one(action, say("button.overwrite"), { overwrite: "yes" }),
    ];
    return isGM ? choices : [];
  }
  if (part.state === "waiting") {
    return isGM
      ? [one("apply", say("button.apply"), { revision: part.revision ?? 0 }), one("alter", say("button.alter"))]
      : [];
  }
  if (isUnfinished(part)) {
    const undo = part.problem && part.state === "applying" && !isCost ? [one("undo", say("button.undo"))] : [];
    return [...finishButtons(reading, part, index), ...undo];
  }
  if (part.state === "applied" && !isCost)
    return [one("undo", say(part.role === "target" ? "button.undoHit" : "button.undo"))];
  return part.state === "undone" && !isCost ? [one("apply", say("button.redo"))] : [];
}

function offerButtons({ message, isVeiled }: Reading, part: Part, index: number): Button[] {
  const actor = actorAt(part.actor);
  const isOpen = (part.state === "applied" || part.state === "told") && isTrusted(message, part);
  if (isVeiled || !isOpen || !actor || !owns(game.user, actor)) return [];
  return part.offers.flatMap(({ label, gmOnly, used }, offer) =>
    used || (gmOnly && !game.user.isGM) ? [] : [button("offer", label, [index], { offer })],
  );
}

/** `tools` are seldom needed, and sit in the folded breakdown. */
interface Controls {
  buttons: Button[];
  tools: Button[];
}

/** A scenario has one target for each aim, and no place for a GM's own figure. */
function isReplayable({ scenario, origin }: Card, struck: Part[]): boolean {
  const aims = scenario?.targets;
  const isRolled = ({ aim, damage, altered, revision, met }: Part, index: number): boolean =>
    aim === index && damage !== undefined && !altered && (!!met || (!origin && !revision));
  return Array.isArray(aims) && aims.length === struck.length && struck.every(isRolled);
}

/** `places` are those of the targets' parts. A scenario holds every figure of every fighter in it. */
function copyButtons({ card, isVeiled }: Reading, places: number[]): Button[] {
  const struck = places.flatMap((place) => card.parts[place] ?? []);
  const isObserved = [card.parts[0], ...struck].every((part) => mayObserve(game.user, actorAt(part?.actor)));
  return !isVeiled && isObserved && isReplayable(card, struck) ? [button("copy", t("copy"), places)] : [];
}

export function partControls(reading: Reading, part: Part, index: number): Controls {
  const { isGM } = game.user;
  const canMove = isGM && part.role === "target" && part.state !== "forwarded";
  return {
    buttons: [
      ...offerButtons(reading, part, index),
      ...stateButtons(reading, part, index),
      ...(isGM && isDismissible(part) ? [button("dismiss", say("button.dismiss"), [index])] : []),
    ],
    tools: [
      ...(canMove ? [button("move", say("button.move"), [index])] : []),
      // The same shots, dealt to several tokens, make a scenario for each.
      ...(reading.card.parts.length > 2 ? copyButtons(reading, [index]) : []),
    ],
  };
}

/** Takes back, or does again, all that one of the GM's tools did. */
function groupButtons({ parts }: Card): Button[] {
  const inState = (state: Part["state"]): number[] =>
    parts.flatMap((part, index) => (part.state === state ? [index] : []));
  const [applied, undone] = [inState("applied"), inState("undone")];
  return [
    ...(applied.length > 1 ? [button("undo", toolText("undoAll"), applied)] : []),
    ...(undone.length > 1 ? [button("apply", toolText("redoAll"), undone)] : []),
  ];
}

function masterControls({ card, message }: Reading): Controls {
  const inState = (...states: Part["state"][]): number[] =>
    card.parts.flatMap((part, index) =>
      states.includes(part.state) && (isTrusted(message, part) || isDismissible(part)) ? [index] : [],
    );
  const [applied, undone] = [inState("applied"), inState("undone")];
  const buttons = [
    ...(applied.length > 0
      ? [button("undo", say("button.undoAttack"), inState("applied", "applying", "undoing", "waiting", "unresolved"))]
      : []),
    ...(undone.includes(0) ? [button("apply", say("button.redoAttack"), undone)] : []),
  ];
  const applyTo = button("applyTo", say("button.applyTo"), []);
  return card.parts.length === 1 ? { buttons: [applyTo, ...buttons], tools: [] } : { buttons, tools: [applyTo] };
}

function mayFireAgain({ card, message, isVeiled }: Reading): boolean {
  const [cost] = card.parts;
  const actor = actorAt(cost?.actor);
  return !isVeiled && !card.origin && !!cost && !!actor && isTrusted(message, cost) && owns(game.user, actor);
}

export function attackControls(reading: Reading): Controls {
  if (game.user.isGM && isGroupCard(reading.card)) return { buttons: groupButtons(reading.card), tools: [] };
  const none: Controls = { buttons: [], tools: [] };
  if (reading.card.kind !== "attack") return none;
  const { buttons, tools } = game.user.isGM ? masterControls(reading) : none;
  if (!reading.card.scenario) return { buttons, tools };
  const again = t(valueAt(reading.card.scenario, ["action", "mode"]) === "melee" ? "strikeAgain" : "fireAgain");
  return {
    buttons: [...(mayFireAgain(reading) ? [button("again", again, [])] : []), ...buttons],
    tools: [...tools, ...copyButtons(reading, [...reading.card.parts.keys()].slice(1))],
  };
}
