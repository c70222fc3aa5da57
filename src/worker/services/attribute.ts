import { attributeMany, textOfRow } from '../attribute/attribute-many.ts';
import { answer, explain, prepare, timeline } from '../attribute/attribute-one.ts';

export default { prepare, answer, explain, timeline, attributeMany, textOfRow };
