// The key that follows whatever the player is aiming at.
import { type Character, Player, type ZDO, ZInput } from "valheim";
import { Hotkey } from "../../common/hotkey";
import { type Phrase, phrase } from "../../common/text/phrase";
import { gamepadButton, key } from "../config";
import { Wanted } from "../logic/names";
import { following } from "../logic/whereabouts";
import { shownName } from "./catalogue";
import { startFollowing, stopFollowing, stopped } from "./follow";
import { recordOf } from "./sightings";
import { announce } from "./voice";

const aimFirst: Phrase = phrase("helm_aim_first", "Aim at a creature or a player to follow.");

const hotkey: Hotkey = new Hotkey(key);

export function pollFollowKey(): void {
  const me: Player | null = Player.m_localPlayer;
  if (me === null || !(hotkey.pressed() || pressedOnGamepad(me))) return;
  const aimedAt: Character | null = me.m_hoveringCreature;
  const zdo: ZDO | null = aimedAt === null ? null : recordOf(aimedAt);
  if (aimedAt === null || zdo === null) {
    announce(stopFollowing() ? stopped.text() : aimFirst.text());
    return;
  }
  const wanted: Wanted = new Wanted();
  const name: string = aimedAt instanceof Player ? aimedAt.GetPlayerName() : shownName(aimedAt);
  if (aimedAt instanceof Player) wanted.players.push(name);
  else wanted.prefabs.add(zdo.GetPrefab());
  startFollowing(me, wanted, zdo.m_uid);
  announce(following.text(name));
}

/** While building, the same buttons place and snap pieces. */
function pressedOnGamepad(me: Player): boolean {
  if (gamepadButton.value === "None" || !ZInput.GetButtonDown(gamepadButton.value)) return false;
  return ZInput.GetButton("JoyAltKeys") && me.TakeInput() && !me.InPlaceMode();
}
