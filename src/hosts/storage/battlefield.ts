import * as v from "valibot";
import { type Battlefield, type Light, LIGHTS } from "../../core/battlefield";
import type { Data } from "../../core/data";
import { flagsOf, type FoundryToken, updateFlags } from "../../foundry/documents";
import { FORMAT, readRecord } from "./records";

type FoundryScene = Scene.Implementation;

export const COVER_STATUS = "fusillade-cover";

const sceneSchema = v.object({ light: v.nullish(v.picklist(LIGHTS), "good") });

function lightOf(scene: FoundryScene): Light {
  return readRecord(sceneSchema, flagsOf(scene), scene.name).light;
}

/** It replaces a light that cannot be read, but not a record from a newer release. */
export async function setLight(scene: FoundryScene, light: Light): Promise<void> {
  readRecord(v.object({}), flagsOf(scene), scene.name);
  await updateFlags(scene, { format: FORMAT, light });
}

/** The fields of the action that the scene's light and the target's cover set. */
export function battlefieldAction(
  { light, cover }: Battlefield,
  attacker: FoundryToken | undefined,
  target: FoundryToken | undefined,
): Data {
  const scene = (target ?? attacker)?.parent;
  const level = light && scene ? lightOf(scene) : "good";
  return { ...(level !== "good" && light?.[level]), ...(target?.actor?.statuses.has(COVER_STATUS) && cover) };
}
