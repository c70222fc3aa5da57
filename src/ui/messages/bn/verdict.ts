export default {
  'The author is one of these': 'লেখক এঁদেরই একজন',
  'Makes no allowance for an outsider. A text unlike the known ones is still held back.':
    'বাইরের কারও সম্ভাবনা ধরা হয় না। জানা লেখাগুলির থেকে আলাদা রকম লেখায় তবুও রায় দেওয়া হয় না।',
  'Attribution needs two candidates besides the other writers. To test one suspect, use Verify.':
    'লেখক নির্ণয়ের জন্য অন্য লেখকদের বাদে অন্তত দুজন প্রার্থী চাই। একজনকে পরীক্ষা করতে যাচাই ব্যবহার করুন।',
};
