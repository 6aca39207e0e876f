import type { Look } from '../theme/look';
import { requiredContext } from './context';

/** Provides the {@link Look} to components. */
export const [LookContext, useLook] = requiredContext<Look>();
