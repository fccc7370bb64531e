import type { Directory } from "../../../src/helm/logic/names";

export const species = [
  ["Wolf", "Wolf"],
  ["Wolf_cub", "Wolf cub"],
  ["Goblin", "Fuling"],
  ["Draugr", "Draugr"],
  ["Draugr_Ranged", "Draugr"],
].map(([prefabName, shownName], prefabHash) => ({
  prefabName: prefabName!,
  shownName: shownName!,
  prefabHash,
  kind: "monster",
}));

export function directory(...players: string[]): Directory {
  return { species, players, ownName: "Me Myself", things: () => new Set(["wood door"]) };
}
