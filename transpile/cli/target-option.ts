import { Option } from "commander";
import { GAME_VERSIONS } from "../stubs";

export function targetOption(): Option {
  return new Option("--target <version>", "the game version (default: 1.0)").choices(GAME_VERSIONS);
}
