import { expect, test } from 'vitest';
import { load } from './files.ts';

const said = ({ documents }) => documents.map(({ author, work, text }) => `${author} | ${work} | ${text}`);

test.each(
  Object.entries({
    Android: `13/03/24, 21:00 - Messages and calls are end-to-end encrypted. Tap to learn more.
13/03/24, 21:00 - Mira changed the subject from "a" to "b: c"
13/03/24, 21:01 - Mira: Rain:\nall night <This message was edited>
13/03/24, 21:02 - Tom: <Media omitted>
13/03/24, 21:03 - Tom: This message was deleted
14/03/24, 07:00 - Tom: IMG-1.jpg (file attached)\nLook`,
    iPhone: `[3/13/24, 9:00:00\u202fPM] Boats: \u200eMessages and calls are end-to-end encrypted.\r
[3/13/24, 9:01:00\u202fPM] ~\u202fMira: Rain:\r\nall night \u200e<This message was edited>\r
\u200e[3/13/24, 9:02:00\u202fPM] Tom: \u200eimage omitted\r
\u200e[3/14/24, 7:00:00\u202fAM] Tom: Look \u200e<attached: 1.jpg>\r\n`,
    Bengali: 'Exhibit 4\n১৩/৩/২৪, ৯:০১ PM - Mira: Rain:\nall night\n১৪/৩/২৪, ৭:০০ AM - Tom: Look',
  }),
)('a WhatsApp export gives what each sender wrote: %s', async (_, chat) => {
  const corpus = await load({ '_chat.txt': chat });
  expect(said(corpus)).toEqual(['Mira | 2024-03-13 | Rain:\nall night', 'Tom | 2024-03-14 | Look']);
  expect(corpus.documents[0].fields).toEqual({ date: '2024-03-13T21:01:00' });
});

test('a diary with dated lines is no chat', async () => {
  const diary = '13/03/24, 21:00 - It rained.\n14/03/24, 07:00 - It stopped.';
  expect((await load({ 'Ann.txt': diary })).documents).toMatchObject([{ author: 'Ann', text: diary }]);
});

test('Telegram loses service lines, forwards and quotes, and keeps namesakes apart', async () => {
  const message = (from_id, text, more = {}) => ({
    type: 'message',
    date: '2024-03-01T10:00:00',
    from: 'Mira',
    from_id,
    text,
    ...more,
  });
  const messages = [
    message('u1', '', { type: 'service', action: 'pin_message' }),
    message('u1', [{ type: 'blockquote', text: 'Sun?' }, 'No, ', { type: 'bold', text: 'rain' }]),
    message('u1', 'News', { forwarded_from: null }),
    message('u2', 'Hail'),
  ];
  const json = JSON.stringify({ chats: { list: [{ name: 'Boats', type: 'private_group', messages }] } });
  expect(said(await load({ 'result.json': json }))).toEqual([
    'Mira | Boats 2024-03-01 | No, rain',
    'Mira (u2) | Boats 2024-03-01 | Hail',
  ]);
});

const mail = (body, head = '', from = 'Mira <mira@example.org>') =>
  `From: ${from}\nSubject: Re: RE: Boats\nDate: Mon, 4 Mar 2024 10:00:00 +0600\n${head}\n${body}\n`;

test.each([
  ['It rains.\n\nOn Mon, 4 Mar 2024 at 09:00, Tom <\ntom@example.org> wrote:\n\n> Sun?\n> Tom'],
  ['৪ মার্চ, ২০২৪ তারিখে Tom লিখেছেন:\n> Sun?\nIt rains.\n-- \nMira Sen'],
  ['It rains.\n\n-----Original Message-----\nFrom: Tom\n\nSun?'],
  ['It rains.\n\nSent from my iPhone\n\nFrom: Tom\nSent: Monday\n\nSun?'],
  ['It rains.\n\nBest regards,\nMira Sen\nHarbour Office\n+880 1234'],
  [
    '<p>It rains.</p><div class="gmail_quote">Tom wrote:<blockquote>Sun?</blockquote></div>',
    'Content-Type: text/html\n',
  ],
])('a mail keeps only its sender’s own words: %j', async (body, head) => {
  const corpus = await load({ 'inbox/1.eml': mail(body, head) });
  expect(said(corpus)).toEqual(['Mira | Boats | It rains.']);
  expect(corpus.sources[0].cutting.cutWords).toBeGreaterThan(0);
});

