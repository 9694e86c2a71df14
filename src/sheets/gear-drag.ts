import * as v from "valibot";
import { type Gear, gearSchema } from "../hosts/armoury/gear-schema";
import { attempt } from "../hosts/notify";

/** A type of the module's own, so that neither Foundry nor a game system takes the drop for one of theirs. */
const GEAR_TYPE = "application/x-fusillade-gear";

export function startGearDrag({ dataTransfer }: DragEvent, gear: Gear): void {
  if (!dataTransfer) return;
  dataTransfer.setData(GEAR_TYPE, JSON.stringify(gear));
  dataTransfer.effectAllowed = "copy";
}

export function handleGearDrops(root: HTMLElement, add: (gear: Gear) => Promise<unknown>): void {
  root.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes(GEAR_TYPE)) event.preventDefault();
  });
  root.addEventListener("drop", (event) => {
    const carried = event.dataTransfer?.getData(GEAR_TYPE);
    if (!carried) return;
    event.preventDefault();
    event.stopPropagation();
    attempt(() => {
      const gear: unknown = JSON.parse(carried);
      return v.is(gearSchema, gear) ? add(gear) : undefined;
    });
  });
}
