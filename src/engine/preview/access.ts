import { z } from 'zod';
import { currentUser } from '../auth/session';
import { requireVariable } from '../connection';
import { previewLifetimes, readGrant, signGrant, type Grant } from './grants';

const entryIdSchema = z.string().regex(/^[\w.-]{1,64}$/);

const linkQuery = z.object({
  entryId: entryIdSchema,
  locale: z.string().max(20),
  use: z.enum(['frame', 'share']),
  editorOrigin: z.url().max(300).optional(),
});

/** A preview needs a token that covers its entry, or an editor's session. */
export async function previewAccess(entryId: string, token: unknown): Promise<Grant | undefined> {
  if (!entryIdSchema.safeParse(entryId).success) return undefined;
  const secret = requireVariable('NEXTAUTH_SECRET');
  const grant = typeof token === 'string' ? await readGrant(token, entryId, secret) : undefined;
  return grant ?? ((await currentUser())?.role === 'editor' ? { entryId } : undefined);
}

/** Answers an editor with the signed address of one entry's preview. */
export async function previewLink(request: Request): Promise<Response> {
  const query = linkQuery.safeParse(Object.fromEntries(new URL(request.url).searchParams));
  if (!query.success)
    return Response.json({ message: z.prettifyError(query.error) }, { status: 400 });

  const { entryId, locale, use, editorOrigin } = query.data;
  const lifetime = previewLifetimes[use];
  const token = await signGrant(
    { entryId, editorOrigin },
    lifetime,
    requireVariable('NEXTAUTH_SECRET'),
  );
  const url = `${process.env.PREVIEW_ORIGIN ?? ''}/preview/${entryId}?${new URLSearchParams({ locale, token })}`;
  const expiresAt = new Date(Date.now() + lifetime * 1000).toISOString();
  return Response.json({ url, expiresAt }, { headers: { 'cache-control': 'no-store' } });
}
