import { marked } from 'marked';
import { notice } from '../../../notice.ts';
import { readMarkup } from '../markup/markup.ts';
import type { Reader } from '../source.ts';
import { HTML } from './html.ts';

const FRONT_MATTER = /^\s*(---|\+\+\+)\s*\n(?=[\w-]+ ?[:=])[^]*?\n(?:\1|\.\.\.)[ \t]*\n/;
const FOOTNOTE = /^\[\^[^\]\n]{1,50}\]:.*(?:\n+ {4}.*)*|\[\^[^\]\n]{1,50}\]/gm;

export const read: Reader = async (file) => {
  const apparatus: string[] = [];
  const setAside = (text: string): string => (apparatus.push(text), '');
  const markdown = (await file.text())
    .replace(/\r\n?/g, '\n')
    .replace(FRONT_MATTER, setAside)
    .replace(FOOTNOTE, setAside);
  const body = readMarkup(marked.parse(markdown, { async: false, breaks: true }), HTML);
  if (apparatus.length > 0)
    body.cuts.push({ reason: notice('Front matter and footnotes'), text: apparatus.join('\n') });
  return body;
};
