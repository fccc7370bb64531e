// Keeps one stone from taking the animals of the pen next to it.
import type { Vector3 } from "unity";
import type { ZDO } from "valheim";
import { blankLeash, hasStrayed, type LeashDraft, metresOutside } from "../../logic/leash";
import type { Site } from "../../logic/site";
import { type Keeper, keeper } from "../keeper/keeper";
import { readLeashInto, stoneWithId } from "../stone/saved-values";
import type { Animal } from "./animals";
import type { Homestead } from "./homestead";

const otherLeash: LeashDraft = blankLeash();

/** A stray belongs to the pen where it was told to stay, or else to the nearest. Only a server knows every pen. */
export function belongsNextDoor(homestead: Homestead, animal: Animal): boolean {
  const server: Keeper | undefined = keeper();
  const point: Vector3 = animal.character.transform.position;
  const strayed: number = homestead.metresOutside(point);
  if (server === undefined || !hasStrayed(strayed)) return false;
  const post: Vector3 | undefined = animal.post();
  if (post !== undefined && homestead.metresOutside(post) <= 0) return false;
  const own: Site | undefined = server.directory.byId.get(homestead.stone.id);
  for (const id of server.directory.byId.keys()) {
    const site: Site = server.directory.byId.get(id)!;
    const stone: ZDO | null = site === own || site.overLimit ? null : stoneWithId(id);
    if (stone === null) continue;
    readLeashInto(stone, otherLeash);
    if (metresOutside(otherLeash, point.x - site.position.x, point.z - site.position.z) < strayed) return true;
  }
  return false;
}
