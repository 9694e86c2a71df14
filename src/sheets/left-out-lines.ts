import type { LeftOut } from "../combat/card/left-out";
import { t } from "../combat/tool-strings";
import { tell } from "../hosts/notify";

/** Those who share a reason share a line. */
export function leftOutLines(leftOut: readonly LeftOut[]): string[] {
  const byReason = new Map<string, string[]>();
  for (const { name, reason } of leftOut) {
    const told = tell(reason);
    byReason.set(told, [...(byReason.get(told) ?? []), name]);
  }
  return [...byReason].map(([reason, names]) => tell(t("volley.leftOutFor", { names, reason })));
}
