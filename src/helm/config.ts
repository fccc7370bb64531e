import {
  type BooleanSetting,
  booleanSetting,
  choiceSetting,
  integerSetting,
  type KeySetting,
  keySetting,
  type NumberSetting,
  numberSetting,
  type Setting,
  type TextSetting,
} from "../common/settings/setting";

const SPOT: string = "1 - Where to stand";
const TARGET: string = "2 - Which target";
const TIMING: string = "3 - Timing";
const WAY: string = "4 - Getting there";
const WATCHING: string = "5 - Watching";
const KEYS: string = "6 - Keys";

export const SECONDS_PER_TICK: number = 0.05;

function amount(section: string, name: string, initial: number, min: number, max: number, text: string): NumberSetting {
  return numberSetting({ section, name, description: text }, initial, min, max);
}

function ticks(name: string, initial: number, max: number, description: string): NumberSetting {
  return integerSetting(
    { section: TIMING, name, description: `${description} 20 ticks are a second.` },
    initial,
    0,
    max,
  );
}

function toggle(section: string, name: string, initial: boolean, description: string): BooleanSetting {
  return booleanSetting({ section, name, description }, initial);
}

export const radius: NumberSetting = amount(
  SPOT,
  "radius",
  3,
  0,
  32,
  "Stop when within this many metres of the spot, measured horizontally.",
);
export const verticalRadius: NumberSetting = amount(
  SPOT,
  "verticalRadius",
  2,
  0,
  32,
  "How many metres above or below the spot is still close enough.",
);
export const offsetDistance: NumberSetting = amount(
  SPOT,
  "offsetDistance",
  0,
  0,
  64,
  "How many metres from the target to stand. That place is called the spot.",
);
export const offsetDirection: NumberSetting = amount(
  SPOT,
  "offsetDirection",
  0,
  -360,
  360,
  "Which side of the target to stand on: 0 south, 90 west, 180 north, 270 east.",
);
export const verticalOffset: NumberSetting = amount(
  SPOT,
  "verticalOffset",
  0,
  -32,
  32,
  "How many metres above the target the spot is. Negative is below.",
);
export const holdWhenClose: BooleanSetting = toggle(
  SPOT,
  "holdWhenClose",
  true,
  "Stand still anywhere within the radius. When off, walk on to the spot itself.",
);

export const maxTargetDistance: NumberSetting = amount(
  TARGET,
  "maxTargetDistance",
  0,
  0,
  512,
  "Ignore targets farther than this many metres. 0 means the maximum, 512.",
);
export const minTargetDistance: NumberSetting = amount(
  TARGET,
  "minTargetDistance",
  0,
  0,
  64,
  "Ignore targets nearer than this many metres.",
);
export const keepTarget: BooleanSetting = toggle(
  TARGET,
  "keepTarget",
  false,
  "Stay with one target, even if another comes nearer.",
);
export const closestOnly: BooleanSetting = toggle(
  TARGET,
  "closestOnly",
  false,
  "Choose the nearest target in a straight line, however long the walk to it is.",
);
export const ignoreSameKind: BooleanSetting = toggle(
  TARGET,
  "ignoreSameKind",
  false,
  "Do not switch from a target to another of the same species.",
);

export const waitTicks: NumberSetting = ticks(
  "waitTicks",
  20,
  600,
  "How long to wait before stopping when there is nothing to follow.",
);
export const retryTicks: NumberSetting = ticks(
  "retryTicks",
  20,
  600,
  "How long to wait before searching again when no path was found.",
);
export const replanTicks: NumberSetting = ticks(
  "replanTicks",
  2,
  200,
  "The shortest time between two path searches while the target moves.",
);
export const playerWaitSeconds: NumberSetting = amount(
  TIMING,
  "playerWaitSeconds",
  120,
  0,
  3600,
  "How long to wait for a named player who has logged out, died or gone out of reach.",
);

export const sprint: BooleanSetting = toggle(WAY, "sprint", true, "Run to catch up.");
export const openDoors: BooleanSetting = toggle(
  WAY,
  "openDoors",
  true,
  "Go through a shut door when the pathfinder knows no open way, and shut it again.",
);
export const swim: BooleanSetting = toggle(
  WAY,
  "swim",
  true,
  "Swim across water when there is stamina enough to reach the other side.",
);
export const staminaReserve: NumberSetting = amount(
  WAY,
  "staminaReserve",
  25,
  5,
  100,
  "Keep this percentage of your stamina when running, sneaking, jumping and swimming.",
);

export const lookAtTarget: BooleanSetting = toggle(
  WATCHING,
  "lookAtTarget",
  false,
  "Turn the camera to the target while standing still.",
);
export const maxLookPitch: NumberSetting = amount(
  WATCHING,
  "maxLookPitch",
  80,
  0,
  90,
  "How far lookAtTarget may tilt the camera up or down, in degrees.",
);

export const key: KeySetting = keySetting(
  {
    section: KEYS,
    name: "key",
    description: "Follows the creature or player under the crosshair. Aimed at nothing, it stops.",
  },
  "J",
);
export const gamepadButton: TextSetting = choiceSetting(
  {
    section: KEYS,
    name: "gamepadButton",
    description: "Works like the key, while you hold the gamepad's alternative-function button.",
  },
  "JoyRStick",
  [
    "None",
    "JoyRStick",
    "JoyLStick",
    "JoyButtonA",
    "JoyButtonB",
    "JoyButtonX",
    "JoyButtonY",
    "JoyLBumper",
    "JoyRBumper",
  ],
);

export const settings: readonly Setting[] = [
  radius,
  verticalRadius,
  offsetDistance,
  offsetDirection,
  verticalOffset,
  holdWhenClose,
  maxTargetDistance,
  minTargetDistance,
  keepTarget,
  closestOnly,
  ignoreSameKind,
  waitTicks,
  retryTicks,
  replanTicks,
  playerWaitSeconds,
  sprint,
  openDoors,
  swim,
  staminaReserve,
  lookAtTarget,
  maxLookPitch,
  key,
  gamepadButton,
];
