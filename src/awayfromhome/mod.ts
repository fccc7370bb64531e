import { connection, refusalMessage, settingsSync, syncSettings } from "serversync-dts";
import { defineMod, type Feature, feature } from "valheim-ts";
import { moddedNotice } from "../common/modded-notice";
import { inputCapture } from "../common/screen/capture";
import { pollSettings, startSettings } from "../common/settings/store";
import { translations } from "../common/text/translations";
import { adminPanel } from "./admin/admin-panel";
import { census } from "./admin/census";
import { command } from "./admin/command";
import { adminReplies } from "./admin/replies";
import { adminRequests } from "./admin/requests";
import { statusFile } from "./admin/status-file";
import { allSettings, lockConfiguration } from "./config";
import { bystanders } from "./game/keeper/bystanders";
import { keeping } from "./game/keeper/keeper";
import { standingReplies } from "./game/keeper/standing-replies";
import { wholeSaves } from "./game/keeper/whole-saves";
import { leashChanges } from "./game/leash-changes";
import { neighbours } from "./game/neighbours";
import { standingUpdates } from "./game/standing";
import { stoneTracking } from "./game/stone/loaded-stones";
import { placing } from "./game/stone/placing";
import { keeperStone } from "./game/stone/prefab";
import { recipe } from "./game/stone/recipe";
import { slotGuards } from "./game/stone/slots";
import { ignoredByCreatures, wardRemnants } from "./game/stone/ward-remnants";
import { feeding } from "./game/tending/feeding";
import { leashing } from "./game/tending/leashing";
import { restocking } from "./game/tending/restocking";
import { tending } from "./game/tending/tending";
import { timeCredit } from "./game/tending/time-credit";
import { hover } from "./ui/hover";
import { leashPanel } from "./ui/leash-panel";
import { outline } from "./ui/outline";
import { panels } from "./ui/panels";

const settings: Feature = feature("settings", {
  start: (): void => {
    startSettings(allSettings);
    syncSettings(allSettings, lockConfiguration);
  },
  update: pollSettings,
});

export default defineMod({
  guid: "valheimts.awayfromhome",
  name: "AwayFromHome",
  version: "1.0.0",
  features: [
    keeperStone,
    slotGuards,
    wardRemnants,
    ignoredByCreatures,
    recipe,
    moddedNotice,
    settings,
    translations,
    connection,
    refusalMessage,
    settingsSync,
    stoneTracking,
    keeping,
    wholeSaves,
    bystanders,
    standingUpdates,
    standingReplies,
    placing,
    leashChanges,
    tending,
    leashing,
    feeding,
    restocking,
    // After restocking, so that time is forfeited only once the stone has had its chance.
    timeCredit,
    neighbours,
    hover,
    outline,
    inputCapture,
    panels,
    leashPanel,
    census,
    adminReplies,
    adminRequests,
    adminPanel,
    command,
    statusFile,
  ],
});
