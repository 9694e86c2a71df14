import { type FormAnswer, type FormSpec, UNANSWERED } from "../../combat/request/windows";
import { type Data, valueAt } from "../../core/data";
import { invalid } from "../../core/refusal";
import type { Input } from "../../core/table";
import { say, type Text } from "../../core/text";
import { InvalidField, orError, validate } from "../../core/validate";
import { reasonOf, tell } from "../../hosts/notify";
import { type Control, controlsFor, type Edit } from "../controls";
import { FusilladeDialog } from "../dialog";
import type { OddsTable } from "../odds-table";
import { type StepView, stepViews } from "../step-view";
import { givenWay, passedLimit } from "./form-limits";
import { forecastTables } from "./prompt-odds";

interface FormView {
  facts: StepView[];
  controls: Control[];
  odds: OddsTable[];
  canRepeat?: boolean;
  repeat: boolean;
  countdown?: string;
  refusal?: string;
}

/** A defender's prompt, or the few questions of an operation. */
class FormDialog<Values> extends FusilladeDialog<FormAnswer<Values>, FormView> {
  protected readonly template = "form-dialog";
  readonly #spec: FormSpec<Values>;
  readonly #deadline: number | undefined;
  #typed: Data;
  readonly #touched: Data = {};
  #repeat = false;
  #refusal: Text | undefined;

  constructor(spec: FormSpec<Values>) {
    super({ title: tell(spec.title), icon: spec.seconds ? "fa-shield-halved" : "fa-dice", width: 460 });
    this.#spec = spec;
    this.#typed = { ...spec.initial };
    this.#refusal = spec.refusal;
    this.#deadline = spec.seconds === undefined ? undefined : Date.now() + spec.seconds * 1000;
  }

  protected view(): FormView {
    const { ruleset, schema, facts, forecasts = [], canRepeat } = this.#spec;
    const inputs = this.#spec.inputs(this.#typed);
    // A required list with nothing chosen starts on its first choice.
    for (const { name, choices: [first] = [] } of inputs) {
      const isOpen = (this.#typed[name] ?? this.#defaults()[name]) === undefined;
      if (first && isOpen) this.#typed[name] = typeof first === "string" ? first : first.value;
    }
    const section = { ruleset, field: schema.field, path: ["values"], typed: this.#typed, read: this.#defaults() };
    const seconds = this.#secondsLeft();
    const controls = controlsFor(section, inputs);
    const refusal = this.#passedLimit() ?? this.#refusal;
    return {
      refusal: refusal && tell(refusal),
      facts: stepViews(facts, { actor: false, target: true }),
      controls,
      odds: forecastTables(forecasts, controls, section.read),
      canRepeat,
      repeat: this.#repeat,
      countdown: seconds === undefined ? undefined : tell(say("prompt.countdown", { seconds })),
    };
  }

  protected edit({ path: [scope, name = ""], value }: Edit): void {
    this.#refusal = undefined;
    if (scope === "repeat") this.#repeat = value === true;
    else {
      // A flag may be asked as a list, whose values are text.
      const isFlag = valueAt(this.#spec.schema.field, ["fields", name, "kind"]) === "flag";
      this.#touched[name] = isFlag && value !== UNANSWERED ? String(value) === "true" : (value ?? "");
      const typed = { ...this.#typed, ...this.#touched };
      this.#typed = { ...typed, ...givenWay(this.#spec.inputs(typed), this.#spec.initial, this.#touched) };
    }
  }

  protected answer(): FormAnswer<Values> {
    try {
      return this.#checked();
    } catch (error) {
      this.#refusal = reasonOf(error);
      this.redraw();
      throw error;
    }
  }

  #checked(): FormAnswer<Values> {
    const { ruleset, schema, title, needed = [] } = this.#spec;
    const isOpen = ({ name, choices }: Input): boolean =>
      this.#typed[name] === UNANSWERED || (!choices && needed.includes(name) && String(this.#typed[name]) === "");
    if (this.#spec.inputs(this.#typed).some(isOpen)) throw invalid(say("form.unanswered"));
    const passed = this.#passedLimit();
    if (passed) throw invalid(passed);
    const typed = Object.fromEntries(Object.entries(this.#typed).filter(([, value]) => value !== UNANSWERED));
    return { values: validate(ruleset, schema, typed, title), typed, repeat: this.#repeat };
  }

  protected override activate(element: HTMLElement): void {
    super.activate(element);
    const dismiss = (): void => this.finish(() => undefined);
    this.#spec.signal?.addEventListener("abort", dismiss);
    if (this.#spec.signal?.aborted) dismiss();
    if (this.#deadline === undefined) return;
    const ticking = setInterval(() => (this.#secondsLeft() === 0 ? dismiss() : this.redraw()), 1000);
    this.whenClosed(() => clearInterval(ticking));
  }

  #passedLimit(): Text | undefined {
    const { ruleset, schema } = this.#spec;
    return passedLimit(ruleset, schema.field, this.#spec.inputs(this.#typed), { ...this.#typed, ...this.#defaults() });
  }

  #defaults(): Data {
    const read = orError(() => validate(this.#spec.ruleset, this.#spec.schema, this.#typed, ""));
    return read instanceof InvalidField ? {} : (read as Data);
  }

  #secondsLeft(): number | undefined {
    return this.#deadline === undefined ? undefined : Math.max(0, Math.round((this.#deadline - Date.now()) / 1000));
  }
}

export function fillForm<Values>(spec: FormSpec<Values>): Promise<FormAnswer<Values> | undefined> {
  return new FormDialog(spec).ask({ unexpected: spec.seconds !== undefined });
}
