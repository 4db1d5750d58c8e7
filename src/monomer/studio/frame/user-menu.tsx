import { IconButton, Menu, Portal, Text } from '@chakra-ui/react';
import { ExternalLink, KeyRound, LogOut, UserRound, UsersRound } from 'lucide-react';
import { use, type ReactNode } from 'react';
import type { CurrentUser } from '../../shared/accounts/identity';
import { administratorRole, holds } from '../../shared/accounts/roles';
import { useStudio } from '../context';
import { defineTexts, useLanguage, useTexts } from '../language';
import { navigate, studioPaths } from '../navigation';
import { Commands } from './commands';
import { LanguageChoiceContext } from './providers';
import { useSignOut } from './sign-out';

const texts = defineTexts({
  en: {
    account: 'Account and language',
    viewSite: 'View site',
    own: 'Your account',
    admin: 'Administration',
  },
  pt: {
    account: 'Conta e idioma',
    viewSite: 'Ver o site',
    own: 'Sua conta',
    admin: 'Administração',
  },
  es: {
    account: 'Cuenta e idioma',
    viewSite: 'Ver el sitio',
    own: 'Su cuenta',
    admin: 'Administración',
  },
});

export function UserMenu({ user }: { user: CurrentUser }): ReactNode {
  const { store } = useStudio();
  const text = useTexts(texts);
  const { names, choose } = use(LanguageChoiceContext);
  const signOut = useSignOut();
  const administers = user.isManaged && holds(user.grants, administratorRole);
  const leave = (): void => void store.saveAll().then(signOut.run);
  const commands = [
    ...(user.isManaged ? [{ label: text.own, run: () => navigate(studioPaths.account) }] : []),
    ...(administers ? [{ label: text.admin, run: () => navigate(studioPaths.admin()) }] : []),
    { label: text.viewSite, run: () => void open('/', '_blank', 'noreferrer') },
    { label: signOut.label, run: leave },
    ...Object.entries(names).map(([code, label]) => ({ label, run: () => choose(code) })),
  ];
  return (
    <Menu.Root lazyMount positioning={{ placement: 'bottom-end' }}>
      <Commands list={commands.map((command) => ({ ...command, isRare: true }))} />
      <Menu.Trigger asChild>
        <IconButton aria-label={text.account} size="xs" variant="subtle" rounded="full">
          <UserRound />
        </IconButton>
      </Menu.Trigger>
      <Portal>
        <Menu.Positioner>
          <Menu.Content minWidth="56">
            <Menu.ItemGroup>
              <Menu.ItemGroupLabel>
                {user.name}
                <Text color="fg.muted" fontWeight="normal">
                  {user.email}
                </Text>
              </Menu.ItemGroupLabel>
              {user.isManaged && (
                <Menu.Item value="account" onSelect={() => navigate(studioPaths.account)}>
                  <KeyRound size={16} />
                  {text.own}
                </Menu.Item>
              )}
              {administers && (
                <Menu.Item value="admin" onSelect={() => navigate(studioPaths.admin())}>
                  <UsersRound size={16} />
                  {text.admin}
                </Menu.Item>
              )}
              <Menu.Item value="site" asChild>
                <a href="/" target="_blank" rel="noreferrer">
                  <ExternalLink size={16} />
                  {text.viewSite}
                </a>
              </Menu.Item>
              <Menu.Item value="sign-out" onClick={leave}>
                <LogOut size={16} />
                {signOut.label}
              </Menu.Item>
            </Menu.ItemGroup>
            <Menu.Separator />
            <Menu.RadioItemGroup value={useLanguage()} onValueChange={({ value }) => choose(value)}>
              {Object.entries(names).map(([code, name]) => (
                <Menu.RadioItem key={code} value={code} lang={code}>
                  {name}
                  <Menu.ItemIndicator />
                </Menu.RadioItem>
              ))}
            </Menu.RadioItemGroup>
          </Menu.Content>
        </Menu.Positioner>
      </Portal>
    </Menu.Root>
  );
}
