import { readMarkup, rolesOf, type Dialect } from '../markup/markup.ts';
import { openPackage } from '../markup/package.ts';
import type { Reader } from '../source.ts';

const ROLES = rolesOf({
  hidden:
    'office:scripts office:automatic-styles office:binary-data svg:title svg:desc text:ruby-text text:number',
  aside: 'text:note text:tracked-changes office:annotation text:table-of-content text:alphabetical-index',
  paragraph: 'text:p text:h',
  break: 'text:line-break',
  space: 'text:s text:tab',
});

const ODT: Dialect = { xml: true, roleOf: ({ name }) => ROLES.get(name) ?? 'inline' };

export const read: Reader = async ({ bytes }) =>
  readMarkup(await (await openPackage(bytes)).text('content.xml'), ODT);
