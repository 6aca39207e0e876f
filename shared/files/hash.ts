const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/** 32-bit FNV-1a over a text's UTF-16 code units. */
export function hashOf(text: string): number {
  let hash = FNV_OFFSET;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), FNV_PRIME);
  return hash >>> 0;
}

/** Two such hashes in hexadecimal, for an id: 32 bits alone would soon give two texts the same one. */
export function longHashOf(text: string): string {
  return [hashOf(text), hashOf(`${text.length}/${text}`)]
    .map((hash) => hash.toString(16).padStart(8, '0'))
    .join('');
}
