import { attributeMany, textOfRow, textsFile } from '../attribute/attribute-many.ts';
import { answer, convertBijoy, explain, prepare, timeline } from '../attribute/attribute-one.ts';

export default { prepare, answer, convertBijoy, explain, timeline, attributeMany, textOfRow, textsFile };
