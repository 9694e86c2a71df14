import type { Data } from "../../core/data";
import type { Schema } from "../../core/fields";
import type { Step } from "../../core/steps";
import type { Input } from "../../core/table";
import type { Text, Value } from "../../core/text";
import type { Rules } from "../../hosts/rules";
import type { Forecast, RequestOf } from "../network/protocol";

/** The value of a field that has no answer yet. A form cannot be confirmed while one is left. */
export const UNANSWERED = "?";

export interface FormSpec<Values> {
  title: Value;
  /** Whose strings name the fields. */
  ruleset: string;
  schema: Schema<Values>;
  initial: Data;
  /** The fields that may not be left empty, where empty would mean their default. */
  needed?: string[];
  facts: Step[];
  inputs(typed: Data): Input[];
  /** What each answer would lead to. */
  forecasts?: Forecast[];
  /** Counts down, then closes with no answer. */
  seconds?: number;
  /** Offers "the same for this round". */
  canRepeat?: boolean;
  signal?: AbortSignal;
  /** Why these values were refused when they were last sent. */
  refusal?: Text;
}

export interface FormAnswer<Values> {
  values: Values;
  /** As the user left them, with no defaults. */
  typed: Data;
  repeat: boolean;
}

/** The windows that combat needs. Each resolves to undefined when it is dismissed. */
export interface Windows {
  chooseAttack(rules: Rules, draft: RequestOf<"attack">, refusal?: Text): Promise<RequestOf<"attack"> | undefined>;
  fillForm<Values>(spec: FormSpec<Values>): Promise<FormAnswer<Values> | undefined>;
}

let provided: Windows | undefined;

export function provideWindows(windows: Windows): void {
  provided = windows;
}

export function windows(): Windows {
  if (!provided) throw new Error("The windows were asked for before the module was initialised");
  return provided;
}
