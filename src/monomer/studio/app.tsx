import { useRef, useState, type ReactNode } from 'react';
import type { CurrentUser } from '../shared/accounts/identity';
import { useStudio } from './context';
import { EditScreen } from './edit-screen';
import { Frame } from './frame/frame';
import { Providers } from './frame/providers';
import { NotFound, Opening } from './frame/states';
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
import { SignInAgain } from './sign-in/sign-in-again';
import { Workspace } from './workspace';

function Screen(): ReactNode {
  const [section, id, ...rest] = useLocation().segments;
  const language = useBuiltInLanguage();
  const { space, release } = useStudio();
  const tool = space.manifest.tools?.find(({ slug }) => slug === section);
  if (!section) return <PageList />;
  if (tool && !id) return <tool.Screen language={language} release={release} />;
  if (section === 'inbox' && rest.length === 0) {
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

export function App({ manifest, user }: { manifest: SentManifest; user: CurrentUser }): ReactNode {
  const [isSignedOut, setSignedOut] = useState(false);
  const waiting = useRef<(() => void)[]>([]);

  function askToSignIn(): Promise<void> {
    setSignedOut(true);
    return new Promise((resolve) => waiting.current.push(resolve));
  }

  function resume(): void {
    setSignedOut(false);
    for (const resolve of waiting.current.splice(0)) resolve();
  }

  return (
    <Providers translations={manifest.languages}>
      <Workspace
        manifest={manifest}
        user={user}
        onSignedOut={askToSignIn}
        fallback={(retry) => (
          <Opening retry={retry && isSignedOut ? () => location.reload() : retry} />
        )}
      >
        <Frame user={user} banner={<ReleaseBar />}>
          <Screen />
        </Frame>
        <SignInAgain email={user.email} open={isSignedOut} onDone={resume} />
      </Workspace>
    </Providers>
  );
}
