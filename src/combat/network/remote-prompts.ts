import { say } from "../../core/text";
import { facesOf, rollDice, throwsPhysicalDice } from "../../foundry/dice";
import { flagOf, type FoundryUser, updateFlags } from "../../foundry/documents";
import { onHook } from "../../foundry/hooks";
import { attempt, notify } from "../../hosts/notify";
import { loadRules } from "../../hosts/rules";
import { windows } from "../request/windows";
import { receive, type RemotePrompt, send } from "./protocol";
import { holder } from "./referee-lease";

/** `lease` is that of the tab that asked. */
const open = new Map<string, { controller: AbortController; asker: FoundryUser; lease: string | undefined }>();

function abandon(id: string): void {
  const prompt = open.get(id);
  if (!prompt) return;
  open.delete(id);
  prompt.controller.abort();
  notify("warn", say("notice.promptAbandoned"));
}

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
  receive("ask", ({ id, user, prompt }, asker) => {
    if (user !== game.user.id) return;
    const controller = new AbortController();
    open.set(id, { controller, asker, lease: holder()?.tab });
    attempt(async () => {
      try {
        send({ type: "answer", id, answer: (await run(prompt, controller.signal)) ?? null });
      } finally {
        open.delete(id);
      }
    });
  });
  receive("close", ({ id, isAbandoned }) => (isAbandoned ? abandon(id) : open.get(id)?.controller.abort()));
  onHook("userConnected", (user: FoundryUser, connected: boolean) => {
    for (const [id, { asker }] of open) if (!connected && asker.id === user.id) abandon(id);
  });
  onHook("updateUser", () => {
    for (const [id, { lease }] of open) if (holder()?.tab !== lease) abandon(id);
  });
  onHook("clientSettingChanged", () => attempt(publishDiceMethod));
  attempt(publishDiceMethod);
}
