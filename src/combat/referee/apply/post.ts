import { isSame } from "../../../core/data";
import { invalid } from "../../../core/refusal";
import { say } from "../../../core/text";
import { actorAt, type FoundryMessage, tokenAt, updateFlags } from "../../../foundry/documents";
import { MODULE_ID } from "../../../foundry/module";
import { audienceOf } from "../../../foundry/privacy";
import { withMaskedKeys } from "../../../foundry/stored-keys";
import { tell } from "../../../hosts/notify";
import { publicName } from "../../../hosts/secrets";
import { FORMAT } from "../../../hosts/storage/records";
import { cardIn, isGroupCard, readCard } from "../../card/card";
import type { Card } from "../../card/schema";
import { is } from "../../card/states";
import { pointOutUnfinished } from "../../card/unfinished";
import { asReferee } from "../../network/referee-lease";
import { contentOf } from "./plain-content";

/** Game systems draw a portrait and a name from the speaker's actor, so a hidden fighter is only an alias. */
function speakerOf(card: Card): object {
  const [part] = card.parts;
  if (isGroupCard(card)) return { alias: game.users.get(card.by)?.name ?? tell(card.title) };
  if (card.kind === "initiative" || !part) return { alias: tell(card.title) };
  const alias = tell(publicName(part));
  const actor = actorAt(part.actor);
  // Given no actor, Foundry speaks for whichever token is selected.
  if (alias !== part.name || !actor) return { alias };
  return { ...ChatMessage.getSpeaker({ actor, token: tokenAt(part.token) }), alias };
}

/** A self roll that waits for a GM has to reach the GMs too. They get its buttons, and not its dice. */
function recipientsOf({ privacy, by, parts }: Card): string[] {
  const needsGm = privacy === "self" && parts.some((part) => is(part, "unplayed"));
  return audienceOf(needsGm ? "gm" : privacy, by) ?? [];
}

export async function postCard(id: string, card: Card): Promise<FoundryMessage> {
  if (game.messages.get(id)) throw invalid(say("error.alreadyDone"));
  // Another module's rules may give anything, and a card that cannot be read back could not be undone.
  cardIn(JSON.parse(JSON.stringify({ card })));
  const whisper = recipientsOf(card);
  const data = {
    _id: id,
    speaker: speakerOf(card),
    content: contentOf(card, game.user.isGM),
    whisper,
    blind: whisper.length > 0 && (card.privacy === "blind" || !whisper.includes(game.user.id)),
    flags: { [MODULE_ID]: { format: FORMAT, card: { ...card, scenario: withMaskedKeys(card.scenario) } } },
  };
  const message = await asReferee(() => ChatMessage.create(data as ChatMessage.CreateData, { keepId: true })).catch(
    (error: unknown) => {
      // A connection that dropped may have let the card through.
      if (game.messages.get(id)) pointOutUnfinished();
      throw error;
    },
  );
  if (!message) throw invalid(say("error.cardVetoed"));
  return message;
}

/** Throws unless the message ends up holding these parts. */
export async function saveCard(message: FoundryMessage, card: Card): Promise<void> {
  const parts: unknown = JSON.parse(JSON.stringify(card.parts));
  const isSaved = (): boolean => isSame(readCard(message).parts, parts);
  if (isSaved()) return;
  const content = contentOf(card, message.author?.isGM === true);
  const isWritten = await asReferee(() => updateFlags(message, { card: { parts } }, { content }));
  if (!isWritten && !isSaved()) throw invalid(say("error.vetoed"));
}
