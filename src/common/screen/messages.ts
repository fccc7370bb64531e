// The game's passing messages, for this machine's player. Names in them stay text.
import { MessageHud, Player } from "valheim";
import { plainMessage } from "../text/plain";

export function showInCorner(text: string): void {
  Player.m_localPlayer?.Message(MessageHud.MessageType.TopLeft, plainMessage(text));
}

export function showInCentre(text: string): void {
  Player.m_localPlayer?.Message(MessageHud.MessageType.Center, plainMessage(text));
}
