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

export function visibleTo<Line extends { secret?: Side }>(clearance: Clearance, lines: readonly Line[]): Line[] {
  return lines.filter(({ secret }) => !secret || clearance[secret]);
}

export function stepViews(steps: readonly Step[], clearance: Clearance): StepView[] {
  return visibleTo(clearance, steps).map(({ text, featured = false, dice = [], modifiers = [] }) => ({
    text: tell(text),
    featured,
    dice: dice.map(dieView),
    modifiers: visibleTo(clearance, modifiers).map(({ label, value, base }) => ({
      label: tell(label),
      value: base ? tell(value) : (value < 0 ? "" : "+") + tell(value),
    })),
  }));
}

/** Bundled, not fetched: a card is drawn in a hook that cannot wait. */
export function registerStepsPartial(): void {
  Handlebars.registerPartial("fusillade-steps", stepsTemplate);
}
