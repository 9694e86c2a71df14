import stepsTemplate from "../../templates/steps.hbs?raw";
import type { Die, Side, Step } from "../core/steps";
import { say } from "../core/text";
import { tell } from "../hosts/notify";

/** Whose secrets this reader may see. */
export type Clearance = Record<Side, boolean>;

export interface StepView {
  text: string;
  featured: boolean;
  dice: { face: string; kind: string; title: string }[];
  modifiers: { label: string; value: string }[];
}

const FUDGE_FACES = ["−", "0", "+"];

function dieView({ value, sides, success }: Die): StepView["dice"][number] {
  const kind = success === undefined ? "plain" : success ? "success" : "failure";
  return {
    face: sides === "F" ? (FUDGE_FACES[value + 1] ?? "?") : tell(value),
    kind,
    title: tell(say(`die.${kind}`, { sides })),
  };
}

/** Only what this reader may see of each step. */
export function visibleTo(clearance: Clearance, steps: readonly Step[]): Step[] {
  const isOpen = (side: Side | undefined): boolean => !side || clearance[side];
  return steps.flatMap(({ text, dice, featured, secret, alsoSecret, publicText, ...step }): Step[] => {
    const modifiers = step.modifiers?.filter((modifier) => isOpen(modifier.secret));
    if (isOpen(secret) && isOpen(alsoSecret)) return [{ text, dice, modifiers, featured }];
    return publicText ? [{ text: publicText, modifiers, featured }] : [];
  });
}

export function stepViews(steps: readonly Step[], clearance: Clearance): StepView[] {
  return visibleTo(clearance, steps).map(({ text, featured = false, dice = [], modifiers = [] }) => ({
    text: tell(text),
    featured,
    dice: dice.map(dieView),
    modifiers: modifiers.map(({ label, value, base }) => ({
      label: tell(label),
      value: base ? tell(value) : (value < 0 ? "" : "+") + tell(value),
    })),
  }));
}

/** Bundled, not fetched: a card is drawn in a hook that cannot wait. */
export function registerStepsPartial(): void {
  Handlebars.registerPartial("fusillade-steps", stepsTemplate);
}
