import { z } from 'zod';
import { tagLimits } from '../../../shared/tags';
import { parseBody, refuseIfAny } from '../errors';
import { namedSchema, type Resource } from '../resources';
import type { Scope } from '../service';
import { among, tagSubject } from '../store/conditions';
import { rewriteContent } from '../store/rewrite';
import { problemsIn } from '../values/model-checks';
import { checkVersionIfSent, savedSys } from '../versions';
import { getMany, getOne } from './lists';
import type { Call, Route } from './route';

const visibilitySchema = z.enum(['private', 'public']);
const tagSchema = namedSchema.extend({
  sys: z.object({ visibility: visibilitySchema.optional() }).optional(),
});

async function save({ records, model }: Scope, call: Call): Promise<Resource> {
  const current = model.tags.get(call.id);
  const sys = savedSys('Tag', current, call);
  const { name, sys: sent } = parseBody(tagSchema, call.body);
  const asked = sent?.visibility ?? call.request.header('x-contentful-tag-visibility') ?? 'private';
  const visibility = current?.sys.visibility ?? parseBody(visibilitySchema, asked);
  const isTaken = [...model.tags.values()].some((tag) => tag.name === name && tag !== current);
  const { perEnvironment } = tagLimits;
  const isOneTooMany = !current && model.tags.size >= perEnvironment;
  refuseIfAny(
    problemsIn([
      [isTaken, 'taken', ['name'], `Another tag is named "${name}".`],
      [isOneTooMany, 'size', [], `An environment may have ${perEnvironment} tags.`],
    ]),
  );

  const tag = { sys: { ...sys, visibility }, name };
  await records.put('Tag', tag);
  return tag;
}

async function remove(scope: Scope, { id, version }: Call): Promise<void> {
  const { records } = scope;
  checkVersionIfSent(await records.get('Tag', id), version);
  await records.remove('Tag', id);
  const where = among(tagSubject, [id]);
  await rewriteContent(scope, { kinds: ['Entry', 'Asset'], where }, (content) => {
    const tags = content.metadata?.tags?.filter(({ sys }) => sys.id !== id) ?? [];
    return { ...content, metadata: { ...content.metadata, tags } };
  });
}

export const tagRoutes: Route<Scope>[] = [
  ['GET', '/tags', getMany('Tag')],
  ['GET', '/tags/:id', getOne('Tag')],
  ['POST', '/tags', save],
  ['PUT', '/tags/:id', save],
  ['DELETE', '/tags/:id', remove],
];
