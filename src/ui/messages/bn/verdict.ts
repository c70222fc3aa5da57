export default {
  'The author is one of these': 'লেখক এঁদেরই একজন',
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

  'The likely author': 'খুব সম্ভব ইনিই লেখক',
  'Closest of these {{candidates}}': 'এই {{candidates}} জনের মধ্যে সবচেয়ে কাছাকাছি',
  '{{author}} leads, at {{probability}}.': 'এগিয়ে {{author}}, সম্ভাবনা {{probability}}।',
  'Another hand: words {{first}} to {{last}} are unlike all of these authors.':
    'দ্বিতীয় হাত: {{first}} থেকে {{last}} নম্বর শব্দ এঁদের কারও লেখার মতো নয়।',
  'Another hand: words {{first}} to {{last}} are closer to {{author}}.':
    'দ্বিতীয় হাত: {{first}} থেকে {{last}} নম্বর শব্দের সবচেয়ে কাছাকাছি {{author}}।',
  Why: 'কারণ',
  'Author {{place}}': 'লেখক {{place}}',
  'Probability {{place}}': 'সম্ভাবনা {{place}}',
  'Few words': 'শব্দ কম',
  'Unknown words': 'অচেনা শব্দ',
  'Untested model': 'অপরীক্ষিত মডেল',
  'Another register': 'অন্য ভাষারীতি',
  'A shared subject': 'একই বিষয়',
  'The text has the subject of one of the leader’s known works, which may have decided in place of style':
    'যিনি এগিয়ে তাঁর একটি জানা রচনার সঙ্গে এই লেখার বিষয় এক, তাই শৈলীর বদলে বিষয়ই হয়তো ফল ঠিক করেছে',
  'known texts on that subject by every candidate, or by none, would help':
    'ওই বিষয়ে সব প্রার্থীর জানা লেখা থাকলে, অথবা কারও না থাকলে, সুবিধা হবে',
  'Unlike the leader’s works': 'প্রথম জনের রচনার মতো নয়',
  'Old model': 'পুরোনো মডেল',
  'Like one of the other writers': 'অন্য লেখকদের একজনের মতো',
  'This method does not add up its score word by word, so no word has a weight.':
    'এই পদ্ধতি শব্দ ধরে ধরে স্কোর যোগ করে না, তাই কোনো শব্দের আলাদা ওজন নেই।',
  'Together the words favour {{author}}, by {{weight}}.':
    'সব শব্দ মিলিয়ে {{author}} এগিয়ে, ব্যবধান {{weight}}।',
  'Apart from any word, the model gives {{author}} a start of {{weight}}.':
    'শব্দের হিসাবের বাইরে, মডেলে {{author}} শুরুতেই {{weight}} এগিয়ে থাকেন।',
  'Gives someone else no chance. A text unlike the known ones still gets flatter probabilities.':
    'অন্য কারও সম্ভাবনা ধরা হয় না। জানা লেখার থেকে আলাদা রকম লেখায় তবুও সম্ভাবনাগুলি কাছাকাছি চলে আসে।',
  'Chance of someone else, beforehand': 'অন্য কারও আগাম সম্ভাবনা',
  'From 0 to 0.99: how likely it is, before the text is read, that no candidate wrote it.':
    '০ থেকে ০.৯৯: লেখাটি পড়ার আগে, প্রার্থীদের কেউ এটি লেখেননি এমন সম্ভাবনা কতটা।',
  'Probably none of these': 'সম্ভবত এঁদের কেউ নন',
  'So few words say little about who wrote them': 'এত কম শব্দ থেকে লেখক সম্পর্কে বিশেষ কিছু বোঝা যায় না',
  'Most of its words occur in none of the known texts': 'এর বেশির ভাগ শব্দ কোনো জানা লেখায় নেই',
  'The corpus is too small to test the model on': 'কর্পাস এত ছোট যে মডেলটি পরীক্ষা করা যায়নি',
  'Not every candidate is known in this text’s register, which may have decided in place of style':
    'এই ভাষারীতিতে সব প্রার্থীর জানা লেখা নেই, তাই শৈলীর বদলে ভাষারীতিই হয়তো ফল ঠিক করেছে',
  'The text is unlike the leader’s known works, as one by someone else, or of another genre or edition, would be':
    'যিনি এগিয়ে, লেখাটি তাঁর জানা রচনার মতো নয়, অন্য কারও বা অন্য ধরনের বা সংস্করণের লেখায় যেমন হয়',
  'Another candidate is possible': 'অন্য প্রার্থীও হতে পারেন',
  'The other candidates together cannot be ruled out': 'বাকি প্রার্থীদের সবাইকে বাদ দেওয়া যাচ্ছে না',
  'This model is from an earlier version of Lekhok, and cannot weigh the chance of someone else':
    'মডেলটি Lekhok-এর আগের সংস্করণের, তাই অন্য কারও সম্ভাবনা বিচার করতে পারে না',
  'The text is at least as like the other writers, who are no candidates':
    'যাঁরা প্রার্থী নন, সেই অন্য লেখকদের সঙ্গেও লেখাটির অন্তত ততটাই মিল',
  'Someone else is possible': 'অন্য কেউ হতে পারেন',
  'Someone outside the corpus could come as close as this': 'কর্পাসের বাইরের কারও লেখাও এতটা মিলে যেতে পারে',
  'a longer text would help': 'লেখাটি আরও বড় হলে সুবিধা হবে',
  'known texts of the same language, genre and edition would help':
    'একই ভাষা, ধরন ও সংস্করণের জানা লেখা থাকলে সুবিধা হবে',
  'more text by the candidates who have least would help':
    'যে প্রার্থীদের লেখা সবচেয়ে কম, তাঁদের আরও লেখা থাকলে সুবিধা হবে',
  'texts of the same kind by some thirty other people would show how rare such a likeness is':
    'আরও জনা তিরিশের একই ধরনের লেখা পেলে বোঝা যাবে এমন মিল কতটা বিরল',
  'more known works by each candidate would help': 'প্রত্যেক প্রার্থীর আরও জানা রচনা থাকলে সুবিধা হবে',
  'train it again from its texts': 'এর লেখাগুলি দিয়ে আবার প্রশিক্ষণ দিন',
  'it is in sadhu Bengali, so known texts in sadhu by each would help':
    'এটি সাধু ভাষায় লেখা, তাই প্রত্যেকের সাধু ভাষার জানা লেখা থাকলে সুবিধা হবে',
  'it is in chalit Bengali, so known texts in chalit by each would help':
    'এটি চলিত ভাষায় লেখা, তাই প্রত্যেকের চলিত ভাষার জানা লেখা থাকলে সুবিধা হবে',
  'it mixes sadhu and chalit Bengali, so known texts that do too would help':
    'এতে সাধু ও চলিত মিশে আছে, তাই এমন মিশ্র রীতির জানা লেখা থাকলে সুবিধা হবে',
  'this model came without its texts, so it cannot learn more':
    'মডেলটির সঙ্গে এর লেখাগুলি নেই, তাই একে আর শেখানো যায় না',
  '{{cause}}; {{remedy}}.': '{{cause}}; {{remedy}}।',
  'Someone else': 'অন্য কেউ',
  Probably: 'সম্ভবত',
  'The closest of them is {{author}}, at {{probability}}.':
    'এঁদের মধ্যে সবচেয়ে কাছাকাছি {{author}}, সম্ভাবনা {{probability}}।',
  'Someone else has {{probability}}.': 'অন্য কারও সম্ভাবনা {{probability}}।',
  'That counts close calls too, and this text’s lead is clearer than most.':
    'সেই হিসাবে অল্প ব্যবধানের অংশও ধরা আছে, আর এই লেখায় ব্যবধান বেশির ভাগের চেয়ে স্পষ্ট।',
  'This text is a closer call than most of those.': 'এই লেখায় ব্যবধান সেগুলির বেশির ভাগের চেয়ে কম।',
  'Most authors have one work here, so those were other parts of works that it had read, which is an easier test.':
    'এখানে বেশির ভাগ লেখকের একটিই রচনা, তাই অংশগুলি মডেলের পড়া রচনারই অন্য অংশ, আর পরীক্ষাটি তুলনায় সহজ।',
  'Reliability with outsiders (calibration error {{error}})':
    'বাইরের লেখকসহ নির্ভরযোগ্যতা (ক্রমাঙ্কনের ত্রুটি {{error}})',
  'The probability is the overall one, and the texts of authors who were left out weigh a quarter.':
    'এটি সামগ্রিক সম্ভাবনা, আর বাদ রাখা লেখকদের লেখার ওজন এক-চতুর্থাংশ।',
  'Who would be named at each cut': 'কোন সীমায় কার নাম বলা হত',
  '“The likely author” begins at 90%, and “Probably” at 70%.':
    '“খুব সম্ভব ইনিই লেখক” শুরু হয় ৯০% থেকে, আর “সম্ভবত” ৭০% থেকে।',
  'Outsiders named (%)': 'বাইরের লেখায় নাম বলা হয়েছে (%)',
  'Someone else was given {{prior}} beforehand.': 'অন্য কারও আগাম সম্ভাবনা ধরা হয়েছে {{prior}}।',
  'Texts added to the corpus: {{added}}.': 'কর্পাসে {{added}}টি লেখা যোগ হয়েছে।',
  'No text was added. See the notes on Corpus.': 'কোনো লেখা যোগ হয়নি। কর্পাস পাতার মন্তব্যগুলি দেখুন।',
  'Texts by other writers': 'অন্য লেখকদের লেখা',
  'Drop texts by other writers here, a file or folder for each.':
    'অন্য লেখকদের লেখা এখানে ছাড়ুন, প্রত্যেকের জন্য একটি ফাইল বা ফোল্ডার।',
  'Candidates, rightly': 'প্রার্থী, ঠিক নাম',
  'Candidates, wrongly': 'প্রার্থী, ভুল নাম',
  Outsiders: 'বাইরের লেখক',
  'Least probability at which the leader is named': 'ন্যূনতম যে সম্ভাবনায় প্রথম জনের নাম বলা হয়',
  'Texts named': 'যত লেখায় নাম বলা হয়',
  'The timeline has {{count}} more.': 'টাইমলাইনে আরও {{count}}টি আছে।',
  'Other hands': 'অন্য হাত',
  'Looks in each long text for stretches that are not its leader’s. A table always has them.':
    'প্রতিটি দীর্ঘ লেখায় এমন অংশ খোঁজে যা এগিয়ে থাকা লেখকের নয়। সারণিতে এগুলি সব সময় থাকে।',
  'The other writers are counted among them: {{count}}.': 'অন্য লেখকদেরও এর মধ্যে ধরা হয়েছে: {{count}} জন।',
};
