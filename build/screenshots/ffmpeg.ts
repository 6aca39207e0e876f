import { execFileSync } from 'node:child_process';
import { findOnPath } from '../drive/programs';

/** The path of FFmpeg, which scales the stills and encodes the animation; throws if it is not installed. */
export function requireFfmpeg(): string {
  const path = findOnPath(process.platform === 'win32' ? 'ffmpeg.exe' : 'ffmpeg');
  if (!path) throw new Error('The screenshots need FFmpeg with libwebp. On Debian: apt install ffmpeg');
  return path;
}

/** Turns PNG pictures, one after the other, into a file. The options are FFmpeg's, for its output. */
export function convertPictures(
  pictures: Buffer[],
  options: string[],
  path: string,
  framesPerSecond = 1,
): void {
  const input = ['-f', 'image2pipe', '-framerate', String(framesPerSecond), '-i', '-'];
  // Without bitexact each file names FFmpeg's version, and so differs from machine to machine.
  execFileSync(requireFfmpeg(), ['-loglevel', 'error', '-y', ...input, ...options, '-bitexact', path], {
    input: Buffer.concat(pictures),
  });
}
