import type { Data } from "../../core/data";
import { usualSkill } from "../../core/example-gear";
import type { GameWords } from "../../core/game-words";
import { parseDamageCode } from "./damage-code";
import { t } from "./strings";
import type { Category } from "./tables";

const gun = (category: Category): Data => ({ category });
const missile = (category: Category): Data => ({ category, modes: ["SS"], resistedBy: "impact" });
const explosive = (category: Category): Data => ({ category, modes: ["throw"] });

export const words: GameWords = {
  skillFor: {
    gun: usualSkill("pistols"),
    smg: usualSkill("submachineGuns"),
    shotgun: usualSkill("shotguns"),
    rifle: usualSkill("rifles"),
    assaultRifle: usualSkill("assaultRifles"),
    heavy: usualSkill("heavyWeapons"),
    bow: t("skill.projectileWeapons"),
    thrown: t("skill.throwingWeapons"),
    melee: t("skill.edgedWeapons"),
    club: t("skill.clubs"),
    unarmed: t("skill.unarmedCombat"),
  },
  otherSkills: [
    usualSkill("poleArms"),
    usualSkill("whips"),
    usualSkill("athletics"),
    usualSkill("stealth"),
    usualSkill("biotech"),
  ],
  startingLevel: 3,
  likely: {
    melee: { modes: ["melee"] },
    gun: { modes: ["SA"] },
    smg: { modes: ["SA", "BF"] },
    assaultRifle: { modes: ["SA", "BF", "FA"] },
  },
  headers: {
    cost: /^(ess(ence)?(cost)?|cout(en|d)?essence|bio(index)?|indexbio)$/,
    ballistic: /^(b|ball?|balist)$/,
    impact: /^(i|imp)$/,
    recoilCompensation: /^(rc|cr|recoil(comp)?|recul)$/,
  },
  choices: { SS: /^cc$/, BF: /^(tr|burst|rafale)$/, FA: /^(ta|auto)$/, SA: /^semi(auto)?$/ },
  joined: {
    header: /^(bi|ball?(istic|istique)?imp(act)?|armour(rating)?|armure|protection)$/,
    paths: ["ballistic", "impact"],
  },
  // The short codes are those of character generators. A machine pistol has a light pistol's ranges.
  categories: [
    [/hold-? ?out|de poche|\b(hopist|lhop)\b/, gun("holdOut")],
    [/(light|machine) pistol|pistolets?[ -](leger|mitrailleur)|\b(l|m|ma)pist\b|^[lm]p$/, gun("lightPistol")],
    [/heavy pistol|pistolets? lourd|\b(hpist|vhp)\b|^hp$/, gun("heavyPistol")],
    [/\btase?r/, gun("taser")],
    [/sub-? ?machine|mitraillette|\bsmgs?\b/, gun("smg")],
    [/shot ?gun|a pompe|\bshtg\b/, gun("shotgun")],
    [/(sport|sporting|hunting) rifle|fusils? de (chasse|sport)|\b(sptr|hsr)\b/, gun("sportingRifle")],
    [/sniper|de precision|\bh?snip\b/, gun("sniperRifle")],
    [/(assault|panther) cannon|canons? d'assaut|\bacan\b/, gun("assaultCannon")],
    [/assault rifle|fusils? d'assaut|carbine|\b(asrf|l?carb)\b|^ar$/, gun("assaultRifle")],
    [/light machine ?gun|mitrailleuses? legere|\blmgs?\b/, gun("lightMachineGun")],
    [/medium machine ?gun|mitrailleuses? moyenne|\bmmgs?\b/, gun("mediumMachineGun")],
    [/heavy machine ?gun|mitrailleuses? lourde|\bhmgs?\b/, gun("heavyMachineGun")],
    [/grenade launcher|lance-grenade|\bgrln\b/, explosive("grenadeLauncher")],
    [/aerodynamic grenade|grenades? aerodynamique/, explosive("aerodynamicGrenade")],
    [/grenade/, explosive("grenade")],
    [/light crossbow|arbaletes? legere/, missile("lightCrossbow")],
    [/medium crossbow|arbaletes? moyenne/, missile("mediumCrossbow")],
    [/heavy crossbow|arbaletes? lourde/, missile("heavyCrossbow")],
    // With no weight, a crossbow has no category, and is still no melee weapon.
    [/crossbow|arbalete/, { modes: ["SS"], resistedBy: "impact" }],
    [/\b(long|short)?bows?\b|\barcs?\b/, missile("bow")],
    [/throwing kni[fv]e|couteaux? de lancer/, missile("throwingKnife")],
    [/shuriken/, missile("shuriken")],
    [/cultured( bioware)?|(bioware )?cultive/, { kind: "bioware", grade: "cultured" }],
    [/cosmetic bioware|bioware cosmetique/, { kind: "bioware", grade: "cosmetic" }],
    [/bioware|bio ?index/, { kind: "bioware" }],
    [/cyberware/, { kind: "cyberware" }],
  ],
  respell(path, cell): Record<string, string> | undefined {
    // A double-action revolver.
    if (path === "modes" && /^dar ?(\(sa\))?$/.test(cell)) return { modes: "SA" };
    const [, power, level] = /^((?:str|for)(?: ?[+-] ?\d+)?) ?([lmsgd]\b.*)$/.exec(cell) ?? [];
    const code = `(${power})${level}`.toUpperCase();
    return path === "damage" && power && parseDamageCode(code) ? { damage: code.replace("STUN", "Stun") } : undefined;
  },
  strikes: ({ damage, reach }) => reach !== undefined || parseDamageCode(String(damage))?.addsStrength === true,
};
