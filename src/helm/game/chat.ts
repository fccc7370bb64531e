// Chat takes only a line that begins with a slash for a command, and would say Helm's aloud.
import { type Chat, Terminal } from "valheim";
import { featureFaults } from "valheim-ts";
import { plainText } from "../../common/text/plain";
import { commandIn, FOLLOW } from "../logic/chat-line";

export function holdsCommand(chat: Chat): boolean {
  return commandIn(chat.m_input?.text ?? "") !== undefined;
}

export function runChatLine(chat: Chat): void {
  const command: string | undefined = commandIn(chat.m_input?.text ?? "");
  if (command === undefined) return;
  // When the commands are switched off, the game would say only that it does not know them.
  if (!Terminal.commands.ContainsKey(FOLLOW)) {
    for (const fault of featureFaults()) chat.AddString(plainText(fault));
  }
  chat.TryRunCommand(command);
}
