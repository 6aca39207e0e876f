import { rivalOf, type RivalId } from '#shared/games/bubble-shooter/modes/rivals/ladder';
import type { PlainMessageId } from '#shared/text/messages';
import type { Costume } from '../../../../theme/balloon';
import { BANK_STREET } from '../../art/places/bank-street';
import { BIG_TOP } from '../../art/places/big-top';
import { CHIMNEYS } from '../../art/places/chimneys';
import { CROWN_JEWEL } from '../../art/places/crown-jewel';
import { FIREWORKS } from '../../art/places/fireworks';
import { FIRST_STEPS } from '../../art/places/first-steps';
import { GALLERY } from '../../art/places/gallery';
import { ORCHARD } from '../../art/places/orchard';
import { QUARRY } from '../../art/places/quarry';
import { SUMMIT } from '../../art/places/summit';
import { THREE_BANNERS } from '../../art/places/three-banners';
import { WELCOME_MAT } from '../../art/places/welcome-mat';
import type { Place } from '../../art/places/place';
import { COSTUMES } from './costumes';

/** A rival, as it is shown. */
export interface Rival {
  name: PlainMessageId;
  habit: PlainMessageId;
  /** What it says before a match, after winning one, and after losing one. */
  lines: readonly [before: PlainMessageId, won: PlainMessageId, lost: PlainMessageId];
  place: Place;
  costume: Costume;
}

const RIVALS: Record<RivalId, Omit<Rival, 'costume'>> = {
  fizz: {
    name: 'rivals.fizz.name',
    habit: 'rivals.fizz.habit',
    lines: ['rivals.fizz.before', 'rivals.fizz.won', 'rivals.fizz.lost'],
    place: FIRST_STEPS,
  },
  plumb: {
    name: 'rivals.plumb.name',
    habit: 'rivals.plumb.habit',
    lines: ['rivals.plumb.before', 'rivals.plumb.won', 'rivals.plumb.lost'],
    place: CHIMNEYS,
  },
  swish: {
    name: 'rivals.swish.name',
    habit: 'rivals.swish.habit',
    lines: ['rivals.swish.before', 'rivals.swish.won', 'rivals.swish.lost'],
    place: GALLERY,
  },
  dozy: {
    name: 'rivals.dozy.name',
    habit: 'rivals.dozy.habit',
    lines: ['rivals.dozy.before', 'rivals.dozy.won', 'rivals.dozy.lost'],
    place: WELCOME_MAT,
  },
  lefty: {
    name: 'rivals.lefty.name',
    habit: 'rivals.lefty.habit',
    lines: ['rivals.lefty.before', 'rivals.lefty.won', 'rivals.lefty.lost'],
    place: ORCHARD,
  },
  juggles: {
    name: 'rivals.juggles.name',
    habit: 'rivals.juggles.habit',
    lines: ['rivals.juggles.before', 'rivals.juggles.won', 'rivals.juggles.lost'],
    place: BIG_TOP,
  },
  salvo: {
    name: 'rivals.salvo.name',
    habit: 'rivals.salvo.habit',
    lines: ['rivals.salvo.before', 'rivals.salvo.won', 'rivals.salvo.lost'],
    place: FIREWORKS,
  },
  prickle: {
    name: 'rivals.prickle.name',
    habit: 'rivals.prickle.habit',
    lines: ['rivals.prickle.before', 'rivals.prickle.won', 'rivals.prickle.lost'],
    place: QUARRY,
  },
  rico: {
    name: 'rivals.rico.name',
    habit: 'rivals.rico.habit',
    lines: ['rivals.rico.before', 'rivals.rico.won', 'rivals.rico.lost'],
    place: BANK_STREET,
  },
  magpie: {
    name: 'rivals.magpie.name',
    habit: 'rivals.magpie.habit',
    lines: ['rivals.magpie.before', 'rivals.magpie.won', 'rivals.magpie.lost'],
    place: CROWN_JEWEL,
  },
  tidy: {
    name: 'rivals.tidy.name',
    habit: 'rivals.tidy.habit',
    lines: ['rivals.tidy.before', 'rivals.tidy.won', 'rivals.tidy.lost'],
    place: THREE_BANNERS,
  },
  ace: {
    name: 'rivals.ace.name',
    habit: 'rivals.ace.habit',
    lines: ['rivals.ace.before', 'rivals.ace.won', 'rivals.ace.lost'],
    place: SUMMIT,
  },
};

/** The rival of a level, from 1. */
export function rivalAt(level: number): Rival {
  const id = rivalOf(level);
  return { ...RIVALS[id], costume: COSTUMES[id] };
}
