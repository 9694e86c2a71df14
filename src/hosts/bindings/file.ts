import { checkBindings } from "./fields";
import { type Binding, readBindings, recordOf } from "./format";
import { jsonText, readJson, readUnicode } from "../files/text-file";

const MAX_MEGABYTES = 1;

/** All of a file's bindings, or a refusal that names the first thing wrong with it. */
export async function readBindingFile(file: File): Promise<Binding[]> {
  const text = await readUnicode(file, MAX_MEGABYTES);
  return checkBindings(readBindings(readJson(text, file.name), file.name), file.name);
}

export function bindingFileText(bindings: Binding[]): string {
  return jsonText(recordOf(bindings));
}
