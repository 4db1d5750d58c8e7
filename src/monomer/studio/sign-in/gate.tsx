import { Button, Flex, Grid, Heading, Link, Span, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { LanguageSelect } from '../frame/language-select';
import { Providers } from '../frame/providers';
import { useSignOut } from '../frame/sign-out';
import { defineTexts, useTexts, type Translations } from '../language';
import { useLocation } from '../navigation';
import { LinkForm } from './link-form';
import { SignInForm } from './sign-in-form';

const texts = defineTexts({
  en: {
    title: 'Sign in to the Studio',
    setup: 'Add the first editor',
    reset: 'Choose a password',
    purpose: 'Compose, translate and publish the site.',
    refused: 'The Studio is for editors',
    notEditor: (email: string) =>
      `You are signed in as ${email}, which is not an editor’s account.`,
    back: 'Back to the site',
  },
  pt: {
    title: 'Entre no Studio',
    setup: 'Crie o primeiro editor',
    reset: 'Escolha uma senha',
    purpose: 'Componha, traduza e publique o site.',
    refused: 'O Studio é para editores',
    notEditor: (email) => `Você entrou como ${email}, que não é uma conta de editor.`,
    back: 'Voltar ao site',
  },
  es: {
    title: 'Acceda al Studio',
    setup: 'Cree el primer editor',
    reset: 'Elija una contraseña',
    purpose: 'Componga, traduzca y publique el sitio.',
    refused: 'El Studio es para editores',
    notEditor: (email) => `Inició sesión como ${email}, que no es una cuenta de editor.`,
    back: 'Volver al sitio',
  },
});

interface Props {
  siteName: string;
  /** Who is signed in without being an editor. */
  refusedEmail?: string;
}

function GateScreen({ siteName, refusedEmail }: Props): ReactNode {
  const text = useTexts(texts);
  const signOut = useSignOut();
  const { query } = useLocation();
  const isFirstUser = query.has('setup');
  const code = query.get('setup') ?? query.get('code');
  const linkTitle = code && (isFirstUser ? text.setup : text.reset);
  return (
    <Grid
      minHeight="100dvh"
      templateColumns={{ md: '2fr 3fr' }}
      templateRows={{ base: 'auto 1fr', md: '1fr' }}
    >
      <Stack
        as="header"
        justify="space-between"
        padding={{ base: '6', md: '12' }}
        bg="gray.900"
        color="gray.50"
        fontFamily="heading"
      >
        <Text fontSize="xl">
          {siteName} <Span color="gray.300">Studio</Span>
        </Text>
        <Text hideBelow="md" maxWidth="sm" fontSize="4xl" lineHeight="1.15">
          {text.purpose}
        </Text>
      </Stack>
      <Flex as="main" align={{ md: 'center' }} justify="center" paddingX="6" paddingY="12" bg="bg">
        <Stack width="full" maxWidth="sm" gap="6">
          <Heading as="h1" size="3xl" fontWeight="normal">
            {linkTitle || (refusedEmail ? text.refused : text.title)}
          </Heading>
          {code ? (
            <LinkForm code={code} isFirstUser={isFirstUser} />
          ) : refusedEmail ? (
            <>
              <Text>{text.notEditor(refusedEmail)}</Text>
              <Button onClick={signOut.run}>{signOut.label}</Button>
            </>
          ) : (
            <SignInForm onSignedIn={() => location.reload()} />
          )}
          <Flex justify="space-between" paddingTop="3" borderTopWidth="1px">
            <Link href="/">{text.back}</Link>
            <LanguageSelect />
          </Flex>
        </Stack>
      </Flex>
    </Grid>
  );
}

/** What anyone but an editor gets, at every address of the Studio. */
export function Gate({ languages, ...props }: Props & { languages?: Translations }): ReactNode {
  return (
    <Providers translations={languages}>
      <GateScreen {...props} />
    </Providers>
  );
}
