/** Types Bengali as Bijoy does. It has a table of whole conjuncts, and shares nothing with the converter. */
const tableOf = (pairs) =>
  Object.fromEntries(
    pairs
      .trim()
      .split(/\s+/)
      .map((pair) => pair.split('=')),
  );

export const CONJUNCTS = tableOf(`
  ক্ক=° ক্ট=± ক্ত=³ ক্ব=K¡ ক্ম=´ ক্র=µ ক্ল=K¬ ক্ষ=¶ ক্ষ্ণ=¶è ক্ষ্ম=² ক্স=· গ্গ=¹ গ্দ=º গ্ধ=» গ্ন=Mœ গ্ব=M¦ গ্ম=M¥ গ্র=MÖ গ্ল=Mø
  ঘ্ন=Nœ ঙ্ক=¼ ঙ্ক্ষ=•¶ ঙ্খ=•L ঙ্গ=½ ঙ্ঘ=•N ঙ্ম=•g চ্চ=”P চ্ছ=”Q চ্ছ্ব=”Q¡ চ্ঞ=”T জ্জ=¾ জ্জ্ব=¾¡ জ্ঝ=À জ্ঞ=Á জ্ব=R¡
  ঞ্চ=Â ঞ্ছ=Ã ঞ্জ=Ä ঞ্ঝ=Å ট্ট=Æ ড্ড=Ç ণ্ট=È ণ্ঠ=É ণ্ড=Ê ণ্ণ=Yè ণ্ব=Y^ ত্ত=Ë ত্ত্ব=Ë¡ ত্থ=Ì ত্ন=Zœ ত্ব=Z¡ ত্ম=Z¥ ত্র=Î
  দ্গ=˜M দ্ঘ=˜N দ্দ=Ï দ্ধ=× দ্ধ্ব=×¡ দ্ব=Ø দ্ভ=™¢ দ্ম=Ù ধ্ব=aŸ ন্ট=›U ন্ঠ=Ú ন্ড=Û ন্ত=šÍ ন্ত্ব=šÍ¡ ন্ত্র=š¿ ন্থ=š’ ন্দ=›\`
  ন্দ্ব=›Ø ন্ধ=Ü ন্ন=bœ ন্ব=š^ ন্ম=b¥ ন্স=Ý প্ট=Þ প্ত=ß প্ন=cœ প্প=à প্র=cÖ প্ল=cø প্স=á ফ্ল=d¬ ব্জ=â ব্দ=ã ব্ধ=ä ব্ব=eŸ
  ব্ল=eø ভ্র=å ম্ন=¤œ ম্প=¤ú ম্ফ=ç ম্ব=¤^ ম্ভ=¤¢ ম্ভ্র=¤£ ম্ম=¤§ ম্ল=¤ø ল্ক=é ল্গ=ê ল্ট=ë ল্ড=ì ল্প=í ল্ফ=î ল্ব=j¦ ল্ম=j¥
  ল্ল=jø শ্চ=ð শ্ছ=ñ শ্ন=kœ শ্ব=k¦ শ্ম=k¥ শ্ল=kø ষ্ক=®‹ ষ্ক্র=®Œ ষ্ট=ó ষ্ঠ=ô ষ্ণ=ò ষ্প=®ú ষ্ফ=õ ষ্ম=®§ স্ক=¯‹ স্ক্র=¯Œ স্খ=ö
  স্ট=÷ স্ত=¯Í স্ত্র=¯¿ স্থ=¯’ স্ন=¯œ স্প=¯ú স্ফ=ù স্ব=¯^ স্ম=¯§ স্ল=¯ø হ্ণ=nè হ্ন=ý হ্ব=nŸ হ্ম=þ হ্ল=n¬
`);
const KEYS = {
  ...CONJUNCTS,
  ...tableOf(`
    অ=A আ=Av ই=B ঈ=C উ=D ঊ=E ঋ=F এ=G ঐ=H ও=I ঔ=J ক=K খ=L গ=M ঘ=N ঙ=O চ=P ছ=Q জ=R ঝ=S ঞ=T ট=U ঠ=V ড=W ঢ=X ণ=Y
    ত=Z থ=_ দ=\` ধ=a ন=b প=c ফ=d ব=e ভ=f ম=g য=h র=i ল=j শ=k ষ=l স=m হ=n ড\u09bc=o ঢ\u09bc=p য\u09bc=q ৎ=r ং=s ঃ=t ঁ=u
    া=v ি=w ী=x ু=y ূ=~ ৃ=„ ে=‡ ৈ=‰ ৗ=Š ্=& ্য=¨ ্র=ª গু=¸ শু=ï হু=û হৃ=ü রু=iæ
  `),
};
const KEY = new RegExp(
  Object.keys(KEYS)
    .sort((a, b) => b.length - a.length)
    .join('|'),
  'g',
);

export function toBijoy(text) {
  return text
    .normalize('NFD')
    .replace(
      /(র্(?=[ক-হ]))?((?:[ক-হ]\u09bc?্)*[ক-হ]\u09bc?)([িেৈ]?)/g,
      (_, reph, cluster, left) => left + cluster + (reph ? '©' : ''),
    )
    .replace(KEY, (letters) => KEYS[letters]);
}
