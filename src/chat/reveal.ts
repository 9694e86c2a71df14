import { readCard } from "../combat/card/card";
import { contentOf } from "../combat/referee/apply/plain-content";
import type { FoundryMessage } from "../foundry/documents";

/** The text that remains without the module says as much as the message's present readers may know. */
export async function rewritePlainContent(message: FoundryMessage): Promise<void> {
  const content = contentOf(readCard(message), message.author?.isGM === true);
  if (content !== message.content) await message.update({ content });
}
