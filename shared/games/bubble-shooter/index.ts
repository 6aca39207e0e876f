import type { GameDefinition } from '../../engine/game';
import { GOALS } from './goals';
import { classic } from './modes/classic';
import { daily } from './modes/daily';
import { endless } from './modes/endless';
import { journey } from './modes/journey';
import { rivals } from './modes/rivals';
import { together } from './modes/together';
import { VERSUS_MODES } from './modes/versus';
import { zen } from './modes/zen';
import { ASSISTS } from './rules/inputs';

/** Bubble Shooter. */
export const bubbleShooter = {
  id: 'bubble-shooter',
  title: 'bubble-shooter.title',
  tagline: 'bubble-shooter.tagline',
  modes: [classic, journey, endless, ...VERSUS_MODES, rivals, together, zen],
  daily,
  goals: GOALS,
  assists: ASSISTS,
  buttons: [
    { id: 'swap', title: 'bubble-shooter.button.swap', button: 2 },
    { id: 'pass', title: 'bubble-shooter.button.pass', button: 7 },
  ],
  editor: { title: 'editor.title', shortTitle: 'editor.short-title', accelerator: 'CmdOrCtrl+E' },
} as const satisfies GameDefinition;
