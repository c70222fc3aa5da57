export default {
  'The author is one of these': 'লেখক এঁদেরই একজন',
  'Makes no allowance for an outsider. A text unlike the known ones is still held back.':
    'বাইরের কারও সম্ভাবনা ধরা হয় না। জানা লেখাগুলির থেকে আলাদা রকম লেখায় তবুও রায় দেওয়া হয় না।',
  'Attribution needs two candidates besides the other writers. To test one suspect, use Verify.':
    'লেখক নির্ণয়ের জন্য অন্য লেখকদের বাদে অন্তত দুজন প্রার্থী চাই। একজনকে পরীক্ষা করতে যাচাই ব্যবহার করুন।',
  'Authors to keep of each ranking': 'প্রতিটি ক্রমতালিকার কতজন লেখক রাখা হবে',
  'Pool by': 'যা ধরে একত্র করা হবে',
  'Nothing: each text by itself': 'কিছুই না: প্রতিটি লেখা আলাদা',
  'Texts with the same author, work or value of a field are attributed as one.':
    'যেসব লেখার লেখক, রচনা বা কোনো তথ্যঘরের মান এক, সেগুলিকে একটি লেখা ধরা হয়।',
  'No text has a value of “{{field}}” to pool by. These have values: {{known}}.':
    'একত্র করার জন্য কোনো লেখায় “{{field}}”-এর মান নেই। মান আছে এগুলির: {{known}}।',
  'Texts without a value of “{{field}}” got no answer: {{count}}.':
    '“{{field}}”-এর মান নেই বলে উত্তর পায়নি {{count}}টি লেখা।',
  'Weighs each word, for the leader against the runner-up.':
    'প্রথম জনের পক্ষে ও দ্বিতীয় জনের বিপক্ষে প্রতিটি শব্দের ওজন দেখায়।',
  'The author to weigh the evidence for': 'যাঁর পক্ষে প্রমাণ বিচার হবে',
  'The author to weigh the evidence against': 'যাঁর বিপক্ষে প্রমাণ বিচার হবে',
  'The files that the command reads': 'কমান্ডটি যে ফাইলগুলি পড়ে',

  'The likely author': 'সম্ভবত ইনিই লেখক',
  'Closest of these {{candidates}}': 'এই {{candidates}} জনের মধ্যে সবচেয়ে কাছাকাছি',
  '{{author}} leads, at {{probability}}.': 'এগিয়ে {{author}}, সম্ভাবনা {{probability}}।',
  'A second hand: words {{first}} to {{last}} are unlike all of these authors.':
    'দ্বিতীয় হাত: {{first}} থেকে {{last}} নম্বর শব্দ এঁদের কারও লেখার মতো নয়।',
  'A second hand: words {{first}} to {{last}} are closer to {{author}}.':
    'দ্বিতীয় হাত: {{first}} থেকে {{last}} নম্বর শব্দের সবচেয়ে কাছাকাছি {{author}}।',
  Why: 'কারণ',
  'Author {{place}}': 'লেখক {{place}}',
  'Probability {{place}}': 'সম্ভাবনা {{place}}',
  'Few words': 'শব্দ কম',
  'So few words say little about who wrote them.': 'এত কম শব্দ থেকে লেখক সম্পর্কে বিশেষ কিছু বোঝা যায় না।',
  'Add more text.': 'আরও লেখা যোগ করুন।',
  'Unknown words': 'অচেনা শব্দ',
  'Most of its words occur in none of the known texts.': 'এর বেশির ভাগ শব্দ কোনো জানা লেখায় নেই।',
  'Add known texts in the same language and script.': 'একই ভাষা ও লিপির জানা লেখা যোগ করুন।',
  'Untested model': 'অপরীক্ষিত মডেল',
  'The corpus is too small to test the model, so its probabilities are rough.':
    'কর্পাস এত ছোট যে মডেলটি পরীক্ষা করা যায়নি, তাই সম্ভাবনাগুলি আন্দাজ মাত্র।',
  'Add more text by each author, best from a second work.':
    'প্রত্যেক লেখকের আরও লেখা যোগ করুন, পারলে অন্য একটি রচনা থেকে।',
  'Another register': 'অন্য ভাষারীতি',
  'Not every candidate is known in this text’s register, so register may have decided in place of style.':
    'এই ভাষারীতিতে সব সম্ভাব্য লেখকের জানা লেখা নেই, তাই শৈলীর বদলে ভাষারীতিই হয়তো ফল ঠিক করেছে।',
  'Add known texts in the same register by each author.': 'প্রত্যেক লেখকের একই ভাষারীতির জানা লেখা যোগ করুন।',
  'It is in sadhu Bengali, so add known texts in sadhu by each author.':
    'এটি সাধু ভাষায় লেখা, তাই প্রত্যেক লেখকের সাধু ভাষার জানা লেখা যোগ করুন।',
  'It is in chalit Bengali, so add known texts in chalit by each author.':
    'এটি চলিত ভাষায় লেখা, তাই প্রত্যেক লেখকের চলিত ভাষার জানা লেখা যোগ করুন।',
  'It mixes sadhu and chalit Bengali, so add known texts that do too.':
    'এতে সাধু ও চলিত মিশে আছে, তাই এমন মিশ্র রীতির জানা লেখা যোগ করুন।',
  'Unlike the leader’s works': 'প্রথম জনের রচনার মতো নয়',
  'The text is unlike the leader’s known works. It may be by someone else, or of another genre or edition.':
    'যিনি এগিয়ে, লেখাটি তাঁর জানা রচনার মতো নয়। এটি অন্য কারও, বা অন্য ধরনের বা সংস্করণের হতে পারে।',
  'Add known texts of the same kind by each author.': 'প্রত্যেক লেখকের একই ধরনের জানা লেখা যোগ করুন।',
  'Narrow lead': 'ব্যবধান কম',
  'The lead is too narrow to rely on.': 'ব্যবধান এত কম যে ভরসা করা যায় না।',
  'A longer text would help, or more known text by each author.':
    'লেখাটি আরও বড় হলে, বা প্রত্যেক লেখকের আরও জানা লেখা থাকলে সুবিধা হবে।',
  'Old model': 'পুরোনো মডেল',
  'This model is from an earlier version of Lekhok, and cannot test for an outsider.':
    'মডেলটি Lekhok-এর আগের সংস্করণের, তাই লেখক বাইরের কেউ কি না তা পরীক্ষা করতে পারে না।',
  'Retraining it from its texts gives the full verdict.':
    'এর লেখাগুলি দিয়ে আবার প্রশিক্ষণ দিলে পুরো সিদ্ধান্ত পাওয়া যাবে।',
  'Like one of the other writers': 'অন্য লেখকদের একজনের মতো',
  'One of the other writers, who are no candidates, may have written it.':
    'অন্য লেখকদের কেউ, যিনি সম্ভাব্য লেখক নন, এটি লিখে থাকতে পারেন।',
  'A longer text would help. If that writer could be the author, make them a candidate.':
    'লেখাটি আরও বড় হলে সুবিধা হবে। তাঁর পক্ষে এটি লেখা সম্ভব হলে তাঁকে সম্ভাব্য লেখকদের মধ্যে রাখুন।',
  'An outsider is possible': 'বাইরের কেউ হতে পারেন',
  'Someone outside the corpus could come as close as this.': 'কর্পাসের বাইরের কারও লেখাও এতটা মিলে যেতে পারে।',
  'Add texts of the same kind by more people, marked as other writers.':
    'আরও কয়েকজনের একই ধরনের লেখা যোগ করে তাঁদের অন্য লেখক বলে চিহ্নিত করুন।',
  'Most authors have one work here, so those were other parts of works that it had read. A second work by each author gives a fair test.':
    'এখানে বেশির ভাগ লেখকের একটিই রচনা, তাই অংশগুলি মডেলের পড়া রচনারই অন্য অংশ। প্রত্যেকের আরেকটি রচনা দিলে পরীক্ষাটি ন্যায্য হবে।',
  'This method does not add up its score word by word, so no word has a weight.':
    'এই পদ্ধতি শব্দ ধরে ধরে স্কোর যোগ করে না, তাই কোনো শব্দের আলাদা ওজন নেই।',
  'Together the words favour {{author}}, by {{weight}}.':
    'সব শব্দ মিলিয়ে {{author}} এগিয়ে, ব্যবধান {{weight}}।',
  'Apart from any word, the model gives {{author}} a start of {{weight}}.':
    'শব্দের হিসাবের বাইরে, মডেলে {{author}} শুরুতেই {{weight}} এগিয়ে থাকেন।',
};
