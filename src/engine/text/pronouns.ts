import type { FeatureSelection } from '../../options/features.ts';

/** Personal and possessive pronouns, which follow a narrator's person and sex more than an author's style. */
export const PRONOUNS: Record<FeatureSelection['dropPronouns'], string> = {
  none: '',
  ben:
    'আমি আমার আমাকে আমায় আমারে আমরা আমাদের আমাদিগকে আমাদিগের মোর মোরা মোদের তুমি তোমার তোমাকে তোমায় তোমারে ' +
    'তোমরা তোমাদের তোমাদিগকে তোমাদিগের তুই তোর তোকে তোরা তোদের আপনি আপনার আপনাকে আপনারা আপনাদের সে তার তাকে ' +
    'তারা তাদের তিনি তাঁর তাঁকে তাঁরা তাঁদের তাহার তাহাকে তাহারা তাহাদের তাহাদিগকে তাহাদিগের তাঁহার তাঁহাকে ' +
    'তাঁহারা তাঁহাদের তাঁহাদিগকে তাঁহাদিগের ওর ওকে ওরা ওদের উনি ওঁর ওঁকে ওঁরা ওঁদের ইনি এঁর এঁকে এঁরা এঁদের এরা এদের',
  eng:
    'i me my mine myself we us our ours ourselves you your yours yourself yourselves thou thee thy thine ' +
    'thyself ye he him his himself she her hers herself it its itself they them their theirs themselves',
  deu:
    'ich mich mir du dich dir er ihn ihm sie ihr ihnen es wir uns euch mein meine meinem meinen meiner meines ' +
    'dein deine deinem deinen deiner deines seine seinem seinen seiner seines ihre ihrem ihren ihrer ihres ' +
    'unser unsere unserem unseren unserer unseres euer eure eurem euren eurer eures',
  fra:
    'je me moi tu te toi il elle lui nous vous ils elles eux leur leurs mon ma mes ton ta tes son sa ses ' +
    'notre nos votre vos',
  hin:
    'मैं मैंने मुझे मुझ मेरा मेरी मेरे हम हमने हमें हमारा हमारी हमारे तू तुझे तेरा तेरी तेरे तुम तुमने तुम्हें ' +
    'तुम्हारा तुम्हारी तुम्हारे आप आपने आपको आपका आपकी आपके वह उसने उसे उसका उसकी उसके वे उन्होंने उन्हें उनका उनकी उनके',
  ita:
    'io me mi tu te ti egli ella lui lei esso essa essi esse noi voi loro mio mia miei mie tuo tua tuoi tue ' +
    'suo sua suoi sue nostro nostra nostri nostre vostro vostra vostri vostre',
  lat:
    'ego mei mihi me tu tui tibi te nos nostri nostrum nobis vos vestri vestrum vobis is ea id eius ei eum eam ' +
    'eo eorum earum eis eos eas meus mea meum tuus tua tuum noster nostra vester vestra',
  nld: 'ik mij me mijn jij je jou jouw u uw hij hem zij ze haar wij we ons onze jullie hen hun gij ge',
  pol:
    'ja mnie mi mną ty ciebie cię tobie ci tobą on jego go jemu mu nim ona jej ją nią ono my nas nam nami wy ' +
    'was wam wami oni one ich im nimi mój moja moje twój twoja twoje nasz nasza nasze wasz wasza wasze',
  spa:
    'yo me mí conmigo tú te ti contigo él ella le nosotros nosotras nos vosotros vosotras os ellos ellas les ' +
    'usted ustedes mi mis tu tus su sus nuestro nuestra nuestros nuestras vuestro vuestra vuestros vuestras',
};
