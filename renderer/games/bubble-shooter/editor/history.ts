const MAX_UNDO_STEPS = 200;

/** One change. It keeps both its ends, since the present may move on without one, as when another level is shown. */
interface Step<Value> {
  before: Value;
  after: Value;
}

/** A value with the steps that led to it and the ones that were undone, the nearest last. */
export interface History<Value> {
  past: readonly Step<Value>[];
  present: Value;
  future: readonly Step<Value>[];
  /** What the latest change was part of, such as one drag of the pointer. */
  gesture?: unknown;
}

/** A history with nothing to undo. */
export function startHistory<Value>(present: Value): History<Value> {
  return { past: [], present, future: [] };
}

/** Adds a value. Changes in a row that share a `gesture` are undone as one. */
export function record<Value>(history: History<Value>, after: Value, gesture?: unknown): History<Value> {
  const begun = gesture !== undefined && gesture === history.gesture ? history.past.at(-1) : undefined;
  const earlier = begun ? history.past.slice(0, -1) : history.past;
  const step = { before: begun ? begun.before : history.present, after };
  return { past: [...earlier, step].slice(-MAX_UNDO_STEPS), present: after, future: [], gesture };
}

/** Goes one step back, if there is one. */
export function undo<Value>(history: History<Value>): History<Value> {
  const step = history.past.at(-1);
  if (!step) return history;
  return { past: history.past.slice(0, -1), present: step.before, future: [...history.future, step] };
}

/** Takes back an undo, if there is one. */
export function redo<Value>(history: History<Value>): History<Value> {
  const step = history.future.at(-1);
  if (!step) return history;
  return { past: [...history.past, step], present: step.after, future: history.future.slice(0, -1) };
}
