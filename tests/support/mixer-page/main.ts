import { createSound } from '../../../renderer/audio';

Object.assign(window, { audio: createSound() });
