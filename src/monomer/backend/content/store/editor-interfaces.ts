import type { ContentType } from '../../../shared/content-type';
import { link, type Resources } from '../resources';
import { createdSys, nextSys } from '../versions';

/** The editor interface of a content type that has just been published: a control a field. */
export function editorInterfaceFor(
  type: ContentType,
  current?: Resources['EditorInterface'],
  renames: ReadonlyMap<string, string> = new Map(),
): Resources['EditorInterface'] {
  const known = (current?.controls ?? []).map((control) => ({
    ...control,
    fieldId: renames.get(control.fieldId) ?? control.fieldId,
  }));
  const sys = current ? nextSys(current.sys) : createdSys('EditorInterface', 'default');
  return {
    ...current,
    sys: { ...sys, contentType: link('ContentType', type.sys.id) },
    controls: type.fields.map(
      ({ id }) => known.find(({ fieldId }) => fieldId === id) ?? { fieldId: id },
    ),
  };
}
