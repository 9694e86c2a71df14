import { childOf, type Data, isData } from "../core/data";
import { type Field, membersOf } from "../core/fields";
import { choiceLabelOf, hintOf, labelOf, type NamedField, writtenIn } from "../core/labels";
import { readNumber } from "../core/notation";
import type { Input } from "../core/table";
import { say } from "../core/text";
import { clientLanguage } from "../foundry/language";
import { tell } from "../hosts/notify";

/** One entry of a drop-down list. */
export interface SelectOption {
  value: string;
  label: string;
  selected: boolean;
}

/** One field of a form, as the `control` template draws it. */
export interface Control {
  type: "text" | "number" | "checkbox" | "select" | "boxes" | "group";
  name: string;
  label: string;
  /** Without the limit that the label may give. */
  shortLabel?: string;
  hint?: string;
  value?: string;
  placeholder?: string;
  isNumeric?: boolean;
  isSkill?: boolean;
  isInvalid?: boolean;
  /** It is changed on the game system's own sheet. */
  isLocked?: boolean;
  checked?: boolean;
  min?: number;
  max?: number;
  options?: SelectOption[];
  children?: Control[];
  /** For a group that can be left out: what it starts as, in JSON. */
  startsAs?: string;
}

/** A group of fields, and where its values are. */
export interface FormSection {
  ruleset: string;
  field: Field;
  /** The start of each control's name. */
  path: string[];
  /** As the user gave them. */
  typed: unknown;
  /** With their defaults, if they are valid. */
  read: unknown;
  /** The name of the control whose value is refused. */
  invalidName?: string;
  isLocked?(path: string[]): boolean;
}

function shownValue(value: unknown): string {
  if (value === undefined || value === null) return "";
  if (Array.isArray(value)) return value.map(shownValue).join("/");
  if (isData(value)) return Object.values(value).map(shownValue).join(": ");
  return typeof value === "number" && clientLanguage.code === "fr" ? String(value).replace(".", ",") : String(value);
}

function optionsOf(named: NamedField, choices: NonNullable<Input["choices"]>, value: unknown): SelectOption[] {
  const chosen = [value ?? ""].flat().map(String);
  const options = choices.map((choice) =>
    typeof choice === "string" ? { value: choice, label: choiceLabelOf(named, choice) } : choice,
  );
  // A stored value that is no longer offered stays in view, so that the form never shows what is not there.
  const strays = chosen.filter((each) => !options.some((option) => option.value === each));
  const kept = strays.map((stray) => ({ value: stray, label: stray || say("form.none") }));
  return [...kept, ...options].map((option) => ({
    ...option,
    label: tell(option.label),
    selected: chosen.includes(option.value),
  }));
}

function startingValues(field: Field): Data {
  const fields = membersOf(field);
  return Object.fromEntries(
    fields.map(([key, each]) => [key, each.initial ?? (each.kind === "number" && !each.optional ? each.min : null)]),
  );
}

