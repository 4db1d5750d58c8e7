// The pages under /user, rendered for each request. `next.config.ts` leads each language here.
import { fieldValue, type Surroundings } from 'monomer/blocks';
import type { RouteProps } from 'monomer/routes';
import { BlockFailure, siteTexts } from 'monomer/ui';
import type { Metadata } from 'next';
import { notFound, redirect } from 'next/navigation';
import { Fragment, type ReactNode } from 'react';
import { FileList, fileUrl } from '../../features/auth/file-list';
import { documentPath, loginPath } from '../../features/auth/paths';
import { readAccount, signedInUser } from '../../features/auth/read-account';
import { AccessDenied } from '../../features/notices/access-denied';
import { WithUser } from '../../features/session/known-user';
import type { Locale } from '../../messages';
import { languageOf } from '../../portal/contracts/account-terms';
import type { User } from '../../portal/contracts/accounts';
import { roles } from '../../portal/contracts/roles';
import { frame } from '../../shell/frame';
import type { ShellContent } from '../../shell/load-shell';
import { toMenu } from '../../shell/menu';
import { UserArea } from '../../shell/user-area/user-area';
import { site } from '../../site';
import config from '../../site.config';

type AreaProps = RouteProps<{ locale: string; page: string[] }>;

export async function localeOf(props: { params: Promise<{ locale: string }> }): Promise<Locale> {
  const { locale } = await props.params;
  return config.locales.find(({ code }) => code === locale)?.code ?? notFound();
}

function searchOf(query: Awaited<AreaProps['searchParams']>): string {
  const pairs = Object.entries(query).flatMap(([name, values = []]) =>
    [values].flat().map((value) => [name, value]),
  );
  return pairs.length > 0 ? `?${new URLSearchParams(pairs)}` : '';
}

async function segmentsOf(locale: Locale, { params }: AreaProps): Promise<string[]> {
  const prefix = config.locales.find(({ code }) => code === locale)?.prefix;
  return [...(prefix ? [prefix] : []), 'user', ...(await params).page];
}

async function requireUser(locale: Locale, returnTo: string): Promise<User> {
  return (await signedInUser()) ?? redirect(loginPath(locale, returnTo));
}

function framed(
  user: User,
  around: Surroundings<Locale, ShellContent>,
  content: ReactNode,
): ReactNode {
  return (
    <WithUser user={user}>
      <frame.View {...around} anchors={[]}>
        {[<Fragment key="page">{content}</Fragment>]}
      </frame.View>
    </WithUser>
  );
}

export async function areaMetadata(props: AreaProps): Promise<Metadata> {
  if ((await signedInUser())?.Role !== roles.customer) return {};
  const { entry } = await site.privatePage(await segmentsOf(await localeOf(props), props));
  const title = fieldValue(entry, 'title');
  return typeof title === 'string' ? { title } : {};
}

export async function areaPage(props: AreaProps): Promise<ReactNode> {
  const locale = await localeOf(props);
  const segments = await segmentsOf(locale, props);
  const path = `/${segments.join('/')}`;
  const user = await requireUser(locale, path + searchOf(await props.searchParams));
  if (user.Role !== roles.customer) {
    return framed(user, await site.surroundings(locale, frame), <AccessDenied locale={locale} />);
  }

  const { page, around } = await site.whole(async () => {
    const page = await site.privatePage(segments);
    return { page, around: await site.surroundings(locale, frame, page.route) };
  });
  const links =
    fieldValue(page.entry, 'showSidebar') === false ? [] : around.content?.menus.userArea;
  const area = (
    <UserArea locale={locale} items={toMenu(links, path)}>
      {site
        .render(page, <BlockFailure texts={siteTexts(locale, config)} />)
        .map(({ node }) => node)}
    </UserArea>
  );
  return framed(user, around, area);
}

/** Leads straight to a document's only file, and lists them where there are several or if `listed`. */
export async function filesPage({
  params,
  searchParams,
}: RouteProps<{ locale: string; id: string }>): Promise<ReactNode> {
  const locale = await localeOf({ params });
  const { id } = await params;
  const asked = await searchParams;
  const inline = asked.inline === 'true';
  const user = await requireUser(locale, documentPath(id, locale, inline));
  const query = { idioma: languageOf(locale) };
  const found = await readAccount('GET /Account/Document/{entryId}', {
    parameters: { entryId: id },
    query,
  });
  const { Name = '', Files = [] } = found ?? {};
  if (Files[0] && Files.length === 1 && asked.listed !== 'true') {
    redirect(fileUrl(Files[0], locale, inline));
  }
  return framed(
    user,
    await site.surroundings(locale, frame),
    <FileList {...{ Name, Files, locale }} />,
  );
}
