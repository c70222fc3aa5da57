export default {
  'One text has a byline, header or footer: “{{opening}}”.':
    'একটি লেখায় লেখক-পরিচিতি, শীর্ষাংশ বা পাদাংশ আছে: “{{opening}}”।',
  '{{count}} texts have a byline, header or footer: “{{opening}}”.':
    '{{count}}টি লেখায় লেখক-পরিচিতি, শীর্ষাংশ বা পাদাংশ আছে: “{{opening}}”।',
  'The name {{author}} stands in one of that author’s own texts, and can give it away.':
    '{{author}} নামটি ওই লেখকের নিজের একটি লেখায় আছে, তাতে উত্তর ফাঁস হতে পারে।',
  'The name {{author}} stands in {{count}} of that author’s own texts, and can give them away.':
    '{{author}} নামটি ওই লেখকের নিজের {{count}}টি লেখায় আছে, তাতে উত্তর ফাঁস হতে পারে।',
  '{{count}} texts, such as {{name}}, are largely one text, posted again and again.':
    '{{name}}-সহ {{count}}টি লেখা মূলত একই লেখা, বারবার পোস্ট করা।',
  '{{names}} has no words.': '{{names}}-এ কোনো শব্দ নেই।',
  '{{names}} has fewer than {{least}} words.': '{{names}}-এ {{least}}টির কম শব্দ আছে।',
  'Most texts are in the {{main}} script, but {{names}} is in {{script}}.':
    'বেশির ভাগ লেখা {{main}} লিপিতে, কিন্তু {{names}} {{script}} লিপিতে।',
  '{{names}} has no text left to train on.': 'প্রশিক্ষণের জন্য {{names}}-এর কোনো লেখা বাকি নেই।',
  '{{names}} has under a tenth of the words of {{largest}}, and may be overlooked.':
    '{{names}}-এর শব্দ {{largest}}-এর দশ ভাগের এক ভাগেরও কম, তাই তিনি নজর এড়িয়ে যেতে পারেন।',
  '{{names}} has a single work, whose style cannot be told from its subject.':
    '{{names}}-এর একটিমাত্র রচনা আছে, তাই তার শৈলীকে বিষয় থেকে আলাদা করা যায় না।',

  'Authors in different registers': 'ভিন্ন ভাষারীতির লেখক',
  'Verse against prose': 'পদ্য বনাম গদ্য',
  'Another spelling': 'অন্য বানানরীতি',
  'Another source': 'অন্য উৎস',
  'The texts of {{sadhu}} are mainly in sadhu, and those of {{chalit}} in chalit. A model may learn the register in place of the style.':
    '{{sadhu}}-এর লেখা মূলত সাধু ভাষায়, আর {{chalit}}-এর চলিত ভাষায়। মডেল শৈলীর বদলে ভাষারীতি শিখে ফেলতে পারে।',
  'The texts of {{verse}} are in verse or other short lines, and those of {{prose}} in prose. A model may learn the form in place of the style.':
    '{{verse}}-এর লেখা পদ্যে বা ছোট ছোট পঙ্‌ক্তিতে, আর {{prose}}-এর গদ্যে। মডেল শৈলীর বদলে লেখার রূপ শিখে ফেলতে পারে।',
  'The texts of {{names}} differ from the others in spelling ({{examples}}). If that comes from their edition, a model may learn it in place of the style.':
    '{{names}}-এর লেখার বানান অন্যদের থেকে আলাদা ({{examples}})। তা সংস্করণ থেকে এলে মডেল শৈলীর বদলে সেটিই শিখে ফেলতে পারে।',
  'The texts of {{names}} have a source that no other author’s have: {{sources}}. A model may learn its habits in place of the style.':
    '{{names}}-এর লেখার উৎস অন্য কোনো লেখকের সঙ্গে মেলে না: {{sources}}। মডেল শৈলীর বদলে উৎসের অভ্যাস শিখে ফেলতে পারে।',
  'The writers typed these themselves': 'লেখকেরা এগুলি নিজেরাই টাইপ করেছেন',
  'Their quotes, dashes, spacing and line breaks then count as style. Leave it off for editions, scans and edited text.':
    'তখন তাঁদের উদ্ধৃতিচিহ্ন, ড্যাশ, ফাঁক ও লাইন ভাঙাও শৈলীর অংশ বলে ধরা হয়। ছাপা সংস্করণ, স্ক্যান বা সম্পাদিত লেখার জন্য এটি বন্ধ রাখুন।',
  'The texts were read as typed: quotes, dashes, spacing and line breaks counted.':
    'লেখাগুলি যেমন টাইপ করা তেমনই পড়া হয়েছে: উদ্ধৃতিচিহ্ন, ড্যাশ, ফাঁক ও লাইন ভাঙাও ধরা হয়েছে।',
  'Authors who type differently': 'লেখকদের টাইপ করার ধরন আলাদা',
  'The authors differ steadily in typing ({{habits}}), which is now ignored. If they typed the texts themselves, reading them as typed may help. Do not if the texts come from editions, websites or scans, or if someone else typed or corrected them: a model would learn the typist.':
    'লেখকদের টাইপ করার ধরনে নিয়মিত তফাত আছে ({{habits}}), যা এখন ধরা হচ্ছে না। তাঁরা নিজেরা টাইপ করে থাকলে, যেমন টাইপ করা তেমন পড়লে ফল ভালো হতে পারে। লেখাগুলি ছাপা সংস্করণ, ওয়েবসাইট বা স্ক্যান থেকে এলে, কিংবা অন্য কেউ টাইপ বা সংশোধন করে থাকলে তা করবেন না: মডেল তখন টাইপিস্টকে চিনতে শিখবে।',
  'Read the texts as typed': 'যেমন টাইপ করা তেমনই পড়ুন',
  'Changed whether the texts are read as typed': 'লেখা যেমন টাইপ করা তেমন পড়া হবে কি না, তা বদলানো হয়েছে',
  'These may be one person, to be merged under one name: {{names}}.':
    'এঁরা একই ব্যক্তি হতে পারেন, হলে এক নামে মিলিয়ে দিন: {{names}}।',
  'The texts of {{names}} have no words, only numbers, emoji or marks. Add texts with words.':
    '{{names}}-এর লেখায় কোনো শব্দ নেই, আছে কেবল সংখ্যা, ইমোজি বা চিহ্ন। শব্দ আছে এমন লেখা যোগ করুন।',
  'Left out of the other writers, because they are candidates: {{authors}}. If these are other people, give them other names.':
    'প্রার্থী বলে অন্য লেখকদের থেকে বাদ: {{authors}}। এঁরা আলাদা মানুষ হলে অন্য নাম দিন।',
  'Candidates among the other writers': 'অন্য লেখকদের মধ্যে প্রার্থী',
  'Count them as the candidates’ texts': 'এগুলিকে প্রার্থীদের লেখা ধরুন',
};
