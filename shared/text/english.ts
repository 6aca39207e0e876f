import english from '../../assets/text/en.json';
import { createTranslator } from './translator';

/** For the command line and the tools, which speak English whatever the window does. */
export const ENGLISH = createTranslator('en', english);
