import { stringKey } from "../foundry/language";
import { addStatusIcon } from "../foundry/statuses";
import { RULESETS } from "../rulesets";
import { COVER_STATUS } from "./storage/battlefield";
import { adapterFor, loadAdapter } from "./links/system-links";
import { t } from "./shortcut-strings";

/** Adds the icons that games bring with them, such as cover, to the token HUD. */
export async function addStatusIcons(): Promise<void> {
  await loadAdapter();
  for (const { id, statuses } of RULESETS) {
    for (const { field, status, icon } of statuses) {
      if (icon && !adapterFor(id)?.statuses?.[field])
        addStatusIcon({ id: status, name: stringKey(`${id}.status.${status}`), img: icon });
    }
  }
  // On a known game system, only its own game is likely to be played.
  if (RULESETS.some(({ id, battlefield }) => battlefield?.cover && (adapterFor(id) || !adapterFor())))
    addStatusIcon({ id: COVER_STATUS, name: stringKey(t("cover").key), img: "icons/svg/shield.svg" });
}
