const MAX_UNDO_STEPS = 200;

/** A value with the ones before it and the ones that were undone, the nearest last. */
export interface History<Value> {
  past: readonly Value[];
  present: Value;
  future: readonly Value[];
  /** What the latest change was part of, such as one drag of the pointer. */
  gesture?: unknown;
}

/** A history with nothing to undo. */
export function startHistory<Value>(present: Value): History<Value> {
  return { past: [], present, future: [] };
}

/** Adds a value. Changes in a row that share a `gesture` are undone as one. */
export function record<Value>(history: History<Value>, present: Value, gesture?: unknown): History<Value> {
  const goesOn = gesture !== undefined && gesture === history.gesture;
  const past = goesOn ? history.past : [...history.past, history.present].slice(-MAX_UNDO_STEPS);
  return { past, present, future: [], gesture };
}

/** Goes one step back, if there is one. */
export function undo<Value>(history: History<Value>): History<Value> {
  const present = history.past.at(-1);
  if (present === undefined) return history;
  return { past: history.past.slice(0, -1), present, future: [...history.future, history.present] };
}

/** Takes back an undo, if there is one. */
export function redo<Value>(history: History<Value>): History<Value> {
  const present = history.future.at(-1);
  if (present === undefined) return history;
  return { past: [...history.past, history.present], present, future: history.future.slice(0, -1) };
}
