import { createReadStream } from "node:fs";
import { invalid } from "../core/refusal";
import { readJson, readUnicode } from "../hosts/files/text-file";
import { causeOf } from "./failure";
import { t } from "./strings";

const MAX_MEGABYTES = 10;

/** It stops once past the limit, since a pipe's size is not known beforehand. */
async function bytesOf(stream: AsyncIterable<Buffer>): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MAX_MEGABYTES * 1_000_000) break;
  }
  return Buffer.concat(chunks);
}

/** Reads the file of that name, or else `stream`, as the module reads an imported file. */
export async function readJsonFile(name: string, stream?: AsyncIterable<Buffer>): Promise<unknown> {
  const bytes = await bytesOf(stream ?? createReadStream(name)).catch((error: unknown) => {
    throw invalid(t("resolve.unreadable", { file: name, cause: causeOf(error) }));
  });
  const text = await readUnicode(new File([bytes], name), MAX_MEGABYTES);
  return readJson(text, name);
}
