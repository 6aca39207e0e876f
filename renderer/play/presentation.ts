import type { ComponentChildren } from 'preact';
import type { Mode } from '#shared/engine/game';
import type { Point, Size } from '#shared/engine/geometry';
import type { Input } from '#shared/engine/input';
import type { Run } from '#shared/engine/run';
import type { Setup } from '#shared/engine/setup';
import type { World } from '#shared/engine/worlds';
import type { Message, PlainMessageId } from '#shared/text/messages';
import type { Translator } from '#shared/text/translator';
import type { Sound } from '../audio';
import type { MusicName } from '../audio/music-names';
import type { Action } from '../input/bindings';
import type { Hint } from '../input/control-names';
import type { Controls } from '../input/controls';
import type { Devices } from '../input/devices';
import type { Rumble } from '../input/gamepad/rumble';
import type { Notices } from '../state/notices';
import type { CreateView } from '../stage/view';
import type { Costume } from '../theme/balloon';
import type { Mood } from '../theme/mascot';
import type { Brush } from '../theme/paint';
import type { Live } from '../widgets/hud';
import type { CreateEditor } from './editor';
import type { Ending } from './ending';
import type { People } from './people';
import type { Feat } from './praise';

/** What the DOM parts of a game are given. */
export interface LiveProps<State> {
  live: Live<State>;
}

/** What a HUD is given. */
export interface HudProps<State> extends LiveProps<State> {
  /** Present while a person plays: lets a button do what a key does. */
  press?: (action: Action) => void;
}

/** What a map of levels is given. */
export interface LevelMapProps {
  /** The mode's worlds as this player has them, if it has any. */
  worlds: readonly World[];
  /** The player's most stars on each level that they have cleared, by its number. */
  stars: ReadonlyMap<number, number>;
  onPick: (level: number) => void;
}

/** Where a game's events are heard. */
export type SoundOutput = Pick<Sound, 'play'> & Pick<Notices, 'announce'>;

/** What a card says while a game waits, or once it is over. */
export interface CardContent {
  heading: Message | PlainMessageId;
  body: ComponentChildren;
  /** How the mascot beside the heading takes it. Absent if the body shows the mascot itself. */
  mood?: Mood;
  /** On a card that tells a result: that result, to announce. Such a card ignores stray presses. */
  summary?: Message;
  /** The label of the main button. */
  action: PlainMessageId;
  /** Whether it offers to end the run. */
  canGiveUp?: boolean;
  /** The level at which the main button starts the next run, if that is not the same one. */
  nextLevel?: number;
}

/** All that is seen, heard and pressed in one mode. `Aim` is what its controls tell its view. */
export interface ModePresentation<State = unknown, Event = unknown, Aim = unknown> {
  mode: Mode<State, Event>;
  /** Present if runs differ by their set-up, by who plays, or by how often in a row their level was lost: that of one. */
  forRun?(setup: Setup, people: People, losses: number): ModePresentation<State, Event, Aim>;
  /** How a line-up shows the bot at the second seat. */
  botCostume?: Costume;
  /** The controls of a run, which pass its inputs to `send`. `before` is the state of the run that it repeats. */
  createControls(
    run: Run<State, Event>,
    devices: Devices,
    send: (input: Input) => void,
    before?: State,
  ): Controls<Aim>;
  /** What those controls do. */
  hints: readonly Hint[];
  /** The score that its HUD shows, which need not be the one by which the run ranks. */
  score(state: State): number;
  /** Present in a match, where the pause card shows the rounds that each side has won in place of that score. */
  standing?(state: State): Message;
  /** The next thing for a newcomer to try. */
  coach(state: State): Hint | undefined;
  createView: CreateView<State, Event, Aim>;
  /** The piece that a run is played to, if there is one. */
  music(setup: Setup): MusicName | undefined;
  /** Plays the sounds of an event, and announces it if it matters. */
  sound(event: Event, output: SoundOutput, state: State): void;
  /** How the gamepads rumble for an event, if it is a big moment. */
  rumble(event: Event, state: State): Rumble | undefined;
  /** The greatest feat among the events of one frame. */
  feat(events: readonly Event[], state: State): Feat | undefined;
  /** The middle of a word of praise, where it hides nothing that matters. */
  praisePlace: Point;
  /** Whether the game is about to be lost, at which the mascot frets and the music tightens. */
  isNearLoss(state: State): boolean;
  /** Whether play is at the moment that decides it, which is shown in slow motion. No move may matter then. */
  isDeciding?(state: State): boolean;
  /** What is shown when play has stopped in this state; `undefined` if the card is to come at once. */
  ending(state: State): Ending | undefined;
  /** Whether a run that is over is to be played again at once, because its player has asked for that already. */
  isRetryDue?(state: State): boolean;
  /** Whether its view has the mascot on the field. Otherwise it stands beside the field, where there is room. */
  hasMascotOnField?: boolean;
  /** What a replay says of its run, where the figures by which it ranks do not tell it. */
  verdict?(state: State): Message;
  /** The card for a state that is not in play. */
  card(state: State, text: Translator): CardContent;
  /** Teaches the mode in a picture and two lines. */
  Lesson(): ComponentChildren;
  /** Present if the game's tips do not hold for it: its own. */
  tips?: readonly PlainMessageId[];
  /** Present if levels have something to say first. Its card comes before a level, but not before a retry. */
  briefing?(state: State, text: Translator): Pick<CardContent, 'heading' | 'body'> | undefined;
  /** Present if only some levels have one. */
  hasBriefing?: (level: number) => boolean;
  Hud(props: HudProps<State>): ComponentChildren;
  /** In a daily challenge: paints a set-up's field in small, from its top left corner. */
  paintStart?(brush: Brush, setup: Setup, highContrast: boolean): void;
  /** Lets the player choose a level, in a mode that keeps progress. */
  LevelMap?(props: LevelMapProps): ComponentChildren;
}

/** The renderer's part of one game. */
export interface GamePresentation {
  /** One for each of its modes, and one for its daily challenge. */
  modes: readonly ModePresentation[];
  /** The run that its bot plays in the lobby, and the second from which it is shown. */
  demo: { seed: number; choices: Partial<Setup>; fromSecond: number };
  /** The rules that its first lesson leaves out, a sentence or two each. */
  tips: readonly PlainMessageId[];
  /** Present if it plays own levels: paints the thumbnail of one, over a size from its top left corner. */
  paintOwnLevel?(brush: Brush, maps: string, size: Size, highContrast: boolean): void;
  /** Loads the code of its editor, if it has one. */
  loadEditor?: () => Promise<CreateEditor>;
}

/** Whether a level waits at a briefing when it is picked. */
export function waitsAt(presentation: ModePresentation, level: number): boolean {
  return presentation.hasBriefing?.(level) ?? 'briefing' in presentation;
}

/** The presentation of one of a game's modes. */
export function presentationOf({ modes }: GamePresentation, mode: Mode): ModePresentation {
  const found = modes.find((presentation) => presentation.mode === mode);
  if (!found) throw new RangeError(`The mode "${mode.id}" has no presentation.`);
  return found;
}
