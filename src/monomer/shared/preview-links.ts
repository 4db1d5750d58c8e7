// The record of shared preview links, by which one can be taken back.
import * as z from 'zod';
import { entryId } from './accounts/entry-id';
import { editorRole } from './accounts/roles';

export const sharedLinkSeconds = 7 * 24 * 60 * 60;

const sharedLinkQuery = z.object({ entryId });
const sharedLinkRequest = sharedLinkQuery.extend({ locale: z.string().max(20) });

export const sharedLink = sharedLinkRequest.extend({
  id: z.string(),
  createdBy: z.string(),
  createdAt: z.string(),
  expiresAt: z.string(),
});
export type SharedLink = z.infer<typeof sharedLink>;

const editor = [editorRole];

export const previewLinkOperations = {
  listPreviewLinks: {
    route: 'GET /PreviewLink',
    summary: "An entry's shared preview links that still work, newest first.",
    access: editor,
    query: sharedLinkQuery,
    reply: z.array(sharedLink),
    serverOnly: true,
  },
  addPreviewLink: {
    route: 'POST /PreviewLink',
    summary: 'Records a shared preview link, for seven days.',
    access: editor,
    body: sharedLinkRequest,
    reply: sharedLink,
    status: 201,
    serverOnly: true,
  },
  checkPreviewLink: {
    route: 'GET /PreviewLink/{id}',
    summary: 'Succeeds while the link has neither expired nor been revoked.',
    access: 'anyone',
    serverOnly: true,
  },
  revokePreviewLink: {
    route: 'DELETE /PreviewLink/{id}',
    summary: 'Revokes a link, if it is there.',
    access: editor,
    serverOnly: true,
  },
} as const;
