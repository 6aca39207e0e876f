import { causeOf } from '#shared/text/errors';
import { ENGLISH } from '#shared/text/english';

/** The English that players read. */
export const text = ENGLISH;
export const { t } = text;

/** What a player is told of the error that a call throws. */
export function causeThrownBy(call: () => unknown) {
  try {
    call();
  } catch (error) {
    return t(causeOf(error));
  }
  throw new Error('Nothing was thrown.');
}
