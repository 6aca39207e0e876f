/** Takes a browser's page into full screen, or out of it. */
export function toggleFullScreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  // Some browsers grant it to no gamepad, and a refusal changes nothing.
  else if (document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(console.warn);
}
