import { expect, test } from 'vitest';
import { audit, readCorpus } from '../../src/index.ts';
import { fileOf } from '../../src/io/readers/source.ts';
import { bytesOf, load, zip } from './files.ts';

const said = ({ documents }) => documents.map(({ author, text }) => `${author}: ${text}`);
const mail = (body, from = 'Mira Sen <mira@example.org>', head = 'Subject: Re: Boats\n') =>
  `From: ${from}\nDate: Mon, 4 Mar 2024 10:00:00 +0600\n${head}\n${body}\n`;
const mbox = (...mails) => mails.map((one) => `From a@b Mon Mar  4 10:00:00 2024\n${one}\n`).join('');
const TOM = 'Tom Hale <tom@example.org>';
const RIVER = 'The river rose all night and nobody in the village slept.';

test.each([
  '---- On Mon, 04 Mar 2024 10:00:00 +0600 Tom <tom@example.org> wrote ----\n\nSun?',
  '--- On Mon, 3/4/24, Tom Hale <tom@example.org> wrote:\n\nFrom: Tom\nSubject: Boats\n\nSun?',
  'W dniu 28 stycznia 2024 01:53 użytkownik Tom <tom@example.org>\nnapisał:\n\nSun?',
  'On Nov 30, 2023, at 12:47 PM, Tom <\ntom@example.org>\nwrote:\n\nSun?',
  '2024年3月4日(月) 10:00 Tom <tom@example.org>:\nSun?',
  '2024/3/4 Tom <tom@example.org>\n\n> Sun?',
  'Tom Hale wrote:\nSun?',
  '>>> "Tom Hale" <tom@example.org> 03/01/24 10:00AM >>>\nSun?',
  '"Tom Hale" <tom@example.org> on 03/01/2024 07:25:00 AM\n\nPlease respond to tom@example.org\n\nTo: Mira\ncc:\nSubject: Other\n\nSun?',
  '\tTom Hale@WRK\n\t03/01/2024 07:25 AM\n\t\t \n\t\t To: Mira\n\t\t cc: \n\t\t Subject: Boats\n\nSun?',
  '  *From:* tom@example.org [mailto:\n  tom@example.org]\n  *Sent:* Monday\n  *To:* Mira\n\nSun?',
  'Date: Fri, 1 Mar 2024 10:55:48 +0000\nFrom: tom@example.org\nTo: Mira\n\nSun?',
  'Subject: Boats\nFrom: tom@example.org\nTo: Mira\n\nSun?',
  'Feladó: Tom\nKüldve: hétfő\nCímzett: Mira\nTárgy: Boats\n\nSun?',
  'Am Montag, 4. März 2024 schrieb Tom Hale:\n\nSun?',
  '2024/3/4 Tom <tom@example.org>\n\nSun?',
  '\u202bفي 4 مارس 2024 10:00 <tom@example.org>:\u202c\n\nSun?',
  '________\nFeladó: Tom <tom@example.org>\nElküldve: 2024. március 4. 10:00\nTárgy: Other\n\nSun?',
  'From: Tom Hale <tom@example.org>\n\nSun?',
  '[cid:image001.png@01D]\n\nSendt fra min iPhone',
  '   Tom> Sun?\n   Tom> Or hail?',
  '> The sun came out over the hill at last, and we all went down to the\nriver\n> to look.',
  'Thanks,\nMira',
  '--\nMira Sen\nHarbour Office',
  '-------------- next part --------------\nAn HTML attachment was scrubbed...',
])('what is not the sender’s is cut from a single mail: %j', async (added) => {
  expect(said(await load({ '1.eml': mail(`It rains.\n\n${added}`) }))).toEqual(['Mira Sen: It rains.']);
});

test.each([
  'Two things.\n--\nThe boat leaks and must be tarred.\n--\nThe oars are gone.',
  'Bring these:\n--\nrope\ntar',
  'Hi Tom,\nThanks\nI got the parcel\nsend the other one',
  'Our trip:\nFrom: Dhaka\nTo: Sylhet\nDate: 4 March 2024 10:00\n\nPack light.',
  'In 1905 Tagore wrote:\nmany songs, and I like them all.',
  'Look.\nSent from the office, the parcel took a week.\nIt came today.',
  'The times on 4.3.2024 are these:\n10:00 boats\n11:00 tea',
  'Look.\n____________________\nThat line is the water mark.\nIt was higher last year.',
  'Hi,\nDISCLAIMER: I am no lawyer.\nThe boat is yours.',
  'On 4 March, ask Tom Hale <tom@example.org>\nfor the key.',
  'Look.\nI sent it from my iPhone',
  'Thanks',
])('the sender’s own words stay: %j', async (body) => {
  expect(said(await load({ '1.eml': mail(body) }))).toEqual([`Mira Sen: ${body}`]);
});

