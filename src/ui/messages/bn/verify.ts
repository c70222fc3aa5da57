export default {
  'Copies of other reference texts were left out: {{count}}.': 'তুলনার অন্য লেখার নকল বাদ গেছে: {{count}}টি।',
  'No PAN problem was found. Each is a folder with known01.txt and so on, and unknown.txt.':
    'কোনো PAN সমস্যা পাওয়া যায়নি। প্রতিটি সমস্যা একটি ফোল্ডার, যাতে known01.txt ইত্যাদি ও unknown.txt থাকে।',
  'Add the training problems too: the reference texts and the calibration come from them.':
    'প্রশিক্ষণের সমস্যাগুলিও যোগ করুন: তুলনার লেখা ও ক্যালিব্রেশন সেখান থেকেই আসে।',
  'No support either way': 'কোনো দিকেই সমর্থন নেই',
  'Weak support': 'দুর্বল সমর্থন',
  'Moderate support': 'মাঝারি সমর্থন',
  'Moderately strong support': 'মোটামুটি জোরালো সমর্থন',
  'Strong support': 'জোরালো সমর্থন',
  'Weak support for the same author': 'একই লেখকের পক্ষে দুর্বল সমর্থন',
  'Moderate support for the same author': 'একই লেখকের পক্ষে মাঝারি সমর্থন',
  'Moderately strong support for the same author': 'একই লেখকের পক্ষে মোটামুটি জোরালো সমর্থন',
  'Strong support for the same author': 'একই লেখকের পক্ষে জোরালো সমর্থন',
  'Weak support for different authors': 'ভিন্ন লেখকের পক্ষে দুর্বল সমর্থন',
  'Moderate support for different authors': 'ভিন্ন লেখকের পক্ষে মাঝারি সমর্থন',
  'Moderately strong support for different authors': 'ভিন্ন লেখকের পক্ষে মোটামুটি জোরালো সমর্থন',
  'Strong support for different authors': 'ভিন্ন লেখকের পক্ষে জোরালো সমর্থন',
  'The similarity found is {{times}} times as likely if one author wrote both the known and the questioned texts as if two did.':
    'জানা ও প্রশ্নাধীন লেখা একজনের হলে এমন মিল পাওয়ার সম্ভাবনা, দুজনের হলে যত, তার {{times}} গুণ।',
  'The similarity found is {{times}} times as likely if two authors wrote the known and the questioned texts as if one did.':
    'জানা ও প্রশ্নাধীন লেখা দুজনের হলে এমন মিল পাওয়ার সম্ভাবনা, একজনের হলে যত, তার {{times}} গুণ।',
  'At these lengths the method barely tells the reference authors apart. Do not rely on the ratio.':
    'এই দৈর্ঘ্যে পদ্ধতিটি তুলনার লেখকদের প্রায় আলাদাই করতে পারে না। অনুপাতটির উপর নির্ভর করবেন না।',
  'The reference works are too short to make pairs as long as this case, so the ratio was tested on shorter texts.':
    'তুলনার রচনাগুলি এত লম্বা জোড়া বানানোর পক্ষে ছোট, তাই অনুপাতটি আরও ছোট লেখায় পরীক্ষা করা হয়েছে।',
  'With only {{authors}} reference authors, another reference could give quite another ratio.':
    'তুলনার লেখক মাত্র {{authors}} জন, তাই অন্য সংকলনে অনুপাত বেশ অন্য রকম হতে পারে।',
  'The validation pairs can support no ratio above {{highest}} or below 1/{{lowest}}.':
    'পরীক্ষার জোড়াগুলি {{highest}}-এর বেশি বা ১/{{lowest}}-এর কম কোনো অনুপাত সমর্থন করতে পারে না।',
  'The reference corpus is in another language than the case. Add one in its language.':
    'তুলনার সংকলনটি অন্য ভাষার। লেখাগুলির ভাষার একটি সংকলন যোগ করুন।',
  'The known and the questioned texts are not in the same language.': 'জানা ও প্রশ্নাধীন লেখা এক ভাষার নয়।',
  'Left out of the reference as written in another language: {{authors}}.':
    'অন্য ভাষায় লেখা বলে তুলনা থেকে বাদ: {{authors}}।',
  '{{author}} was left out of the reference, as the author of a known text.':
    'একটি জানা লেখার লেখক বলে {{author}} তুলনা থেকে বাদ গেছেন।',
  '“{{work}}” was left out of the reference, as it holds the questioned text.':
    'প্রশ্নাধীন লেখাটি এতে আছে বলে “{{work}}” তুলনা থেকে বাদ গেছে।',
  'The reference needs at least {{fewest}} authors besides the candidate, and has {{count}}.':
    'তুলনার জন্য সম্ভাব্য লেখক ছাড়া অন্তত {{fewest}} জন লেখক চাই, আছেন {{count}} জন।',
  'The reference needs at least {{fewest}} authors with two or more works each, to show how an author varies, and has {{count}}.':
    'একজন লেখকের লেখা কতটা বদলায় তা দেখতে দুই বা তার বেশি রচনার অন্তত {{fewest}} জন লেখক চাই, আছেন {{count}} জন।',
  'The reference has too little text to test the method on. Add longer works.':
    'পদ্ধতিটি পরীক্ষা করার মতো যথেষ্ট লেখা তুলনার সংকলনে নেই। আরও লম্বা রচনা যোগ করুন।',
  'The questioned text needs at least {{fewest}} words, and has {{count}}.':
    'প্রশ্নাধীন লেখায় অন্তত {{fewest}} শব্দ চাই, আছে {{count}}।',
  'The known texts need at least {{fewest}} words, and have {{count}}.':
    'জানা লেখায় অন্তত {{fewest}} শব্দ চাই, আছে {{count}}।',
  'The questioned text is also among the known ones, in “{{name}}”. Take that one out.':
    'প্রশ্নাধীন লেখাটি জানা লেখার মধ্যেও আছে, “{{name}}”-এ। সেটি সরিয়ে দিন।',
  'The training set has no problem with an answer in its truth.txt and texts of 50 words.':
    'প্রশিক্ষণ সেটে এমন কোনো সমস্যা নেই যার উত্তর truth.txt-এ আছে এবং লেখা অন্তত ৫০ শব্দের।',
  'The training set has too few problems in its language.': 'প্রশিক্ষণ সেটে এর ভাষার সমস্যা খুব কম।',
  'It needs a known text, and a questioned text of at least 50 words.':
    'একটি জানা লেখা এবং অন্তত ৫০ শব্দের একটি প্রশ্নাধীন লেখা চাই।',
  'Questioned text': 'প্রশ্নাধীন লেখা',
  'Known texts': 'জানা লেখা',
  'Reference corpus': 'তুলনার সংকলন',
  'Authorship verification report': 'লেখক যাচাইয়ের প্রতিবেদন',
  'Does the style of “{{name}}” support that it was written by the author of the known texts, or by another writer like those of the reference corpus?':
    '“{{name}}”-এর শৈলী কোনটিকে সমর্থন করে: এটি জানা লেখাগুলির লেখকের, নাকি তুলনার সংকলনের লেখকদের মতো অন্য কারও?',
  Question: 'প্রশ্ন',
  Result: 'ফল',
  'No likelihood ratio': 'সম্ভাব্যতা অনুপাত দেওয়া গেল না',
  'Likelihood ratio {{ratio}} (log₁₀ {{log}})': 'সম্ভাব্যতা অনুপাত {{ratio}} (log₁₀ {{log}})',
  'Verbal scale': 'কথায় মাত্রা',
  'Cllr is {{cllr}}, where 0 is perfect and 1 is no better than giving no answer. AUC is {{auc}}.':
    'Cllr হল {{cllr}}, যেখানে ০ নিখুঁত আর ১ উত্তর না দেওয়ার সমান। AUC হল {{auc}}।',
  Validation: 'নির্ভরযোগ্যতার পরীক্ষা',
  Limits: 'সীমাবদ্ধতা',
  Kind: 'ধরন',
  'In the known': 'জানা লেখায়',
  'In the questioned': 'প্রশ্নাধীন লেখায়',
  'What weighs most': 'যার ওজন সবচেয়ে বেশি',
  'Every text was cleaned alike: Unicode composed (NFC); zero-width characters, soft hyphens and underscores dropped; Bengali vowel signs and dandas mended; quotes, apostrophes, dashes, ellipses and white space each brought to one form.':
    'সব লেখা একইভাবে পরিষ্কার করা হয়েছে: ইউনিকোড NFC রূপে আনা; শূন্য-প্রস্থ অক্ষর, ঐচ্ছিক হাইফেন ও আন্ডারস্কোর বাদ; বাংলা কার-চিহ্ন ও দাঁড়ি শোধরানো; উদ্ধৃতিচিহ্ন, ঊর্ধ্বকমা, ড্যাশ, ত্রিবিন্দু ও ফাঁকা জায়গা এক রূপে আনা।',
  'This command, run on the inputs below, gives the same result:':
    'নিচের লেখাগুলির উপর এই কমান্ড চালালে একই ফল মেলে:',
  'The .jsonl files hold the texts as they were read. The Verify screen saves them beside this command.':
    '.jsonl ফাইলগুলিতে লেখাগুলি যেভাবে পড়া হয়েছে সেভাবে থাকে। যাচাইয়ের পর্দায় এই কমান্ডের পাশ থেকে সেগুলি সংরক্ষণ করা যায়।',
  'not used': 'ব্যবহৃত হয়নি',
  'The hash is of the text as it was read, in UTF-8, and not of a file.':
    'হ্যাশটি কোনো ফাইলের নয়, লেখাটি যেভাবে পড়া হয়েছে তার UTF-8 রূপের।',
  Inputs: 'ব্যবহৃত উপকরণ',
  'Tippett plot': 'টিপেট লেখচিত্র',
  'This case': 'এই যাচাই',
  'log₁₀ likelihood ratio': 'log₁₀ সম্ভাব্যতা অনুপাত',
  'Pairs with at least this ratio': 'অন্তত এই অনুপাতের জোড়া',
  'Same author': 'একই লেখক',
  'Different authors': 'ভিন্ন লেখক',
  Characters: 'অক্ষর',
  Grammar: 'ব্যাকরণ',
  'This is the strength of the evidence. It is not the probability that the candidate wrote the text, which depends on everything else that is known.':
    'এটি সাক্ষ্যের জোর। সম্ভাব্য লেখকই যে লেখাটি লিখেছেন, এটি তার সম্ভাবনা নয়; সেটি আর যা কিছু জানা আছে তার উপর নির্ভর করে।',
  'Features that both sides use more than the reference does, or both less, speak for one author. ␣ is a space, * a masked word and # a number.':
    'যে বৈশিষ্ট্য দুই পক্ষই তুলনার সংকলনের চেয়ে বেশি, বা দুই পক্ষই কম ব্যবহার করে, তা একই লেখকের পক্ষে যায়। ␣ ফাঁকা জায়গা, * ঢাকা শব্দ আর # সংখ্যা।',
  'Character 3-grams: cosine {{cosine}}, overlap {{overlap}}. Alone, these figures prove nothing.':
    'অক্ষরের ৩-গ্রাম: কোসাইন {{cosine}}, সমাপতন {{overlap}}। শুধু এই সংখ্যায় কিছু প্রমাণ হয় না।',
  'Tested on {{same}} same-author and {{different}} different-author pairs from different works of {{authors}} reference authors, with about {{known}} known and {{questioned}} questioned words. Each pair was scored and calibrated without its own authors.':
    'তুলনার {{authors}} জন লেখকের ভিন্ন ভিন্ন রচনা থেকে একই লেখকের {{same}} ও ভিন্ন লেখকের {{different}} জোড়ায় পরীক্ষিত; জানা অংশে প্রায় {{known}} ও প্রশ্নাধীন অংশে প্রায় {{questioned}} শব্দ। প্রতিটি জোড়ার মান ও ক্যালিব্রেশন তার নিজের লেখকদের বাদ দিয়ে করা।',
  'This case has a higher ratio than {{same}}% of the same-author pairs and {{different}}% of the different-author pairs.':
    'এই যাচাইয়ের অনুপাত একই লেখকের {{same}}% এবং ভিন্ন লেখকের {{different}}% জোড়ার চেয়ে বেশি।',
  'Thresholds: cosine {{cosine}}, overlap {{overlap}}.': 'সীমামান: কোসাইন {{cosine}}, সমাপতন {{overlap}}।',
  'The paper reports an F1 of {{f1}} on the English, Greek and Spanish test problems of PAN 2013 together. Its thresholds are lost, so they are fitted to the training problems.':
    'গবেষণাপত্রে PAN 2013-এর ইংরেজি, গ্রিক ও স্প্যানিশ পরীক্ষার সমস্যা মিলিয়ে F1 {{f1}}। তার সীমামানগুলি হারিয়ে গেছে, তাই প্রশিক্ষণের সমস্যা থেকে সেগুলি ঠিক করা হয়।',
  'Most like the known texts': 'জানা লেখার সঙ্গে সবচেয়ে বেশি মিল',
  'Least like the known texts': 'জানা লেখার সঙ্গে সবচেয়ে কম মিল',
  'Features that speak for one author': 'একই লেখকের পক্ষের বৈশিষ্ট্য',
  'Features that speak for two authors': 'ভিন্ন লেখকের পক্ষের বৈশিষ্ট্য',
  Cohort: 'সমগোষ্ঠী',
  'Asks whether the texts are more alike, in characters, words and topic-masked grammar, than each is to other authors’ texts.':
    'অক্ষর, শব্দ ও বিষয়-ঢাকা ব্যাকরণে লেখাগুলির পরস্পরের মিল অন্য লেখকদের লেখার সঙ্গে মিলের চেয়ে বেশি কি না, তা দেখে।',
  'Cosine and overlap': 'কোসাইন ও সমাপতন',
  'Answers “same author” when the cosine and the overlap of character 3-grams both reach a threshold (Jayapal and Goswami, PAN 2013).':
    'অক্ষরের ৩-গ্রামের কোসাইন ও সমাপতন দুটিই সীমামানে পৌঁছালে উত্তর দেয় “একই লেখক” (Jayapal ও Goswami, PAN 2013)।',
  'Fit the thresholds to the training pairs': 'প্রশিক্ষণের জোড়া থেকে সীমামান ঠিক করুন',
  'Cosine threshold': 'কোসাইনের সীমামান',
  'Overlap threshold': 'সমাপতনের সীমামান',
  Impostors: 'ছদ্মপ্রার্থী',
  'Counts the rounds, each on half the features and half the reference texts, in which a known text is the nearest to the questioned one.':
    'প্রতি দফায় অর্ধেক বৈশিষ্ট্য ও অর্ধেক তুলনার লেখা নিয়ে গোনে, কত দফায় একটি জানা লেখাই প্রশ্নাধীন লেখার সবচেয়ে কাছে।',
  Rounds: 'দফা',
  'Add known texts': 'জানা লেখা যোগ করুন',
  'Texts that the candidate surely wrote': 'যে লেখা নিশ্চিতভাবে সম্ভাব্য লেখকের',
  'Add the questioned text': 'প্রশ্নাধীন লেখাটি যোগ করুন',
  'Paste the questioned text': 'প্রশ্নাধীন লেখাটি পেস্ট করুন',
  'The project’s {{count}} other authors show how alike different people’s texts are.':
    'প্রকল্পের অন্য {{count}} জন লেখক দেখান, ভিন্ন মানুষের লেখায় কতটা মিল থাকে।',
  'Add a reference corpus': 'তুলনার সংকলন যোগ করুন',
  'Four or more other authors, with several works each': 'অন্য চার বা তার বেশি লেখক, প্রত্যেকের একাধিক রচনা',
  Project: 'প্রকল্প',
  Paste: 'পেস্ট',
  Candidate: 'সম্ভাব্য লেখক',
  'Works used: {{count}} of {{total}}': 'ব্যবহৃত রচনা: {{total}}টির মধ্যে {{count}}টি',
  '“{{name}}”, {{questioned}} words, against {{known}} known words, by {{method}}.':
    '“{{name}}”, {{questioned}} শব্দ, বনাম জানা লেখার {{known}} শব্দ; পদ্ধতি {{method}}।',
  'Download the report': 'প্রতিবেদন ডাউনলোড করুন',
  'Likelihood ratio': 'সম্ভাব্যতা অনুপাত',
  '0 is perfect, 1 is no help': '০ নিখুঁত, ১ কোনো কাজের নয়',
  '1 is perfect, 0.5 is chance': '১ নিখুঁত, ০.৫ আন্দাজের সমান',
  'Testing the method on the reference authors': 'তুলনার লেখকদের উপর পদ্ধতিটি পরীক্ষা করা হচ্ছে',
  'Weigh the evidence': 'সাক্ষ্য ওজন করুন',
  'A case needs all three parts.': 'যাচাইয়ের জন্য তিনটি অংশই চাই।',
  '{{count}} files': '{{count}}টি ফাইল',
  'Method: {{method}}': 'পদ্ধতি: {{method}}',
  Language: 'ভাষা',
  Problems: 'সমস্যা',
  Unanswered: 'উত্তরহীন',
  Problem: 'সমস্যা',
  Answer: 'উত্তর',
  Truth: 'সঠিক উত্তর',
  '{{count}} problems, by {{method}}.': '{{count}}টি সমস্যা; পদ্ধতি {{method}}।',
  'All languages': 'সব ভাষা',
  'The test problems have no truth.txt, so the answers cannot be scored.':
    'পরীক্ষার সমস্যাগুলির truth.txt নেই, তাই উত্তরের মূল্যায়ন করা যায় না।',
  Answers: 'উত্তরগুলি',
  'Test problems': 'পরীক্ষার সমস্যা',
  'Add test problems': 'পরীক্ষার সমস্যা যোগ করুন',
  'A PAN folder or ZIP. One that holds both train and test is enough.':
    'একটি PAN ফোল্ডার বা ZIP। তাতে train ও test দুটিই থাকলে সেটিই যথেষ্ট।',
  'Training problems': 'প্রশিক্ষণের সমস্যা',
  'Add training problems': 'প্রশিক্ষণের সমস্যা যোগ করুন',
  'With their truth.txt. They give the reference texts and the calibration.':
    'truth.txt সহ। তুলনার লেখা ও ক্যালিব্রেশন এখান থেকে আসে।',
  'Answering the problems': 'সমস্যাগুলির উত্তর দেওয়া হচ্ছে',
  'Answer the problems': 'সমস্যাগুলির উত্তর দিন',
  'Answer as Jayapal and Goswami (2013)': 'Jayapal ও Goswami (২০১৩)-র মতো উত্তর দিন',
  'Saved cases': 'সংরক্ষিত যাচাই',
  'Save this case in the project': 'এই যাচাই প্রকল্পে সংরক্ষণ করুন',
  'One case': 'একটি যাচাই',
  'A PAN set': 'একটি PAN সেট',
  'Did this author write this text? Weigh the evidence, and see how far it can be trusted.':
    'এই লেখা কি এই লেখকের? সাক্ষ্য ওজন করুন, আর দেখুন তাতে কতটা ভরসা করা যায়।',
  'What to verify': 'কী যাচাই করবেন',
  'Training pairs and thresholds': 'প্রশিক্ষণের জোড়া ও সীমামান',
  Pair: 'জোড়া',
  Overlap: 'সমাপতন',
  'A pair above and to the right of both lines is taken to have one author.':
    'দুই রেখারই উপরে ও ডানে থাকা জোড়াকে একই লেখকের ধরা হয়।',
  'Use these thresholds': 'এই সীমামান ব্যবহার করুন',
  'Fit them again': 'আবার নিজে থেকে ঠিক করুন',
  'The case among the validation pairs': 'পরীক্ষার জোড়াগুলির মধ্যে এই যাচাই',
  'Share of the pairs': 'জোড়ার ভাগ',
  'The farther apart the curves, the better the method tells one author from two.':
    'রেখা দুটি যত দূরে, পদ্ধতিটি এক লেখক ও দুই লেখককে তত ভালো আলাদা করে।',
  '{{author}} was left out of the reference, as the candidate.':
    'সম্ভাব্য লেখক বলে {{author}} তুলনা থেকে বাদ গেছেন।',
  'Known and questioned texts from which a shared byline, header or footer was cut: {{count}}.':
    'একই লেখকনাম, শিরোলেখ বা পাদলেখ ছাঁটা হয়েছে এমন জানা ও প্রশ্নাধীন লেখা: {{count}}টি।',
  '{{method}} has no setting “{{name}}”.': '{{method}} পদ্ধতিতে “{{name}}” নামে কোনো সেটিং নেই।',
  'A case needs a questioned text.': 'যাচাইয়ের জন্য একটি প্রশ্নাধীন লেখা চাই।',
  'This saved case is damaged, or was made by a newer Lekhok.':
    'সংরক্ষিত যাচাইটি নষ্ট, অথবা লেখকের কোনো নতুন সংস্করণে তৈরি।',
  'Candidate: {{candidate}}': 'সম্ভাব্য লেখক: {{candidate}}',
  'From prior to posterior': 'পূর্ব-সম্ভাবনা থেকে উত্তর-সম্ভাবনা',
  'The prior is how likely the candidate was as the author before the style was weighed. It is not Lekhok’s to choose.':
    'শৈলী ওজন করার আগে সম্ভাব্য লেখকেরই রচয়িতা হওয়ার যে সম্ভাবনা ছিল, সেটিই পূর্ব-সম্ভাবনা। সেটি ঠিক করা এই প্রোগ্রামের কাজ নয়।',
  'Equally likely authors': 'সমান সম্ভাবনার লেখক',
  'Prior probability': 'পূর্ব-সম্ভাবনা',
  'Posterior probability': 'উত্তর-সম্ভাবনা',
  'Candidate’s name (optional)': 'সম্ভাব্য লেখকের নাম (ঐচ্ছিক)',
  'One or more texts of at least 50 words': 'অন্তত ৫০ শব্দের এক বা একাধিক লেখা',
  'All {{count}} texts without an author': 'লেখকহীন {{count}}টি লেখার সবগুলি',
  'Show in full': 'বিস্তারিত দেখুন',
  'Saved results': 'সংরক্ষিত ফল',
  'The known and the questioned texts are both far outside the reference, in vocabulary and in their common words, so any two such writers would look alike against it. Give a reference of their genre, period and spelling.':
    'শব্দভান্ডার ও সাধারণ শব্দের ব্যবহারে জানা ও প্রশ্নাধীন দুই লেখাই তুলনার সংকলন থেকে অনেক দূরে, তাই এর পাশে এমন যেকোনো দুই লেখককেই এক রকম দেখাবে। লেখাগুলির ধারা, কাল ও বানানের একটি তুলনার সংকলন দিন।',
  'The known texts are far outside the reference, in vocabulary and in their common words, while the questioned text is not. Give known texts of its genre, period and spelling.':
    'শব্দভান্ডার ও সাধারণ শব্দের ব্যবহারে জানা লেখাগুলি তুলনার সংকলন থেকে অনেক দূরে, প্রশ্নাধীন লেখাটি তা নয়। সেটির ধারা, কাল ও বানানের জানা লেখা দিন।',
  'The questioned text is far outside the reference, in vocabulary and in its common words, while the known texts are not. Give known texts and a reference of its genre, period and spelling.':
    'শব্দভান্ডার ও সাধারণ শব্দের ব্যবহারে প্রশ্নাধীন লেখাটি তুলনার সংকলন থেকে অনেক দূরে, জানা লেখাগুলি তা নয়। এর ধারা, কাল ও বানানের জানা লেখা ও তুলনার সংকলন দিন।',
  'The ratio compares the candidate with writers like those of the reference. Imitation, editing and joint work were not tested.':
    'অনুপাতটি সম্ভাব্য লেখককে তুলনার সংকলনের লেখকদের মতো লেখকদের সঙ্গে তুলনা করে। অনুকরণ, সম্পাদনা ও যৌথ রচনা পরীক্ষা করা হয়নি।',
  'The questioned text is less like the known works than they are like each other, as a close imitator’s would be, or the candidate’s own on another subject. The ratio is held back for that.':
    'জানা রচনাগুলির পরস্পরের যত মিল, তাদের সঙ্গে প্রশ্নাধীন লেখার মিল তার চেয়ে কম; দক্ষ অনুকারীর লেখায় বা সম্ভাব্য লেখকেরই অন্য বিষয়ের লেখায় এমন হয়। তাই অনুপাতটি কমিয়ে ধরা হয়েছে।',
  'These texts are unusual for the reference, which may make strangers look alike. The ratio is held back for that. A reference nearer to their genre, period and spelling would help.':
    'তুলনার সংকলনের পক্ষে এই লেখাগুলি অস্বাভাবিক, ফলে ভিন্ন লেখককেও এক রকম দেখাতে পারে। তাই অনুপাতটি কমিয়ে ধরা হয়েছে। এদের ধারা, কাল ও বানানের আরও কাছাকাছি সংকলন দিলে সুবিধা হবে।',
  'Long texts were sampled evenly, to about 10,000 words a side.':
    'লম্বা লেখা থেকে সমান ব্যবধানে নমুনা নেওয়া হয়েছে, প্রতি পক্ষে প্রায় ১০,০০০ শব্দ পর্যন্ত।',
  'Does the style of each questioned text support that it was written by the author of the known texts, or by another writer like those of the reference corpus?':
    'প্রতিটি প্রশ্নাধীন লেখার শৈলী কোনটিকে সমর্থন করে: সেটি জানা লেখাগুলির লেখকের, নাকি তুলনার সংকলনের লেখকদের মতো অন্য কারও?',
  'The “{{part}}” of a case must be documents.': 'যাচাইয়ের “{{part}}” অংশে নথি দিতে হবে।',
  'A class needs earlier work by at least {{fewest}} students, of {{words}} words each, and has {{count}}. Add more students, even from another year.':
    'একটি ক্লাসে অন্তত {{fewest}} জন শিক্ষার্থীর {{words}} শব্দ করে আগের লেখা চাই, আছে {{count}} জনের। আরও শিক্ষার্থী যোগ করুন, অন্য বছরের হলেও চলবে।',
  'It is filed under nobody. Put it in its student’s folder, or name them in an author column.':
    'এটি কারও নামে রাখা নেই। শিক্ষার্থীর ফোল্ডারে রাখুন, অথবা লেখকের কলামে তার নাম দিন।',
  'There is no earlier work by “{{author}}”. Add some, or spell the name as it is spelled there.':
    '“{{author}}”-এর কোনো আগের লেখা নেই। কিছু যোগ করুন, অথবা নামটি সেখানকার বানানে লিখুন।',
  'It needs at least {{fewest}} words of running text, and has {{count}}.':
    'এতে অন্তত {{fewest}} শব্দের টানা লেখা চাই, আছে {{count}}।',
  'This student’s earlier work needs at least {{fewest}} words, and has {{count}}. Add more of it.':
    'এই শিক্ষার্থীর আগের লেখায় অন্তত {{fewest}} শব্দ চাই, আছে {{count}}। আরও যোগ করুন।',
  'It repeats much of this student’s earlier “{{name}}”. Take that one out of the earlier work.':
    'এতে এই শিক্ষার্থীর আগের “{{name}}”-এর অনেকটাই আবার আছে। সেটি আগের লেখা থেকে সরিয়ে দিন।',
  'It is not in the language of this student’s earlier work. Add work in its language.':
    'এটি এই শিক্ষার্থীর আগের লেখার ভাষায় নয়। এই ভাষার লেখা যোগ করুন।',
  'Left out of the known texts as written by {{authors}}: {{count}}.':
    '{{authors}}-এর লেখা বলে জানা লেখা থেকে বাদ: {{count}}টি।',
  'A reference is texts by other people who might have written the questioned one. It shows how alike two strangers are, and without it a likeness means nothing. A good one has four or more writers, better twenty, with two or more texts each, in the language, genre and period of the case: classmates’ essays for an essay, colleagues’ mail for a mail.':
    'তুলনার সংকলন হল এমন অন্য লোকেদের লেখা, যাঁরা প্রশ্নাধীন লেখাটি লিখে থাকতে পারতেন। দুজন আলাদা মানুষের লেখায় কতটা মিল হয় তা এ থেকে জানা যায়; এটি ছাড়া মিলের কোনো মানে নেই। ভালো সংকলনে অন্তত চার জন, পারলে কুড়ি জন লেখকের দুটি বা তার বেশি করে লেখা থাকে, একই ভাষা, ধরন ও সময়ের: রচনার জন্য সহপাঠীদের রচনা, ইমেইলের জন্য সহকর্মীদের ইমেইল।',
  'The known texts are by several people. Name one of them as the candidate: {{authors}}.':
    'জানা লেখাগুলি একাধিক জনের। তাঁদের একজনকে সম্ভাব্য লেখক হিসেবে উল্লেখ করুন: {{authors}}।',
  'Is “{{typed}}” the reference’s “{{namesake}}”? If so, give that name, so that they are left out of it. If not, give a name that tells the two apart. The reference has: {{authors}}.':
    '“{{typed}}” কি তুলনার সংকলনের “{{namesake}}”? হলে সেই নামটি দিন, যাতে তিনি তুলনা থেকে বাদ যান। না হলে এমন নাম দিন যাতে দুজনকে আলাদা করা যায়। সংকলনে আছেন: {{authors}}।',
  'A class’s new texts against its earlier work': 'ক্লাসের নতুন লেখার সঙ্গে আগের লেখার তুলনা',
  'A text that is unlike a student’s earlier work does not show that someone else wrote it. Innocent causes include a new genre or subject, quotations, proofreading, a tutor or a writing tool, haste or illness, plain progress, and earlier work that was not all their own. Take it as a reason to talk, and to ask for drafts.':
    'কোনো লেখা শিক্ষার্থীর আগের লেখার মতো না হলেই প্রমাণ হয় না যে সেটি অন্য কেউ লিখেছে। নির্দোষ কারণও থাকে: নতুন ধরন বা বিষয়, উদ্ধৃতি, সংশোধন, গৃহশিক্ষক বা লেখার সহায়ক সফটওয়্যার, তাড়াহুড়ো বা অসুস্থতা, স্বাভাবিক উন্নতি, কিংবা আগের লেখাই পুরোপুরি নিজের না হওয়া। একে কথা বলার ও খসড়া দেখতে চাওয়ার কারণ হিসেবে নিন।',
  'The ratio says how many times likelier this much likeness is if the student wrote the text than if someone like their classmates did. It is not the probability that they did.':
    'অনুপাতটি বলে, সহপাঠীদের মতো অন্য কেউ লিখলে এতটা মিল হওয়ার যে সম্ভাবনা, শিক্ষার্থী নিজে লিখলে তা কত গুণ। এটি তার নিজে লেখার সম্ভাবনা নয়।',
  'Each new text is compared with every student’s earlier work, in characters, words, grammar and punctuation. What the texts of one assignment share is taken out first.':
    'প্রতিটি নতুন লেখা প্রত্যেক শিক্ষার্থীর আগের লেখার সঙ্গে অক্ষর, শব্দ, ব্যাকরণ ও যতিচিহ্নে মেলানো হয়। একই বিষয়ের লেখাগুলির সাধারণ মিল আগে সরিয়ে নেওয়া হয়।',
  'Unlike their earlier work': 'আগের লেখার মতো নয়',
  'Like their earlier work': 'আগের লেখার মতো',
  'No clear finding': 'স্পষ্ট কিছু বলা যায় না',
  'Unlike their writer’s earlier work: {{unlike}} of {{weighed}} new texts, in a class of {{students}}.':
    '{{students}} জনের ক্লাসে {{weighed}}টি নতুন লেখার {{unlike}}টি সেই শিক্ষার্থীর আগের লেখার মতো নয়।',
  'This class’s own error rate is not known. To measure it, add a second earlier essay by each student.':
    'এই ক্লাসে ভুলের হার জানা নেই। তা মাপতে প্রত্যেক শিক্ষার্থীর আরও একটি আগের রচনা যোগ করুন।',
  'Tested on this class’s {{essays}} earlier essays, one at a time: {{ownUnlike}} were called unlike their own writer’s work, and {{swapped}}% were when filed under a classmate.':
    'এই ক্লাসের {{essays}}টি আগের রচনায় একটি একটি করে পরীক্ষা করা হয়েছে: {{ownUnlike}}টিকে নিজের লেখকের লেখার মতো নয় বলা হয়েছে, আর সহপাঠীর নামে রাখলে {{swapped}}% ক্ষেত্রে তা বলা হয়েছে।',
  'It is much more like the earlier work of {{closest}}.':
    'এটির সঙ্গে {{closest}}-এর আগের লেখার মিল অনেক বেশি।',
  'It shares much of its wording with: {{names}}.': 'এর অনেকটা হুবহু মেলে এগুলির সঙ্গে: {{names}}।',
  'New texts': 'নতুন লেখা',
  'Filed under': 'যার নামে',
  Finding: 'যা পাওয়া গেল',
  Ratio: 'অনুপাত',
  'Closer to': 'বেশি মিল যার সঙ্গে',
  'Shares wording with': 'হুবহু মিল যার সঙ্গে',
  'Earlier work': 'আগের লেখা',
  'This text': 'এই লেখা',
  'Habits that differ': 'যে অভ্যাসগুলি আলাদা',
  'A class can have at most {{most}} texts, and this has {{count}}. Check it in parts.':
    'একটি ক্লাসে সর্বোচ্চ {{most}}টি লেখা থাকতে পারে, এতে আছে {{count}}টি। ভাগে ভাগে যাচাই করুন।',
  'With so few new texts, their assignment cannot be taken out. Add the classmates’ new texts.':
    'নতুন লেখা এত কম যে বিষয়ের প্রভাব সরানো যায় না। সহপাঠীদের নতুন লেখাও যোগ করুন।',
  'The new texts as a whole are little like their claimants’ earlier work, as happens with a new genre or much guidance. All ratios are held nearer to 1.':
    'সব মিলিয়ে নতুন লেখাগুলির সঙ্গে শিক্ষার্থীদের আগের লেখার মিল কম; লেখার ধরন নতুন হলে বা অনেক নির্দেশনা পেলে এমন হয়। সব অনুপাত ১-এর আরও কাছে রাখা হয়েছে।',
  'Who they are': 'তাঁরা কারা',
  'Some texts have no ratio. Open one to see what to add.':
    'কিছু লেখার অনুপাত নেই। কী যোগ করতে হবে দেখতে একটি খুলুন।',
  'A ratio of {{ratio}}, from {{words}} words against {{earlierWords}} earlier ones.':
    'আগের {{earlierWords}} শব্দের সঙ্গে {{words}} শব্দ মিলিয়ে অনুপাত {{ratio}}।',
  'Every text differs from its writer’s others in a few habits. These alone show nothing.':
    'সব লেখাই তার লেখকের অন্য লেখা থেকে কয়েকটি অভ্যাসে আলাদা হয়। শুধু এগুলি থেকে কিছু প্রমাণ হয় না।',
  'Or take them from the project': 'অথবা প্রকল্প থেকে নিন',
  'Add earlier work': 'আগের লেখা যোগ করুন',
  'A folder for each of five or more students, or a table with an author column':
    'পাঁচ বা তার বেশি শিক্ষার্থীর প্রত্যেকের একটি ফোল্ডার, অথবা লেখকের কলামসহ একটি সারণি',
  'Without files, the project’s {{count}} authors are the class.':
    'ফাইল না দিলে প্রকল্পের {{count}} জন লেখকই ক্লাস।',
  'Add new texts': 'নতুন লেখা যোগ করুন',
  'Each filed under the student who handed it in': 'প্রতিটি যে জমা দিয়েছে তার নামে রাখা',
  'Comparing the class': 'ক্লাসের লেখা মেলানো হচ্ছে',
  'Download {{file}}': '{{file}} ডাউনলোড করুন',
  'A whole class': 'পুরো ক্লাস',
};
