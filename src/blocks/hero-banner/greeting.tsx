import type { Showing } from 'monomer/blocks';
import { lookClass, Text, type Look } from 'monomer/ui';
import type { ReactNode } from 'react';
import type { SampleSession } from '../../features/auth/sample-user';
import type { BannerSlideEntry, HeroBannerEntry } from '../kit';
import { UserName } from './user-facts.island';

interface Props {
  of: Showing<HeroBannerEntry, 'title'> | BannerSlideEntry;
  lead: boolean;
  look: Look;
  limit?: number;
  session: SampleSession;
}

/** The title, and after it the name of whoever is signed in. */
export function Greeting({ of: entry, lead, look, limit, session }: Props): ReactNode {
  const Title = lead ? 'h1' : 'h2';
  const separator = /[\p{L}\p{N}]$/u.test(entry.title ?? '') ? ', ' : ' ';
  return (
    <Title className={lookClass(look)}>
      <Text of={entry} field="title" as="span" limit={limit} />
      <UserName separator={separator} sampleUser={session?.user} />
    </Title>
  );
}
