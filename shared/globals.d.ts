// The few web standards that Node and browsers share. Nothing else of either is known here.
declare function structuredClone<T>(value: T): T;

declare class TextDecoder {
  constructor(encoding: string, options?: { fatal: boolean });
  decode(bytes: Uint8Array): string;
}
