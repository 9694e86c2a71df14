import type strings from "../../../lang/bindings/en.json";
import { type Phrasebook, phrasebook } from "../../core/text";

export const t: Phrasebook<(typeof strings)["bindings"]> = phrasebook("bindings.");
