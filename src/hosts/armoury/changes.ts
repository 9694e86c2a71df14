// What a row that has been read would do to the armoury.
import { type Data, isSame } from "../../core/data";
import { nameKey } from "../../core/notation";
import { invalid, orRefusal } from "../../core/refusal";
import { hasMagazine } from "../../core/reload";
import type { Language, Text } from "../../core/text";
import { inLanguage } from "./cells";
import { builtInGear, checkGear, gearKey, WEAPONS, withGear } from "./gear";
import type { Gear } from "./gear-schema";
import type { ReadRow, RowContext } from "./rows";
import { t } from "./strings";
import { obstacleOf } from "./weapon-rows";

export type Change = "added" | "replaced" | "unchanged";

export interface Imported {
  gear: Gear;
  change: Change;
  /** What the GM should check. */
  remarks: Text[];
}

/** The armoury as it stands, in which a built-in piece goes by its name in any language. */
export class Shelf {
  readonly #context: RowContext;
  readonly #language: Language;
  /** By the key of each name that a built-in piece has. */
  readonly #builtIn: Map<string, Gear>;
  readonly #own: Map<string, Gear>;
  readonly #present: Gear[];

  constructor(context: RowContext, own: Gear[], language: Language) {
    const { rules, vocabulary } = context;
    const byKey = (gear: Gear[]): Map<string, Gear> => new Map(gear.map((piece) => [gearKey(piece), piece]));
    [this.#context, this.#language, this.#own] = [context, language, byKey(own)];
    this.#builtIn = byKey([...vocabulary.languages, language].flatMap((each) => builtInGear(rules, each)));
    this.#present = withGear(builtInGear(rules, language), own).filter(({ original }) => original);
  }

  /** Throws a refusal if the piece is not valid, or could not attack. */
  place({ gear: read, remarks, isOwn }: ReadRow): Imported {
    const { rules } = this.#context;
    const named = this.#translated(read);
    const known = this.#own.get(gearKey(read)) ?? this.#present.find(({ original }) => original === named.original);
    const gear = { ...named, data: this.#loaded(named, known) };
    checkGear(rules, gear);
    const reason = gear.list === WEAPONS ? obstacleOf(rules, gear.name, gear.data) : undefined;
    if (!reason) return { gear, remarks, change: this.#changeOf(gear, known) };
    // An export comes back whole, with any such weapon that an earlier release let in.
    const couldAttack = known && orRefusal(() => obstacleOf(rules, known.name, known.data)) === undefined;
    if (!isOwn || couldAttack) throw invalid(t("error.cannotAttack", { name: gear.name, reason }));
    return { gear, remarks: [...remarks, t("remark.cannotAttack", { reason })], change: this.#changeOf(gear, known) };
  }

  /** A built-in piece takes the name and the skill that it has in this client's language. */
  #translated(gear: Gear): Gear {
    const model = this.#builtIn.get(gearKey(gear));
    const local =
      model && builtInGear(this.#context.rules, this.#language).find(({ original }) => original === model.original);
    if (!model || !local) return gear;
    const named = { ...gear, original: model.original };
    if (this.#own.has(gearKey(gear)) || gearKey(local) === gearKey(gear)) return named;
    const isUsual =
      typeof model.data.skill === "string" && nameKey(model.data.skill) === nameKey(String(gear.data.skill));
    return { ...named, name: local.name, data: isUsual ? { ...gear.data, skill: local.data.skill } : gear.data };
  }

  /** A gun starts full, unless the row counts fewer rounds. A count that was full at its old capacity is not that. */
  #loaded({ list, data }: Gear, known: Gear | undefined): Data {
    const { loaded, capacity } = data;
    if (list !== WEAPONS || !hasMagazine(this.#context.rules.schemas.weapon) || typeof capacity !== "number")
      return data;
    const wasFull = loaded === known?.data.capacity && loaded === known?.data.loaded;
    const isFull = loaded === undefined || wasFull || (typeof loaded === "number" && loaded > capacity);
    return isFull ? { ...data, loaded: capacity } : data;
  }

  #changeOf(gear: Gear, known: Gear | undefined): Change {
    if (!known) return "added";
    const { rules, lists } = this.#context;
    const read = (piece: Gear): unknown => checkGear(rules, inLanguage(lists, piece, this.#language));
    return orRefusal(() => isSame(read(gear), read(known))) === true ? "unchanged" : "replaced";
  }
}