test('an mbox gives a document for each message, each in its own encoding', async () => {
  const messages = [
    mail('One.\n>From here.\nFrom there.'),
    mail(
      'caf=E9 =93two=94',
      'Content-Type: text/plain; charset=windows-1252\nContent-Transfer-Encoding: quoted-printable\n',
      'M. Sen <MIRA@example.org>',
    ),
    mail('Away.', 'Auto-Submitted: auto-replied\n'),
  ];
  const corpus = await load({
    Inbox: messages.map((one) => `From a@b Mon Mar  4 10:00:00 2024\n${one}\n`).join(''),
  });
  expect(said(corpus)).toEqual(['Mira | Boats | One.\nFrom here.\nFrom there.', 'Mira | Boats | café “two”']);
  expect(corpus.problems).toEqual([expect.stringContaining('12.5%'), expect.stringContaining('1 of 3')]);
});

test('a mail that is filed as disputed is not trained on under its sender', async () => {
  expect((await load({ 'disputed/1.eml': mail('Pay.') })).documents).toMatchObject([
    { author: null, fields: { sender: 'Mira' } },
  ]);
});

test.each([
  ['১৩/৩/২৪, ৯:০১ অপরাহ্ণ -', '21:01'],
  ['১৩/৩/২৪, রাত ৯:০১ -', '21:01'],
  ['১৩/৩/২৪, রাত ১২:০১ -', '00:01'],
  ['১৩/৩/২৪, দুপুর ১:০১ -', '13:01'],
  ['13.03.24, 9:01 abends -', '21:01'],
  ['13.03.24 г., 21:01 ч. -', '21:01'],
  ['13.3.2024 klo 21.01 -', '21:01'],
  ['13/3/24, 12:01 a.\u00a0m. -', '00:01'],
  ['13/3/24, 12:01PM -', '12:01'],
  ['2024. 3. 13. 오후 9:01 -', '21:01'],
  ['[2024/3/13 晚上9:01:00]', '21:01'],
  ['\u200f١٣\u200f/٣\u200f/٢٠٢٤، ٩:٠١ م -', '21:01'],
  ['13/03/2024, 21:01:00:', '21:01'],
  ['[9:01 pm, 13/03/2024]', '21:01'],
])('the stamp %j gives its time, and no part of the sender', async (stamp, time) => {
  const { documents } = await load({ 'chat.txt': `${stamp} Mira: Rain\n${stamp} Tom: Sun` });
  expect(said({ documents })).toEqual(['Mira | 2024-03-13 | Rain', 'Tom | 2024-03-13 | Sun']);
  expect(documents[0].fields.date).toBe(`2024-03-13T${time}:00`);
});

test.each([
  'Am 04.03.2024 um 09:00 schrieb Tom\n<tom@example.org>:\n> Sun?',
  'সোম, ৪ মার্চ, ২০২৪ তারিখে ৯:০০ AM টায় Tom <tom@example.org>\nলিখেছেন:\n\n> Sun?',
  'От: Tom\nОтправлено: 4 марта\nКому: Mira\nТема: Boats\n\nSun?',
  '发件人：Tom\n发送时间：2024\n收件人：Mira\n主题：Boats\n\nSun?',
  '-------- Message transféré --------\nSun?',
  'Von meinem iPhone gesendet',
])('what a mail program adds in another language is cut: %j', async (added) => {
  expect(said(await load({ '1.eml': mail(`It rains.\n\n${added}`) }))).toEqual(['Mira | Boats | It rains.']);
});

test('WhatsApp’s notes are cut in other languages, and a remark on a website is no attachment', async () => {
  const texts = [
    'Du hast diese Nachricht gelöscht.',
    'Standort: https://maps.google.com/?q=1,2',
    'ঠিক আছে <এই মেসেজটি এডিট করা হয়েছে>',
    'try example.com (the cheap one)',
  ];
  const chat = texts.map((text) => `13/03/24, 21:00 - Mira: ${text}`).join('\n');
  const { documents } = await load({ 'chat.txt': chat });
  expect(documents.map(({ text }) => text)).toEqual(['ঠিক আছে', texts[3]]);
});
