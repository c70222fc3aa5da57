export default {
  'A model holds no text and no list of words. It still shows the authors’ names, and runs of a few letters that three or more texts share, which can be joined into words. Whoever has it can test whether an author used a word or a phrase that they guess.':
    'মডেলে কোনো লেখা বা শব্দের তালিকা থাকে না। তবু এতে লেখকদের নাম দেখা যায়, আর দেখা যায় তিন বা তার বেশি লেখায় আছে এমন কয়েক অক্ষরের টুকরো, যা জুড়ে শব্দ গড়া সম্ভব। মডেলটি যাঁর হাতে আছে, তিনি কোনো শব্দ বা শব্দগুচ্ছ অনুমান করে যাচাই করতে পারেন যে কোনো লেখক তা ব্যবহার করেছেন কি না।',
  'An earlier version of Lekhok trained this model, so its file can give away the words and numbers of the texts. Train it again before you share it.':
    'এই মডেলটি Lekhok-এর আগের একটি সংস্করণে প্রশিক্ষিত, তাই এর ফাইল থেকে লেখাগুলির শব্দ ও সংখ্যা জানা যেতে পারে। কাউকে দেওয়ার আগে আবার প্রশিক্ষণ দিন।',
  Fusion: 'ফিউশন',
  'Word and pair counts in one product, as published by Anisuzzaman and Salam (2018).':
    'শব্দ ও শব্দজোড়ের গণনা একটি গুণফলে, আনিসুজ্জামান ও সালামের (২০১৮) প্রকাশিত রূপে।',
  'Naive Bayes': 'নাইভ বেইজ',
  'Word counts with add-one smoothing, the baseline of Anisuzzaman and Salam (2018).':
    'এক যোগ করে মসৃণ করা শব্দের গণনা; আনিসুজ্জামান ও সালামের (২০১৮) তুলনার ভিত্তি।',
  Prior: 'পূর্ব সম্ভাবনা',
  'Share of the training documents': 'প্রশিক্ষণের নথিতে লেখকের ভাগ',
  'Equal for all authors': 'সব লেখকের সমান',
  'The corpus is romanised Bengali': 'সংকলনটি রোমান হরফে লেখা বাংলা',
  'Keeps case and colons, which carry meaning in the paper’s scheme.':
    'বড়-ছোট হাতের অক্ষর ও কোলন রেখে দেয়, কারণ গবেষণাপত্রের রীতিতে এগুলির অর্থ আছে।',
  'TF-IDF author vectors': 'TF-IDF লেখক-ভেক্টর',
  'One vector of weighted words for each author, ranked by cosine.':
    'প্রত্যেক লেখকের জন্য ভারযুক্ত শব্দের একটি ভেক্টর; ক্রম ঠিক হয় কোসাইন দিয়ে।',
  'Common n-grams (CNG)': 'বহুল ব্যবহৃত n-গ্রাম (CNG)',
  'Compares profiles of the most frequent character n-grams, after Kešelj et al. (2003).':
    'সবচেয়ে বেশি ব্যবহৃত অক্ষর n-গ্রামের প্রোফাইল তুলনা করে; কেশেলি ও অন্যদের (২০০৩) অনুসরণে।',
  'Characters in an n-gram': 'n-গ্রামে অক্ষরের সংখ্যা',
  'N-grams in a profile': 'প্রোফাইলে n-গ্রামের সংখ্যা',
  Distance: 'দূরত্ব',
  Delta: 'ডেল্টা',
  'The distance from each author’s average use of the most frequent words, as in R stylo.':
    'সবচেয়ে বেশি ব্যবহৃত শব্দে প্রত্যেক লেখকের গড় হার থেকে দূরত্ব, যেমন R stylo-তে।',
  Features: 'বৈশিষ্ট্য',
  Words: 'শব্দ',
  'Character n-grams': 'অক্ষর n-গ্রাম',
  'Cosine Delta': 'কোসাইন ডেল্টা',
  'Burrows’s Delta': 'বারোজের ডেল্টা',
  'Eder’s Delta': 'এডারের ডেল্টা',
  'Eder’s simple distance': 'এডারের সরল দূরত্ব',
  'Argamon’s Delta': 'আরগামনের ডেল্টা',
  'Min-max': 'মিন-ম্যাক্স',
  Cosine: 'কোসাইন',
  Manhattan: 'ম্যানহাটন',
  Euclidean: 'ইউক্লিডীয়',
  Canberra: 'ক্যানবেরা',
  'CNG, over all n-grams': 'CNG, সব n-গ্রাম ধরে',
  'CNG, over shared n-grams': 'CNG, দুটিতেই থাকা n-গ্রাম ধরে',
  'Rotation forest': 'রোটেশন ফরেস্ট',
  'Trees on rotated measures of how much a passage’s content resembles each author’s.':
    'লেখাংশের বিষয়বস্তু কোন লেখকের সঙ্গে কতটা মেলে, সেই মাপগুলি ঘুরিয়ে নিয়ে গড়া ট্রি।',
  'Random forest': 'র‍্যান্ডম ফরেস্ট',
  'Trees on resampled passages that try a few random features at each node, after Breiman (2001).':
    'লেখাংশের দৈব নমুনায় গড়া ট্রি, যা প্রতি ধাপে দৈবভাবে বাছা কয়েকটি বৈশিষ্ট্য যাচাই করে; ব্রাইম্যানের (২০০১) অনুসরণে।',
  Bagging: 'ব্যাগিং',
  'Trees on resampled passages, after Breiman (1996).':
    'লেখাংশের দৈব নমুনায় গড়া ট্রি; ব্রাইম্যানের (১৯৯৬) অনুসরণে।',
  AdaBoost: 'অ্যাডাবুস্ট',
  'Each tree attends to the passages that the last got wrong, after Freund and Schapire (1996).':
    'আগের ট্রি যে লেখাংশে ভুল করেছে, পরেরটি তাতে বেশি নজর দেয়; ফ্রয়েন্ড ও শাপিরের (১৯৯৬) অনুসরণে।',
  'Decision tree': 'ডিসিশন ট্রি',
  'One C4.5 or best-first tree, on the features of the rotation forest.':
    'রোটেশন ফরেস্টের বৈশিষ্ট্যে গড়া একটিমাত্র C4.5 বা বেস্ট-ফার্স্ট ট্রি।',
  'Number of trees': 'ট্রির সংখ্যা',
  Projection: 'প্রক্ষেপণ',
  'Principal components': 'প্রধান উপাংশ',
  'Random projection': 'দৈব প্রক্ষেপণ',
  None: 'কোনোটিই নয়',
  'Kind of tree': 'ট্রির ধরন',
  'C4.5 (J48)': 'C4.5 (J48)',
  'Best-first tree': 'বেস্ট-ফার্স্ট ট্রি',
  Pruning: 'ডাল ছাঁটা',
  'C4.5 has one way of pruning, which both of the first two choices give.':
    'C4.5-এ ছাঁটার উপায় একটিই; প্রথম দুটি বিকল্পের যেকোনোটিতে সেটিই চলে।',
  'Post-pruned': 'গড়ার পরে ছাঁটা',
  'Pre-pruned': 'গড়ার সময়ে ছাঁটা',
  Unpruned: 'না-ছাঁটা',
  'Likeness to each author': 'প্রত্যেক লেখকের সঙ্গে মিল',
  'Content resemblance and soft cosine': 'বিষয়বস্তুর সাদৃশ্য ও সফট কোসাইন',
  'Content resemblance': 'বিষয়বস্তুর সাদৃশ্য',
  'Soft cosine': 'সফট কোসাইন',
  'Most frequent words': 'সবচেয়ে বেশি ব্যবহৃত শব্দ',
  'Their rates become features too, stop words included.': 'এগুলির হারও বৈশিষ্ট্য হিসেবে ধরা হয়, স্টপ শব্দসহ।',
  'Stop words': 'স্টপ শব্দ',
  'Of the corpus’s language': 'সংকলনের ভাষা অনুযায়ী',
  'My own list': 'আমার নিজের তালিকা',
  '{{name}}': '{{name}}',
  'My own stop words': 'আমার নিজের স্টপ শব্দ',
  'Separated by spaces, commas or line breaks.': 'ফাঁকা, কমা বা নতুন লাইন দিয়ে আলাদা করুন।',
  'Words in a passage': 'লেখাংশে শব্দের সংখ্যা',
  'Longer texts are cut into passages, in training and in attribution.':
    'প্রশিক্ষণে ও লেখক শনাক্ত করার সময় এর চেয়ে বড় লেখা কয়েক অংশে ভাগ করা হয়।',
  'The trees have no features. Choose a likeness to the authors, or some frequent words.':
    'ট্রি গড়ার মতো কোনো বৈশিষ্ট্য নেই। লেখকদের সঙ্গে মিলের একটি মাপ, অথবা কিছু বহুল ব্যবহৃত শব্দ বেছে নিন।',
  'Trees take at most {{most}} authors, and there are {{authors}}. Choose another method.':
    'ট্রি সর্বোচ্চ {{most}} জন লেখক নিতে পারে, এখানে আছেন {{authors}} জন। অন্য পদ্ধতি বেছে নিন।',
};
