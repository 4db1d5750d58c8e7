// The pages under /user, which each language's routes render per request.
import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import { Fragment, type ReactNode } from 'react';
import { documentFiles } from '../../contracts/account-lookups';
import { languageOf } from '../../contracts/account-terms';
import { entryId, type User } from '../../contracts/accounts';
import { readAccount, signedInUser } from '../../engine/auth/session';
import { fieldValue } from '../../engine/content/types';
import { FileList, fileUrl } from '../../features/auth/file-list';
import { WithUser } from '../../features/auth/known-user';
import { documentPath, loginPath } from '../../features/auth/paths';
import { AccessDenied } from '../../features/notices/access-denied';
import type { Locale } from '../../i18n/messages';
import { toMenu } from '../../shell/menu';
import { Shell, type FrameProps } from '../../shell/shell';
import { UserArea } from '../../shell/user-area/user-area';
import { site } from '../../site';
import config from '../../site.config';
import { BlockFailure } from '../../ui/block-failure';
import { loadFrame } from '../frame';

type Query = Record<string, string | string[] | undefined>;

export interface PageProps<Params> {
  params: Promise<Params>;
  searchParams: Promise<Query>;
}

type AreaProps = PageProps<{ path: string[] }>;

function searchOf(query: Query): string {
  const pairs = Object.entries(query).flatMap(([name, values = []]) =>
    [values].flat().map((value) => [name, value]),
  );
  return pairs.length > 0 ? `?${new URLSearchParams(pairs)}` : '';
}

async function segmentsOf(locale: Locale, { params }: AreaProps): Promise<string[]> {
  const prefix = config.locales.find(({ code }) => code === locale)?.prefix;
  return [...(prefix ? [prefix] : []), 'user', ...(await params).path];
}

async function requireUser(locale: Locale, returnTo: string): Promise<User> {
  return (await signedInUser()) ?? redirect(loginPath(locale, returnTo));
}

function framed(user: User, frame: FrameProps, content: ReactNode): ReactNode {
  return (
    <WithUser user={user}>
      <Shell {...frame} anchors={[]}>
        {[<Fragment key="page">{content}</Fragment>]}
      </Shell>
    </WithUser>
  );
}

export async function areaMetadata(locale: Locale, props: AreaProps): Promise<Metadata> {
  if ((await signedInUser())?.Role !== 'customer') return {};
  const { entry } = await site.privatePage(await segmentsOf(locale, props));
  const title = fieldValue(entry, 'title');
  return typeof title === 'string' ? { title } : {};
}

export async function areaPage(locale: Locale, props: AreaProps): Promise<ReactNode> {
  const segments = await segmentsOf(locale, props);
  const path = `/${segments.join('/')}`;
  const user = await requireUser(locale, path + searchOf(await props.searchParams));
  if (user.Role !== 'customer') {
    return framed(user, await loadFrame(locale), <AccessDenied locale={locale} />);
  }

  const page = await site.privatePage(segments);
  const frame = await loadFrame(locale, page.route);
  const links = fieldValue(page.entry, 'showSidebar') === false ? [] : frame.menus.userArea;
  const area = (
    <UserArea locale={locale} items={toMenu(links, path)}>
      {site.render(page, <BlockFailure locale={locale} />).map(({ node }) => node)}
    </UserArea>
  );
  return framed(user, frame, area);
}

/** Leads straight to a document's only file, and lists them where there are several. */
export async function filesPage(
  locale: Locale,
  { params, searchParams }: PageProps<{ id: string }>,
): Promise<ReactNode> {
  const { id } = await params;
  const inline = (await searchParams).inline === 'true';
  const user = await requireUser(locale, documentPath(id, locale, inline));
  const path = `/Account/Document/${id}?idioma=${languageOf(locale)}`;
  const found = entryId.safeParse(id).success ? await readAccount(path, documentFiles) : undefined;
  const { Name = '', Files = [] } = found ?? {};
  if (Files[0] && Files.length === 1) redirect(fileUrl(Files[0], locale, inline));
  return framed(user, await loadFrame(locale), <FileList {...{ Name, Files, locale }} />);
}
