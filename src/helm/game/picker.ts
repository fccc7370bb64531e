// The picker lives on the game's own chat line, which keeps the text and the keyboard.
import { KeyCode, Time } from "unity";
import { type Chat, type GuiInputField, Player, type Terminal, ZInput } from "valheim";
import { freeCursor } from "../../common/screen/cursor";
import { Overlay } from "../../common/screen/overlay";
import type { Sheet } from "../../common/screen/sheet";
import { readSteer } from "../../common/screen/steering-input";
import { opensPicker } from "../logic/chat-line";
import { Picker } from "../logic/picker";
import { creatureEntries, type Entry, playerEntries } from "../logic/picker-entries";
import { composePicker } from "../logic/picker-sheet";
import { noteOn } from "../logic/whereabouts";
import { allSpecies } from "./catalogue";
import { otherPlayers, whereaboutsOf } from "./players";

const PLAYER_LIST_SECONDS: number = 0.5;
/** The line needs a frame or two to take the keyboard back. If it has not by now, something else has it. */
const RECLAIM_SECONDS: number = 0.5;

class OpenPicker {
  readonly picker: Picker = new Picker();
  readonly overlay: Overlay = new Overlay((sheet: Sheet): void =>
    composePicker(sheet, this.picker, (): void => this.pick()),
  );
  readonly input: GuiInputField;
  listPlayersAt: number = 0;
  reclaimUntil: number = 0;

  constructor(input: GuiInputField) {
    this.input = input;
    this.picker.creatures.all = creatureEntries(allSpecies());
  }

  pick(): void {
    this.input.text = this.picker.completed();
    this.input.stringPosition = this.input.text.length;
  }
}

let open: OpenPicker | undefined;
let updatedInFrame: number = -2;
let lineSeen: string = "";
let recalledLine: string = "";

/** Runs before the chat's own update. Returns whether that must be skipped, because it would close the chat. */
export function updatePicker(chat: Chat): boolean {
  const input: GuiInputField | null = chat.m_input;
  const me: Player | null = Player.m_localPlayer;
  const clicking: boolean = open !== undefined && isPickerOpen() && input !== null && reclaimAfterClick(open, input);
  lineSeen = input !== null && (input.isFocused || clicking) ? input.text : "";
  if (lineSeen !== recalledLine) recalledLine = "";
  if (input === null || me === null || lineSeen === recalledLine || !opensPicker(lineSeen)) {
    open = undefined;
    return false;
  }
  if (open === undefined || !isPickerOpen()) open = new OpenPicker(input);
  refresh(open, me);
  readKeys(open);
  updatedInFrame = Time.frameCount;
  freeCursor();
  return clicking;
}

/** It lapses by itself if the chat stops updating, so it can never keep the player's controls. */
export function isPickerOpen(): boolean {
  return open !== undefined && Time.frameCount - updatedInFrame <= 1;
}

export function takesKeysFrom(terminal: Terminal): boolean {
  return isPickerOpen() && terminal.m_input === open?.input;
}

/** A line from the history does not open the picker until it is edited, or Up could never get past it. */
export function noteRecalledLine(terminal: Terminal): void {
  const line: string = terminal.m_input?.text ?? "";
  if (line !== lineSeen && (ZInput.GetButton("ChatUp") || ZInput.GetButton("ChatDown"))) recalledLine = line;
}

/** The arrows move the caret as well, and taking the keyboard back selects the whole line. */
export function keepCaretAtEnd(): void {
  const input: GuiInputField | null = isPickerOpen() ? (open?.input ?? null) : null;
  if (input !== null && input.stringPosition < input.text.length) input.stringPosition = input.text.length;
}

export function drawPicker(): void {
  if (isPickerOpen()) open?.overlay.show();
}

/** Unity takes the keyboard from the line on any click outside it, before or after this runs. */
function reclaimAfterClick(shown: OpenPicker, input: GuiInputField): boolean {
  const now: number = Time.unscaledTimeAsDouble;
  const pressed: boolean = ZInput.GetKey(KeyCode.Mouse0, false) || ZInput.GetKeyDown(KeyCode.Mouse0, false);
  if (pressed) shown.reclaimUntil = now + RECLAIM_SECONDS;
  if (now >= shown.reclaimUntil) return false;
  if (!input.isFocused) input.ActivateInputField();
  else if (!pressed) shown.reclaimUntil = 0;
  return shown.reclaimUntil !== 0;
}

function refresh(shown: OpenPicker, me: Player): void {
  if (Time.unscaledTimeAsDouble >= shown.listPlayersAt) {
    shown.listPlayersAt = Time.unscaledTimeAsDouble + PLAYER_LIST_SECONDS;
    shown.picker.listPlayers(entriesOfPlayers(me));
    shown.overlay.invalidate();
  }
  if (lineSeen === shown.picker.line) return;
  shown.picker.type(lineSeen);
  shown.overlay.invalidate();
}

function readKeys(shown: OpenPicker): void {
  if (ZInput.GetKeyDown(KeyCode.Tab, false) || ZInput.GetButtonDown("JoyButtonX")) shown.pick();
  else if (!shown.picker.steer(readSteer())) return;
  shown.overlay.invalidate();
}

function entriesOfPlayers(me: Player): Entry[] {
  return playerEntries(otherPlayers(me), (name: string): string => noteOn(whereaboutsOf(name, me)));
}
