import * as v from "valibot";
import { refuseNewer } from "../../core/format";
import { invalid } from "../../core/refusal";
import { say } from "../../core/text";
import { saveSetting, setting } from "../../foundry/settings";
import { MAX_GEAR, rowKey, withGear } from "./gear";
import { type Gear, gearSchema } from "./gear-schema";
import { ARMOURY_FORMAT, ARMOURY_KEY } from "./setting";
import { t } from "./strings";

const settingSchema = v.object({ format: v.literal(ARMOURY_FORMAT), gear: v.array(gearSchema) });

/** The world's own gear, for every game. Throws if the setting cannot be read, so that it is never written over. */
export function worldGear(): Gear[] {
  const stored = setting(ARMOURY_KEY);
  refuseNewer(stored, t("title"), ARMOURY_FORMAT);
  if (!v.is(settingSchema, stored)) throw invalid(t("error.setting"));
  return stored.gear;
}

async function save(gear: Gear[]): Promise<void> {
  if (!game.user.isGM) throw invalid(say("error.gmOnly"));
  await saveSetting(ARMOURY_KEY, { format: ARMOURY_FORMAT, gear });
}

export async function addWorldGear(added: Gear[]): Promise<void> {
  const gear = withGear(worldGear(), added);
  if (gear.length > MAX_GEAR) throw invalid(t("error.full", { max: MAX_GEAR }));
  await save(gear);
}

export async function removeWorldGear(gone: Gear): Promise<void> {
  await save(worldGear().filter((gear) => rowKey(gear) !== rowKey(gone)));
}
