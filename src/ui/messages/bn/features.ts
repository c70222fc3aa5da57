export default {
  'Masked: the model did not read it': 'ঢাকা: মডেল এটি পড়েনি',
  'Itself, with and without “Style only”': 'একই পদ্ধতি, “শুধু শৈলী” সহ ও ছাড়া',
  'Induced word classes': 'কর্পাস থেকে শেখা শব্দশ্রেণি',
  Lemmas: 'মূল শব্দ',
  Tags: 'পদচিহ্ন',
  '{{top}} most frequent {{ngram}}-grams of word classes': 'শব্দশ্রেণির সবচেয়ে চলতি {{top}}টি {{ngram}}-গ্রাম',
  '{{top}} most frequent {{ngram}}-grams of lemmas': 'মূল শব্দের সবচেয়ে চলতি {{top}}টি {{ngram}}-গ্রাম',
  '{{top}} most frequent {{ngram}}-grams of tags': 'পদচিহ্নের সবচেয়ে চলতি {{top}}টি {{ngram}}-গ্রাম',
  'These texts have no lemmas: {{names}}. Give annotated files, such as CoNLL-U.':
    'এই লেখাগুলিতে মূল শব্দ দেওয়া নেই: {{names}}। CoNLL-U-এর মতো টীকাযুক্ত ফাইল দিন।',
  'These texts have no tags: {{names}}. Give annotated files, such as CoNLL-U.':
    'এই লেখাগুলিতে পদচিহ্ন দেওয়া নেই: {{names}}। CoNLL-U-এর মতো টীকাযুক্ত ফাইল দিন।',
  'Lemmas and tags cannot share a run with other features. Evaluate each by itself.':
    'মূল শব্দ ও পদচিহ্ন অন্য বৈশিষ্ট্যের সঙ্গে একবারে চালানো যায় না। প্রতিটি আলাদা করে মূল্যায়ন করুন।',
  'Training texts are cut into samples of this length.': 'প্রশিক্ষণের লেখাগুলি এই দৈর্ঘ্যের নমুনায় কাটা হয়।',
  'Samples if each author has one text': 'প্রত্যেক লেখকের একটি লেখা থাকলে নমুনা',
  'No entry of the word list occurs in the training texts.': 'শব্দতালিকার কোনো শব্দই প্রশিক্ষণের লেখায় নেই।',
  'Nearest shrunken centroids': 'নিকটতম সংকুচিত কেন্দ্র',
  'Each author’s average, with what could be chance taken out, after Tibshirani et al. (2002).':
    'প্রত্যেক লেখকের গড়, যা থেকে দৈব অংশটুকু বাদ দেওয়া হয়; Tibshirani প্রমুখ (2002) অনুসারে।',
  Shrinkage: 'সংকোচন',
  'How many standard errors each author’s average is drawn towards everyone’s.':
    'প্রত্যেক লেখকের গড়কে সবার গড়ের দিকে কত প্রমাণ ত্রুটি সরানো হবে।',
  'k nearest neighbours': 'k নিকটতম প্রতিবেশী',
  'The training samples that are nearest to the text vote, and the nearer weigh more.':
    'লেখাটির সবচেয়ে কাছের নমুনাগুলি ভোট দেয়; যে যত কাছে, তার ওজন তত বেশি।',
  'Neural network': 'নিউরাল নেটওয়ার্ক',
  'A perceptron with one hidden layer, on the frequencies in short samples.':
    'ছোট নমুনার হারের উপর এক গুপ্ত স্তরের পারসেপট্রন।',
  'Hidden units': 'গুপ্ত একক',
  Epochs: 'প্রশিক্ষণের পর্ব',
  'Hidden Markov model': 'গুপ্ত মার্কভ মডেল',
  'How likely each author’s chain of hidden states is to give these words in this order.':
    'প্রত্যেক লেখকের গুপ্ত অবস্থার শৃঙ্খল থেকে এই শব্দগুলি এই ক্রমে আসার সম্ভাবনা।',
  'Hidden states': 'গুপ্ত অবস্থা',
  'With {{authors}} authors this model is too large. Take fewer features or states.':
    '{{authors}} জন লেখকে এই মডেল অতিরিক্ত বড় হয়। কম বৈশিষ্ট্য বা অবস্থা নিন।',
  'Boosting by': 'বুস্টিংয়ের উপায়',
  Reweighting: 'ওজন বদল',
  Resampling: 'পুনর্নমুনায়ন',
  'With these settings the reference texts have no feature in common. Choose other features.':
    'এই সেটিংয়ে তুলনার লেখাগুলির কোনো বৈশিষ্ট্যেই মিল নেই। অন্য বৈশিষ্ট্য বেছে নিন।',
};
