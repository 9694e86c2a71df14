import {
  costOf,
  isAmendable,
  isCost,
  isGroupCard,
  isRefunded,
  isSeen,
  isTreatment,
  isTrusted,
  luckOf,
  nextState,
  offersClock,
  partsOfTarget,
  placesOf,
  type Posted,
  targetsOf,
} from "../combat/card/card";
import type { Card, Part } from "../combat/card/schema";
import { is, type PartCommand } from "../combat/card/states";
import type { RequestOf } from "../combat/network/protocol";
import { t as toolText } from "../combat/tool-strings";
import { valueAt } from "../core/data";
import { say, type Text } from "../core/text";
import { actorAt, owns } from "../foundry/documents";
import { tell } from "../hosts/notify";
import { mayObserve } from "../hosts/secrets";
import { t } from "../hosts/shortcut-strings";
import { mayShowArea } from "./card-areas";

export interface Button {
  action: RequestOf<"card">["command"] | "offer" | "sheet" | "copy" | "again" | "showArea" | "clock";
  label: string;
  /** The parts that it acts on, separated by commas. */
  parts: string;
  offer?: number;
  luck?: number;
  /** Which preview it confirms, or how many notes the card had that it amends. */
  revision?: number;
  overwrite?: "yes" | "no";
  /** It acts on every card of the attack. */
  whole?: "yes";
}

/** `tools` are seldom needed, and sit in the folded breakdown. */
export interface Controls {
  buttons: Button[];
  tools: Button[];
}

/** A card as it is shown to this client's user. */
export interface ShownCard extends Posted {
  /** The reader may not see the roll, only manage it: the GM who refereed a player's self roll. */
  isVeiled: boolean;
}

function button(action: Button["action"], label: Text, parts: number[], more: Partial<Button> = {}): Button {
  return { action, label: tell(label), parts: parts.join(), ...more };
}

function can(shown: ShownCard, command: PartCommand, part: Part): boolean {
  return nextState(game.user, command, shown, part) !== undefined;
}

/** One click finishes all that was cut short together. The button is on the last of those parts. */
function finishButtons(shown: ShownCard, unfinished: Part, index: number): Button[] {
  const { state } = unfinished;
  const command = is(unfinished, "arriving") ? "apply" : "undo";
  const alike = placesOf(
    shown.card,
    (part) => part.state === state && nextState(game.user, command, shown, part) === state && !part.conflicts,
  );
  return alike.at(-1) === index ? [button(command, say("button.retry"), alike)] : [];
}

/** A target that struck back took no hit: its own line holds only what it spent. */
function undoLabel(card: Card, part: Part): Text {
  if (isTreatment(card)) return say("button.undo");
  if (part.role !== "target") return say(part.role === "actor" ? "button.undo" : "button.undoCounter");
  return say(part.tone === "miss" && partsOfTarget(card, part).length > 1 ? "button.undoDefence" : "button.undoHit");
}

function stateButtons(shown: ShownCard, part: Part, index: number): Button[] {
  // A ruling is on one line's conflict, and the other follows by itself.
  const isPaired = isTreatment(shown.card) && !part.conflicts;
  const together = isPaired ? placesOf(shown.card, ({ state }) => state === part.state) : [index];
  const offer = (command: PartCommand, label: Text, more?: Partial<Button>): Button[] =>
    can(shown, command, part) ? [button(command, label, together, more)] : [];
  if (can(shown, "resolve", part)) {
    const sheet = part.lacksData ? [button("sheet", say("button.sheet"), [index])] : [];
    return [...sheet, ...offer("resolve", say("button.resolve"))];
  }
  if (!actorAt(part.actor)) return [];
  if (part.conflicts) {
    const command = is(part, "reverted") ? "apply" : "undo";
    const rulings = part.isOneWay
      ? offer(command, say("button.goOn"), { overwrite: "no" })
      : [
          ...offer(command, say("button.keepEdits"), { overwrite: "no" }),
          ...offer(command, say("button.overwrite"), { overwrite: "yes" }),
        ];
    return game.user.isGM ? rulings : [];
  }
  if (is(part, "unconfirmed")) {
    return [
      ...offer("apply", say("button.apply"), { revision: part.revision ?? 0 }),
      ...offer("alter", say("button.alter")),
    ];
  }
  // The cost is undone and redone with the whole attack.
  const isOwnLine = !isCost(shown.card, part) && together.at(-1) === index;
  if (is(part, "unfinished")) {
    const hasFailed = part.problem !== undefined && is(part, "arriving");
    return [...finishButtons(shown, part, index), ...(hasFailed && isOwnLine ? offer("undo", say("button.undo")) : [])];
  }
  if (!isOwnLine || !(is(part, "written") || is(part, "reverted"))) return [];
  const redo = isRefunded(shown.card) ? [] : offer("apply", say("button.redo"));
  return [...offer("undo", undoLabel(shown.card, part)), ...redo];
}

function offerButtons(shown: ShownCard, part: Part, index: number): Button[] {
  if (shown.isVeiled || !can(shown, "offer", part) || !actorAt(part.actor)) return [];
  return part.offers.flatMap(({ label, gmOnly, used }, offer) =>
    used || (gmOnly && !game.user.isGM) ? [] : [button("offer", label, [index], { offer })],
  );
}

