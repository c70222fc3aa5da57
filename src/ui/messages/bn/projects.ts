export default {
  '{{file}} was saved by a newer version of Lekhok. Update Lekhok to open it.':
    '{{file}} Lekhok-এর আরও নতুন সংস্করণে সংরক্ষণ করা। এটি খুলতে Lekhok হালনাগাদ করুন।',
  '{{file}} is cut short. Copy or save it again.': '{{file}} অসম্পূর্ণ। এটি আবার কপি বা সংরক্ষণ করুন।',
  '{{file}} is damaged. Copy or save it again.': '{{file}} নষ্ট হয়ে গেছে। এটি আবার কপি বা সংরক্ষণ করুন।',
  '{{file}} is not a Lekhok model file.': '{{file}} Lekhok-এর মডেল ফাইল নয়।',
  '{{file}} is neither a Lekhok project nor a Lekhok model.': '{{file}} Lekhok-এর প্রকল্পও নয়, মডেলও নয়।',
  'The browser does not let Lekhok store anything. Allow site data for this page, then reload.':
    'ব্রাউজার Lekhok-কে কিছুই জমা রাখতে দিচ্ছে না। এই পাতার জন্য সাইটের ডেটা রাখার অনুমতি দিয়ে পাতাটি আবার খুলুন।',
  'The browser’s storage is full, so this was not saved. Nothing saved before was lost. Delete a project or free some disk space, then try again.':
    'ব্রাউজারে আর জায়গা নেই, তাই এটি সংরক্ষণ করা যায়নি। আগের কিছুই হারায়নি। কোনো প্রকল্প মুছে বা ডিস্কে জায়গা খালি করে আবার চেষ্টা করুন।',
  'Your projects were saved by a newer version of Lekhok and have been left untouched. Update Lekhok to open them.':
    'আপনার প্রকল্পগুলি Lekhok-এর আরও নতুন সংস্করণে সংরক্ষণ করা; সেগুলিতে হাত দেওয়া হয়নি। খুলতে Lekhok হালনাগাদ করুন।',
  'This project has no {{method}} model yet.': 'এই প্রকল্পে এখনও {{method}} মডেল নেই।',
  'This project has been deleted, perhaps in another tab.': 'এই প্রকল্পটি মুছে ফেলা হয়েছে, হয়তো অন্য কোনো ট্যাবে।',

  'Untitled project': 'নামহীন প্রকল্প',
  'Copy of {{name}}': '{{name}} (অনুলিপি)',
  Projects: 'প্রকল্প',
  Rename: 'নাম বদলান',
  'Make a copy': 'অনুলিপি করুন',
  Export: 'রপ্তানি করুন',
  Delete: 'মুছুন',
  'Working…': 'কাজ চলছে…',
  'New project': 'নতুন প্রকল্প',
  'Import a project or model': 'প্রকল্প বা মডেল আমদানি করুন',
  'Leave it empty to name the project after the first files that you add.':
    'ফাঁকা রাখলে প্রথম যোগ করা ফাইলের নামে প্রকল্পের নাম হবে।',
  Create: 'তৈরি করুন',
  'Rename the project': 'প্রকল্পের নাম বদলান',
  'Delete {{name}}?': '{{name}} মুছে ফেলবেন?',
  'Delete for good': 'চিরতরে মুছুন',
  'Its texts, models and saved results are erased from this browser. This cannot be undone.':
    'এর সব লেখা, মডেল ও সংরক্ষিত ফল এই ব্রাউজার থেকে মুছে যাবে। আর ফেরানো যাবে না।',
  '{{count}} authors': '{{count}} জন লেখক',
  '{{count}} documents': '{{count}}টি নথি',
  '{{count}} words': '{{count}}টি শব্দ',
  'No texts': 'কোনো লেখা নেই',
  Empty: 'খালি',
  'Lekhok uses {{used}} of the {{allowed}} that this browser allows it.':
    'এই ব্রাউজার Lekhok-কে {{allowed}} জায়গা দেয়; তার {{used}} ব্যবহৃত হচ্ছে।',
  'The browser has agreed to keep it until you delete it.': 'আপনি না মোছা পর্যন্ত ব্রাউজার এগুলি রেখে দেবে।',
  'The browser may clear it when the disk runs low, so export what you cannot lose.':
    'ডিস্কে জায়গা কমে গেলে ব্রাউজার এগুলি মুছে দিতে পারে, তাই যা হারানো চলবে না তা রপ্তানি করে রাখুন।',
  'It declined to promise more. Installing Lekhok as an app usually changes that.':
    'ব্রাউজার রাজি হয়নি। Lekhok অ্যাপ হিসেবে ইনস্টল করলে সাধারণত রাজি হয়।',
  'Ask the browser to keep it': 'ব্রাউজারকে রেখে দিতে বলুন',

  'There is no method “{{id}}”. Choose one of: {{known}}.':
    '“{{id}}” নামে কোনো পদ্ধতি নেই। এগুলির একটি বাছুন: {{known}}।',
  'There is no setting “{{name}}”. Choose from: {{known}}.':
    '“{{name}}” নামে কোনো সেটিং নেই। এগুলি থেকে বাছুন: {{known}}।',
  'Settles every random choice.': 'সব দৈব বাছাই এটি দিয়ে স্থির হয়।',
  'Leave out of training': 'প্রশিক্ষণ থেকে বাদ',
  'Texts filed under two authors': 'দুই লেখকের নামে রাখা লেখা',
  'Authors’ own names': 'লেখকদের নিজের নাম',
  'The model has no author “{{author}}”. It has: {{known}}.':
    'মডেলে “{{author}}” নামে কোনো লেখক নেই। আছেন: {{known}}।',
  'This model needs the method “{{id}}”. Update Lekhok to use it.':
    'এই মডেলের জন্য “{{id}}” পদ্ধতি দরকার। ব্যবহার করতে Lekhok হালনাগাদ করুন।',
  '“{{name}}” must be one of {{choices}}, not “{{value}}”.':
    '“{{name}}” হতে হবে এগুলির একটি: {{choices}}; “{{value}}” নয়।',
  '“{{name}}” must be a whole number from {{min}} to {{max}}, not “{{value}}”.':
    '“{{name}}” হতে হবে {{min}} থেকে {{max}}-এর মধ্যে একটি পূর্ণসংখ্যা; “{{value}}” নয়।',
  '“{{name}}” must be a number from {{min}} to {{max}}, not “{{value}}”.':
    '“{{name}}” হতে হবে {{min}} থেকে {{max}}-এর মধ্যে একটি সংখ্যা; “{{value}}” নয়।',
  'Train again': 'আবার প্রশিক্ষণ দিন',
  'Training {{method}}': '{{method}} মডেলের প্রশিক্ষণ চলছে',
  'Training was cancelled.': 'প্রশিক্ষণ বাতিল করা হয়েছে।',
  'For now, answers come from a model trained before your last change.':
    'আপাতত উত্তর দিচ্ছে আপনার শেষ পরিবর্তনের আগে তৈরি একটি মডেল।',
  'For now, answers come from a quick model that only counts words. It is less accurate.':
    'আপাতত উত্তর দিচ্ছে একটি চটজলদি মডেল, যা শুধু শব্দ গোনে। এতে ভুল বেশি হয়।',
  'For now, answers come from the {{method}} model trained earlier.':
    'আপাতত উত্তর দিচ্ছে আগে তৈরি {{method}} মডেল।',
};
