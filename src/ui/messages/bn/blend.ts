export default {
  Blend: 'মিশ্রণ',
  'Words, spelling, syntax and an SVM, weighed for each length of text on unseen works.':
    'শব্দ, বানান, বাক্যগঠন ও একটি SVM; লেখার প্রতিটি দৈর্ঘ্যের জন্য এদের ওজন না-দেখা রচনা থেকে শেখা।',
  'Most words and pairs to keep': 'সর্বোচ্চ যত শব্দ ও শব্দজোড় রাখা হবে',
  'Linear SVM': 'রৈখিক SVM',
  'A class-balanced linear support vector machine on words, pairs and character n-grams.':
    'শব্দ, শব্দজোড় ও অক্ষরের n-গ্রামের উপর রৈখিক সাপোর্ট ভেক্টর মেশিন, যাতে সব লেখকের ওজন সমান।',
  'Cost of an error (C)': 'ভুলের মূল্য (C)',
  'Words in a training passage': 'প্রশিক্ষণের প্রতি অংশে শব্দ',
  'Pieces of boilerplate or authors’ names cut from training: {{count}}.':
    'প্রশিক্ষণ থেকে বাদ দেওয়া বাঁধা গৎ বা লেখকের নামের অংশ: {{count}}।',
};
