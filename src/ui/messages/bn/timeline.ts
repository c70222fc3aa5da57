export default {
  'To suit the text': 'লেখার মাপ বুঝে',
  'Words in a window': 'প্রতি খণ্ডে শব্দ',
  'A longer window gives a smoother curve. The hands stay the same.':
    'খণ্ড বড় হলে রেখা মসৃণ হয়। কোন অংশ কার, তা বদলায় না।',
  'Words from one window to the next': 'এক খণ্ড থেকে পরের খণ্ডের দূরত্ব (শব্দে)',
  'Window and step': 'খণ্ড ও ধাপ',
  '{{windows}} windows of {{window}} words are too many to score. Choose a longer step.':
    '{{window}} শব্দের {{windows}}টি খণ্ড যাচাই করার পক্ষে বড় বেশি। আরও লম্বা ধাপ বেছে নিন।',
  'Windows of {{window}} words, every {{step}}': '{{window}} শব্দের খণ্ড, প্রতি {{step}} শব্দ অন্তর',
  'None of the candidates': 'প্রার্থীদের কেউ নন',
  'Like their known texts': 'তাঁর জানা লেখার মতো',
  'Closest, but not sure': 'সবচেয়ে কাছের, তবে নিশ্চিত নয়',
  'Unlike every candidate': 'কোনো প্রার্থীর মতো নয়',
  'Earliest start': 'শুরু সবচেয়ে আগে হলে',
  'Latest start': 'শুরু সবচেয়ে পরে হলে',
  'Leans to': 'যাঁর দিকে ঝোঁক',
  'Starts between words {{first}} and {{last}}': 'শুরু {{first}} থেকে {{last}} নম্বর শব্দের মধ্যে',
  'A bar spans the words where a change may lie.': 'বদলটি যে শব্দগুলির মধ্যে হতে পারে, দাগটি ততটা জুড়ে আছে।',
  'A question mark means closest, but not sure.': 'প্রশ্নচিহ্নের অর্থ সবচেয়ে কাছের, তবে নিশ্চিত নয়।',
  'Some windows lean to another author, but no further than one author’s work drifts.':
    'কিছু খণ্ড অন্য লেখকের দিকে ঝুঁকেছে, তবে একজনের লেখাতেও এটুকু ওঠানামা থাকে।',
};