test('answers between Gmail’s blockquotes stay', async () => {
  const html = `<div class="gmail_quote"><div class="gmail_attr">Tom:</div><blockquote>Sun?<blockquote>Hail?</blockquote>Fog?</blockquote><div>No.</div><blockquote><a href="x">Snow?</a></blockquote>Rain.</div>`;
  const corpus = await load({ '1.eml': mail(html, undefined, 'Content-Type: text/html\n') });
  expect(corpus.documents[0].text.split(/\s+/)).toEqual(['No.', 'Rain.']);
});

test('a reply that is dated too early does not take the words that it quotes', async () => {
  const reply = mail(`Too true.\n\n${RIVER}`, TOM, 'In-Reply-To: <1@a>\n').replace('10:00', '04:00');
  expect(said(await load({ a: mbox(reply, mail(RIVER, undefined, 'Message-ID: <1@a>\n')) }))).toEqual([
    'Tom Hale: Too true.',
    `Mira Sen: ${RIVER}`,
  ]);
});

test('a turn of phrase in another thread is no quotation, and a mail that is held twice has no signature', async () => {
  const phrase = 'Please let me know if you have any questions.';
  const texts = [`The boat is tarred.\n${phrase}`, `The oars have come.\n${phrase}`];
  const mails = [mail(texts[0]), mail(texts[0]), mail(texts[1], TOM, 'Subject: Oars\n')];
  expect((await load({ a: mbox(...mails) })).documents.map(({ text }) => text)).toEqual([texts[0], ...texts]);
});

test('lines that recur at the ends are cut, and a postscript stays', async () => {
  const names = ['Ann', 'Ira', 'Roy'];
  const mails = ['Rain', 'Hail', 'Snow'].flatMap((word, i) => [
    mail(`${word} fell.\n\nRow, row, row your boat.\n\nP.S. ${word} again.`, undefined, `Subject: ${word}\n`),
    mail(`No ${word}.\nTo leave, send ${i}00 a note`, `${names[i]} <${i}@example.org>`, `Subject: ${word}\n`),
  ]);
  expect(said(await load({ a: mbox(...mails) })).slice(0, 2)).toEqual([
    'Mira Sen: Rain fell.\n\nP.S. Rain again.',
    'Ann: No Rain.',
  ]);
});

test('a mail that Outlook saved as text is mail, also without an address', async () => {
  const saved = 'From:\tSen, Mira\nSent:\tMonday\nTo:\tTom\n\nNo.\n\nFrom: Tom\nSent: Sunday\n\nSun?';
  expect(said(await load({ 'boats.txt': saved }))).toEqual(['Sen, Mira: No.']);
});

test('a mailbox of an old Mac, with CR for a line end, is mail', async () => {
  const saved = mbox(mail('Sun?'), mail('> Sun?\nNo.', TOM)).replaceAll('\n', '\r');
  expect(said(await load({ In: saved }))).toEqual(['Mira Sen: Sun?', 'Tom Hale: No.']);
});

test('whatever lies in a renamed WhatsApp archive is an attachment', async () => {
  const files = { '_chat.txt': '[13/03/24, 21:00:00] Mira: Hi', 'Ira.vcf': 'BEGIN:VCARD' };
  expect(said(await load({ 'family.zip': zip(files) }))).toEqual(['Mira: Hi']);
});

test('a sender is a person, whatever the address', async () => {
  const froms = [
    `"'Ann Roe' via Walkers" <walkers@example.org>`,
    '"Ira Das (via Walkers)" <walkers@example.org>',
    'Ann Roe <notifications@example.org>',
    'roy at example.org (=?UTF-8?B?4Kak4Kaq4Kao?=)',
    't@p@n @end|ng |rom ex@mp|e@org (Tapan Roy)',
    'Mira Sen <family@example.org>',
    'Tom Hale <family@example.org>',
    'Mail System Internal Data <MAILER-DAEMON@example.org>',
  ];
  const { documents } = await load({ Inbox: mbox(...froms.map((from, i) => mail(`Note ${i}.`, from))) });
  expect(documents.map(({ author }) => author).join()).toBe(
    'Ann Roe,Ira Das,Ann Roe,তপন,Tapan Roy,Mira Sen,Tom Hale',
  );
});

test.each([
  [['Mira Sen', 'Mira Sen (m@example.org)', 'Sen, Mira', 'M. Sen', 'mira.sen@example.org'], 1],
  [['Mira', 'Mi\u200dra', 'Mira.', 'Ｍｉｒａ'], 1],
  [['R.N. Thakur', 'RN Thakur'], 1],
  [['Mira Sen', 'Mala Sen', 'M. Sen', 'author 1', 'author 11', 'author', '1.2', '2.1', '12'], 0],
])('names that may be one person are offered for merging: %j', async (authors, count) => {
  const { findings } = await audit(
    authors.map((author, i) => ({ name: `${i}`, author, work: '', text: `a${i}` })),
  );
  const offers = findings.filter(({ kind }) => kind === 'one-person');
  expect(offers.map(({ remedy }) => remedy.authors.toSorted())).toEqual(count ? [authors.toSorted()] : []);
});

