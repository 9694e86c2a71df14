import type { Text } from "../core/text";
import { notify, tell } from "../hosts/notify";
import { handleClicks } from "../sheets/clicks";
import { copyText } from "../sheets/clipboard";
import { FusilladeWindow } from "../sheets/window";
import { type Finding, STEPS } from "./findings";
import { reportOf } from "./report";
import { runCheck } from "./run";
import { t } from "./strings";

const SIGNS = { passed: "✓", warning: "!", failed: "✕", skipped: "–" };

interface CheckView {
  rows: (Pick<Finding, "step" | "outcome"> & { sign: string; verdict: string; label: string; detail?: string })[];
  isRunning: boolean;
  summary: string;
  report: string | false;
}

class CheckWindow extends FusilladeWindow<CheckView> {
  protected readonly template = "check";
  #findings: Finding[] = [];
  #isRunning = false;

  constructor() {
    super({ title: tell(t("title")), icon: "fa-stethoscope", width: 520 });
  }

  protected view(): CheckView {
    const isOver = this.#findings.length === STEPS.length;
    const rows = this.#findings.map(({ step, outcome, detail }) => ({
      step,
      outcome,
      sign: SIGNS[outcome],
      verdict: tell(t(`outcome.${outcome}`)),
      label: tell(t(`step.${step}`)),
      detail: detail && tell(detail),
    }));
    const summary = isOver ? this.#summary() : t("running", { done: rows.length, all: STEPS.length });
    return {
      rows,
      isRunning: this.#isRunning,
      summary: isOver || this.#isRunning ? tell(summary) : "",
      report: isOver && reportOf(this.#findings),
    };
  }

  protected activate(element: HTMLElement): void {
    handleClicks(element, { runCheck: () => this.#run(), copyReport: () => this.#copy(element) });
  }

  #summary(): Text {
    const count = (wanted: Finding["outcome"]): number =>
      this.#findings.filter(({ outcome }) => outcome === wanted).length;
    if (count("failed") > 0) return t("failures", { count: count("failed") });
    return count("passed") === STEPS.length ? t("allPassed") : t("noFailure");
  }

  async #run(): Promise<void> {
    if (this.#isRunning) return;
    [this.#isRunning, this.#findings] = [true, []];
    this.redraw();
    await runCheck((finding) => {
      this.#findings.push(finding);
      this.#isRunning = this.#findings.length < STEPS.length;
      this.redraw();
    });
  }

  async #copy(element: HTMLElement): Promise<void> {
    if (await copyText(reportOf(this.#findings), element.ownerDocument)) return notify("info", t("copied"));
    element.querySelector("textarea")?.select();
    notify("warn", t("notCopied"));
  }
}

/** There is only one, so a check goes on when its window is closed, and is there when it is opened again. */
let only: CheckWindow | undefined;

export async function openCheck(): Promise<void> {
  await (only ??= new CheckWindow()).render({ force: true });
  only.bringToFront();
}
