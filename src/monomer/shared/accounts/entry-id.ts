import * as z from 'zod';

export const entryId = z.string().regex(/^[\w.-]{1,64}$/, 'This is no entry id.');
