import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { app } from 'electron';
import { FONTCONFIG_PATH } from '#shared/text/fonts';

/** A Linux system may have no font for Japanese or Chinese, so the native menu gets the page's. It must be called before the app is ready. */
export function shareFontsWithMenu(): void {
  // fontconfig cannot read inside the archive, so the installers leave the fonts beside it.
  const file = join(app.getAppPath().replace(/\.asar$/, '.asar.unpacked'), 'out/renderer', FONTCONFIG_PATH);
  if (process.platform === 'linux' && existsSync(file)) process.env.FONTCONFIG_FILE ??= file;
}
