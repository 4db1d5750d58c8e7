import { Button, HStack, Input, Stack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import useSWR from 'swr';
import { useStudio } from '../context';
import { entryRef } from '../data/entities';
import { underlined } from '../bulk/bulk-dialog';
import { StudioLink } from '../frame/studio-link';
import { Failure } from '../frame/task-dialog';
import { defineTexts, useTexts } from '../language';
import { studioPaths } from '../navigation';
import { card, Section } from '../releases/parts';
import { useItem } from '../store/hooks';
import type { SiteAddresses } from './site-addresses';
import { traceOf, type Trace } from './trace';

const texts = defineTexts({
  en: {
    title: 'Test an address',
    test: 'Test',
    label: 'Address to test',
    inRelease: 'As it will be once this release is published.',
    page: 'A visitor ends on the page',
    elsewhere: 'A visitor ends on another site.',
    code: 'A visitor ends at an address that the site itself answers.',
    missing: 'A visitor ends on the page that says “not found”.',
    loop: 'The redirects go in a circle, so a visitor gets “not found”.',
    invalid: 'This is no address of this site.',
    shadowing: 'A redirect starts here too, but a published page always wins.',
    oneStep: 'The site sends visitors to the last address in one step.',
  },
  pt: {
    title: 'Testar um endereço',
    test: 'Testar',
    label: 'Endereço a testar',
    inRelease: 'Como ficará depois que este lançamento for publicado.',
    page: 'O visitante chega à página',
    elsewhere: 'O visitante chega a outro site.',
    code: 'O visitante chega a um endereço que o próprio site atende.',
    missing: 'O visitante chega à página de “não encontrado”.',
    loop: 'Os redirecionamentos formam um círculo, e o visitante recebe “não encontrado”.',
    invalid: 'Este não é um endereço deste site.',
    shadowing: 'Um redirecionamento também parte daqui, mas uma página publicada sempre prevalece.',
    oneStep: 'O site leva os visitantes ao último endereço em um só passo.',
  },
  es: {
    title: 'Probar una dirección',
    test: 'Probar',
    label: 'Dirección que probar',
    inRelease: 'Tal como quedará cuando se publique este lanzamiento.',
    page: 'El visitante llega a la página',
    elsewhere: 'El visitante llega a otro sitio.',
    code: 'El visitante llega a una dirección que atiende el propio sitio.',
    missing: 'El visitante llega a la página de «no encontrado».',
    loop: 'Las redirecciones forman un círculo, y el visitante recibe «no encontrado».',
    invalid: 'Esta no es una dirección de este sitio.',
    shadowing:
      'También parte de aquí una redirección, pero una página publicada siempre prevalece.',
    oneStep: 'El sitio lleva a los visitantes a la última dirección en un solo paso.',
  },
});

const longestAddress = 2000;

function PageLink({ id }: { id: string }): ReactNode {
  const { space } = useStudio();
  const page = useItem(entryRef(id));
  return (
    <StudioLink href={studioPaths.edit(entryRef(id))} {...underlined}>
      {(page && space.titleOf(page)) ?? id}
    </StudioLink>
  );
}

function Journey({ trace: { steps, end, pageId, isShadowing } }: { trace: Trace }): ReactNode {
  const text = useTexts(texts);
  const { release } = useStudio();
  const isDead = ['missing', 'loop', 'invalid'].includes(end);
  return (
    <Stack {...card} p="3" gap="2" overflowWrap="anywhere">
      <Stack as="ol" gap="1" listStyleType="decimal" ps="5" _empty={{ display: 'none' }}>
        {steps.map((step, index) => (
          <li key={index}>{step}</li>
        ))}
      </Stack>
      <Text fontWeight="medium" color={isDead ? 'red.fg' : undefined}>
        {text[end]} {pageId && <PageLink id={pageId} />}
      </Text>
      <Text textStyle="xs" color="fg.muted" _empty={{ display: 'none' }}>
        {[
          isShadowing && text.shadowing,
          steps.length > 2 && !isDead && text.oneStep,
          release && text.inRelease,
        ]
          .filter(Boolean)
          .join(' ')}
      </Text>
    </Stack>
  );
}

export function Tester({ addresses }: { addresses: SiteAddresses }): ReactNode {
  const studio = useStudio();
  const text = useTexts(texts);
  const [typed, setTyped] = useState('');
  const [asked, setAsked] = useState('');
  const { data, error, mutate } = useSWR<Trace, Error>(
    asked && ['trace', asked, addresses.readAt],
    () => traceOf(asked, addresses.table, studio),
  );
  return (
    <Section title={text.title}>
      <HStack
        as="form"
        onSubmit={(event) => {
          event.preventDefault();
          setAsked(typed.trim());
        }}
      >
        <Input
          size="sm"
          bg="bg"
          aria-label={text.label}
          placeholder="/…"
          autoCapitalize="none"
          spellCheck={false}
          maxLength={longestAddress}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button type="submit" size="sm" variant="outline" bg="bg">
          {text.test}
        </Button>
      </HStack>
      <Failure error={error} onRetry={mutate} />
      <div role="status">{data && <Journey trace={data} />}</div>
    </Section>
  );
}
