import equal from 'fast-deep-equal';
import type { StatedBasis } from '../../../shared/values/translation-bases';
import { rememberReplaced } from '../assets/former-files';
import { noteSave } from '../audit';
import { withFieldStatus } from '../languages';
import { saveCopy } from '../releases/copies';
import { refOf } from '../releases/stages';
import { link, type Content } from '../resources';
import type { Scope } from '../service';
import { withBases } from '../translation-bases';
import { isChanged, isPublished, withSignature } from '../versions';
import { announce } from '../webhooks/outbox';

function signed({ editor }: Scope, content: Content): Content {
  const unsigned = withSignature(content.sys, 'changed', editor);
  if (!editor) return { ...content, sys: unsigned };
  const others = (content.sys.changedBy ?? []).filter(({ id }) => id !== editor.id);
  const sys = {
    ...unsigned,
    updatedBy: link('User', editor.id),
    changedBy: [...others, editor],
  };
  return { ...content, sys };
}

/** To say that a translation is still right leaves nothing to publish, and is nobody's change. */
function confirmed(seen: Content, { sys }: Content): Content {
  const isSettled = isPublished(seen) && !isChanged(seen);
  const publishedVersion = isSettled ? sys.version - 1 : sys.publishedVersion;
  return { ...seen, sys: { ...sys, publishedVersion } };
}

interface Circumstances {
  /** It is new, and made for a link. */
  isNewPart?: boolean;
  translatedFrom?: readonly StatedBasis[];
}

/** Stores the next version of a draft, or inside a release, of its copy. */
export async function storeDraft(
  scope: Scope,
  seen: Content | undefined,
  next: Content,
  { isNewPart, translatedFrom = [] }: Circumstances = {},
): Promise<Content> {
  const { records, model, release } = scope;
  const { kind, id } = refOf(next);
  const live = isPublished(next) ? await records.find(kind, id, 'published') : undefined;
  const noted = withBases(model, seen, next, translatedFrom);
  const onlyConfirms =
    seen &&
    !release &&
    translatedFrom.length > 0 &&
    equal([seen.fields, { tags: [], ...seen.metadata }], [next.fields, next.metadata]);
  const draft = onlyConfirms ? confirmed(seen, noted) : signed(scope, noted);
  const saved = withFieldStatus(model, draft, live);
  await noteSave(scope, seen, saved);
  await rememberReplaced(scope, seen, saved);
  if (release) return saveCopy(scope, release, { seen, saved, isNewPart });
  await records.put(kind, saved, { type: model.typeOf(saved) });
  await announce(scope, seen ? 'save' : 'create', saved);
  return saved;
}