function controlOf(section: FormSection, key: string, field: Field, input?: Input): Control {
  const named = { ruleset: section.ruleset, key, field };
  const path = [...section.path, key];
  const name = path.join(".");
  const [typed, read] = [childOf(section.typed, key), childOf(section.read, key)];
  const value = typed ?? read ?? field.initial;
  const common = {
    name,
    label: tell(labelOf(named)),
    hint: clientLanguage.lookUp(hintOf(named).key),
    isInvalid: name === section.invalidName,
    isLocked: section.isLocked?.(path),
  };
  const siblings = { ...(isData(section.typed) ? section.typed : {}), ...(isData(section.read) ? section.read : {}) };

  if (field.kind === "flag" && !input?.choices) return { ...common, type: "checkbox", checked: value === true };
  if (field.kind === "someOf") return { ...common, type: "boxes", options: optionsOf(named, field.choices, value) };
  if (field.kind === "group") {
    const isOn = !field.optional || isData(value);
    const children = isOn ? controlsOf({ ...section, field, path, typed, read }) : [];
    return {
      ...common,
      type: "group",
      children,
      checked: isOn,
      ...(field.optional && { startsAs: JSON.stringify(startingValues(field)) }),
    };
  }
  if (input?.choices) return { ...common, type: "select", options: optionsOf(named, input.choices, value) };
  if (field.kind === "choice") {
    const blank = field.optional && !input ? [{ value: "", label: say("form.none") }] : [];
    return {
      ...common,
      type: "select",
      options: optionsOf(named, [...blank, ...(field.offers?.(siblings) ?? field.choices)], value),
    };
  }
  // What follows another field is shown as a placeholder, so that it keeps following.
  const follows = field.optional && !input && (typed ?? null) === null;
  const example = field.kind === "notation" ? tell(writtenIn(field, field.example)) : "";
  const text = {
    ...common,
    value: follows ? "" : tell(input ? shownValue(value) : writtenIn(field, shownValue(value))),
    placeholder: follows ? shownValue(read) || example : example,
  };
  if (field.kind !== "number") return { ...text, type: "text", isSkill: field.kind === "skill" };
  if (!input || !field.whole) return { ...text, type: "text", isNumeric: true };
  const label = input.max === undefined ? text.label : tell(say("form.upTo", { label: text.label, max: input.max }));
  return {
    ...text,
    label,
    shortLabel: text.label,
    type: "number",
    isNumeric: true,
    min: input.min ?? field.min,
    max: input.max ?? field.max,
  };
}

/** Fields to type in or pick from come first, so that the rows of the grid are even. */
export function byLayout(left: Control, right: Control): number {
  const rank = ({ type }: Control): number => ["checkbox", "boxes", "group"].indexOf(type);
  return rank(left) - rank(right);
}

/** Every field that a form shows, bar lists, which have sections of their own. */
export function controlsOf(section: FormSection): Control[] {
  if (section.field.kind !== "group") return [];
  const siblings = [section.read, section.typed].find(isData) ?? {};
  return Object.entries(section.field.fields)
    .filter(([key, field]) => {
      const isShown =
        (!field.hidden && (field.when?.(siblings) ?? true)) || [...section.path, key].join(".") === section.invalidName;
      return isShown && field.kind !== "list" && field.kind !== "skills";
    })
    .map(([key, field]) => controlOf(section, key, field))
    .sort(byLayout);
}

/** The fields that the rules ask for, in their order. */
export function controlsFor(section: FormSection, inputs: readonly Input[]): Control[] {
  const fields = section.field.kind === "group" ? section.field.fields : {};
  return inputs.flatMap((input) => {
    const field = childOf(fields, input.name) as Field | undefined;
    return field ? [controlOf(section, input.name, field, input)] : [];
  });
}

export interface Edit {
  path: string[];
  value: unknown;
}

/** In English, the comma of "1,000" is no decimal one. */
export function typedNumber(typed: string): unknown {
  const isGrouped = clientLanguage.code === "en" && /^[1-9]\d{0,2}(,\d{3})+$/.test(typed);
  return readNumber(isGrouped ? typed.replaceAll(",", "") : typed);
}

function valueOf(input: HTMLInputElement): unknown {
  if (input.dataset.startsAs) return input.checked ? JSON.parse(input.dataset.startsAs) : null;
  if (input.type === "checkbox") {
    const boxes = input.closest(".fusillade-boxes")?.querySelectorAll<HTMLInputElement>("input:checked");
    return boxes ? [...boxes].map(({ value }) => value) : input.checked;
  }
  const typed = input.value.trim();
  if (typed === "") return null;
  return "numeric" in input.dataset ? typedNumber(typed) : typed;
}

/** What the user did to a control. */
export function editOf(target: EventTarget | null): Edit | undefined {
  const input = target as HTMLInputElement | null;
  return input?.name ? { path: input.name.split("."), value: valueOf(input) } : undefined;
}
