import { attributeMany, textOfRow, textsFile } from '../attribute/attribute-many.ts';
import { answer, convertBijoy, explain, otherHands, prepare, timeline } from '../attribute/attribute-one.ts';

export default {
  prepare,
  answer,
  convertBijoy,
  explain,
  timeline,
  otherHands,
  attributeMany,
  textOfRow,
  textsFile,
};
