import { createContext, type Context } from 'preact';
import { useContext } from 'preact/hooks';

/** A context with no default, and the hook that reads it. Reading one that nothing provides is an error. */
export function requiredContext<Value>(): [Context<Value | undefined>, () => Value] {
  const context = createContext<Value | undefined>(undefined);
  function useValue(): Value {
    const value = useContext(context);
    if (value === undefined) throw new Error('A component is outside the context that it needs.');
    return value;
  }
  return [context, useValue];
}
