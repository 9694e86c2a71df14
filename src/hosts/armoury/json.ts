import * as v from "valibot";
import { type Data, isData } from "../../core/data";
import { refuseNewer } from "../../core/format";
import { readNumber } from "../../core/notation";
import { problemAt } from "../bindings/format";
import { jsonText, readJson } from "../files/text-file";
import type { Gear } from "./gear";
import type { Row } from "./rows";
import { ARMOURY_FORMAT } from "./setting";
import { t } from "./strings";

const exportSchema = v.object({
  format: v.pipe(v.unknown(), v.transform(readNumber), v.literal(ARMOURY_FORMAT)),
  gear: v.array(v.unknown()),
});

/** A group's fields become cells such as `ammunition.damage`. */
function cellsOf(entry: Data): Row["cells"] {
  return Object.entries(entry).flatMap(([key, value]): Row["cells"] =>
    isData(value) && Object.values(value).every((inner) => !isData(inner))
      ? Object.entries(value).map(([inner, cell]) => [`${key}.${inner}`, cell])
      : [[key, value]],
  );
}

/** Reads an export, or a bare list of its entries. */
export function* jsonRows(text: string, name: string): Generator<Row> {
  const data = readJson(text, name);
  refuseNewer(data, name, ARMOURY_FORMAT);
  const record = Array.isArray(data) ? { format: ARMOURY_FORMAT, gear: data } : data;
  if (!v.is(exportSchema, record)) throw problemAt(name, t("error.record"));
  for (const [index, entry] of record.gear.entries()) {
    const place = t("entry", { number: index + 1 });
    yield isData(entry) ? { place, cells: cellsOf(entry) } : { place, cells: [], problem: t("error.entry") };
  }
}

export function gearJson(gear: Gear[]): string {
  const entries = gear.map(({ ruleset, list, name, data }) => ({ ruleset, list, ...data, name }));
  return jsonText({ format: ARMOURY_FORMAT, gear: entries });
}
