import { stringKey } from "../foundry/language";
import { addStatusIcon, type StatusIcon } from "../foundry/statuses";
import { RULESETS } from "../rulesets";
import { COVER_STATUS } from "./storage/battlefield";
import { adapterFor, loadAdapter } from "./links/system-links";
import { t } from "./shortcut-strings";

/** The icons that games bring with them, such as cover. */
export function ownStatusIcons(): StatusIcon[] {
  const icons = RULESETS.flatMap(({ id, statuses }) =>
    statuses.flatMap(({ field, status, icon }) =>
      icon && !adapterFor(id)?.statuses?.[field]
        ? [{ id: status, name: stringKey(`${id}.status.${status}`), img: icon }]
        : [],
    ),
  );
  // On a known game system, only its own game is likely to be played.
  if (RULESETS.some(({ id, battlefield }) => battlefield?.cover && (adapterFor(id) || !adapterFor())))
    icons.push({ id: COVER_STATUS, name: stringKey(t("cover").key), img: "icons/svg/shield.svg" });
  return icons;
}

export async function addStatusIcons(): Promise<void> {
  await loadAdapter();
  ownStatusIcons().forEach(addStatusIcon);
}
