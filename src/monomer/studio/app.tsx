import { lazy, Suspense, type ReactNode } from 'react';
import { useSWRConfig } from 'swr';
import type { CurrentUser } from '../shared/accounts/identity';
import { administratorRole, holds } from '../shared/accounts/roles';
import { providerReturnPath } from '../shared/team/sign-in';
import { ExpiringPassword } from './account/password';
import { AdminScreen } from './admin/admin-screen';
import { useStudio } from './context';
import { EditScreen } from './edit-screen';
import { Finder } from './finding/finder';
import { Frame } from './frame/frame';
import { Providers } from './frame/providers';
import { Loading, NotFound, Opening } from './frame/states';
import { InboxScreen } from './inbox/inbox-screen';
import { MessageScreen } from './inbox/message-screen';
import { useBuiltInLanguage } from './language';
import { AssetList } from './lists/asset-list';
import { EntryList } from './lists/entry-list';
import { PageList } from './lists/page-list';
import type { SentManifest } from './manifest';
import { useLocation } from './navigation';
import { ReleaseBar } from './releases/bar';
import { ReleaseScreen } from './releases/release-screen';
import { ReleasesScreen } from './releases/releases-screen';
import { Gate } from './sign-in/gate';
import { SessionContext, useAsking, useSession, type Asking } from './sign-in/session';
import { SignInAgain } from './sign-in/sign-in-again';
import { UpkeepScreen } from './upkeep/upkeep-screen';
import { Workspace } from './workspace';

const AccountScreen = lazy(() => import('./account/account-screen'));

function Screen(): ReactNode {
  const [section, id, ...rest] = useLocation().segments;
  const language = useBuiltInLanguage();
  const { space, release, rights } = useStudio();
  const { isManaged, grants } = useSession().user;
  const isPublisher = rights.may('publish');
  const tool = isPublisher && space.manifest.tools?.find(({ slug }) => slug === section);
  if (!section) return <PageList />;
  if (tool && !id) return <tool.Screen language={language} release={release} />;
  if (section === 'account' && isManaged && !id) {
    return (
      <Suspense fallback={<Loading />}>
        <AccountScreen />
      </Suspense>
    );
  }
  if (section === 'admin' && isManaged && holds(grants, administratorRole) && rest.length === 0) {
    return <AdminScreen section={id} />;
  }
  if (section === 'upkeep' && rest.length === 0) return <UpkeepScreen section={id} />;
  if (section === 'inbox' && isPublisher && rest.length === 0) {
    return id ? <MessageScreen id={id} /> : <InboxScreen />;
  }
  if (section === 'releases' && rest.length === 0) {
    return id ? <ReleaseScreen key={id} id={id} /> : <ReleasesScreen />;
  }
  if (rest.length > 0 || (section !== 'entries' && section !== 'assets')) return <NotFound />;
  const kind = section === 'assets' ? 'Asset' : 'Entry';
  if (!id) return kind === 'Asset' ? <AssetList /> : <EntryList />;
  return <EditScreen target={{ kind, id }} />;
}

function Resuming({ asking }: { asking: Asking }): ReactNode {
  const { store } = useStudio();
  const { mutate } = useSWRConfig();
  function resume(): void {
    void store.saveAll();
    void mutate(() => true);
  }
  return <SignInAgain email={useSession().user.email} asking={asking} onSignedIn={resume} />;
}

export function App({ manifest, user }: { manifest: SentManifest; user: CurrentUser }): ReactNode {
  const asking = useAsking();
  const { query } = useLocation();
  // A link, or a provider's answer, may reach a browser in which someone is signed in already.
  if (query.has('code') || location.pathname === providerReturnPath) {
    return <Gate siteName={manifest.site.name} languages={manifest.languages} />;
  }
  const banner = (
    <>
      <ExpiringPassword />
      <ReleaseBar />
    </>
  );
  return (
    <Providers translations={manifest.languages}>
      <SessionContext value={{ user, signInAgain: asking.ask }}>
        <Workspace
          manifest={manifest}
          user={user}
          onSignedOut={async () => void (await asking.ask('ended'))}
          fallback={(retry) => (
            <Opening retry={retry && asking.reason ? () => location.reload() : retry} />
          )}
        >
          <Frame user={user} banner={banner} finder={<Finder />}>
            <Screen />
          </Frame>
          <Resuming asking={asking} />
        </Workspace>
      </SessionContext>
    </Providers>
  );
}
