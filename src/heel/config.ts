import {
  type BooleanSetting,
  booleanSetting,
  type KeySetting,
  keySetting,
  type NumberSetting,
  numberSetting,
  type Setting,
  type TextSetting,
  textSetting,
} from "../common/settings/setting";

const FOLLOWERS: string = "1 - Followers";
const PARKED: string = "2 - Parked animals";

function followerNumber(name: string, initial: number, min: number, max: number, description: string): NumberSetting {
  return numberSetting({ section: FOLLOWERS, name, description }, initial, min, max);
}

function hazardSwitch(name: string, description: string): BooleanSetting {
  return booleanSetting({ section: PARKED, name, description }, true);
}

export const catchUp: BooleanSetting = booleanSetting(
  { section: FOLLOWERS, name: "CatchUp", description: "Bring followers that are left behind or stuck." },
  true,
);
export const catchUpDelay: NumberSetting = followerNumber(
  "CatchUpDelay",
  25,
  1,
  600,
  "Seconds that a follower must be left behind or stuck before it is brought to you.",
);
export const adriftDistance: NumberSetting = followerNumber(
  "AdriftDistance",
  40,
  20,
  500,
  "A follower more than this many metres away counts as left behind (adrift).",
);
export const stallDistance: NumberSetting = followerNumber(
  "StallDistance",
  5,
  4,
  20,
  "A follower more than this many metres away counts as stuck (stalled) if it is not getting closer.",
);
export const arrivalSpacing: NumberSetting = followerNumber(
  "ArrivalSpacing",
  1,
  0.25,
  30,
  "Seconds between two arrivals behind the same player.",
);
export const holdWhileFighting: BooleanSetting = booleanSetting(
  { section: FOLLOWERS, name: "HoldWhileFighting", description: "Do not bring a follower while it is fighting." },
  false,
);
export const excludedSpecies: TextSetting = textSetting(
  {
    section: FOLLOWERS,
    name: "ExcludedSpecies",
    description:
      "Creatures that are never brought, by prefab name and separated by commas, such as: Wolf, Skeleton_Friendly",
  },
  "",
);
export const recallKey: KeySetting = keySetting(
  { section: FOLLOWERS, name: "RecallKey", description: "A key that does what `heel now` does." },
  "None",
);

export const comeHereEmote: BooleanSetting = booleanSetting(
  {
    section: FOLLOWERS,
    name: "ComeHereEmote",
    description: "The `comehere` emote does what `heel now` does. On a server, this is for players without Heel.",
  },
  true,
);
export const waitNotices: BooleanSetting = booleanSetting(
  {
    section: FOLLOWERS,
    name: "WaitNotices",
    description: "On a server: show players without Heel one line when an animal must wait, and why.",
  },
  true,
);
export const orderDistance: NumberSetting = followerNumber(
  "OrderDistance",
  20,
  3,
  40,
  "The range of `heel stay` and `heel follow`, in metres.",
);

export const avoidFire: BooleanSetting = hazardSwitch("AvoidFire", "Keep parked animals out of flames.");
export const avoidLava: BooleanSetting = hazardSwitch("AvoidLava", "Keep parked animals off lava.");
export const avoidWater: BooleanSetting = hazardSwitch("AvoidWater", "Keep parked animals out of deep water and tar.");
export const avoidSmoke: BooleanSetting = hazardSwitch(
  "AvoidSmoke",
  "Keep parked animals out of smoke. This also keeps them out of any smoky building.",
);
export const avoidTraps: BooleanSetting = hazardSwitch(
  "AvoidTraps",
  "Keep parked animals away from stakes, armed traps and any other fixed thing that would hurt them.",
);

export const settings: readonly Setting[] = [
  catchUp,
  catchUpDelay,
  adriftDistance,
  stallDistance,
  arrivalSpacing,
  holdWhileFighting,
  excludedSpecies,
  recallKey,
  comeHereEmote,
  waitNotices,
  orderDistance,
  avoidFire,
  avoidLava,
  avoidWater,
  avoidSmoke,
  avoidTraps,
];
