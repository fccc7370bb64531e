// Which chat lines are meant for Helm.
import { wordsOf } from "./spelling";

export const FOLLOW: string = "$follow";

const COMMANDS: readonly string[] = [FOLLOW, "$stop", "$set"];

/** The line with single spaces, as the game's terminal needs it. Undefined if it is ordinary talk. */
export function commandIn(line: string): string | undefined {
  const words: string[] = wordsOf(line);
  return COMMANDS.includes(words[0]?.toLowerCase() ?? "") ? words.join(" ") : undefined;
}

export function opensPicker(line: string): boolean {
  // This is asked in every frame, and most lines are told apart without building any text.
  if (!line.startsWith("$") && !line.startsWith("/")) return false;
  const command: string = line.slice(1, FOLLOW.length + 1).toLowerCase();
  return command === "follow" || command === "follow ";
}
