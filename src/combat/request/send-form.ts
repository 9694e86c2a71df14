// A form whose request is refused comes back as it was typed, with the reason.
import { Refusal } from "../../core/refusal";
import type { Text } from "../../core/text";
import { notify } from "../../hosts/notify";
import { cardOfRequest } from "../card/linked-cards";
import { type FormAnswer, type FormSpec, windows } from "./windows";

/** Tells the user of a refusal, and gives its reason. A request that has a card has run in part, so it just throws. */
export async function refusalOfSending(id: string, send: () => Promise<void>): Promise<Text | undefined> {
  try {
    await send();
    return undefined;
  } catch (error) {
    if (!(error instanceof Refusal) || cardOfRequest(id)) throw error;
    notify("error", error.reason);
    return error.reason;
  }
}

/** `send` is given an id for its request. False if the user closes the form. */
export async function sendForm<Values>(
  spec: FormSpec<Values>,
  send: (answer: FormAnswer<Values>, id: string) => Promise<void>,
): Promise<boolean> {
  const answer = await windows().fillForm(spec);
  if (!answer) return false;
  const id = foundry.utils.randomID();
  const refusal = await refusalOfSending(id, () => send(answer, id));
  return refusal ? sendForm({ ...spec, initial: answer.typed, refusal }, send) : true;
}
