/**
 * One Bengali term for each thing. The register is chalit, the reader is আপনি, and plurals end in -গুলি.
 * The program is Lekhok, in Latin letters, since লেখক is every author.
 *
 *   author       লেখক             text         লেখা            model        মডেল
 *   candidate    সম্ভাব্য লেখক      document     নথি             method       পদ্ধতি
 *   other writer অন্য লেখক         work         রচনা            training     প্রশিক্ষণ
 *   disputed     বিতর্কিত          passage      অনুচ্ছেদ         setting      সেটিং
 *   corpus       কর্পাস            sample       নমুনা            fold         ভাগ
 *   project      প্রকল্প            copy         অনুলিপি          held out     সরিয়ে রাখা
 *   field        তথ্যঘর            style        শৈলী            left out     বাদ রাখা
 *   table        সারণি             register     ভাষারীতি         random       দৈব
 *   chart        চিত্র              script       লিপি            feature      বৈশিষ্ট্য
 *   result       ফল               verdict      সিদ্ধান্ত          evidence     প্রমাণ
 *   accuracy     নির্ভুলতা          probability  সম্ভাবনা          measure      পরিমাপ
 *   to attribute লেখক নির্ণয়        to evaluate  মূল্যায়ন          to verify    যাচাই
 *   to save      সংরক্ষণ           to delete    মোছা            to remove    সরানো
 */
const catalogues = import.meta.glob<Record<string, string>>('./bn/*.ts', { eager: true, import: 'default' });

/** Every area's catalogue, from English to Bengali. The Bengali is model-translated. */
export const BENGALI: Record<string, string> = Object.assign({}, ...Object.values(catalogues));
