export default {
  'Masked: the model did not read it': 'ঢাকা: মডেল এটি পড়েনি',
  'Itself, with and without “Style only”': 'একই পদ্ধতি, “শুধু শৈলী” সহ ও ছাড়া',
};
