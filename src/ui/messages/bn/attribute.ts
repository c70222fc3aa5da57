export default {
  'Which of the corpus’s authors wrote this text, how sure is that, and why?':
    'কর্পাসের কোন লেখক এটি লিখেছেন, তা কতটা নিশ্চিত, আর কেন?',
  'There are no authors to choose from yet': 'বেছে নেওয়ার মতো লেখক এখনও নেই',
  'Go to the corpus': 'কর্পাসে যান',
  'Add texts by at least two authors, or try a sample.': 'অন্তত দুজন লেখকের লেখা যোগ করুন, বা একটি নমুনা দেখুন।',
  'Text to attribute': 'যে লেখার লেখক খুঁজছেন',
  'Type or paste a sentence, a page or a whole book': 'একটি বাক্য, এক পাতা বা গোটা বই লিখুন বা পেস্ট করুন',
  'In the box, ⋮ stands for the middle. The answer is for all {{count}} characters.':
    'বাক্সে ⋮ চিহ্নটি মাঝের অংশের জায়গায় আছে। উত্তরটি পুরো {{count}}টি অক্ষরের জন্য।',
  'Your earlier text was set aside.': 'আপনার আগের লেখাটি সরিয়ে রাখা হয়েছে।',
  'Bring it back': 'ফিরিয়ে আনুন',
  '{{name}}, as edited here': '{{name}}, এখানে সম্পাদিত',
  'This looks like Bengali typed in Bijoy, which no method can read as it is.':
    'এটি বিজয়ে টাইপ করা বাংলা বলে মনে হচ্ছে, যা কোনো পদ্ধতি সরাসরি পড়তে পারে না।',
  'Convert it to Unicode': 'ইউনিকোডে রূপান্তর করুন',
  'Show all': 'সবটা দেখান',
  Clear: 'মুছুন',
  'This text is longer than the limit of {{limit}} characters. Drop it as a file.':
    'লেখাটি {{limit}} অক্ষরের সীমার চেয়ে বড়। এটি ফাইল হিসেবে দিন।',

  Verdict: 'রায়',
  'The answer appears here as you type.': 'লিখতে লিখতেই উত্তর এখানে দেখা যাবে।',
  'This text has no words, only digits or signs.': 'এই লেখায় কোনো শব্দ নেই, শুধু অঙ্ক বা চিহ্ন আছে।',
  'Next comes {{author}}, at {{probability}}.': 'এর পরে {{author}}, সম্ভাবনা {{probability}}।',
  'Too short to tell': 'বলার পক্ষে লেখাটি খুব ছোট',
  'This text has {{count}} words.': 'এই লেখায় {{count}}টি শব্দ আছে।',
  'On unseen passages of about {{words}} words by these authors, {{method}} named the right one {{right}} times in {{trials}}.':
    'এই লেখকদের আগে না-দেখা প্রায় {{words}} শব্দের অংশে {{method}} {{trials}} বারের মধ্যে {{right}} বার ঠিক লেখকের নাম বলেছে।',
  'On unseen passages of about {{words}} words by these authors, {{method}} named the right one {{right}} times in {{trials}} ({{share}}).':
    'এই লেখকদের আগে না-দেখা প্রায় {{words}} শব্দের অংশে {{method}} {{trials}} বারের মধ্যে {{right}} বার ঠিক লেখকের নাম বলেছে ({{share}})।',
  'Is this romanised Bengali? This method reads only Bengali letters, but Fusion reads both.':
    'এটি কি রোমান হরফে লেখা বাংলা? এই পদ্ধতি শুধু বাংলা হরফ পড়ে, কিন্তু ফিউশন দুটিই পড়ে।',
  'Answer with Fusion': 'ফিউশন দিয়ে উত্তর দিন',
  'See the evidence': 'প্রমাণ দেখুন',

  'Probability by author': 'লেখক অনুযায়ী সম্ভাবনা',
  'Supposing that one of these {{count}} authors wrote the text.':
    'ধরে নেওয়া হয়েছে, এই {{count}} জন লেখকের একজনই লেখাটি লিখেছেন।',
  '{{count}} other authors': 'আরও {{count}} জন লেখক',
  Probability: 'সম্ভাবনা',
  'Probability (uncalibrated)': 'সম্ভাবনা (ক্যালিব্রেট করা নয়)',
  Author: 'লেখক',
  Score: 'স্কোর',
  'Raw products': 'মূল গুণফল',
  'As Anisuzzaman and Salam (2018) give them. The largest wins.':
    'আনিসুজ্জামান ও সালাম (২০১৮) যেভাবে দিয়েছেন। যাঁর গুণফল সবচেয়ে বড়, তিনিই এগিয়ে।',
  Product: 'গুণফল',
  'Natural logarithm': 'স্বাভাবিক লগারিদম',
  'Romanised form': 'রোমান হরফে',

  Method: 'পদ্ধতি',
  'Settings…': 'সেটিং…',
  'Use the defaults': 'আগে থেকে ঠিক করা মান নিন',
  Apply: 'প্রয়োগ করুন',

  Evidence: 'প্রমাণ',
  For: 'পক্ষে',
  Against: 'বিপক্ষে',
  'The leader': 'যিনি এগিয়ে',
  'The best of the rest': 'বাকিদের মধ্যে সেরা',
  'For {{author}}': 'পক্ষে: {{author}}',
  'The deeper the shade, the more the word weighs.': 'রং যত গাঢ়, শব্দটির ওজন তত বেশি।',
  'Weighing the evidence…': 'প্রমাণ বিচার করা হচ্ছে…',
  Previous: 'আগের',
  Next: 'পরের',
  Page: 'পাতা',
  'of {{pages}} pages': 'মোট {{pages}} পাতা',
  'Most telling for {{author}}': 'সবচেয়ে জোরালো শব্দ: {{author}}',
  'No word.': 'কোনো শব্দ নেই।',
  'Show its lines in the corpus': 'কর্পাসে এর লাইনগুলি দেখুন',
  '“{{word}}” in the corpus': 'কর্পাসে “{{word}}”',

  'Many texts': 'একসঙ্গে অনেক লেখা',
  'Each file or table row gets an answer. Documents of the corpus marked unknown or disputed appear here by themselves.':
    'প্রতিটি ফাইল বা সারণির সারি একটি করে উত্তর পায়। কর্পাসে অজানা বা বিতর্কিত বলে চিহ্নিত নথিগুলি এখানে আপনা থেকেই আসে।',
  'Files to attribute': 'যেসব ফাইলের লেখক খুঁজছেন',
  'Drop texts to attribute here. They do not join the corpus.':
    'যেসব লেখার লেখক খুঁজছেন, এখানে ছাড়ুন। এগুলি কর্পাসে যোগ হবে না।',
  'Clear the dropped files': 'দেওয়া ফাইলগুলি সরান',
  'Attributing…': 'লেখক নির্ণয় চলছে…',
  'Cancelled.': 'বাতিল করা হয়েছে।',
  'Try again': 'আবার চেষ্টা করুন',
  'And {{count}} more.': 'এবং আরও {{count}}টি।',
  '{{count}} texts, by {{method}}. A name opens that text above.':
    '{{count}}টি লেখা; পদ্ধতি: {{method}}। নামে ক্লিক করলে লেখাটি উপরে খুলবে।',
  Attributions: 'লেখক নির্ণয়ের ফল',
  Name: 'নাম',
  Words: 'শব্দ',
  Leader: 'প্রথম',
  'Runner-up': 'দ্বিতীয়',
  'Runner-up’s probability': 'দ্বিতীয়ের সম্ভাবনা',
  'Label in the file': 'ফাইলে দেওয়া লেবেল',
  'Not sure': 'নিশ্চিত নয়',
  'Probably, or not sure': 'সম্ভবত, অথবা নিশ্চিত নয়',
};
