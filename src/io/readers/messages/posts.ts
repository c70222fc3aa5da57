import type { Message, SourceTable } from '../source.ts';
import { findColumns } from '../tables/columns.ts';
import { REPLY_PREFIX } from './letter.ts';
import { markAs } from './marks.ts';

/** The columns of Reddit's, Twitter's and Discord's records. */
const OF_A_SITE = /^(?:subreddit|(?:parent|link|tweet)_id|retweet_?count|in_reply_to_\w+|reactions)$/i;
const QUOTED_LINE = /^ {0,3}(?:>|&gt;) ?(.{20,60})/m;
const REPOST = /^RT @\w{1,15}: /;
const NOTICE =
  /^(?:\[(?:deleted|removed)\]|(?:Joined the server|Pinned a message|Started a (?:thread|call that lasted .*)|Left the group)\.)$/;
const QUOTATIONS_TRIED = 20;

/**
 * The rows of an ordinary table as messages, if they are mails or posts that quote each other: its columns say so, or a
 * marked line is another author's. Elsewhere `>` may mean anything.
 */
export function postsIn(table: SourceTable): Message[] | undefined {
  const { text, author, work } = findColumns(table);
  if (author === null || table.about) return undefined;
  const { header, rows } = table;
  const subject = header.findIndex((heading) => /^subject$/i.test(heading));
  // As Outlook exports a folder.
  const isMail = subject >= 0 && /^(?:from|sender)\b/i.test(header[author]);
  const marked = rows.filter(({ [text]: cell = '' }) => /[>[]|&gt;|^RT /.test(cell));
  const quotesAnother = (row: string[]): boolean => {
    const words = QUOTED_LINE.exec(row[text])![1];
    const isOriginal = (cell = ''): boolean => cell.includes(words) && QUOTED_LINE.exec(cell)?.[1] !== words;
    return rows.some((other) => other[author] !== row[author] && isOriginal(other[text]));
  };
  const arePosts =
    isMail ||
    header.some((heading) => OF_A_SITE.test(heading)) ||
    marked.some((row) => REPOST.test(row[text]) || /\[\/quote\]/i.test(row[text])) ||
    marked
      .filter((row) => QUOTED_LINE.test(row[text]))
      .slice(0, QUOTATIONS_TRIED)
      .some(quotesAnother);
  if (!arePosts) return undefined;
  const thread = header.findIndex((heading) => /^(?:link|thread|conversation)_id$/i.test(heading));
  const time = header.findIndex((heading) => /^(?:created(?:_utc|_at)?|date|timestamp)$/i.test(heading));
  return rows.map((row, i) => {
    const { [text]: cell = '', [author]: sender = '', [time]: date = '' } = row;
    const isSystem = REPOST.test(cell) || NOTICE.test(cell) || sender === 'AutoModerator';
    return {
      sender,
      isMail,
      isReply: isMail && REPLY_PREFIX.test(row[subject] ?? ''),
      work:
        (isMail ? row[subject]?.replace(REPLY_PREFIX, '').trim() : row[thread]) ??
        row[work ?? -1] ??
        String(i),
      date: /^\d{9,10}(?:\.\d+)?$/.test(date) ? new Date(1000 * Number(date)).toISOString() : date,
      text: isSystem ? markAs('system', cell) : withForumQuotes(cell),
    };
  });
}

/** They nest, and answers stand between them. */
function withForumQuotes(post: string): string {
  let depth = 0;
  return post
    .split(/(\[\/?quote(?:[= ][^\]]*)?\])/i)
    .map((part, i) => {
      if (i % 2 === 1) depth = Math.max(depth + (part[1] === '/' ? -1 : 1), 0);
      return i % 2 === 1 || depth > 0 ? markAs('quoted', part) : part;
    })
    .join('');
}
