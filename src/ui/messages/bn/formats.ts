export default {
  'Its speech': 'তার সংলাপ',
  'Its speech, speakers and stage directions': 'তার সংলাপ, বক্তার নাম ও মঞ্চনির্দেশ',
  'A document for each scene': 'প্রতি দৃশ্যের জন্য একটি লেখা',
  'A document for each speaker': 'প্রতি বক্তার জন্য একটি লেখা',
  'A document for each speech': 'প্রতি উক্তির জন্য একটি লেখা',
  'Chose how plays are read': 'নাটক কীভাবে পড়া হবে তা বাছা হয়েছে',
  'What a TEI play gives': 'TEI নাটক থেকে যা নেওয়া হবে',
  'It holds for all the plays that were added with this one.': 'এর সঙ্গে যোগ করা সব নাটকেই এটি খাটবে।',
  'Speakers, stage directions, headings and notes': 'বক্তার নাম, মঞ্চনির্দেশ, শিরোনাম ও টীকা',
  'Front and back matter': 'বইয়ের শুরু ও শেষের আনুষঙ্গিক পাতা',
  'Its text in a Bijoy font was converted to Unicode.': 'এর বিজয় ফন্টের লেখা ইউনিকোডে বদলানো হয়েছে।',
  'It is not CoNLL-U, which has a numbered line for each word. Save it as plain text.':
    'এটি CoNLL-U নয়; তাতে প্রতি শব্দের জন্য নম্বর দেওয়া একটি লাইন থাকে। সাধারণ টেক্সট হিসেবে সংরক্ষণ করুন।',
  'Lines that are not CoNLL-U were left out: {{count}}, from line {{line}}.':
    'CoNLL-U নয় এমন লাইন বাদ গেছে: {{count}}টি, লাইন {{line}} থেকে।',
  Comments: 'মন্তব্য',
  'Its words carry tags. The words are the text, and the tags were kept apart.':
    'এর শব্দগুলিতে ট্যাগ আছে। শব্দগুলিই লেখা; ট্যাগ আলাদা করে রাখা হয়েছে।',
  'None of its messages has any text by its sender.': 'এর কোনো বার্তাতেই প্রেরকের নিজের লেখা নেই।',
  'Messages without any text by their sender were left out: {{count}} of {{total}}.':
    'প্রেরকের নিজের লেখা নেই এমন বার্তা বাদ গেছে: {{total}}টির মধ্যে {{count}}টি।',
  'It is not mail: no sender was found in it. If it is a text, save it as .txt.':
    'এটি ইমেইল নয়: এতে কোনো প্রেরক পাওয়া যায়নি। লেখা হলে .txt হিসেবে সংরক্ষণ করুন।',
  'This kind of mail cannot be read. Save it as EML or MBOX.':
    'এই ধরনের ইমেইল পড়া যায় না। EML বা MBOX হিসেবে সংরক্ষণ করুন।',
  'Texts with HTML markup or escaped line breaks were made plain: {{count}}.':
    'HTML মার্কআপ বা সংকেতে লেখা লাইন-বিরতি সরানো হয়েছে এমন লেখা: {{count}}টি।',
  'Some of its letters were garbled by a wrong encoding before it was saved, as in “{{words}}”. Export the original again, as UTF-8.':
    'সংরক্ষণের আগেই ভুল এনকোডিংয়ে এর কিছু অক্ষর বিকৃত হয়েছে, যেমন “{{words}}”। মূলটি আবার UTF-8 হিসেবে রপ্তানি করুন।',
  'Not running text': 'টানা লেখা নয়',
  'What is not running text': 'যা টানা লেখা নয়',
  'Documents left out of training because they are not running text: {{count}}.':
    'টানা লেখা নয় বলে প্রশিক্ষণ থেকে বাদ গেছে: {{count}}টি।',
  'Garbled letters, as from a wrong encoding or unconverted Bijoy: {{names}}.':
    'বিকৃত অক্ষর, যেমন ভুল এনকোডিং বা না-বদলানো বিজয়ে হয়: {{names}}।',
  'Encoded data, such as base64, in place of words: {{names}}.':
    'শব্দের বদলে base64-এর মতো সংকেতবদ্ধ তথ্য: {{names}}।',
  'Time codes, as in subtitles or a log: {{names}}.': 'সাবটাইটেল বা লগের মতো সময়-সংকেত: {{names}}।',
  'Part-of-speech tags among the words: {{names}}.': 'শব্দের মাঝে পদ-নির্দেশক ট্যাগ: {{names}}।',
  'Markup or code, such as HTML or a wiki’s: {{names}}.': 'HTML বা উইকির মতো মার্কআপ বা কোড: {{names}}।',
  'A table of numbers, such as word frequencies: {{names}}.': 'সংখ্যার সারণি, যেমন শব্দের পৌনঃপুন্য: {{names}}।',
};
