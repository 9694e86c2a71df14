import { receive, send } from "../combat/network/protocol";
import { stringKey } from "../foundry/language";
import { registerMenu } from "../foundry/settings";
import { attempt } from "../hosts/notify";
import { t } from "./strings";

/** The GM's button among the settings. Every client also tells a GM who asks whose message it took it to be. */
export function offerCheck(): void {
  const [name, label, hint] = [stringKey(t("name").key), stringKey(t("title").key), stringKey(t("hint").key)];
  registerMenu("check", { name, label, hint, icon: "fa-solid fa-stethoscope" }, () =>
    attempt(async () => (await import("./check-window")).openCheck()),
  );
  receive("echo", ({ id, heardFrom }, sender) => {
    if (!heardFrom && sender.isGM && !sender.isSelf) send({ type: "echo", id, heardFrom: sender.id ?? "" });
  });
}