test('cutting is undone for the files that are named', async () => {
  const files = ['a', 'b'].map((name) => fileOf(`${name}.eml`, bytesOf(mail(`> Sun?\nNo, ${name}.`))));
  const { documents } = await readCorpus(files, { uncut: 'b.eml' });
  expect(documents.map(({ text }) => text)).toEqual(['No, a.', '> Sun?\nNo, b.']);
});

test.each([
  ['13.12.12 5:03:40 PM: ', ': '],
  ['5:03PM, 13 Dec - ', ': '],
  ['Dec 13, 2012, 5:03 PM - ', ': '],
  ['17:03, 13/12/2012 - ', ': '],
  ['2012-12-13 17:03:40 ', ': '],
  ['2012-12-13 17 h 03 - ', ': '],
  ['13/12/2012,\u00a017:03\u00a0-\u00a0', ':\u00a0'],
  ['[17:03] <', '> '],
  ['17:03\t', '\t'],
])('a chat is known by its stamps: %j', async (stamp, end) => {
  const lines = ['Mira', 'Tom', 'Mira'].map((name) => `${stamp}${name}${end}Rain`);
  expect(said(await load({ 'log.txt': lines.join('\n') }))).toEqual([
    'Mira: Rain',
    'Tom: Rain',
    'Mira: Rain',
  ]);
});

test('a chat loses quotations, pasted messages, polls and events, and keeps a nickname and a face', async () => {
  const lines = [
    `Mira: ${RIVER}`,
    `Tom "Oars" Hale: you said “${RIVER}” but I slept`,
    'Mira: > but I slept\nlucky you',
    'Ira: see\n[13/03, 21:00] Mira: lucky you',
    'Ira: >_< ouch',
    'Ira changed the group description: come all',
    'Ira: <3 you <all of you>',
    'Ira: UMFRAGE:\nWohin?\nOPTION: Fluss (2 Stimmen)\nOPTION: Berg (0 Stimmen)',
    'Ira: EVENT: Picnic\nEvent Start time: 1710000000',
    'Ira: IMG-20240313-WA0001.jpg (dosya ekli)\nnice',
    'Ira: Plan.pdf (dosya ekli)\nPlan.pdf',
  ];
  expect(
    said(await load({ 'chat.txt': lines.map((line) => `13/03/24, 21:00 - ${line}`).join('\n') })),
  ).toEqual([
    `Mira: ${RIVER}`,
    'Tom "Oars" Hale: you said  but I slept',
    'Mira: lucky you',
    'Ira: see',
    'Ira: >_< ouch',
    'Ira: <3 you <all of you>',
    'Ira: nice',
  ]);
});

test('on an iPhone a direction mark alone makes no notice, and one odd date swaps no other', async () => {
  const lines = [
    '[13/03/24, 21:00:00] Mira: Hi',
    `[14/03/24, 21:00:00] Mira: \u200e${RIVER}`,
    '[03/15/24, 21:00:00] Tom: Hi',
    '[01/04/24, 21:00:00] Tom: \u200eBu mesaj silindi.',
  ];
  const { documents } = await load({ '_chat.txt': lines.join('\n') });
  expect(documents.map(({ text }) => text)).toEqual(['Hi', `\u200e${RIVER}`, 'Hi']);
  expect(documents[1].work).toBe('2024-03-14');
});

test.each([
  [
    'Reddit',
    [
      { author: 'a', body: '&gt;Sun?\n\nNo.', subreddit: 'x' },
      { author: 'b', body: '[removed]', subreddit: 'x' },
    ],
    ['a: No.'],
  ],
  [
    'a forum',
    [
      { author: 'a', text: RIVER },
      { author: 'b', text: `> ${RIVER}\nNo.` },
    ],
    [`a: ${RIVER}`, 'b: No.'],
  ],
  [
    'Discord',
    ['Pinned a message.', '> Sun?\nNo.'].map((Content) => ({ Author: 'a', Content, Reactions: '' })),
    ['a: No.'],
  ],
  [
    'mail',
    [{ Subject: 'RE: Boats', Body: 'No.\r\n\r\nFrom: b\r\nSent: Monday\r\n\r\nSun?', Sender: 'a' }],
    ['a: No.'],
  ],
  ['BBCode', [{ author: 'a', text: '[quote=b]Sun?[quote]Hail?[/quote]Fog?[/quote]No.' }], ['a: No.']],
  [
    'Twitter',
    [
      { author: 'a', text: 'RT @b: Sun?' },
      { author: 'b', text: 'Sun?' },
    ],
    ['b: Sun?'],
  ],
  [
    'no posts',
    [
      { author: 'a', text: `> ${RIVER}` },
      { author: 'b', text: 'No.' },
    ],
    [`a: > ${RIVER}`, 'b: No.'],
  ],
])('quotations in a table: %s', async (_, rows, expected) => {
  expect(said(await load({ 'rows.json': JSON.stringify(rows) }))).toEqual(expected);
});

