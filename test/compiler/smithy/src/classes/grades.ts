import { Blade } from "valheim";
import { feature } from "valheim-ts";

const wanted: Blade.Grade[] = [Blade.Grade.Fine];

export const grades = feature("grades", { start: () => console.log(`grades: ${wanted.length}`) });
