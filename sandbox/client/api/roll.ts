import type { Data } from "../../shared/data";
import { options } from "../../shared/options";
import { askForFaces } from "../apps/manual-roll";
import { currentUser } from "../documents/registry";
import { strict, strictClass } from "../strict";
import { type DieKind, rollDie } from "./dice";
import { readSetting } from "./settings";

type Term = { number: number; faces: number; results: { result: number; active: boolean }[] };
type RollData = { formula: string; terms: [Term]; total: number | undefined };

const MOST_DICE = 999;
/** The dice that Foundry's own configuration lists. Only version 14 has a default for the others. */
export const CONFIGURABLE_DICE = ["d4", "d6", "d8", "d10", "d12", "d20", "d100"];

function isThrownByHand({ denomination }: DieKind): boolean {
  const methods = readSetting("core.diceConfiguration") as Data;
  const method = methods[denomination] || (options.foundry === "14" && methods.default);
  return method === "manual" && currentUser().hasPermission("MANUAL_ROLLS");
}

/** One group of dice and an optional constant: "5d6", "4df", "1d6 + 3". */
export class Roll {
  readonly dice: [Term];
  total: number | undefined = undefined;
  readonly #die: DieKind;
  readonly #constant: number;

  constructor(readonly formula: string) {
    const [, number, sides, constant = 0] = /^(\d*)d([1-9]\d*|f)([+-]\d+)?$/i.exec(formula.replaceAll(" ", "")) ?? [];
    if (!sides) throw new Error(`The practice table cannot roll "${formula}".`);
    const isFate = sides.toLowerCase() === "f";
    this.#die = { denomination: `d${sides.toLowerCase()}`, lowest: isFate ? -1 : 1, faces: isFate ? 3 : Number(sides) };
    this.#constant = Number(constant);
    this.dice = [strict("DiceTerm", { number: Number(number || 1), faces: this.#die.faces, results: [] })];
  }

  static fromData({ formula, terms: [{ results }], total }: RollData): Roll {
    const roll = new Roll(formula);
    roll.dice[0].results = results;
    return Object.assign(roll, { total });
  }

  toJSON(): RollData {
    return { formula: this.formula, terms: [{ ...this.dice[0] }], total: this.total };
  }

  async evaluate({ allowInteractive = true }: { allowInteractive?: boolean } = {}): Promise<this> {
    const [term] = this.dice;
    if (this.total !== undefined) throw new Error("This Roll has already been evaluated.");
    if (term.number > MOST_DICE) throw new Error(`A term may not roll more than ${MOST_DICE} dice.`);
    const asks = allowInteractive && term.number > 0 && isThrownByHand(this.#die);
    const typed = asks ? await askForFaces(this.#die, term.number) : [];
    const faces = Array.from({ length: term.number }, (_, index) => typed[index] ?? rollDie(this.#die));
    term.results = faces.map((result) => ({ result, active: true }));
    this.total = faces.reduce((sum, face) => sum + face, this.#constant);
    return this;
  }
}

strictClass("Roll", Roll);
