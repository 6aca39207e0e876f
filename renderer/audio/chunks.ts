// A music file is a chain of short Ogg streams, the chunks, so that each can be decoded by itself.

/** From the start of one chunk to the start of the next. It is a whole number of samples at every rate. */
export const CHUNK_SECONDS = 4;

/** A chunk lasts this much longer, and fades out while the next fades in. So the two add up to the music. */
export const OVERLAP_SECONDS = 0.05;

// The header of an Ogg page (RFC 3533), which ends in a table of the lengths of its segments.
const FLAGS_AT = 5;
const SEGMENT_COUNT_AT = 26;
const SEGMENT_TABLE_AT = 27;
const BEGINS_STREAM = 2;

/** The chunks of a music file, as views of its bytes. */
export function splitChunks(file: Uint8Array): Uint8Array[] {
  const starts: number[] = [];
  let page = 0;
  while (page < file.length) {
    if (page === 0 || (file[page + FLAGS_AT] ?? 0) & BEGINS_STREAM) starts.push(page);
    const table = page + SEGMENT_TABLE_AT;
    const body = table + (file[page + SEGMENT_COUNT_AT] ?? 0);
    page = file.subarray(table, body).reduce((end, length) => end + length, body);
  }
  return starts.map((start, index) => file.subarray(start, starts[index + 1]));
}
