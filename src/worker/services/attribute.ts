import { attributeMany, textOfRow, textsFile } from '../attribute/attribute-many.ts';
import { answer, convertBijoy, explain, prepare, secondHand, timeline } from '../attribute/attribute-one.ts';

export default {
  prepare,
  answer,
  convertBijoy,
  explain,
  timeline,
  secondHand,
  attributeMany,
  textOfRow,
  textsFile,
};
