import { ColourSetting } from "../common/screen/colour-setting";
import {
  type BooleanSetting,
  booleanSetting,
  integerSetting,
  type KeySetting,
  keySetting,
  type NumberSetting,
  numberSetting,
  type Setting,
  type SettingInfo,
  type TextSetting,
  textSetting,
} from "../common/settings/setting";
import { LONGEST_REACH } from "./keeper/logic/zones";
import { LARGEST_LEASH, SMALLEST_LEASH } from "./leash/logic/leash";

const GENERAL: string = "1 - General";
const KEEPER: string = "2 - Keeper";
const ANIMALS: string = "3 - Animals";
const PRODUCTION: string = "4 - Production";
const INTERFACE: string = "5 - Interface";

function synced(section: string, name: string, description: string): SettingInfo {
  return { section, name, description, synced: true };
}

export const lockConfiguration: BooleanSetting = booleanSetting(
  synced(GENERAL, "LockConfiguration", "Only admins may change the server's settings from inside the game."),
  true,
);
export const verboseLogging: BooleanSetting = booleanSetting(
  synced(GENERAL, "VerboseLogging", "Log every visit, serving, restock and returned stray."),
  false,
);
export const requireModOnClients: BooleanSetting = booleanSetting(
  synced(GENERAL, "RequireModOnClients", "Refuse players who do not have the mod. Turn it off for a crossplay server."),
  true,
);
export const signSites: BooleanSetting = booleanSetting(
  synced(GENERAL, "SignSites", "A sign that reads keeper, with a chest within 3 m, works like a Keeper Stone."),
  false,
);

export const dwellSeconds: NumberSetting = integerSetting(
  synced(KEEPER, "DwellSeconds", "How long the server runs one site before it moves on to the next."),
  180,
  60,
  3600,
);
export const settleTimeoutSeconds: NumberSetting = integerSetting(
  {
    section: KEEPER,
    name: "SettleTimeoutSeconds",
    description: "How long a site may take to load before the server skips to the next.",
    synced: true,
    advanced: true,
  },
  60,
  10,
  600,
);
export const concurrentSites: NumberSetting = integerSetting(
  synced(KEEPER, "ConcurrentSites", "How many sites the server runs at once. Each one costs memory and CPU time."),
  1,
  1,
  16,
);
export const maxSitesPerPlayer: NumberSetting = integerSetting(
  synced(KEEPER, "MaxSitesPerPlayer", "How many stones each character may have. Any over the limit do nothing."),
  3,
  0,
  100,
);
export const adminBypass: BooleanSetting = booleanSetting(
  synced(KEEPER, "AdminBypass", "Stones built by an admin do not count towards MaxSitesPerPlayer."),
  true,
);
export const allowRemoteSites: BooleanSetting = booleanSetting(
  synced(KEEPER, "AllowRemoteSites", "Players can see the status of their own stones from any distance."),
  true,
);

export const autoFeed: BooleanSetting = booleanSetting(
  synced(ANIMALS, "AutoFeed", "Put food out for hungry animals, and keep their food away from stations."),
  true,
);
export const livestockLeashMeters: NumberSetting = numberSetting(
  synced(ANIMALS, "LivestockLeashMeters", "The radius of a new stone's leash."),
  12,
  SMALLEST_LEASH,
  LARGEST_LEASH,
);
export const maxLeashMeters: NumberSetting = numberSetting(
  synced(
    ANIMALS,
    "MaxLeashMeters",
    "The largest leash allowed: its radius, or half the side of a square or rectangle.",
  ),
  40,
  SMALLEST_LEASH,
  LARGEST_LEASH,
);

export const restockProduction: BooleanSetting = booleanSetting(
  synced(PRODUCTION, "RestockProduction", "Load nearby stations with ore and fuel from the stone's slots."),
  true,
);
export const productionReachMeters: NumberSetting = numberSetting(
  synced(PRODUCTION, "ProductionReachMeters", "How far from the stone a station may stand."),
  24,
  1,
  LONGEST_REACH,
);
export const creditOfflineProduction: BooleanSetting = booleanSetting(
  synced(PRODUCTION, "CreditOfflineProduction", "Let stations go on working while the server is empty."),
  true,
);
export const reserves: TextSetting = textSetting(
  synced(PRODUCTION, "Reserves", "Amounts that stations must not use up at each site, such as Barley:10, Flax:20."),
  "",
);
export const neverBurn: TextSetting = textSetting(
  synced(
    PRODUCTION,
    "NeverBurn",
    "Items that are never put into a station, by prefab name or English name. RoundLog is core wood.",
  ),
  "FineWood, RoundLog",
);

export const creditOfflineGrowth: BooleanSetting = booleanSetting(
  synced(
    PRODUCTION,
    "CreditOfflineGrowth",
    "Let animals, eggs, crops, fermenters, hives and sap go on while the server is empty.",
  ),
  true,
);
export const chestReachMeters: NumberSetting = numberSetting(
  synced(PRODUCTION, "ChestReachMeters", "Chests this near a stone supply its stations and animals too. 0 is off."),
  0,
  0,
  16,
);
export const collectOutput: BooleanSetting = booleanSetting(
  synced(
    PRODUCTION,
    "CollectOutput",
    "Put products into those chests, empty hives and sap collectors, and tap and refill fermenters.",
  ),
  false,
);
export const productLimits: TextSetting = textSetting(
  synced(
    PRODUCTION,
    "ProductLimits",
    "Stop loading a station while its site has this many of its product, such as Coal:200.",
  ),
  "",
);
export const shareAnimalFood: BooleanSetting = booleanSetting(
  synced(
    PRODUCTION,
    "ShareAnimalFood",
    "Let stations use animal food that is listed in Reserves, down to the reserved amount.",
  ),
  false,
);
export const keepFiresLit: BooleanSetting = booleanSetting(
  synced(PRODUCTION, "KeepFiresLit", "Refuel the fires, braziers and torches within ProductionReachMeters."),
  false,
);

export const adminPanelKey: KeySetting = keySetting(
  { section: INTERFACE, name: "AdminPanelKey", description: "Opens the list of all Keeper Stones, for admins." },
  "F7",
);
export const accentColour: ColourSetting = new ColourSetting(
  { section: INTERFACE, name: "AccentColor", description: "The colour of the panels' titles and sliders." },
  "#E8A33D",
);

export const allSettings: readonly Setting[] = [
  lockConfiguration,
  verboseLogging,
  requireModOnClients,
  signSites,
  dwellSeconds,
  settleTimeoutSeconds,
  concurrentSites,
  maxSitesPerPlayer,
  adminBypass,
  allowRemoteSites,
  autoFeed,
  livestockLeashMeters,
  maxLeashMeters,
  restockProduction,
  productionReachMeters,
  creditOfflineProduction,
  reserves,
  neverBurn,
  creditOfflineGrowth,
  chestReachMeters,
  collectOutput,
  productLimits,
  shareAnimalFood,
  keepFiresLit,
  adminPanelKey,
  accentColour,
];
