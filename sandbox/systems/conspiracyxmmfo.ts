import { familySystem } from "./unisystem-family/system";

export default familySystem({
  version: "0.1.5",
  sheet: "v1",
  actor: (attributes, pools) => ({ ...attributes, ...pools }),
  attributesOf: (system) => system,
  poolsOf: (system) => system,
  die: { class: "fas fa-dice-d20 damage-roll" },
  attackClick: ".damage-roll",
});
