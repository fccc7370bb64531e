// What the picker looks like.
import { Align, Box, type Colour, colour, type Sheet } from "../../common/screen/sheet";
import { type Phrase, phrase } from "../../common/text/phrase";
import { type Column, type Picker, VISIBLE_ROWS } from "./picker";
import type { Entry } from "./picker-entries";

const creatures: Phrase = phrase("helm_picker_creatures", "Creatures");
const players: Phrase = phrase("helm_picker_players", "Players");
const shownOf: Phrase = phrase("helm_picker_count", "{0} of {1}");
const noMatch: Phrase = phrase("helm_picker_no_match", "No match");
const nobody: Phrase = phrase("helm_picker_nobody", "Nobody else is here");
const hints: Phrase = phrase(
  "helm_picker_hints",
  "Arrows move  ·  Tab or a click writes the name  ·  Space for another  ·  Enter follows",
);

const PANEL: Colour = colour(0x1d1812, 0.95);
const EDGE: Colour = colour(0x6b563a);
const HIGHLIGHT: Colour = colour(0x694618);
const ACCENT: Colour = colour(0xffb75c);
const TEXT: Colour = colour(0xf2eadb);
const FAINT: Colour = colour(0xbfb29a);

const PADDING: number = 12;
const ROW: number = 24;
const HEADING: number = 30;
const FOOTER: number = 28;
const COLUMN_WIDTH: number = 300;
const NOTE_WIDTH: number = 116;
const WIDTH: number = 2 * COLUMN_WIDTH + 3 * PADDING;
const LIST_HEIGHT: number = HEADING + VISIBLE_ROWS * ROW;
const HEIGHT: number = PADDING + LIST_HEIGHT + FOOTER;
/** Keeps it off the chat window in the corner of the screen. */
const TOP: number = 70;
const ROWS_IN_A_NOTCH: number = 3;

/** `pick` is called after a click has moved the highlight. */
export function composePicker(sheet: Sheet, picker: Picker, pick: () => void): void {
  const panel: Box = new Box((sheet.width - WIDTH) / 2, TOP, WIDTH, HEIGHT);
  sheet.fill(panel, PANEL);
  sheet.frame(panel, EDGE);
  const left: Box = panel.part(PADDING, PADDING / 2, COLUMN_WIDTH, LIST_HEIGHT);
  const right: Box = left.part(COLUMN_WIDTH + PADDING, 0, COLUMN_WIDTH, LIST_HEIGHT);
  composeColumn(sheet, left, creatures, picker, picker.creatures, pick);
  composeColumn(sheet, right, players, picker, picker.players, pick);
  const footer: Box = panel.part(PADDING, HEIGHT - FOOTER - 2, WIDTH - 2 * PADDING, FOOTER);
  sheet.label(footer, hints.text(), FAINT, 13, Align.Centre);
  sheet.onWheel = (notches: number): void => picker.scroll(notches * ROWS_IN_A_NOTCH);
}

function composeColumn(sheet: Sheet, box: Box, title: Phrase, picker: Picker, column: Column, pick: () => void): void {
  const active: boolean = picker.active === column;
  const heading: Box = box.part(0, 0, box.width, HEADING - 4).inset(6, 0);
  sheet.label(heading, title.text(), active ? ACCENT : FAINT, 17);
  sheet.label(heading, shownOf.text(`${column.matches.length}`, `${column.all.length}`), FAINT, 13, Align.Right);
  sheet.fill(box.part(0, HEADING - 4, box.width, 1), active ? ACCENT : EDGE);
  const list: Box = box.part(0, HEADING, box.width, VISIBLE_ROWS * ROW);
  if (column.matches.length === 0) {
    sheet.label(list.part(6, 0, list.width - 12, ROW), (column.all.length === 0 ? nobody : noMatch).text(), FAINT, 14);
  }
  composeRows(sheet, list, column, active, (row: number): void => {
    picker.cross(column);
    column.highlight(row);
    pick();
  });
  composeScrollbar(sheet, list, column);
}

function composeRows(sheet: Sheet, list: Box, column: Column, active: boolean, click: (row: number) => void): void {
  const shown: Entry[] = column.matches.slice(column.firstShown, column.firstShown + VISIBLE_ROWS);
  shown.forEach((entry: Entry, index: number): void => {
    const row: number = column.firstShown + index;
    const line: Box = list.part(0, index * ROW, list.width - 6, ROW);
    if (active && row === column.row) sheet.fill(line, HIGHLIGHT);
    sheet.label(line.part(6, 0, line.width - NOTE_WIDTH - 16, ROW), entry.name, TEXT);
    sheet.label(line.part(line.width - NOTE_WIDTH - 6, 0, NOTE_WIDTH, ROW), entry.note, FAINT, 13, Align.Right);
    sheet.onClick(line, (): void => click(row));
  });
}

function composeScrollbar(sheet: Sheet, list: Box, column: Column): void {
  if (column.matches.length <= VISIBLE_ROWS) return;
  const perRow: number = list.height / column.matches.length;
  sheet.fill(list.part(list.width - 3, column.firstShown * perRow, 3, VISIBLE_ROWS * perRow), EDGE);
}