test('Telegram’s left chats and signed posts are read', async () => {
  const post = { type: 'message', date: '2024-03-01T10:00:00', from: 'News', from_id: 'channel1' };
  const messages = [null, { ...post, author: 'Mira', text: 'Rain' }, { ...post, author: 'Tom', text: 'Sun' }];
  const json = JSON.stringify({ about: 'x', left_chats: { list: [{ messages }, {}] } });
  expect(said(await load({ 'result.json': json }))).toEqual(['Mira: Rain', 'Tom: Sun']);
});

test('Messenger’s bytes are letters, its notices are cut and its files set aside', async () => {
  const garbled = (text) => Buffer.from(text).toString('latin1');
  const message = (content, more) => ({
    sender_name: garbled('Zoé Roe'),
    timestamp_ms: 1.7e12,
    content: garbled(content),
    ...more,
  });
  const messages = [
    message('Ça va 😀'),
    message('Zoé sent an attachment.', { files: [{ uri: 'inbox/a/files/plan.txt' }] }),
    message('Zoé left the group.'),
    message('', { content: garbled('Zoé et Tom arrivent.').normalize('NFD') }),
    message('Reacted 😀 to your message '),
    message('Anruf beendet', { call_duration: 0 }),
  ];
  const encrypted = { messages: [{ senderName: 'মিরা', timestamp: 1.7e12, text: 'বৃষ্টি', type: 'text' }] };
  const corpus = await load({
    'facebook.zip': zip({
      'inbox/a/message_1.json': JSON.stringify({ messages }),
      'inbox/a/files/plan.txt': RIVER,
      'b.json': JSON.stringify(encrypted),
      'autofill_information.json': '{"FULL_NAME": ["Zoe"]}',
    }),
  });
  expect(said(corpus).sort()).toEqual(['Zoé Roe: Zoé et Tom arrivent.', 'Zoé Roe: Ça va 😀', 'মিরা: বৃষ্টি']);
  expect(corpus.setAside.size).toBe(2);
});

test('Slack loses its notices, bots and codes, and an account has one name in all its files', async () => {
  const message = (text, more) => ({ type: 'message', ts: '1700000000.1', user: 'U1', text, ...more });
  const corpus = await load({
    'export/boats/2023-11-14.json': JSON.stringify([
      message('<@U1> has joined', { subtype: 'channel_join' }),
      message('&gt; Sun?\nNo &amp; no'),
    ]),
    'export/boats/2023-11-15.json': JSON.stringify([
      message('<@U2> rain', { user_profile: { real_name: 'Mira' } }),
      message('Built', { bot_id: 'B' }),
    ]),
    'export/users.json': JSON.stringify([{ id: 'U1', name: 'mira' }]),
  });
  expect(said(corpus)).toEqual(['Mira: No & no', 'Mira: rain']);
});

const nested = (depth) =>
  Array.from({ length: depth }, (_, i) => `Content-Type: multipart/mixed; boundary=b${i}\n\n--b${i}\n`).join(
    '',
  );

test.each([
  ['tweets.js', 'window.YTD.tweets.part0 = [{"tweet": {"full_text": "Rain"}}]', 'Twitter'],
  ['messages.html', '<html><title>Exported Data</title><div class="page_wrap">Rain</div>', 'Telegram'],
  ['chat.txt', '[LINE] Chat history with Tom\n\n21:00\tTom\t[Sticker]', 'LINE'],
  ['posts.json', '[{"timestamp": 1, "data": [{"post": "\\u00c3\\u00a7a va"}]}]', 'Facebook'],
  ['deep.json', `{"author": "a", "text": ${'['.repeat(50_000)}${']'.repeat(50_000)}}`, 'nested deeper'],
  ['deep.eml', `From: a@example.org\n${nested(300)}\nRain`, 'nesting depth'],
  [
    'counts.csv',
    ',the,of,text\nHale_River,4.25,2.5,0.1\nSen_Salt,4.25,3.5,0.1\nSen_Mill,3.1,2.5,0',
    'table of numbers',
  ],
  ['words.csv', 'word,Hale,Sen\nthe,4.25,2.5\nof,4.25,3.5\nand,3.1,2.5', 'table of numbers'],
])('%s is refused by its cause', async (name, content, cause) => {
  expect(await load({ [name]: content })).toMatchObject({
    documents: [],
    problems: [expect.stringContaining(cause)],
  });
});
