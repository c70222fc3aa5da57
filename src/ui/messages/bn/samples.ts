export default {
  'Lekhok tells who wrote a text, how sure that is, and why.':
    'একটি লেখা কার, তা কতটা নিশ্চিত এবং কেন, Lekhok তা জানায়।',
  'Try a sample': 'একটি নমুনা দেখুন',
  'Opening the sample': 'নমুনা খোলা হচ্ছে',
  'This sample could not be downloaded. Check the connection, and try again.':
    'এই নমুনাটি ডাউনলোড করা যায়নি। সংযোগ দেখে নিয়ে আবার চেষ্টা করুন।',
  'Try a text': 'একটি লেখা দিয়ে দেখুন',

  'Twelve Bengali authors': 'বাংলার বারো লেখক',
  'A ready-made model of Bankim, Tagore, Sarat Chandra, Bibhutibhushan and eight more, for non-commercial use. Paste a page of their prose. It is downloaded once, and works offline after that.':
    'বঙ্কিমচন্দ্র, রবীন্দ্রনাথ, শরৎচন্দ্র, বিভূতিভূষণ ও আরও আটজনের তৈরি-করা মডেল, অবাণিজ্যিক ব্যবহারের জন্য। তাঁদের গদ্যের এক পাতা পেস্ট করুন। এটি একবার ডাউনলোড হয়, তারপর অফলাইনেও চলে।',
  'A model-written imitation of Sarat Chandra, close enough to pass for him':
    'ভাষা-মডেলের লেখা শরৎচন্দ্রের অনুকরণ, যা তাঁর লেখা বলে ভুল হতে পারে',
  'Learned from 62 books of prose by authors who died by 1956, in the e-books of eboipotro and of bongboi (from Bengali Wikisource). It holds counts and weights, and no sentence. bongboi’s e-books are under CC BY-NC 4.0, so use the model for non-commercial purposes only, with this credit.':
    '১৯৫৬ সালের মধ্যে প্রয়াত লেখকদের ৬২টি গদ্যগ্রন্থ থেকে শেখা। ই-বইগুলি eboipotro-র, এবং বাংলা উইকিসংকলন অবলম্বনে bongboi-এর। মডেলে আছে গণনা ও ওজন, তাঁদের কোনো বাক্য নেই। bongboi-এর ই-বই CC BY-NC 4.0-এর অধীন, তাই মডেলটি কেবল অবাণিজ্যিক কাজে, এই স্বীকৃতিসহ ব্যবহার করুন।',

  'State of the Union': 'স্টেট অব দ্য ইউনিয়ন',
  'Five addresses each by six presidents of the United States, and six more to attribute. In English.':
    'যুক্তরাষ্ট্রের ছয় রাষ্ট্রপতির পাঁচটি করে ভাষণ, আর লেখক নির্ণয়ের জন্য আরও ছয়টি। ইংরেজিতে।',
  'Part of Roosevelt’s address of 1938, which the model has not seen':
    'রুজভেল্টের ১৯৩৮ সালের ভাষণের অংশ, যা মডেল দেখেনি',

  'Three Bengali styles': 'বাংলার তিন রীতি',
  'Sadhu prose, chat and news, all model-written. They are easy to tell apart, but a register is not an author, so Lekhok holds back.':
    'সাধু গদ্য, আড্ডা ও সংবাদ, সবই ভাষা-মডেলের লেখা। এদের আলাদা করা সহজ, কিন্তু ভাষারীতি আর লেখক এক নয়, তাই Lekhok নিশ্চিত সিদ্ধান্ত দেয় না।',
  'A model-written paragraph of sadhu prose': 'ভাষা-মডেলের লেখা সাধু গদ্যের একটি অনুচ্ছেদ',

  'The model’s authors': 'মডেলের লেখকেরা',
  'This project has a model, but no texts': 'এই প্রকল্পে মডেল আছে, কিন্তু লেখা নেই',
  'This screen reads the authors’ texts, which a model does not hold. To use it, open another project from the menu at the top, and add texts there.':
    'এই পাতার কাজে লেখকদের লেখাগুলি লাগে, যা মডেলে থাকে না। এটি ব্যবহার করতে উপরের মেনু থেকে অন্য প্রকল্প খুলে সেখানে লেখা যোগ করুন।',
  'Attribute a text': 'একটি লেখার লেখক নির্ণয় করুন',
  'This model came without its texts, so no other method or setting can be tried.':
    'এই মডেলের সঙ্গে লেখাগুলি আসেনি, তাই অন্য পদ্ধতি বা সেটিং চালানো যাবে না।',
  'Is this romanised Bengali? This model reads only Bengali letters.':
    'এটি কি রোমান হরফে লেখা বাংলা? এই মডেল শুধু বাংলা হরফ পড়ে।',
  'This project’s model holds no texts and plays no part here. Add the texts of the case below.':
    'এই প্রকল্পের মডেলে কোনো লেখা নেই, এখানে তার কোনো ভূমিকাও নেই। যাচাইয়ের লেখাগুলি নিচে যোগ করুন।',
};
