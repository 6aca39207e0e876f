// A 2D canvas that fills the page, and is cleared in every frame.

/** A canvas that is drawn before the GPU process is up never gets a layer of its own, and costs three times as much. */
const START_AFTER_MS = 500;

function start(): void {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d');
  function clear(): void {
    if (canvas.width !== innerWidth || canvas.height !== innerHeight)
      Object.assign(canvas, { width: innerWidth, height: innerHeight });
    context?.clearRect(0, 0, canvas.width, canvas.height);
    requestAnimationFrame(clear);
  }
  document.body.append(canvas);
  clear();
}

requestAnimationFrame(() => setTimeout(start, START_AFTER_MS));
