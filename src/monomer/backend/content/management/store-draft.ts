import { withFieldStatus } from '../languages';
import { saveCopy } from '../releases/copies';
import { refOf } from '../releases/stages';
import { link, type Content } from '../resources';
import type { Scope } from '../service';
import { isPublished } from '../versions';
import { announce } from '../webhooks/outbox';

function signed({ editor }: Scope, content: Content): Content {
  if (!editor) return content;
  const others = (content.sys.changedBy ?? []).filter(({ id }) => id !== editor.id);
  const sys = {
    ...content.sys,
    updatedBy: link('User', editor.id),
    changedBy: [...others, editor],
  };
  return { ...content, sys };
}

/** Stores the next version of a draft, or inside a release, of its copy. */
export async function storeDraft(
  scope: Scope,
  seen: Content | undefined,
  next: Content,
  isNewPart?: boolean,
): Promise<Content> {
  const { records, model, release } = scope;
  const { kind, id } = refOf(next);
  const live = isPublished(next) ? await records.find(kind, id, 'published') : undefined;
  const saved = withFieldStatus(model, signed(scope, next), live);
  if (release) return saveCopy(scope, release, { seen, saved, isNewPart });
  await records.put(kind, saved, { type: model.typeOf(saved) });
  await announce(scope, seen ? 'save' : 'create', saved);
  return saved;
}
