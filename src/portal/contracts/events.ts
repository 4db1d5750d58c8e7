import * as z from 'zod';
import { eventNames } from './portal-terms';

/** The user's id comes from the token. */
export const eventRequest = z.object({
  name: z.enum(eventNames),
  context: z.string().max(2048).default('').describe('Where it happened, such as a path.'),
  data: z.record(z.string().max(64), z.json()).default({}),
});
export type EventRequest = z.input<typeof eventRequest>;
