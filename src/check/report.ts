import { MODULE_ID } from "../foundry/module";
import { setting } from "../foundry/settings";
import { tell } from "../hosts/notify";
import type { Finding } from "./findings";
import { checkedGame } from "./scratch";

const SETTINGS = ["ruleset", "applying", "initiative", "takeClicks", "asPublished"];

/** An error from Foundry may quote the server's address, or a user's name. */
function withoutSecrets(text: string): string {
  const secrets = [location.host, location.hostname, ...game.users.map(({ name }) => name)];
  const escaped = secrets.filter(Boolean).map((secret) => secret.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  const longestFirst = escaped.sort((left, right) => right.length - left.length).join("|");
  return text.replace(new RegExp(`(?<![\\p{L}\\d])(${longestFirst})(?![\\p{L}\\d])`, "gu"), "…");
}

/** Its labels are ids, the same in every language, for whoever reads the bug. */
export function reportOf(findings: Finding[]): string {
  const named = ({ id, version }: { id: string; version: string }): string => `${id} ${version}`;
  const modules = [...game.modules.values()].filter(({ active }) => active);
  return [
    ...modules.filter(({ id }) => id === MODULE_ID).map(named),
    `foundry ${game.version}`,
    `system: ${named(game.system)}`,
    `modules: ${modules.map(named).join(", ")}`,
    `browser: ${navigator.userAgent}`,
    `language: ${game.i18n.lang}`,
    `settings: ${SETTINGS.map((key) => `${key}=${String(setting(key))}`).join(" ")}`,
    `checked: ${checkedGame()}`,
    "",
    ...findings.map(({ step, outcome, detail }) =>
      [`[${outcome}] ${step}`, ...(detail ? [withoutSecrets(tell(detail))] : [])].join(": "),
    ),
  ].join("\n");
}
