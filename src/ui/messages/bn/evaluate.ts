export default {
  'Accuracy by method': 'পদ্ধতি অনুযায়ী নির্ভুলতা',
  'A p under 0.05 says that the difference is unlikely to be luck (paired test over works, Holm-adjusted).':
    'p ০.০৫-এর কম হলে পার্থক্যটি কাকতালীয় হওয়ার সম্ভাবনা কম (রচনা ধরে জোড়-পরীক্ষা, হোম-সংশোধিত)।',
  'Documents that repeat another, wholly or in part: {{count}}. No text was judged by a model trained on its copy.':
    'পুরো বা আংশিকভাবে অন্য নথির পুনরাবৃত্তি: {{count}}টি। কোনো লেখার বিচার তার অনুলিপিতে প্রশিক্ষিত মডেল করেনি।',
  'Exact copies left out of training: {{count}}.': 'প্রশিক্ষণ থেকে বাদ দেওয়া হুবহু অনুলিপি: {{count}}টি।',
  'Every test document is also in the corpus. Where an author had other texts, exact copies were left out of training; elsewhere the result says nothing about new texts.':
    'পরীক্ষার প্রতিটি নথিই কর্পাসেও আছে। যে লেখকের অন্য লেখা আছে, তাঁর হুবহু অনুলিপি প্রশিক্ষণ থেকে বাদ গেছে; বাকিদের ক্ষেত্রে এই ফল নতুন লেখা সম্পর্কে কিছু বলে না।',
  'Test documents that are also in the corpus, wholly or in part: {{documents}}. Exact copies were left out of training where the author had other texts. On the other test documents the accuracy is {{percent}}%.':
    'পরীক্ষার যে নথিগুলি পুরো বা আংশিকভাবে কর্পাসেও আছে: {{documents}}টি। যে লেখকের অন্য লেখা আছে, তাঁর হুবহু অনুলিপি প্রশিক্ষণ থেকে বাদ গেছে। বাকি নথিতে নির্ভুলতা {{percent}}%।',
  'The texts have changed since this run. Evaluate again to open or save them.':
    'এই মূল্যায়নের পরে লেখাগুলি বদলেছে। সেগুলি খুলতে বা সংরক্ষণ করতে আবার মূল্যায়ন করুন।',
  'TF, IDF and TF-IDF of every word': 'প্রতিটি শব্দের TF, IDF ও TF-IDF',
  Word: 'শব্দ',
  Count: 'সংখ্যা',
  'No text of these files has an author, so there is nothing to check the answers against.':
    'এই ফাইলগুলোর কোনো লেখায় লেখকের নাম নেই, তাই উত্তর মিলিয়ে দেখার উপায় নেই।',
  'No text of the test corpus has an author, so there is nothing to check the answers against.':
    'পরীক্ষার কর্পাসের কোনো লেখায় লেখকের নাম নেই, তাই উত্তর মিলিয়ে দেখার উপায় নেই।',
  'Test documents without an author or a word were not scored: {{count}}.':
    'লেখক বা শব্দ নেই বলে যে পরীক্ষার নথিগুলি বিচার করা হয়নি: {{count}}টি।',
  'No sentence has {{words}} words or more. Score whole documents instead.':
    'কোনো বাক্যেই {{words}}টি বা তার বেশি শব্দ নেই। তার বদলে পুরো নথি বিচার করুন।',
  'Nothing is left to train on once a fold is held out. Add more text by each author.':
    'একটি ভাগ সরিয়ে রাখলে প্রশিক্ষণের জন্য কিছুই থাকে না। প্রত্যেক লেখকের আরও লেখা যোগ করুন।',
  'Leaving out each of {{works}} works is too many trainings; the limit is {{most}}. Use folds.':
    '{{works}}টি রচনার প্রতিটি বাদ দিয়ে চালালে প্রশিক্ষণ বড্ড বেশি হয়; সীমা {{most}}। কয়েকটি ভাগে মূল্যায়ন করুন।',
  'Only one work each by: {{authors}}. It was cut into blocks with gaps between them, which flatters the result. A second work gives a fair test.':
    'এঁদের মাত্র একটি করে রচনা আছে: {{authors}}। সেটি মাঝে ফাঁক রেখে খণ্ডে কাটা হয়েছে, তাতে ফল আসলের চেয়ে ভালো দেখায়। দ্বিতীয় একটি রচনা থাকলে পরীক্ষা নিরপেক্ষ হয়।',
  'There are texts enough for {{made}} folds, not {{asked}}.':
    'যা লেখা আছে তাতে {{made}}টি ভাগ হয়, {{asked}}টি নয়।',
  'The authors seem to share {{count}} subjects, as a class shares assignments. Each subject was held out whole, as a new one would be.':
    'মনে হচ্ছে লেখকেরা একই {{count}}টি বিষয়ে লিখেছেন, যেমন এক ক্লাসের সবাই লেখে। প্রতিটি বিষয় গোটাটাই সরিয়ে রাখা হয়েছে, যাতে তা নতুন বিষয়ের মতো হয়।',
  'The authors seem to share {{count}} subjects. A work left out alone goes to a rival who wrote on its subject, which understates the accuracy. Folds of whole works give a fair test.':
    'মনে হচ্ছে লেখকেরা একই {{count}}টি বিষয়ে লিখেছেন। একটি রচনা একা সরিয়ে রাখলে তা সেই বিষয়ে লেখা অন্য কারও নামে যায়, তাতে ফল আসলের চেয়ে খারাপ দেখায়। গোটা রচনার ভাগে পরীক্ষা নিরপেক্ষ হয়।',
  'No text was scored by: {{authors}}. They are still candidates.':
    'এঁদের কোনো লেখা বিচার করা হয়নি: {{authors}}। তবু এঁরা সম্ভাব্য লেখকের তালিকায় আছেন।',
  'Texts were scored with nothing to train on by their author, and so count as errors: {{authors}}.':
    'এঁদের লেখা বিচারের সময় প্রশিক্ষণে এঁদের কিছুই ছিল না, তাই সেগুলি ভুল বলে গণ্য: {{authors}}।',
  'Table 4. Dataset summary': 'সারণি ৪। উপাত্তের সারসংক্ষেপ',
  Words: 'শব্দ',
  Vocabulary: 'শব্দভান্ডার',
  'Test texts': 'পরীক্ষার লেখা',
  All: 'সব',
  'The paper had 107,380 words by three authors, with a vocabulary of 21,198.':
    'গবেষণাপত্রে তিন লেখকের ১,০৭,৩৮০টি শব্দ ছিল, শব্দভান্ডার ২১,১৯৮।',
  'Table 12. Result and evaluation for naive Bayes': 'সারণি ১২। নেইভ বেইজের ফল ও মূল্যায়ন',
  'The paper reports an accuracy of 0.86 on its own sentences.': 'গবেষণাপত্রের নিজস্ব বাক্যে নির্ভুলতা ছিল ০.৮৬।',
  'Table 13. Result and evaluation for fusion': 'সারণি ১৩। ফিউশনের ফল ও মূল্যায়ন',
  'The paper reports an accuracy of 0.95 on its own sentences.': 'গবেষণাপত্রের নিজস্ব বাক্যে নির্ভুলতা ছিল ০.৯৫।',
  Accuracy: 'নির্ভুলতা',
  'Macro precision': 'ম্যাক্রো প্রিসিশন',
  'Macro recall': 'ম্যাক্রো রিকল',
  'Each author’s top words by TF-IDF': 'TF-IDF অনুযায়ী প্রত্যেক লেখকের শীর্ষ শব্দ',
  'Top words': 'শীর্ষ শব্দ',
  'Authors ranked for each text of unknown authorship': 'অজানা লেখকের প্রতিটি লেখার জন্য লেখকদের ক্রম',
  Document: 'নথি',
  Rank: 'ক্রম',
  Cosine: 'কোসাইন',
  'Table 3. Comparison among ensemble learning models': 'সারণি ৩। সমাহার-শিখন মডেলগুলির তুলনা',
  'Table 1. Accuracy with C4.5 (J48), by projection': 'সারণি ১। C4.5 (J48) দিয়ে নির্ভুলতা, অভিক্ষেপ অনুযায়ী',
  'The paper’s best was PCA, with 96.75% on its own passages.':
    'গবেষণাপত্রে সেরা ছিল PCA, নিজস্ব অনুচ্ছেদে ৯৬.৭৫%।',
  'Table 2. Accuracy with best-first trees and PCA, by pruning':
    'সারণি ২। বেস্ট-ফার্স্ট ট্রি ও PCA দিয়ে নির্ভুলতা, ছাঁটাই অনুযায়ী',
  'The paper’s best was post-pruning, with 98.75% on its own passages.':
    'গবেষণাপত্রে সেরা ছিল পরে ছাঁটাই, নিজস্ব অনুচ্ছেদে ৯৮.৭৫%।',
  'The paper found rotation forest best. Precision, recall and F1 are macro averages.':
    'গবেষণাপত্রে রোটেশন ফরেস্ট সেরা হয়েছিল। প্রিসিশন, রিকল ও F1 হল ম্যাক্রো গড়।',
  'Figure 2. Texts rightly identified, by author': 'চিত্র ২। লেখক অনুযায়ী ঠিকভাবে চেনা লেখা',
  'Fusion of n-grams and naive Bayes': 'n-গ্রাম ও নেইভ বেইজের ফিউশন',
  'Anisuzzaman and Salam (2018). Both methods on 100 held-out sentences by each author, with the paper’s Tables 4, 12 and 13.':
    'আনিসুজ্জামান ও সালাম (২০১৮)। প্রত্যেক লেখকের সরিয়ে রাখা ১০০টি বাক্যে দুটি পদ্ধতিই, সঙ্গে গবেষণাপত্রের সারণি ৪, ১২ ও ১৩।',
  'TF-IDF author vectors': 'TF-IDF লেখক-ভেক্টর',
  'Each author’s top words, the TF, IDF and TF-IDF of every word, and the authors ranked by cosine for each text of unknown authorship.':
    'প্রত্যেক লেখকের শীর্ষ শব্দ, প্রতিটি শব্দের TF, IDF ও TF-IDF, আর অজানা লেখকের প্রতিটি লেখার জন্য কোসাইন অনুযায়ী লেখকদের ক্রম।',
  'Content resemblance and rotation forest': 'বিষয়বস্তুর সাদৃশ্য ও রোটেশন ফরেস্ট',
  'Three projections, three prunings and four ensembles, on five random folds of passages: the paper’s Tables 1 to 3. It trains 45 ensembles, which takes minutes.':
    'অনুচ্ছেদের পাঁচটি দৈব ভাগে তিনটি অভিক্ষেপ, তিন রকম ছাঁটাই ও চারটি সমাহার: গবেষণাপত্রের সারণি ১ থেকে ৩। এতে ৪৫টি সমাহারের প্রশিক্ষণ হয়, কয়েক মিনিট লাগে।',
  'There is no preset “{{id}}”. Choose one of: {{known}}.':
    '“{{id}}” নামে কোনো প্রিসেট নেই। এগুলির একটি বাছুন: {{known}}।',
  Folds: 'ভাগ',
  'Words in a passage': 'প্রতি অনুচ্ছেদে শব্দ',
  'Texts for each author': 'প্রত্যেক লেখকের লেখার সংখ্যা',
  Seed: 'সিড',
  'The preset’s tables vary “{{name}}”, so it cannot be set.':
    'প্রিসেটের সারণিগুলি “{{name}}”-এর নানা মান তুলনা করে, তাই এটি ঠিক করে দেওয়া যায় না।',
  'Evaluating: {{stage}}': 'মূল্যায়ন চলছে: {{stage}}',
  'A preset chooses its own methods. Leave out either the preset or the methods.':
    'প্রিসেট নিজেই পদ্ধতি ঠিক করে। হয় প্রিসেট, নয় পদ্ধতিগুলি বাদ দিন।',
  'A test corpus takes the place of the split “{{split}}”. Give only one.':
    'পরীক্ষার কর্পাস “{{split}}” বিভাজনের জায়গা নেয়। যেকোনো একটি দিন।',
  'Add the files of the test corpus first.': 'আগে পরীক্ষার কর্পাসের ফাইলগুলি যোগ করুন।',
  'A sweep needs from 2 to {{most}} different values of “{{setting}}”.':
    'মান বদলে দেখতে “{{setting}}”-এর ২ থেকে {{most}}টি আলাদা মান লাগে।',
  Author: 'লেখক',
  Method: 'পদ্ধতি',
  Texts: 'লেখা',
  Precision: 'প্রিসিশন',
  Recall: 'রিকল',
  F1: 'F1',
  'Macro-F1': 'ম্যাক্রো-F1',
  Kappa: 'কাপ্পা',
  'Accuracy (%)': 'নির্ভুলতা (%)',
  '95% from': '৯৫% নিম্নসীমা',
  '95% to': '৯৫% ঊর্ধ্বসীমা',
  'True author / predicted': 'আসল লেখক / অনুমান',
  'Confusion matrix': 'কনফিউশন ম্যাট্রিক্স',
  'Accuracy by text length': 'লেখার দৈর্ঘ্য অনুযায়ী নির্ভুলতা',
  'Words in a text': 'লেখায় শব্দসংখ্যা',
  'Learning curve': 'শিখন-রেখা',
  'Training words for each author': 'লেখকপ্রতি প্রশিক্ষণের শব্দ',
  'Scored texts': 'বিচার করা লেখা',
  'First token': 'প্রথম টোকেন',
  Tokens: 'টোকেন',
  Fold: 'ভাগ',
  Predicted: 'অনুমান',
  'Works were held out in {{folds}} folds, but an author’s only work was cut into blocks, and so is on both sides.':
    '{{folds}}টি ভাগে রচনা সরিয়ে রাখা হয়েছে, তবে যাঁর একটিই রচনা, তাঁরটি খণ্ডে কাটা হয়েছে, তাই সেটি দুই দিকেই আছে।',
  'Whole works were held out, in {{folds}} folds.': '{{folds}}টি ভাগে গোটা রচনা সরিয়ে রাখা হয়েছে।',
  'Each work was left out in turn, in {{folds}} folds.':
    '{{folds}}টি ভাগে একে একে প্রতিটি রচনা বাদ রাখা হয়েছে।',
  'Passages were split at random into {{folds}} folds, so a work is on both sides.':
    'অনুচ্ছেদগুলি দৈবভাবে {{folds}}টি ভাগে রাখা হয়েছে, তাই একই রচনা দুই দিকেই আছে।',
  'The texts came from a separate test corpus.': 'লেখাগুলি আলাদা পরীক্ষার কর্পাস থেকে নেওয়া।',
  'Documents were scored as passages of {{words}} words.': 'নথিগুলি {{words}} শব্দের অনুচ্ছেদে বিচার করা হয়েছে।',
  'Documents were scored sentence by sentence.': 'নথিগুলি বাক্য ধরে ধরে বিচার করা হয়েছে।',
  'Documents were scored whole.': 'নথিগুলি গোটা বিচার করা হয়েছে।',
  'Documents over {{long}} words were scored as passages of {{words}} words, and others whole.':
    '{{long}} শব্দের বেশি লম্বা নথি {{words}} শব্দের অনুচ্ছেদে, বাকিগুলি গোটা বিচার করা হয়েছে।',
  'Texts: {{texts}}, from {{works}} works, with a median of {{medianWords}} words.':
    'লেখা: {{works}}টি রচনা থেকে {{texts}}টি, মধ্যক দৈর্ঘ্য {{medianWords}} শব্দ।',
  Scores: 'স্কোর',
  Measure: 'পরিমাপ',
  Value: 'মান',
  'Chance: a blind guess': 'দৈব: অন্ধ অনুমান',
  'Chance: always the commonest author': 'দৈব: সব সময় সবচেয়ে বেশি লেখার লেখক',
  'Beside the papers’ random split': 'গবেষণাপত্রের দৈব বিভাজনের পাশে',
  Split: 'বিভাজন',
  'Scores by author': 'লেখক অনুযায়ী স্কোর',
  'Methods on the same folds': 'একই ভাগে নানা পদ্ধতি',
  'Changed settings': 'বদলানো সেটিং',
  'Training (s)': 'প্রশিক্ষণ (সে.)',
  'Scoring (s)': 'বিচার (সে.)',
  'Points against the first': 'প্রথমটির তুলনায় পয়েন্ট',
  p: 'p',
  'Sweep over one setting': 'একটি সেটিংয়ের নানা মান',
  'Right (%)': 'ঠিক (%)',
  'Reliability (calibration error {{error}})': 'নির্ভরযোগ্যতা (ক্যালিব্রেশন ত্রুটি {{error}})',
  'Probability from (%)': 'সম্ভাবনার নিম্নসীমা (%)',
  'Probability to (%)': 'সম্ভাবনার ঊর্ধ্বসীমা (%)',
  'Mean probability (%)': 'গড় সম্ভাবনা (%)',
  Verdicts: 'সিদ্ধান্ত',
  Verdict: 'সিদ্ধান্ত',
  'Opening words': 'শুরুর কথা',
  'Texts of this cell': 'এই ঘরের লেখা',
  'Training this fold’s model again': 'এই ভাগের মডেলের আবার প্রশিক্ষণ চলছে',
  Evidence: 'প্রমাণ',
  'Judged by the model of its fold, which never saw this text.':
    'বিচার করেছে এর ভাগের মডেল, যা লেখাটি কখনও দেখেনি।',
  'This method’s score is not a sum over words, so the text cannot be shaded.':
    'এই পদ্ধতির স্কোর শব্দগুলির যোগফল নয়, তাই লেখাটি রাঙানো যায় না।',
  'Share of the row': 'সারিতে অংশ',
  'Cells show': 'ঘরে দেখাবে',
  Counts: 'সংখ্যা',
  Shares: 'শতাংশ',
  Chance: 'দৈব মাত্রা',
  '95% interval': '৯৫% ব্যবধান',
  'Probability given to the leader': 'শীর্ষ লেখককে দেওয়া সম্ভাবনা',
  'Held-out texts were cut to each length. The band is the 95% interval.':
    'সরিয়ে রাখা লেখা প্রতিটি দৈর্ঘ্যে কাটা হয়েছে। পটিটি ৯৫% ব্যবধান।',
  'The same texts were judged after less and less training. The band is the 95% interval.':
    'ক্রমশ কম প্রশিক্ষণের পরে একই লেখাগুলি বিচার করা হয়েছে। পটিটি ৯৫% ব্যবধান।',
  'Points below the diagonal were too sure. Larger points hold more texts.':
    'কর্ণের নিচের বিন্দুতে মডেল অতিরিক্ত নিশ্চিত ছিল। বড় বিন্দুতে লেখা বেশি।',
  'Lines are 95% intervals. The best of many values looks a little better than it will on new texts.':
    'রেখাগুলি ৯৫% ব্যবধান। অনেক মানের মধ্যে সেরাটি নতুন লেখায় যেমন করবে, এখানে তার চেয়ে একটু ভালো দেখায়।',
  'Lines are 95% intervals.': 'রেখাগুলি ৯৫% ব্যবধান।',
  '95% interval: {{low}} to {{high}}': '৯৫% ব্যবধান: {{low}} থেকে {{high}}',
  'Always the commonest author: {{share}}': 'সব সময় সবচেয়ে বেশি লেখার লেখক: {{share}}',
  'Random split, as in papers': 'গবেষণাপত্রের মতো দৈব বিভাজন',
  'Flatters by {{points}} points': '{{points}} পয়েন্ট বাড়িয়ে দেখায়',
  'Does not flatter here': 'এখানে বাড়িয়ে দেখায় না',
  'Cells of the confusion matrix': 'কনফিউশন ম্যাট্রিক্সের ঘর',
  'Choose a cell to read its texts and their evidence.': 'কোনো ঘর বাছলে তার লেখা ও প্রমাণ পড়তে পারবেন।',
  '{{count}} texts by {{author}} attributed to {{predicted}} ({{share}})':
    '{{author}}-এর {{count}}টি লেখা {{predicted}}-এর বলে ধরা হয়েছে ({{share}})',
  'Attributed to': 'যাঁর বলে ধরা হয়েছে',
  'True author': 'আসল লেখক',
  'Reliability of the probabilities': 'সম্ভাবনার নির্ভরযোগ্যতা',
  'Folds and texts': 'ভাগ ও লেখা',
  'What to score': 'কী বিচার হবে',
  'Documents, with long ones as passages in folds': 'নথি; ভাগের মধ্যে লম্বাগুলি অনুচ্ছেদে',
  'Whole documents': 'গোটা নথি',
  Sentences: 'বাক্য',
  'Further results': 'আরও ফল',
  'Compare on the same folds with': 'একই ভাগে যাদের সঙ্গে তুলনা হবে',
  'Settings of “{{method}}”': '“{{method}}”-এর সেটিং',
  'Setting to vary': 'যে সেটিং বদলাবে',
  'No sweep': 'কোনোটিই নয়',
  'Values, with commas between': 'মানগুলি, কমা দিয়ে আলাদা করে',
  'The corpus is romanised Bengali': 'কর্পাসটি রোমান হরফে লেখা বাংলা',
  'Run: {{name}}': 'চালান: {{name}}',
  Run: 'চালান',
  'The other two publications:': 'অন্য দুটি গবেষণাপত্র:',
  'the CNG study of Sanskrit texts, in Explore': 'সংস্কৃত গ্রন্থের CNG গবেষণা, অন্বেষণ পাতায়',
  'cosine and overlap at PAN 2013, in Verify': 'PAN ২০১৩-র কোসাইন ও ওভারল্যাপ, যাচাই পাতায়',
  'The corpus has changed since this run.': 'এই মূল্যায়নের পরে কর্পাস বদলেছে।',
  'This run was stopped, so some of its results are missing.':
    'এই মূল্যায়ন মাঝপথে থামানো হয়েছিল, তাই কিছু ফল নেই।',
  'Reproduce this result': 'এই ফল আবার পেতে',
  'The texts that the command reads': 'কমান্ডটি যে লেখাগুলি পড়ে',
  'The answer for each scored text': 'বিচার করা প্রতিটি লেখার উত্তর',
  'Held-out works': 'সরিয়ে রাখা রচনা',
  'Each work is judged by a model that has seen none of it.':
    'প্রতিটি রচনার বিচার করে এমন মডেল, যা তার কিছুই দেখেনি।',
  'One work left out at a time': 'একবারে একটি রচনা বাদ দিয়ে',
  'Gets the most from a small corpus, with one training for each work.':
    'ছোট কর্পাস থেকে সবচেয়ে বেশি পাওয়া যায়; প্রতি রচনায় একবার প্রশিক্ষণ লাগে।',
  'A separate test corpus': 'আলাদা পরীক্ষার কর্পাস',
  'Trains on the whole corpus, and judges the files that you add here.':
    'পুরো কর্পাসে প্রশিক্ষণ নিয়ে এখানে যোগ করা ফাইলগুলি বিচার করে।',
  'A random split of passages': 'অনুচ্ছেদের দৈব বিভাজন',
  'As in most papers. Parts of one work fall on both sides, which flatters.':
    'বেশির ভাগ গবেষণাপত্রের মতো। একই রচনার অংশ দুই দিকেই পড়ে, তাতে ফল বেশি ভালো দেখায়।',
  'Test on': 'পরীক্ষা হবে যাতে',
  'Run the evaluation': 'মূল্যায়ন চালান',
  'Settings and comparisons': 'সেটিং ও তুলনা',
  'Repeat a publication on this corpus': 'এই কর্পাসে কোনো গবেষণাপত্রের পরীক্ষা চালান',
  'Saved runs': 'সংরক্ষিত মূল্যায়ন',
  'Not saved': 'সংরক্ষিত নয়',
  Delete: 'মুছুন',
  'How often is a method right about texts that it has never seen, and whom does it confuse?':
    'আগে না-দেখা লেখায় একটি পদ্ধতি কতবার ঠিক বলে, আর কার সঙ্গে কাকে গুলিয়ে ফেলে?',
  'Nothing to evaluate yet': 'এখনও মূল্যায়নের কিছু নেই',
  'Go to the corpus': 'কর্পাসে যান',
  'Add texts by at least two authors. With two or more works by each, the test is a fair one.':
    'অন্তত দুজন লেখকের লেখা যোগ করুন। প্রত্যেকের দুই বা তার বেশি রচনা থাকলে পরীক্ষা নিরপেক্ষ হয়।',
  Evaluating: 'মূল্যায়ন চলছে',
  'Add test files': 'পরীক্ষার ফাইল যোগ করুন',
  '{{count}} test documents': '{{count}}টি পরীক্ষার নথি',
  'Drop the test corpus here, with its authors named as in the corpus.':
    'পরীক্ষার কর্পাস এখানে ছাড়ুন; লেখকদের নাম কর্পাসের মতোই রাখুন।',
  'Reading the test corpus': 'পরীক্ষার কর্পাস পড়া হচ্ছে',
  'Read them the other way': 'অন্যভাবে পড়ুন',
  'The names of these files can be read in two ways. Are the authors above right?':
    'এই ফাইলগুলির নাম দুভাবে পড়া যায়। ওপরের লেখকেরা কি ঠিক আছেন?',
  'Held-out values of a field': 'কোনো তথ্যঘরের সরিয়ে রাখা মান',
  'Field to fold by': 'যে তথ্যঘর ধরে ভাগ হবে',
  'Each of its values, such as a genre or a year, is held out in turn.':
    'এর প্রতিটি মান, যেমন সাহিত্যরূপ বা সাল, একে একে সরিয়ে রাখা হয়।',
  'A number is the words in a passage.': 'সংখ্যা দিলে তা প্রতি অনুচ্ছেদের শব্দসংখ্যা।',
  'The most to score; 0 is all.': 'সর্বোচ্চ যতগুলি বিচার হবে; ০ মানে সব।',
  'Field to predict in place of the author': 'লেখকের বদলে যে তথ্যঘর অনুমান করা হবে',
  'The corpus needs two or more values of the field “{{field}}”. Its fields are: {{known}}.':
    'কর্পাসে “{{field}}” তথ্যঘরের অন্তত দুটি মান দরকার। এর তথ্যঘরগুলি: {{known}}।',
  'Folds by a field take the place of the split “{{split}}”. Give only one.':
    'তথ্যঘর ধরে ভাগ “{{split}}” বিভাজনের জায়গা নেয়। যেকোনো একটি দিন।',
  'Name the field to fold by.': 'কোন তথ্যঘর ধরে ভাগ হবে, তার নাম দিন।',
  'There is no analysis “{{id}}”. Choose from: {{known}}.':
    '“{{id}}” নামে কোনো বিশ্লেষণ নেই। এগুলি থেকে বাছুন: {{known}}।',
  'This saved run is damaged, or was made by a later version of Lekhok.':
    'এই সংরক্ষিত মূল্যায়নটি নষ্ট হয়ে গেছে, অথবা Lekhok-এর পরের কোনো সংস্করণে তৈরি।',
  'Rows at random': 'দৈবভাবে বাছা সারি',
  '{{texts}} × {{medianWords}} words': '{{texts}} × {{medianWords}} শব্দ',
  'Scores by “{{field}}”': '“{{field}}” অনুযায়ী স্কোর',
  'Rows that name no work: {{count}}. Rows of one book or thread can fall on both sides of a fold, which flatters the result. A column of works gives a fair test.':
    'রচনার নাম নেই এমন সারি: {{count}}টি। একই বই বা আলাপের সারি ভাগের দুই দিকেই পড়তে পারে, তাতে ফল আসলের চেয়ে ভালো দেখায়। রচনার একটি কলাম থাকলে পরীক্ষা নিরপেক্ষ হয়।',
  'Documents without a value of the field were trained on, and not scored: {{count}}.':
    'তথ্যঘরটির মান নেই বলে যে নথিগুলি প্রশিক্ষণে ছিল, কিন্তু বিচার হয়নি: {{count}}টি।',
  'Texts judged by a model that had read another part of their work: {{count}}. Their author had no other work, and this flatters the result.':
    'একই রচনার অন্য অংশ পড়া মডেল যে লেখাগুলি বিচার করেছে: {{count}}টি। সেই লেখকের আর কোনো রচনা ছিল না; এতে ফল আসলের চেয়ে ভালো দেখায়।',
  'Texts judged by a model that had read their author: {{count}}. It may know the author in place of the field. Folds by “author” rule that out.':
    'একই লেখকের লেখা পড়া মডেল যে লেখাগুলি বিচার করেছে: {{count}}টি। মডেল হয়তো তথ্যঘরের বদলে লেখককেই চিনছে। লেখক ধরে ভাগ করলে সে সম্ভাবনা থাকে না।',
  'The field “{{field}}” was predicted in place of the author.':
    'লেখকের বদলে “{{field}}” তথ্যঘরটি অনুমান করা হয়েছে।',
  'The authors’ own names were hidden.': 'লেখকদের নিজেদের নাম লুকানো ছিল।',
  'Texts: {{texts}}, with a median of {{medianWords}} words.':
    'লেখা: {{texts}}টি, মধ্যক দৈর্ঘ্য {{medianWords}} শব্দ।',
  'The rows name no work, so they were split at random into {{folds}} folds.':
    'সারিগুলিতে রচনার নাম নেই, তাই সেগুলি দৈবভাবে {{folds}}টি ভাগে রাখা হয়েছে।',
  'The rows name no work, so each row was left out in turn.':
    'সারিগুলিতে রচনার নাম নেই, তাই একে একে প্রতিটি সারি বাদ রাখা হয়েছে।',
  'The values of “{{field}}” were held out in turn, in {{folds}} folds.':
    '{{folds}}টি ভাগে “{{field}}”-এর মানগুলি একে একে সরিয়ে রাখা হয়েছে।',
  'Accuracy by held-out value': 'সরিয়ে রাখা মান অনুযায়ী নির্ভুলতা',
  'Authors left out in turn': 'একে একে লেখক বাদ দিয়ে',
  'Wrong author named (%)': 'ভুল লেখক চিহ্নিত (%)',
  'Leaving an author out needs three authors or more, so that two candidates remain.':
    'একজন লেখককে বাদ দিতে অন্তত তিনজন লেখক লাগে, যাতে দুজন সম্ভাব্য লেখক থাকেন।',
  'A text by an author who was left out should get no name.': 'বাদ রাখা লেখকের লেখায় কারও নাম আসা উচিত নয়।',
  'Written by': 'যাঁর লেখা',
  'Right author named (%)': 'ঠিক লেখক চিহ্নিত (%)',
  'A candidate': 'সম্ভাব্য লেখকদের একজন',
  'An author left out': 'বাদ রাখা লেখক',
  'Each author as an outsider': 'প্রত্যেক লেখক যখন তালিকার বাইরে',
  'Most often taken for': 'সবচেয়ে বেশি যাঁর বলে ধরা হয়েছে',
  'Median words': 'মধ্যক শব্দসংখ্যা',
  'Words needed for a stable attribution': 'স্থিতিশীল লেখক নির্ণয়ে যত শব্দ লাগে',
  'No held-out work has the {{words}} words that this test needs.':
    'এই পরীক্ষায় {{words}}টি শব্দ লাগে; সরিয়ে রাখা কোনো রচনায় তা নেই।',
  'The per cent of {{samples}} random passages of each length that were attributed rightly. A work is stable from the length at which that stays at {{share}} or more.':
    'প্রতি দৈর্ঘ্যের {{samples}}টি দৈব অনুচ্ছেদের শতকরা কতটির লেখক ঠিক চেনা গেছে। যে দৈর্ঘ্য থেকে তা {{share}} বা তার বেশি থাকে, সেখান থেকে রচনাটি স্থিতিশীল।',
  'Stable from': 'স্থিতিশীল হওয়ার দৈর্ঘ্য',
  'At {{words}}': '{{words}} শব্দে',
  'Field: {{name}}': 'তথ্যঘর: {{name}}',
  'What to predict': 'কী অনুমান হবে',
  'Needs texts by two authors or more': 'অন্তত দুজন লেখকের লেখা লাগে',
  'Not comparable: its texts differ in length': 'তুলনীয় নয়: এর লেখার দৈর্ঘ্য আলাদা',
  'Split as the paper did': 'গবেষণাপত্রের মতো বিভাজন',
  'Tests on: {{split}}': 'পরীক্ষা হবে যাতে: {{split}}',
  'The test corpus has changed since this run.': 'এই মূল্যায়নের পরে পরীক্ষার কর্পাস বদলেছে।',
  'Shows whether a model carries over to another genre, source or time.':
    'অন্য সাহিত্যরূপ, উৎস বা সময়েও মডেল খাটে কি না, তা দেখায়।',
  'Earlier corpus': 'আগের কর্পাস',
  'Empty the test corpus': 'পরীক্ষার কর্পাস খালি করুন',
  'The seed was {{seed}}.': 'সিড ছিল {{seed}}।',
  'At most {{sample}} texts by each author were scored.':
    'প্রতি লেখকের বড়জোর {{sample}}টি লেখা বিচার করা হয়েছে।',
};
