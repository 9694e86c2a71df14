import { deflateSync } from "fflate";
import { dictionaryFor } from "./unpack";

/**
 * JSON as "<its length in bytes>:<deflated, in base64>". Foundry sends every card and actor to every client, and takes
 * one string whole where it would merge objects and read dots in keys. `context` is a text that the reader also has.
 */
export function pack(json: string, context = ""): string {
  const bytes = new TextEncoder().encode(json);
  const deflated = deflateSync(bytes, { level: 9, mem: 3, dictionary: dictionaryFor(context) });
  return `${bytes.length}:${btoa(Array.from(deflated, (byte) => String.fromCharCode(byte)).join(""))}`;
}
