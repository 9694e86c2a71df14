import { facesOf, rollDice, throwsPhysicalDice } from "../../foundry/dice";
import { flagOf, updateFlags } from "../../foundry/documents";
import { onHook } from "../../foundry/hooks";
import { loadRules } from "../../hosts/rules";
import { attempt } from "../../hosts/notify";
import { type RemotePrompt, receive, send } from "./protocol";
import { windows } from "../request/windows";

const open = new Map<string, AbortController>();

async function run(prompt: RemotePrompt, signal: AbortSignal): Promise<unknown> {
  if (prompt.kind === "roll") return facesOf(await rollDice(prompt.count, prompt.sides, true));
  const { schemas } = await loadRules(prompt.ruleset);
  const { inputs, otherwise } = prompt;
  return windows().fillForm({ ...prompt, schema: schemas.choices, initial: otherwise, inputs: () => inputs, signal });
}

/** How dice are rolled is a setting of each client, which the referee cannot read. */
async function publishDiceMethod(): Promise<void> {
  const physicalDice = throwsPhysicalDice();
  if (physicalDice !== (flagOf(game.user, "physicalDice") === true)) await updateFlags(game.user, { physicalDice });
}

/** Does what the referee asks of this user: answering a prompt, or throwing physical dice. */
export function answerRemotePrompts(): void {
  receive("ask", ({ id, user, prompt }) => {
    if (user !== game.user.id) return;
    const controller = new AbortController();
    open.set(id, controller);
    attempt(async () => {
      try {
        send({ type: "answer", id, answer: (await run(prompt, controller.signal)) ?? null });
      } finally {
        open.delete(id);
      }
    });
  });
  receive("close", ({ id }) => open.get(id)?.abort());
  onHook("clientSettingChanged", () => attempt(publishDiceMethod));
  attempt(publishDiceMethod);
}
