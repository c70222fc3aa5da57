export default {
  'PAN problems': 'PAN-এর সমস্যা',
  'Author/Work.txt': 'লেখক/রচনা.txt',
  'Author/Work/Chapter.txt': 'লেখক/রচনা/অধ্যায়.txt',
  'Author_Work.txt': 'লেখক_রচনা.txt',
  'Author.txt': 'লেখক.txt',
  'No authors: texts to attribute': 'লেখক নেই: অজানা লেখকের লেখা',
  'Where a path names its author': 'ফাইলের পথে লেখকের নাম কোথায়',
  'The first rule that fits': 'প্রথম যে নিয়ম মেলে',
  'Such as bijoy, or for some files and folders a.txt=koi8-r,Tagore=bijoy. Detected if not set.':
    'যেমন bijoy, অথবা কিছু ফাইল ও ফোল্ডারের জন্য a.txt=koi8-r,Tagore=bijoy। না দিলে নিজে থেকে শনাক্ত হয়।',
  'A table’s column of texts, by name or number': 'সারণিতে লেখার কলাম, নামে বা নম্বরে',
  'Its column of authors, or “none”': 'লেখকের কলাম, অথবা “none”',
  'Its column of works, or “none”': 'রচনার কলাম, অথবা “none”',
  'It has no column “{{column}}”. Its columns are: {{columns}}.':
    'এতে “{{column}}” নামে কোনো কলাম নেই। এর কলামগুলি: {{columns}}।',
  'This kind of document cannot be read. Save it as DOCX or plain text.':
    'এই ধরনের নথি পড়া যায় না। DOCX বা সাধারণ টেক্সট হিসেবে সংরক্ষণ করুন।',
  'This kind of table cannot be read. Save it as XLSX or CSV.':
    'এই ধরনের সারণি পড়া যায় না। XLSX বা CSV হিসেবে সংরক্ষণ করুন।',
  'This is a picture. Run it through OCR, and save it as plain text.':
    'এটি একটি ছবি। OCR চালিয়ে সাধারণ টেক্সট হিসেবে সংরক্ষণ করুন।',
  'This kind of archive cannot be read. Unpack it, or save it as ZIP.':
    'এই ধরনের আর্কাইভ পড়া যায় না। এটি খুলে নিন, অথবা ZIP হিসেবে সংরক্ষণ করুন।',
  'This kind of e-book cannot be read. Save it as EPUB.': 'এই ধরনের ই-বই পড়া যায় না। EPUB হিসেবে সংরক্ষণ করুন।',
  'Project Gutenberg’s header': 'প্রজেক্ট গুটেনবার্গের শীর্ষাংশ',
  'Project Gutenberg’s licence': 'প্রজেক্ট গুটেনবার্গের লাইসেন্স',
  'It describes the corpus, and was left out.': 'এটি কর্পাসের বিবরণ, তাই বাদ দেওয়া হয়েছে।',
  'The file is empty.': 'ফাইলটি ফাঁকা।',
  'Its path names no author, so it is a text to attribute.':
    'এর নামে বা ফোল্ডারে কোনো লেখক নেই, তাই এটিকে অজানা লেখকের লেখা ধরা হয়েছে।',
  'No author column was found, so the texts in column “{{text}}” are texts to attribute.':
    'লেখকের কলাম পাওয়া যায়নি, তাই “{{text}}” কলামের লেখাগুলিকে অজানা লেখকের ধরা হয়েছে।',
  'Going by their content, column “{{text}}” holds the texts and “{{author}}” the authors.':
    'বিষয়বস্তু দেখে ধরা হয়েছে যে “{{text}}” কলামে লেখা আর “{{author}}” কলামে লেখক আছে।',
  'Going by its content, column “{{text}}” holds the texts.':
    'বিষয়বস্তু দেখে ধরা হয়েছে যে “{{text}}” কলামে লেখা আছে।',
  'The table has no texts.': 'সারণিতে কোনো লেখা নেই।',
  'Rows without a text were left out: {{count}}, from row {{row}}.':
    'লেখাহীন সারি বাদ দেওয়া হয়েছে: {{count}}টি, {{row}} নম্বর সারি থেকে।',
  'It looks like Bengali typed in Bijoy. If it is, choose “bijoy” as its encoding.':
    'দেখে মনে হচ্ছে এটি বিজয়ে লেখা বাংলা। তা হলে এনকোডিং হিসেবে “bijoy” বাছুন।',
  'It could not be read, and may be damaged: {{cause}}': 'এটি পড়া যায়নি, হয়তো নষ্ট হয়ে গেছে: {{cause}}',
  'Letters that could not be decoded, or were lost before (�): {{count}}. If it looks wrong, choose another encoding.':
    'পড়া যায়নি বা আগেই হারিয়েছে এমন অক্ষর (�): {{count}}। দেখতে ভুল লাগলে অন্য এনকোডিং বাছুন।',
  'Its letters were saved as question marks. Save the original again, as UTF-8.':
    'এর অক্ষরগুলি প্রশ্নচিহ্ন হয়ে সংরক্ষিত হয়েছে। মূল ফাইলটি আবার UTF-8 হিসেবে সংরক্ষণ করুন।',
  'The folder is empty.': 'ফোল্ডারটি ফাঁকা।',
  'It is larger than the limit of {{limit}} MB. Split it.': 'এটি {{limit}} MB-র সীমার চেয়ে বড়। ভাগ করে নিন।',
  'Archives are nested deeper than the limit of {{limit}}. Unpack them first.':
    'আর্কাইভের ভেতরে আর্কাইভ {{limit}} স্তরের সীমা ছাড়িয়েছে। আগে সেগুলি খুলে নিন।',
  'The archive is empty.': 'আর্কাইভটি ফাঁকা।',
  'It holds more than the limit of {{limit}} files. Split it.':
    'এতে ফাইলের সংখ্যা {{limit}}-এর সীমা ছাড়িয়েছে। ভাগ করে নিন।',
  'It unpacks to more than the limit of {{limit}} MB. Split it.':
    'খুললে এটি {{limit}} MB-র সীমা ছাড়িয়ে যায়। ভাগ করে নিন।',
  'It is damaged or has a password. Save it again, without one.':
    'এটি নষ্ট, অথবা এতে পাসওয়ার্ড আছে। পাসওয়ার্ড ছাড়া আবার সংরক্ষণ করুন।',
  'A quotation mark on line {{line}} is not closed or not doubled, so rows run together. Mend it, or save the table as XLSX.':
    '{{line}} নম্বর লাইনের একটি উদ্ধৃতিচিহ্ন বন্ধ হয়নি বা দুবার লেখা হয়নি, তাই সারিগুলি মিশে গেছে। সেটি ঠিক করুন, অথবা সারণিটি XLSX হিসেবে সংরক্ষণ করুন।',
  'Rows with more cells than the header were left out: {{count}}, from row {{row}}. Put their texts in quotation marks.':
    'শিরোনামের চেয়ে বেশি ঘরের সারি বাদ দেওয়া হয়েছে: {{count}}টি, {{row}} নম্বর সারি থেকে। সেগুলির লেখা উদ্ধৃতিচিহ্নের মধ্যে রাখুন।',
  'The book is locked against copying (DRM). Use a copy without it.':
    'বইটি নকল ঠেকাতে তালাবদ্ধ (DRM)। তালাবিহীন কপি ব্যবহার করুন।',
  'It is not valid JSON or JSON Lines: {{cause}}': 'এটি বৈধ JSON বা JSON Lines নয়: {{cause}}',
  'The table has more than the limit of {{limit}} cells. Split it.':
    'সারণিতে ঘরের সংখ্যা {{limit}}-এর সীমা ছাড়িয়েছে। এটি ভাগ করুন।',
  'The table has more than the limit of {{limit}} columns. If it is one text, save it as .txt.':
    'সারণিতে কলামের সংখ্যা {{limit}}-এর সীমা ছাড়িয়েছে। এটি একটিই লেখা হলে .txt হিসেবে সংরক্ষণ করুন।',
  'Rows without an author are texts to attribute: {{count}}, from row {{row}}.':
    'লেখকের নাম নেই এমন সারির লেখক নির্ণয় করা হবে: {{count}}টি, সারি {{row}} থেকে।',
  'Texts that fill a cell of Excel, and so were probably cut short: {{count}}. CSV has no such limit.':
    'এক্সেলের ঘর ভরে যাওয়ায় সম্ভবত কাটা পড়েছে এমন লেখা: {{count}}টি। CSV-তে এই সীমা নেই।',
  'The names in its archive are not in Unicode, and were read as {{encoding}}. Check the authors’ names.':
    'এর আর্কাইভের নামগুলি ইউনিকোডে নেই, তাই {{encoding}} হিসেবে পড়া হয়েছে। লেখকদের নাম মিলিয়ে নিন।',
  'Lines that are not valid JSON were left out: {{count}}, from line {{line}}.':
    'বৈধ JSON নয় এমন লাইন বাদ দেওয়া হয়েছে: {{count}}টি, {{line}} নম্বর লাইন থেকে।',
  'Its tables have different columns. Save each as a file of its own.':
    'এর সারণিগুলির কলাম আলাদা। প্রতিটি আলাদা ফাইল হিসেবে সংরক্ষণ করুন।',
  'It holds no list of texts.': 'এতে লেখার কোনো তালিকা নেই।',
  'Front matter and footnotes': 'শুরুর তথ্য ও পাদটীকা',
  'Page numbers and running heads': 'পৃষ্ঠাসংখ্যা ও পৃষ্ঠার শিরোনাম',
  'This PDF stores its letters in the order they are drawn, which breaks Bengali words. Use the original document, or run OCR on it.':
    'এই PDF-এ অক্ষরগুলি আঁকার ক্রমে রাখা, তাতে বাংলা শব্দ ভেঙে যায়। মূল নথিটি ব্যবহার করুন, অথবা এতে OCR চালান।',
  'The fonts of this PDF do not say which letters they draw. Use the original document, or run OCR on it.':
    'এই PDF-এর ফন্ট থেকে বোঝা যায় না কোনটি কোন অক্ষর। মূল নথিটি ব্যবহার করুন, অথবা এতে OCR চালান।',
  'This PDF is a scan, with no text in it. Run it through OCR, and save it as plain text or DOCX.':
    'এই PDF স্ক্যান করা, এতে কোনো টেক্সট নেই। OCR চালিয়ে সাধারণ টেক্সট বা DOCX হিসেবে সংরক্ষণ করুন।',
  '{{count}} of its {{pages}} pages have no text, and may be scans that need OCR.':
    'এর {{pages}}টি পৃষ্ঠার {{count}}টিতে টেক্সট নেই; সেগুলি স্ক্যান হলে OCR লাগবে।',
  'This XML is not TEI, so all the text in it was read as one document.':
    'এই XML ফাইলটি TEI নয়, তাই এর সব টেক্সট একটি লেখা হিসেবে পড়া হয়েছে।',
  'The table has no rows.': 'সারণিতে কোনো সারি নেই।',
  'Sheets with other columns were left out: {{names}}. Save each as a file of its own.':
    'অন্য রকম কলামের শিট বাদ দেওয়া হয়েছে: {{names}}। প্রতিটি আলাদা ফাইল হিসেবে সংরক্ষণ করুন।',
  'Its markup is nested deeper than the limit of {{limit}} levels. Save it as plain text.':
    'এর মার্কআপ {{limit}} স্তরের সীমার চেয়ে গভীর। সাধারণ টেক্সট হিসেবে সংরক্ষণ করুন।',
  'Notes, navigation and other matter beside the body text': 'টীকা, সূচি ও মূল লেখার বাইরের অন্যান্য অংশ',
  'It is damaged: its part {{part}} is missing. Save it again.':
    'এটি নষ্ট: এর {{part}} অংশটি নেই। আবার সংরক্ষণ করুন।',
  'One text is filed under two authors: {{first}} under {{firstAuthor}}, and {{second}} under {{secondAuthor}}.':
    'একই লেখা দুজন লেখকের নামে আছে: {{firstAuthor}}-এর নামে {{first}}, আর {{secondAuthor}}-এর নামে {{second}}।',
  '{{copy}} is an exact copy of {{original}}.': '{{copy}} হলো {{original}}-এর হুবহু নকল।',
  'About {{percent}}% of {{copy}} is also in {{original}}.':
    '{{copy}}-এর প্রায় {{percent}}% {{original}}-এও আছে।',
  'About {{percent}}% of {{copy}} is also in {{original}}, which has another author.':
    '{{copy}}-এর প্রায় {{percent}}% {{original}}-এও আছে, যার লেখক অন্য।',
  '{{unknown}}, a text to attribute, shares its words with the training text {{known}}, which decides its answer.':
    'অজানা লেখকের লেখা {{unknown}} প্রশিক্ষণের লেখা {{known}}-এর সঙ্গে মিলে যায়, আর তাতেই এর উত্তর ঠিক হয়ে যায়।',
  'Most texts are in the {{main}} script, but these are in {{script}}: {{names}}.':
    'বেশির ভাগ লেখা {{main}} লিপিতে, কিন্তু এগুলি {{script}} লিপিতে: {{names}}।',
  'These texts have no words: {{names}}.': 'এই লেখাগুলিয় কোনো শব্দ নেই: {{names}}।',
  'These texts have fewer than {{least}} words: {{names}}.':
    'এই লেখাগুলিয় {{least}}টির কম শব্দ আছে: {{names}}।',
  'These authors have no text left to train on: {{names}}.':
    'এই লেখকদের প্রশিক্ষণের মতো কোনো লেখা বাকি নেই: {{names}}।',
  'These authors have under a tenth of the words of {{largest}}, and may be overlooked: {{names}}.':
    'এই লেখকদের শব্দ {{largest}}-এর দশ ভাগের এক ভাগেরও কম, তাই তাঁরা নজর এড়িয়ে যেতে পারেন: {{names}}।',
  'These authors have a single work, so their style cannot be told from its subject: {{names}}.':
    'এই লেখকদের একটিমাত্র রচনা আছে, তাই বিষয় থেকে তাঁদের শৈলী আলাদা করা যায় না: {{names}}।',
  'JSON must be UTF-8, and this is not. Choose its encoding, or save it as UTF-8.':
    'JSON-কে UTF-8 হতে হয়, কিন্তু এটি তা নয়। এর এনকোডিং বাছুন, অথবা UTF-8 হিসেবে সংরক্ষণ করুন।',
  'First_Last_Work.txt': 'নাম_পদবি_রচনা.txt',
  'Work_Author.txt': 'রচনা_লেখক.txt',
  'File names like First_Last_Work': 'নাম_পদবি_রচনা ধরনের ফাইলের নাম',
  'File names like Work_Author': 'রচনা_লেখক ধরনের ফাইলের নাম',
  'The files’ own headers, or a table beside them': 'ফাইলের নিজের শীর্ষতথ্য, অথবা সঙ্গের সারণি',
  'Header row': 'শিরোনামের সারি',
  Detected: 'স্বয়ংক্রিয়',
  'No header': 'শিরোনামের সারি নেই',
  Delimiter: 'বিভাজক',
  Comma: 'কমা',
  Semicolon: 'সেমিকোলন',
  Tab: 'ট্যাব',
  'Vertical bar': 'খাড়া দাগ',
  'There is no encoding “{{label}}”. Choose one such as utf-8, windows-1252 or bijoy.':
    '“{{label}}” নামে কোনো এনকোডিং নেই। utf-8, windows-1252 বা bijoy-এর মতো একটি বাছুন।',
  'This is not a text file, or is UTF-16 without its mark. Choose its encoding, or save it as UTF-8, DOCX or PDF.':
    'এটি লেখার ফাইল নয়, অথবা চিহ্নহীন UTF-16। এর এনকোডিং বাছুন, অথবা UTF-8, DOCX বা PDF হিসেবে সংরক্ষণ করুন।',
  'Its encoding was guessed to be {{encoding}}, which gives “{{words}}”. If that is wrong, choose another.':
    'এর এনকোডিং {{encoding}} বলে অনুমান করা হয়েছে, তাতে পড়া যায় “{{words}}”। ভুল হলে অন্য এনকোডিং বাছুন।',
  'Its encoding was guessed to be {{encoding}}, which gives “{{words}}”. So was that of {{names}}. If that is wrong, choose another.':
    'এর এনকোডিং {{encoding}} বলে অনুমান করা হয়েছে, তাতে পড়া যায় “{{words}}”। একই অনুমান এগুলির জন্যও: {{names}}। ভুল হলে অন্য এনকোডিং বাছুন।',
  'It is locked with a password. Unpack the archive, and add its files.':
    'এটি পাসওয়ার্ড দিয়ে আটকানো। আর্কাইভটি খুলে ফাইলগুলি যোগ করুন।',
  'It is packed by a method that cannot be read. Unpack the archive, and add its files.':
    'এটি যে পদ্ধতিতে সংকুচিত তা পড়া যায় না। আর্কাইভটি খুলে ফাইলগুলি যোগ করুন।',
  'It is damaged: its size or checksum is not what the archive declares. Pack it again.':
    'এটি নষ্ট: এর আকার বা চেকসাম আর্কাইভের ঘোষণার সঙ্গে মেলে না। আবার আর্কাইভ করুন।',
  'This is a project or a model of Lekhok’s, and no text. Import it by itself.':
    'এটি লেখকের প্রকল্প বা মডেলের ফাইল, কোনো লেখা নয়। এটি আলাদাভাবে আমদানি করুন।',
  'Row {{row}} was taken as the header, and the rows above it were left out. If that is wrong, set the header row.':
    '{{row}} নম্বর সারিকে শিরোনাম ধরা হয়েছে, আর তার উপরের সারিগুলি বাদ গেছে। ভুল হলে শিরোনামের সারি ঠিক করে দিন।',
  'Rows above the table': 'সারণির উপরের সারি',
  'Row {{row}} is empty, so it cannot be the header.':
    '{{row}} নম্বর সারি ফাঁকা, তাই সেটি শিরোনাম হতে পারে না।',
  'A quotation mark in row {{row}} joins lines that look like rows. If they are, save the table as XLSX.':
    '{{row}} নম্বর সারির একটি উদ্ধৃতিচিহ্ন এমন কয়েকটি লাইন জুড়ে দিয়েছে যেগুলি দেখতে আলাদা সারির মতো। আলাদা হলে সারণিটি XLSX হিসেবে সংরক্ষণ করুন।',
  'Hidden sheets were left out: {{names}}.': 'লুকোনো শিট বাদ দেওয়া হয়েছে: {{names}}।',
  'It holds answers and no texts, and was left out.': 'এতে উত্তর আছে, লেখা নেই, তাই বাদ দেওয়া হয়েছে।',
  'It holds answers, which label the texts only under the rule “metadata”.':
    'এতে উত্তর আছে। কেবল “metadata” নিয়ম বাছলে সেগুলি থেকে লেখকের নাম নেওয়া হয়।',
  'Files of this name describe the texts beside them, and became the field “{{field}}”: {{count}}.':
    'এই নামের ফাইলগুলি পাশের লেখার বিবরণ, তাই “{{field}}” তথ্যঘরে রাখা হয়েছে: {{count}}টি।',
  'It lists the paths of files, such as “{{path}}”, that were not given. Add them together with it.':
    'এতে “{{path}}”-এর মতো ফাইলের তালিকা আছে, কিন্তু ফাইলগুলি দেওয়া হয়নি। সেগুলি এর সঙ্গে একসাথে যোগ করুন।',
  'It describes the files that it names, and was read as their metadata. Rows whose file was found: {{count}} of {{rows}}.':
    'এতে যেসব ফাইলের নাম আছে, এটিকে তাদের বিবরণ হিসেবে পড়া হয়েছে। {{rows}}টি সারির মধ্যে {{count}}টির ফাইল পাওয়া গেছে।',
  'No author is stated for it, so it is a text to attribute.':
    'এর কোনো লেখকের উল্লেখ নেই, তাই এটিকে অজানা লেখকের লেখা ধরা হয়েছে।',
  'It holds metadata, but no column of it names the files, works or authors beside it. It was left out.':
    'এতে লেখার বিবরণ আছে, কিন্তু কোনো কলামে সঙ্গের ফাইল, রচনা বা লেখকের নাম নেই। এটি বাদ দেওয়া হয়েছে।',
  'It was read as metadata, by its column “{{column}}”. Rows that were matched: {{count}} of {{rows}}.':
    '“{{column}}” কলাম ধরে এটিকে লেখার বিবরণ হিসেবে পড়া হয়েছে। {{rows}}টি সারির মধ্যে {{count}}টি মিলেছে।',
  'Files like this describe the text beside them, and were read as its metadata: {{count}}.':
    'এই ধরনের ফাইল পাশের লেখার বিবরণ, তাই সেভাবেই পড়া হয়েছে: {{count}}টি।',
  Quotation: 'উদ্ধৃতি',
  'Signature or footer': 'স্বাক্ষর বা পাদাংশ',
  'Placeholder, notice or forwarded message': 'স্থানধারক, বিজ্ঞপ্তি বা ফরওয়ার্ড করা বার্তা',
  'Line without a sender': 'প্রেরকহীন লাইন',
  'Quotations, signatures and notices were cut: {{share}}% of the words of {{names}}.':
    'উদ্ধৃতি, স্বাক্ষর ও বিজ্ঞপ্তি ছাঁটা হয়েছে: {{names}}-এর {{share}}% শব্দ।',
  'Files and folders whose messages keep their quotations and signatures, or “all”':
    'যে ফাইল ও ফোল্ডারের বার্তায় উদ্ধৃতি ও স্বাক্ষর থেকে যাবে, অথবা “all”',
  'Files like this came with the export of a chat, and were set aside.':
    'এ রকম ফাইল একটি চ্যাটের রপ্তানির সঙ্গে এসেছে, তাই সরিয়ে রাখা হয়েছে।',
  '“{{name}}” stands for any deleted account, so its rows are texts to attribute: {{count}}.':
    '“{{name}}” যেকোনো মুছে ফেলা অ্যাকাউন্টকে বোঝায়, তাই তার সারিগুলি লেখক নির্ণয়ের লেখা: {{count}}টি।',
  'This export of {{program}} cannot be read. Save its messages as a table of authors and texts.':
    '{{program}}-এর এই রপ্তানি পড়া যায় না। বার্তাগুলি লেখক ও লেখার সারণি হিসেবে সংরক্ষণ করুন।',
  'Its JSON is nested deeper than the limit of {{limit}} levels. Save it as a flat list of records.':
    'এর JSON {{limit}} স্তরের সীমার চেয়ে গভীর। এটি রেকর্ডের সরল তালিকা হিসেবে সংরক্ষণ করুন।',
  'Messages that could not be read: {{count}}. The first: {{cause}}':
    'যে বার্তাগুলি পড়া যায়নি: {{count}}টি। প্রথমটি: {{cause}}',
  'It holds several documents, and names no author for them: {{count}}.':
    'এতে একাধিক নথি আছে, যেগুলির লেখকের নাম দেওয়া নেই: {{count}}টি।',
  'Aozora Bunko’s ruby and notes': 'আওজোরা বুনকোর উচ্চারণ-নির্দেশ ও টীকা',
  'References in front of the lines': 'লাইনের শুরুর সূত্রনির্দেশ',
  'It is a table of numbers, such as word frequencies, and holds no texts.':
    'এটি শব্দের পরিসংখ্যানের মতো সংখ্যার সারণি, এতে কোনো লেখা নেই।',
  'Files in the folder “others” are by other writers, who are no candidates: {{count}}.':
    '“others” ফোল্ডারের ফাইলগুলো অন্য লেখকদের, যাঁরা সম্ভাব্য লেখক নন: {{count}}।',
};
