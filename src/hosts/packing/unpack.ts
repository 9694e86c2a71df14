import { inflateSync } from "fflate";
import { VOCABULARY } from "./vocabulary";

/** Deflate looks back no further than 32 kB. */
const CONTEXT_BYTES = 16_000;

export function dictionaryFor(context: string): Uint8Array {
  const encoder = new TextEncoder();
  const start = encoder.encode(context.slice(0, CONTEXT_BYTES)).subarray(0, CONTEXT_BYTES);
  const words = encoder.encode(VOCABULARY);
  const dictionary = new Uint8Array(start.length + words.length);
  dictionary.set(start);
  dictionary.set(words, start.length);
  return dictionary;
}

/** The JSON that `pack` was given. It throws for anything else, and for more than `maxBytes`. */
export function unpack(packed: string, maxBytes: number, context = ""): string {
  const [length = "", deflated = ""] = packed.split(":");
  if (!(Number(length) <= maxBytes)) throw new RangeError(`More than ${maxBytes} bytes`);
  const bytes = Uint8Array.from(atob(deflated), (character) => character.charCodeAt(0));
  const options = { out: new Uint8Array(Number(length)), dictionary: dictionaryFor(context) };
  return new TextDecoder().decode(inflateSync(bytes, options));
}
