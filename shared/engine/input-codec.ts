import * as v from 'valibot';
import { decode, encode } from 'vlq';
import { isOn, oppositeOf, speedSchema, type Assists, type AssistSwitch } from './assists';
import { isCommonInput, type CommonInput, type Input, type TimedInput } from './input';

// Stored runs depend on these numbers. Every other code is a game's own.
const CODE = { proceed: 1, 'give-up': 2, assist: 3 } as const;

/** Base64 digits, the last of which ends a number. */
const WHOLE_NUMBERS = /^[A-Za-z0-9+/]*[A-Za-f]$/;
const MAX_ARGUMENT = 4096;

/** The most switches that a game may have: the bits above theirs hold their opposites. */
const MAX_SWITCHES = 6;

/** How a game's inputs are stored. Once released, a code keeps its meaning. */
export interface InputCodec<GameInput extends Input = Input> {
  /** An input's code, and then its arguments: whole numbers from −4096 to 4096. */
  toNumbers(input: GameInput): number[];
  /** The input with this code, whose arguments `next` gives in turn; `undefined` if there is none. */
  fromNumbers(code: number, next: () => number): GameInput | undefined;
}

/** The speed, the first switch as 0 or 1, and the other switches and their opposites as the bits of one number. */
function assistsToNumbers(assists: Assists, switches: readonly AssistSwitch[]): number[] {
  const bitsOf = (ids: string[]): number =>
    ids.reduce((sum, id, index) => sum | (Number(isOn(assists, id)) << index), 0);
  const ids = switches.map(({ id }) => id);
  const bits = bitsOf(ids) | (bitsOf(ids.map(oppositeOf)) << MAX_SWITCHES);
  return [assists.speed, bits & 1, bits >> 1];
}

function assistsFromNumbers(numbers: number[], switches: readonly AssistSwitch[]): Assists | undefined {
  const [speed, first = 0, others = 0] = numbers;
  if (!v.is(speedSchema, speed)) return undefined;
  const bits = first | (others << 1);
  const assists: Assists = { speed };
  for (const [index, { id }] of switches.entries()) {
    assists[id] = ((bits >> index) & 1) === 1;
    if ((bits >> (MAX_SWITCHES + index)) & 1) assists[oppositeOf(id)] = true;
  }
  return assistsToNumbers(assists, switches).join() === numbers.join() ? assists : undefined;
}

/** A game's whole codec: for its own inputs, and for the common ones with its assists. */
export function withCommonInputs<Own extends Input>(
  own: InputCodec<Own>,
  switches: readonly AssistSwitch[] = [],
): InputCodec<Own | CommonInput> {
  return {
    toNumbers(input) {
      if (!isCommonInput(input)) return own.toNumbers(input);
      const common: CommonInput = input;
      return [
        CODE[common.type],
        ...(common.type === 'assist' ? assistsToNumbers(common.assists, switches) : []),
      ];
    },
    fromNumbers(code, next) {
      if (code === CODE.proceed) return { type: 'proceed' };
      if (code === CODE['give-up']) return { type: 'give-up' };
      if (code !== CODE.assist) return own.fromNumbers(code, next);
      const assists = assistsFromNumbers([next(), next(), next()], switches);
      return assists && { type: 'assist', assists };
    },
  };
}

/** Packs inputs into base64 VLQ text: for each, the ticks since the last one, a code and its arguments. */
export function encodeInputs(codec: InputCodec, log: readonly TimedInput[]): string {
  return encode(
    log.flatMap(({ tick, input }, i) => [tick - (log[i - 1]?.tick ?? 0), ...codec.toNumbers(input)]),
  );
}

/** Unpacks what {@link encodeInputs} wrote; `undefined` if the text is damaged. */
export function decodeInputs(codec: InputCodec, text: string): TimedInput[] | undefined {
  if (text !== '' && !WHOLE_NUMBERS.test(text)) return undefined;
  const numbers = decode(text);
  const log: TimedInput[] = [];
  let cursor = 0;
  let tick = 0;
  const next = (): number => numbers[cursor++] ?? NaN;
  while (cursor < numbers.length) {
    const wait = next();
    const input = codec.fromNumbers(next(), next);
    const isInRange = input && codec.toNumbers(input).every((each) => Math.abs(each) <= MAX_ARGUMENT);
    if (wait < 0 || !isInRange) return undefined;
    tick += wait;
    log.push({ tick, input });
  }
  return log;
}
