import { isListKind, type ContentModel } from './model';
import type { Entry } from './types';

/** An entry that is in no CMS, shaped as the loader would give it: its other lists are empty. */
export function blankEntry(model: ContentModel, type: string, id: string, fields: object): Entry {
  const described = model[type];
  const lists = Object.entries(described?.fields ?? {}).filter(([, kind]) => isListKind(kind));
  return {
    ...Object.fromEntries(lists.map(([name]) => [name, []])),
    ...fields,
    __typename: described?.typename ?? type,
    sys: { id, contentType: type },
  };
}
