export default {
  'Take out the subject': 'বিষয়ের প্রভাব সরান',
  'A field, such as the assignment. What texts with one value of it share is not counted.':
    'একটি তথ্যঘর, যেমন রচনার বিষয়। তার একই মানের লেখাগুলির মধ্যে যে মিল, তা ধরা হয় না।',
  'Join from a probability of, %': 'কত সম্ভাবনা থেকে জোড়া হবে, %',
  'Lower joins more texts, and higher parts more.': 'কমালে বেশি লেখা জোড়া লাগে, বাড়ালে বেশি আলাদা হয়।',
  Firm: 'দৃঢ়',
  Likely: 'সম্ভাব্য',
  Loose: 'আলগা',
  Copies: 'অনুলিপি',
  Alone: 'একা',
  'All {{texts}} texts fall into one group': '{{texts}}টি লেখার সবই এক দলে পড়ে',
  '{{texts}} texts fall into {{count}} groups, {{alone}} of them of one text':
    '{{texts}}টি লেখা {{count}}টি দলে পড়ে, যার {{alone}}টিতে একটি করে লেখা',
  '{{texts}} texts fall into {{count}} groups': '{{texts}}টি লেখা {{count}}টি দলে পড়ে',
  Group: 'দল',
  'How firm': 'কতটা দৃঢ়',
  Groups: 'দলগুলি',
  'Mean link': 'গড় যোগসূত্র',
  Members: 'সদস্য',
  'Strongest links': 'সবচেয়ে জোরালো যোগসূত্র',
  'The probability that one person wrote both, and what both use more than the other texts do. * stands for any but the commonest words, and 0 for a number.':
    'দুটিই একজনের লেখা হওয়ার সম্ভাবনা, আর অন্য লেখার চেয়ে দুটিতেই যা বেশি আছে। * মানে সবচেয়ে প্রচলিত শব্দগুলি ছাড়া যেকোনো শব্দ, আর 0 মানে যেকোনো সংখ্যা।',
  'Other text': 'অন্য লেখা',
  'One writer': 'একই লেখক',
  'Shared words': 'শব্দের মিল',
  'Shared habits': 'অভ্যাসের মিল',
  'Uses in a thousand words. * stands for any but the commonest words, and 0 for a number.':
    'প্রতি হাজার শব্দে ব্যবহার। * মানে সবচেয়ে প্রচলিত শব্দগুলি ছাড়া যেকোনো শব্দ, আর 0 মানে যেকোনো সংখ্যা।',
  Habits: 'অভ্যাসগুলি',
  Habit: 'অভ্যাস',
  Example: 'উদাহরণ',
  'Hand {{hand}}': 'হাত {{hand}}',
  'Too short to tell: it takes {{fewest}} words, and there are {{words}}.':
    'বলার পক্ষে খুব ছোট: {{fewest}} শব্দ চাই, আছে {{words}}।',
  'Probably {{count}} hands': 'সম্ভবত {{count}} জনের হাত',
  'No second hand stands out': 'দ্বিতীয় কোনো হাতের স্পষ্ট লক্ষণ নেই',
  'At this length about {{split}} in 100 texts by one writer are split, often at a letter, a poem or a new story. A second hand in a tenth of the text or more is missed or misplaced about {{missed}} times in 100.':
    'এই দৈর্ঘ্যে একজনের লেখা ১০০টির মধ্যে প্রায় {{split}}টি ভুল করে ভাগ হয়, প্রায়ই কোনো চিঠি, কবিতা বা নতুন গল্পের জায়গায়। লেখার দশ ভাগের এক ভাগ বা তার বেশি জুড়ে থাকা দ্বিতীয় হাত ১০০ বারে প্রায় {{missed}} বার ধরা পড়ে না বা ভুল জায়গায় দেখানো হয়।',
  'Difference from the rest': 'বাকি অংশ থেকে পার্থক্য',
  'Habits that change with hand {{hand}}': 'হাত {{hand}}-এ যে অভ্যাসগুলি বদলায়',
  'The hands are found in one text, given as a string.': 'হাত খোঁজা হয় একটি লেখায়, যা স্ট্রিং হিসেবে দিতে হয়।',
  'Which of these texts are by the same person?': 'এই লেখাগুলির কোনগুলি একই জনের?',
  'Try it on 24 unsigned parts of presidents’ addresses.':
    'প্রেসিডেন্টদের ভাষণের ২৪টি নামহীন অংশে চেষ্টা করে দেখুন।',
  'Did each student write their new essay?': 'প্রত্যেক শিক্ষার্থী কি নতুন রচনাটি নিজে লিখেছে?',
  'Try it on a class of twelve presidents. Two hand in another’s address.':
    'বারো জন প্রেসিডেন্টের একটি ক্লাসে চেষ্টা করে দেখুন। দুজন অন্যের ভাষণ জমা দিয়েছেন।',
  'Did one person write all of this?': 'এর সবটা কি একজনই লিখেছেন?',
  'Try it on an address by Obama, with 1,500 words of Eisenhower’s in it.':
    'ওবামার একটি ভাষণে চেষ্টা করে দেখুন, যার মধ্যে আইজেনহাওয়ারের ১,৫০০ শব্দ ঢোকানো আছে।',
  'Nothing was changed: the corpus is no longer the one that was grouped.':
    'কিছু বদলানো হয়নি: দল করার পরে কর্পাসটি বদলে গেছে।',
  'At most {{most}} texts can be grouped, and there are {{count}}. Compare works, or the values of a field.':
    'সর্বোচ্চ {{most}}টি লেখার দল করা যায়, আছে {{count}}টি। রচনা বা কোনো তথ্যঘরের মান ধরে তুলনা করুন।',
  'Texts are grouped by how they differ from the rest, which takes at least {{fewest}} different texts of {{words}} words or more. There are {{count}}.':
    'বাকিগুলি থেকে পার্থক্য দেখে লেখার দল করা হয়, তাই অন্তত {{words}} শব্দের অন্তত {{fewest}}টি আলাদা লেখা চাই। আছে {{count}}টি।',
  'Left alone, as too short or not running text: {{names}}.':
    'খুব ছোট বলে বা টানা লেখা নয় বলে একা রাখা হয়েছে: {{names}}।',
  'Grouped with the text that they copy, whoever copied it: {{names}}.':
    'যে লেখার অনুলিপি তার দলেই রাখা হয়েছে, নকল যে-ই করুক: {{names}}।',
  'Their subject was not taken out, as too few texts have their value of “{{field}}”: {{names}}.':
    '“{{field}}”-এর একই মানের লেখা খুব কম বলে এগুলির বিষয়ের প্রভাব সরানো হয়নি: {{names}}।',
  'What is compared holds different mixes of “{{field}}”, which cannot be taken out. Compare documents instead.':
    'যেগুলির তুলনা হচ্ছে, তাতে “{{field}}”-এর নানা মান নানাভাবে মিশে আছে, তাই তার প্রভাব সরানো যায় না। এর বদলে নথিগুলির তুলনা করুন।',
  'No value of “{{field}}” has {{fewest}} texts or more, so there is no shared subject to take out.':
    '“{{field}}”-এর কোনো মানেই {{fewest}}টি বা তার বেশি লেখা নেই, তাই সরানোর মতো সাধারণ বিষয় নেই।',
  'These groups follow “{{field}}”, so they may be subjects and not writers. Unless that field names the writer, take it out and group again.':
    'এই দলগুলি “{{field}}” মেনে হয়েছে, তাই এগুলি লেখকের না হয়ে বিষয়ের দল হতে পারে। ওই তথ্যঘরে লেখকের নাম না থাকলে তার প্রভাব সরিয়ে আবার দল করুন।',
  'These groups follow content more than style, so they may be subjects and not writers. Give each text its subject in a field and take that out, or group texts on one subject.':
    'এই দলগুলি শৈলীর চেয়ে বক্তব্য বেশি মেনে হয়েছে, তাই এগুলি লেখকের না হয়ে বিষয়ের দল হতে পারে। একটি তথ্যঘরে প্রতিটি লেখার বিষয় লিখে তার প্রভাব সরান, অথবা একই বিষয়ের লেখার দল করুন।',
  'Look for a second hand': 'দ্বিতীয় হাত খুঁজুন',
  'With one long text you can ask whether one person wrote all of it.':
    'একটি লম্বা লেখা থাকলে জানতে চাইতে পারেন, সবটা একজনের লেখা কি না।',
  'Group them by writer': 'লেখক অনুযায়ী দল করুন',
  'No, each file is an author': 'না, প্রতিটি ফাইল একজন লেখক',
  'Is this a pile of unsigned texts? Lekhok can find which are by the same person.':
    'এগুলি কি একগুচ্ছ নামহীন লেখা? কোনগুলি একই জনের, Lekhok তা খুঁজে দিতে পারে।',
  'Or ask another question': 'অথবা অন্য প্রশ্ন করুন',
  '{{words}} words in {{blocks}} blocks, without known texts':
    '{{blocks}}টি খণ্ডে {{words}} শব্দ, জানা লেখা ছাড়া',
  'as typed': 'যেমন টাইপ করা',
  'Some stretch always differs most. This one differs no more than one writer’s texts do.':
    'কোনো না কোনো অংশ সব সময়ই সবচেয়ে আলাদা হয়। এখানে পার্থক্য একজনের লেখায় যতটা হয়, তার বেশি নয়।',
  'That can be asked without any authors.': 'এই প্রশ্নের জন্য কোনো লেখক লাগে না।',
  'Paste a long text': 'একটি লম্বা লেখা পেস্ট করুন',
  'Group {{group}}': 'দল {{group}}',
  'mean link {{probability}}': 'গড় যোগসূত্র {{probability}}',
  'Each is a group of its own': 'প্রতিটি নিজেই একটি দল',
  'Show all {{count}}': '{{count}}টির সব দেখান',
  'There are too many texts to draw a tree or a map.': 'লেখা এত বেশি যে বৃক্ষ বা মানচিত্র আঁকা যায় না।',
  'Join from a probability of {{share}}': '{{share}} সম্ভাবনা থেকে জোড়া',
  '“{{field}}” taken out': '“{{field}}”-এর প্রভাব সরানো',
  'these may be subjects and not writers': 'এগুলি লেখকের না হয়ে বিষয়ের দল হতে পারে',
  'First axis of likeness': 'মিলের প্রথম অক্ষ',
  'Second axis of likeness': 'মিলের দ্বিতীয় অক্ষ',
  'Groups on the tree': 'বৃক্ষে দলগুলি',
  'Mean probability of two writers': 'দুজনের লেখা হওয়ার গড় সম্ভাবনা',
  'Groups on the map': 'মানচিত্রে দলগুলি',
  'Two axes cannot hold every difference, so groups that overlap here may still be apart.':
    'দুটি অক্ষে সব পার্থক্য ধরে না, তাই এখানে মিশে থাকা দলও আসলে আলাদা হতে পারে।',
  'Writer {{group}}': 'লেখক {{group}}',
  'Use as authors': 'লেখক হিসেবে নিন',
  'No field names it': 'কোনো তথ্যঘরে নেই',
  'Join more': 'আরও জুড়ুন',
  'Part more': 'আরও ভাঙুন',
  'Take out “{{field}}”': '“{{field}}”-এর প্রভাব সরান',
  'Until then, every probability is held down.': 'ততক্ষণ সব সম্ভাবনা কমিয়ে রাখা হয়েছে।',
  'One writer can fall into several groups, and writers of one period or school into one. The tree shows where a group would part.':
    'একজনের লেখা একাধিক দলে পড়তে পারে, আবার একই সময় বা ঘরানার লেখকেরা পড়তে পারেন এক দলে। কোনো দল কোথায় ভাঙবে তা বৃক্ষে দেখা যায়।',
  'Look for': 'যা খোঁজা হবে',
  'The corpus’s authors': 'কর্পাসের লেখকদের',
  'Any change of hand': 'যেকোনো হাত বদল',
};
