export default {
  'no value': 'মান নেই',
  no: 'না',
  'punctuation kept': 'যতিচিহ্ন সমেত',
  'digits kept': 'অঙ্ক সমেত',
  '{{top}} features of the list {{listed}}': '{{listed}} তালিকার {{top}}টি বৈশিষ্ট্য',
  'with the stop list {{stopped}}': 'বাদের তালিকা {{stopped}}',
  'coloured by “{{field}}”': 'রং “{{field}}” অনুযায়ী',
  'shaped by “{{field}}”': 'আকার “{{field}}” অনুযায়ী',
  'from {{references}}': '{{references}} থেকে',
  'Branch of several values, or unresolved': 'একাধিক মানের শাখা, বা অমীমাংসিত',
};
