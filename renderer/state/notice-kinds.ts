import type { Message, MessageId } from '#shared/text/messages';

/** The notices that report on the arcade itself, by their topic. Any other answers what the player has just done. */
const TOPICS: Partial<Record<MessageId, string>> = {
  'storage.unreadable': 'reading',
  'storage.readable-now': 'reading',
  'storage.not-rewritten': 'writing',
  'storage.saved-now': 'writing',
  'error.unexpected': 'page-error',
  'error.see-log': 'main-error',
  'page.crashed': 'crash',
  'renderer.lost': 'picture',
  'renderer.no-webgl': 'renderer',
  'gamepad.unplugged': 'gamepad',
  'editor.draft-unreadable': 'draft',
  'file.one-at-a-time': 'files',
  'players.full': 'room',
  'players.lost-first-place': 'first-place',
};

/** What can be told of each saved file, with the word by which `storage.several` knows it. */
const REPAIRS: Partial<Record<MessageId, string>> = {
  'storage.damaged-restored': 'restored',
  'storage.damaged-new': 'new',
  'storage.missing-restored': 'missing',
  'storage.entries-restored': 'mended',
  'storage.entries-skipped': 'skipped',
  'storage.bad-bytes': 'bytes',
  'storage.newer': 'newer',
};

/** Whether a notice answers what the player has just done, as one about a file or a key does. */
export function isAnswer({ id }: Message): boolean {
  return !(id in TOPICS || id in REPAIRS);
}

/** Whether a notice takes an earlier one's place. There is one answer at a time, and one report on each topic. */
export function outdatedBy(earlier: Message, later: Message): boolean {
  if (isAnswer(earlier)) return isAnswer(later);
  return earlier.id in TOPICS && TOPICS[earlier.id] === TOPICS[later.id];
}

/** The notices, with those that tell the same of several saved files made into one. */
export function mergeRepairs(messages: readonly Message[]): Message[] {
  return messages.flatMap((message): Message[] => {
    const repair = REPAIRS[message.id];
    const alike = messages.filter(({ id }) => id === message.id);
    const files = [...new Set(alike.flatMap((each) => ('file' in each ? [each.file].flat() : [])))];
    if (!repair || files.length === 1) return [message];
    return message === alike[0] ? [{ id: 'storage.several', repair, files }] : [];
  });
}
