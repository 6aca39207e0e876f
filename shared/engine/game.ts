import type { PlainMessageId } from '../text/messages';
import type { AssistSwitch } from './assists';
import type { Size } from './geometry';
import type { Goal } from './goals';
import type { ModeOption } from './options';
import type { OwnLevels } from './own-levels';
import type { Outcome, Rules } from './rules';
import type { Setup } from './setup';
import type { World } from './worlds';

/** A figure of an outcome by which results rank, the highest first. */
export type Measure = 'score' | 'cleared' | 'ticks';

/** One way to play a game. */
export interface Mode<State = unknown, Event = unknown> {
  /** Its name on the command line and in saved files. */
  id: string;
  title: PlainMessageId;
  /** One short line for its picture on the welcome card. */
  tagline: PlainMessageId;
  /** Modes that differ only in the opponent share a group, under whose name they are listed. */
  group?: PlainMessageId;
  /** Whether two people play it, each at a seat that they take before it starts. */
  isForTwo?: boolean;
  /** Whether a bot may take the second of those seats. */
  canSeatBot?: boolean;
  /** What is chosen before a run, in a mode with two sides. */
  options?: readonly ModeOption[];
  /** Whether it is for a small child: one press in the lobby starts it, and only a held one pauses it. */
  isChildproof?: boolean;
  field: Size;
  /** How many levels a run can start at. */
  levels: number;
  /** Present if it keeps progress: each level's id, in order. Once released, an id keeps its level. */
  levelIds?: readonly string[];
  /** Present if its levels lie in worlds, which open by stars or in order. */
  worlds?: readonly World[];
  /** Present if earlier rules opened levels in another way: those that clearing one by such rules has opened. */
  openedBy?: (level: number, rulesVersion: number) => number[];
  /** Whether a run can end with these figures. Without it, none reaches or clears more than `levels`. */
  canEndIn?: (figures: Pick<Outcome, 'level' | Measure>) => boolean;
  /** Whether it keeps a top ten, the best result of each level, or nothing. */
  table: 'top-ten' | 'per-level' | 'none';
  /** What ranks its results, in order of weight. */
  rankBy: readonly [Measure, ...Measure[]];
  /** Whether its outcomes have `tries`. The runs that clear all its levels then rank by the fewest, too. */
  countsTries?: boolean;
  /** The titles of its personal records, by their keys in an outcome. */
  records: Readonly<Record<string, PlainMessageId>>;
  /** Present if a level does not say how far a run got: the record that its table shows instead. */
  reach?: { record: string; title: PlainMessageId };
  /** Whether a run comes to an end by itself. */
  hasEnd: boolean;
  /** Whether another seed gives another game. */
  hasChance: boolean;
  /** The version of its rules that new runs get. The rules still play every earlier one. */
  rulesVersion: number;
  rules: Rules<State, Event>;
  /**
   * Present if it earns nothing, and so may forget its past: the level and the seed whose first state equals this
   * one, if there are any. A run is recorded afresh from each such state, and so never grows.
   */
  freshStart?(state: State): Pick<Setup, 'level' | 'seed'> | undefined;
  /** Present if it plays the players' own levels, for which its game then has a shelf. */
  ownLevels?: OwnLevels<State>;
}

/** What makes one day's challenge differ from the next. */
export interface Twist {
  title: PlainMessageId;
  /** One sentence on what it changes. */
  rule: PlainMessageId;
}

/** A game's daily challenge. */
export interface DailyMode<State = unknown, Event = unknown> extends Mode<State, Event> {
  /** At least three. Stored runs depend on their order. */
  twists: readonly Twist[];
}

/** Whether a mode has seats to take or options to choose before it starts. */
export function needsLineUp({ isForTwo, options }: Mode): boolean {
  return isForTwo === true || options !== undefined;
}

/** Something that a gamepad button can be bound to. */
export interface ButtonAction {
  /** Its name in the settings. */
  id: string;
  title: PlainMessageId;
  /** The button of a standard gamepad that has it at first. */
  button: number;
}

/** One game: its modes, and what it adds to the arcade's settings and menus. */
export interface GameDefinition {
  /** Its name on the command line and in saved files. */
  id: string;
  title: PlainMessageId;
  /** One line for the lobby's card. */
  tagline: PlainMessageId;
  /** The default first. */
  modes: readonly [Mode, ...Mode[]];
  /** Present if it has a daily challenge. That has a screen of its own, and so is not among the modes to choose from. */
  daily?: DailyMode;
  /** Present if it sets goals: the easiest first. */
  goals?: readonly Goal[];
  /** Stored runs know them by their order, so a new one goes at the end. */
  assists: readonly AssistSwitch[];
  /** What it needs beyond the directions, fire, slow aim and pause. */
  buttons: readonly ButtonAction[];
  /** Present if it has an editor: that editor's names in the menu and in the lobby, and its shortcut. */
  editor?: { title: PlainMessageId; shortTitle: PlainMessageId; accelerator?: string };
}

/** All that can be played in a game: its modes, and its daily challenge. */
export function allModesOf({ modes, daily }: GameDefinition): readonly Mode[] {
  return daily ? [...modes, daily] : modes;
}

/** The mode that plays a game's own levels, if it has one. */
export function ownLevelsModeOf({ modes }: GameDefinition): Mode | undefined {
  return modes.find((mode) => mode.ownLevels);
}

/** What the lobby and the welcome card offer as one choice: a mode, or a whole group. */
export interface ListedMode {
  title: PlainMessageId;
  /** The first stands for them all, with its line and its picture. */
  modes: [Mode, ...Mode[]];
}

/** A game's modes in order, with each group as one. */
export function listModes({ modes }: GameDefinition): ListedMode[] {
  const listed: ListedMode[] = [];
  for (const mode of modes) {
    const group = listed.find(({ modes: [first] }) => mode.group && first.group === mode.group);
    if (group) group.modes.push(mode);
    else listed.push({ title: mode.group ?? mode.title, modes: [mode] });
  }
  return listed;
}
