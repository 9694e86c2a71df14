import * as v from "valibot";
import { type Data, isData } from "../../core/data";
import { refuseNewer } from "../../core/format";
import { readNumber } from "../../core/notation";
import type { Ruleset } from "../../core/ruleset";
import type { Language } from "../../core/text";
import { problemAt } from "../bindings/format";
import { jsonText, readJson } from "../files/text-file";
import { inLanguage } from "./cells";
import { gearLists } from "./columns";
import { withoutFullCount } from "./gear";
import type { Gear } from "./gear-schema";
import type { HeaderReader } from "./headers";
import type { Heading, Row, RowContext } from "./rows";
import { ARMOURY_FORMAT } from "./setting";
import { t } from "./strings";
import { nameColumn } from "./tables";

const exportSchema = v.object({
  format: v.pipe(v.unknown(), v.transform(readNumber), v.literal(ARMOURY_FORMAT)),
  gear: v.array(v.unknown()),
});

const headedSchema = v.record(v.string(), v.pipe(v.array(v.unknown()), v.nonEmpty()));

/** A group's fields become cells such as `ammunition.damage`. */
function cellsOf(entry: Data): Row["cells"] {
  return Object.entries(entry).flatMap(([key, value]): Row["cells"] =>
    isData(value) && Object.values(value).every((inner) => !isData(inner))
      ? Object.entries(value).map(([inner, cell]) => [`${key}.${inner}`, cell])
      : [[key, value]],
  );
}

function* entryRows(entries: unknown[], isOwn: boolean, meaningOf: HeaderReader, before = 0): Generator<Row> {
  for (const [index, entry] of entries.entries()) {
    const cells = isData(entry) ? cellsOf(entry) : [];
    const headers = cells.map(([header]) => header);
    const row = {
      place: t("entry", { number: before + index + 1 }),
      cells,
      names: nameColumn(headers, meaningOf),
      isOwn,
    };
    yield isData(entry) ? row : { ...row, problem: t("error.entry") };
  }
}

/** Reads an export, a bare list of entries, or lists under their headings. */
export function* jsonRows(text: string, name: string, { meaningOf }: RowContext): Generator<Row | Heading> {
  const data = readJson(text, name);
  refuseNewer(data, name, ARMOURY_FORMAT);
  if (Array.isArray(data)) return yield* entryRows(data, false, meaningOf);
  if (v.is(exportSchema, data)) return yield* entryRows(data.gear, true, meaningOf);
  if (!v.is(headedSchema, data) || Object.keys(data).length === 0) throw problemAt(name, t("error.record"));
  let before = 0;
  for (const [heading, entries] of Object.entries(data)) {
    yield { place: t("entry", { number: before + 1 }), heading };
    yield* entryRows(entries, false, meaningOf, before);
    before += entries.length;
  }
}

export function gearJson(rules: Ruleset, gear: Gear[], language: Language): string {
  const lists = gearLists(rules);
  const entries = gear
    .map((piece) => inLanguage(lists, withoutFullCount(rules, piece), language))
    .map(({ ruleset, list, name, data }) => ({ ruleset, list, ...data, name }));
  return jsonText({ format: ARMOURY_FORMAT, gear: entries });
}
