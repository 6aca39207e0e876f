import * as audio from '../../../renderer/audio';

Object.assign(window, { audio });
