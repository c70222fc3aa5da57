import { folderOf } from '../companions.ts';
import { extensionOf, fileNameOf, foldersOf } from '../paths.ts';
import type { Source } from '../source.ts';

/** A chat within the whole export of Facebook or Slack, whose other JSON files list users, settings and the like. */
const IN_AN_EXPORT = /\/.+\/(?:message_\d+|\d{4}-\d\d-\d\d)\.json$/;
/** Whatever else its archive holds was sent in the chat, under any name. */
const OF_WHATSAPP = /WhatsApp[^/]*\.zip\/[^/]+$|(?:\.zip|WhatsApp[^/]*)\/_chat\.txt$/;

/** Marks the files that came with a chat's export and are no texts. Most are named by its messages. */
export function markAttachments(sources: readonly Source[]): void {
  const rootOf = ({ path }: Source): string => foldersOf(path)[0] ?? '';
  const [named, exports, archives] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const others: Source[] = [];
  for (const source of sources) {
    if (source.kind !== 'table' || !source.messages) {
      others.push(source);
      continue;
    }
    if (IN_AN_EXPORT.test(source.path)) exports.add(rootOf(source));
    if (OF_WHATSAPP.test(source.path)) archives.add(folderOf(source));
    for (const { attached } of source.messages)
      for (const name of attached ?? []) named.add(`${rootOf(source)}/${fileNameOf(name).normalize()}`);
  }
  for (const source of others) {
    const [root, name] = [rootOf(source), fileNameOf(source.path).normalize()];
    const isRecords = exports.has(root) && extensionOf(name) === 'json';
    if (isRecords || archives.has(folderOf(source)) || named.has(`${root}/${name}`) || named.has(`/${name}`))
      source.isAttachment = true;
  }
}
