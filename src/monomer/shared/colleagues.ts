import * as z from 'zod';
import { editorRole } from './accounts/roles';

export const colleagueOperations = {
  listColleagues: {
    route: 'GET /Colleague',
    summary: 'The editors, by name, to ask for a review or to mention.',
    access: [editorRole],
    reply: z.array(z.object({ id: z.string(), name: z.string() })),
  },
} as const;