function mayAmend(shown: ShownCard, command: "luck" | "modify", part: Part): boolean {
  return !shown.isVeiled && can(shown, command, part) && isAmendable(shown, part);
}

/** A GM spends the luck of NPCs on the face of the card, and that of players' fighters from the breakdown. */
function luckButtons(shown: ShownCard, part: Part, index: number): Controls {
  const offered = mayAmend(shown, "luck", part) ? luckOf(shown.card, part) : [];
  const all = offered.map(({ label }, luck) =>
    button("luck", label, [index], { luck, revision: shown.card.notes.length }),
  );
  return game.user.isGM && actorAt(part.actor)?.hasPlayerOwner
    ? { buttons: [], tools: all }
    : { buttons: all, tools: [] };
}

/** A scenario has one target for each aim, and no place for a GM's own figure. */
function isReplayable({ scenario, origin }: Card, targets: Part[]): boolean {
  const aims = scenario?.targets;
  const isRolled = ({ aim, damage, altered, revision, met, earlier }: Part, index: number): boolean =>
    aim === index && damage !== undefined && !altered && (!!met || (!origin && (!revision || !!earlier)));
  return Array.isArray(aims) && aims.length === targets.length && targets.every(isRolled);
}

/** A scenario holds every figure of every fighter in it. */
function copyButtons({ card, isVeiled }: ShownCard, targets: Part[]): Button[] {
  const seen = targets.filter(isSeen);
  const isObserved = [costOf(card), ...seen].every((part) => mayObserve(game.user, actorAt(part?.actor)));
  const places = placesOf(card, (part) => seen.includes(part));
  return !isVeiled && isObserved && isReplayable(card, targets) ? [button("copy", t("copy"), places)] : [];
}

export function partControls(shown: ShownCard, part: Part, index: number): Controls {
  const luck = luckButtons(shown, part, index);
  const modify = button("modify", say("button.modify"), [index], { revision: shown.card.notes.length });
  return {
    buttons: [
      ...luck.buttons,
      ...offerButtons(shown, part, index),
      ...stateButtons(shown, part, index),
      ...(can(shown, "dismiss", part)
        ? [button("dismiss", say(part.conflicts ? "button.leave" : "button.dismiss"), [index])]
        : []),
    ],
    tools: [
      ...luck.tools,
      ...(mayAmend(shown, "modify", part) ? [modify] : []),
      ...(can(shown, "move", part) ? [button("move", say("button.move"), [index])] : []),
      // The same shots, given to several tokens, make a scenario for each.
      ...(targetsOf(shown.card).filter(isSeen).length > 1 ? copyButtons(shown, [part]) : []),
    ],
  };
}

/** Takes back, or does again, all that one of the GM's tools did. */
function groupButtons({ card }: ShownCard): Button[] {
  const applied = placesOf(card, (part) => is(part, "written"));
  const undone = placesOf(card, (part) => is(part, "reverted"));
  return [
    ...(applied.length > 1 ? [button("undo", toolText("undoAll"), applied)] : []),
    ...(undone.length > 1 ? [button("apply", toolText("redoAll"), undone)] : []),
  ];
}

function masterControls(shown: ShownCard): Controls {
  const { card } = shown;
  const whole = (action: "undo" | "apply", label: Text): Button[] => [button(action, label, [], { whole: "yes" })];
  const isUndoable = (part: Part): boolean => is(part, "written") && can(shown, "undo", part);
  const isRedoable = (part: Part): boolean =>
    is(part, "takenBack") && (isCost(card, part) || part.wentAlong === true) && can(shown, "apply", part);
  const buttons = [
    ...(card.parts.some(isUndoable) ? whole("undo", say("button.undoAttack")) : []),
    ...(card.parts.some(isRedoable) ? whole("apply", say("button.redoAttack")) : []),
  ];
  const applyTo = button("applyTo", say("button.applyTo"), []);
  return targetsOf(card).length === 0 ? { buttons: [applyTo, ...buttons], tools: [] } : { buttons, tools: [applyTo] };
}

function mayFireAgain({ card, message, isVeiled }: ShownCard): boolean {
  const cost = costOf(card);
  const actor = actorAt(cost?.actor);
  return !isVeiled && !card.origin && !!cost && !!actor && isTrusted(message, cost) && owns(game.user, actor);
}

export function attackControls(shown: ShownCard): Controls {
  const { card } = shown;
  const clock = game.user.isGM && offersClock(shown) ? [button("clock", toolText("rest.advance"), [])] : [];
  if (game.user.isGM && isGroupCard(card)) return { buttons: [...clock, ...groupButtons(shown)], tools: [] };
  const none: Controls = { buttons: [], tools: [] };
  if (card.kind !== "attack") return { ...none, buttons: clock };
  const { buttons, tools } = game.user.isGM ? masterControls(shown) : none;
  if (!card.scenario) return { buttons, tools };
  const mode = valueAt(card.scenario, ["action", "mode"]);
  const again = t(mode === "melee" ? "strikeAgain" : mode === "throw" ? "throwAgain" : "fireAgain");
  const show = mayShowArea(card) ? [button("showArea", say("area.show"), [])] : [];
  return {
    buttons: [...(mayFireAgain(shown) ? [button("again", again, [])] : []), ...show, ...buttons],
    tools: [...tools, ...copyButtons(shown, targetsOf(card))],
  };
}
