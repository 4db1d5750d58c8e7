// Who may use what. A new route or operation fails the test until it has a row here.
export const users = ['visitor', 'customer', 'another customer', 'editor', 'staff'] as const;
export type Who = (typeof users)[number];

const anyone: readonly Who[] = users;
const signedIn = anyone.filter((who) => who !== 'visitor');
const customers: Who[] = ['customer', 'another customer'];
const editors: Who[] = ['editor'];
const staff: Who[] = ['staff'];
/** These take a signature or a key, and no user's session. */
const nobody: Who[] = [];

/** By their files in `src/app`. */
export const siteRoutes: Record<string, [request: string, admitted: readonly Who[]]> = {
  '[[...path]]/page.tsx': ['GET /', anyone],
  'api/account/[...path]/route.ts': ['GET /api/account/Account/Contact', signedIn],
  'api/account/session/route.ts': ['GET /api/account/session', anyone],
  'api/auth/[...nextauth]/route.ts': ['GET /api/auth/session', anyone],
  'api/compare/route.ts': ['GET /api/compare', anyone],
  'api/health/route.ts': ['GET /api/health', anyone],
  'api/media/calendar/route.ts': ['GET /api/media/calendar', anyone],
  'api/media/feed/route.ts': ['GET /api/media/feed', anyone],
  'api/media/route.ts': ['GET /api/media', anyone],
  'api/revalidate/route.ts': ['POST /api/revalidate', nobody],
  'api/search/documents/route.ts': ['GET /api/search/documents?length=0', anyone],
  'api/search/media/route.ts': ['GET /api/search/media?length=0', anyone],
  'api/search/products/route.ts': ['GET /api/search/products?length=0', anyone],
  'api/search/webhook/route.ts': ['POST /api/search/webhook', nobody],
  'api/studio/cma/[...path]/route.ts': ['GET /api/studio/cma/entries', editors],
  'api/studio/preview-link/route.ts': ['GET /api/studio/preview-link', editors],
  'api/studio/products/route.ts': ['POST /api/studio/products', editors],
  'artwork/[name]/route.ts': ['GET /artwork/droplets-forest-1.svg', anyone],
  'assets/[...path]/route.ts': ['GET /assets/0/local/a/b/c.png', anyone],
  'blocks/[id]/page.tsx': ['GET /blocks/hero-default', anyone],
  'blocks/page.tsx': ['HEAD /blocks', anyone],
  'en/user/[...path]/page.tsx': ['GET /en/user/area', customers],
  'en/user/files/[id]/page.tsx': ['GET /en/user/files/unknown', signedIn],
  'es/user/[...path]/page.tsx': ['GET /es/user/area', customers],
  'es/user/files/[id]/page.tsx': ['GET /es/user/files/unknown', signedIn],
  'preview/[id]/page.tsx': ['GET /preview/{page}', editors],
  'robots.ts': ['GET /robots.txt', anyone],
  'sitemap.xml/route.ts': ['GET /sitemap.xml', anyone],
  'staff/mail/page.tsx': ['GET /staff/mail', staff],
  'staff/page.tsx': ['GET /staff', staff],
  'status-page/[locale]/[status]/page.tsx': ['GET /status-page/en/404', anyone],
  'studio/[[...path]]/page.tsx': ['GET /studio', editors],
  'user/[...path]/page.tsx': ['GET /user/area', customers],
  'user/files/[id]/page.tsx': ['GET /user/files/unknown', signedIn],
};

export const accountApi: Record<string, readonly Who[]> = {
  'POST /Account/SignUp': anyone,
  'POST /Account/ConfirmEmail': anyone,
  'POST /Account/ResendConfirmation': anyone,
  'POST /Account/Login': anyone,
  'POST /Account/Logout': signedIn,
  'POST /Account/LogoutEverywhere': signedIn,
  'POST /Account/ForgotPassword': anyone,
  'POST /Account/ResetPassword': anyone,
  'POST /Account/ChangePassword': signedIn,
  'GET /Account/Contact': signedIn,
  'PATCH /Account/Contact': customers,
  'GET /Account/Export': customers,
  'POST /Account/Delete': customers,
  'GET /Account/Favorite': customers,
  'PATCH /Account/Favorite': customers,
  'DELETE /Account/Favorite': customers,
  'GET /Account/Document/{entryId}': signedIn,
  'GET /Account/Download/{assetId}': signedIn,
  'GET /Account/Webinar/{entryId}': signedIn,
  'GET /Constants': anyone,
  'GET /Countries': anyone,
  'GET /PostalCode': anyone,
  'GET /Staff/Mail': staff,
  'GET /Account/Sample': customers,
  'POST /Account/Sample': customers,
  'GET /Account/Order': customers,
  'GET /Account/Order/{orderId}/Document/{documentId}': [...customers, ...staff],
  'POST /Contact/{category}': anyone,
  'POST /Event': signedIn,
  'GET /Staff/Overview': staff,
  'GET /Staff/Sample': staff,
  'GET /Staff/Sample/{id}': staff,
  'PATCH /Staff/Sample/{id}': staff,
  'GET /Staff/Order': staff,
  'POST /Staff/Order': staff,
  'GET /Staff/Order/{id}': staff,
  'PATCH /Staff/Order/{id}': staff,
  'POST /Staff/Order/{id}/Document': staff,
  'DELETE /Staff/Order/{id}/Document/{documentId}': staff,
  'GET /Staff/Message': staff,
  'GET /Staff/Message/{id}': staff,
  'PATCH /Staff/Message/{id}': staff,
  'GET /Staff/Account': staff,
  'GET /Staff/Account/{id}': staff,
  'PATCH /Staff/Account/{id}': staff,
  'GET /Staff/Product': staff,
  'GET /Staff/Export/{queue}': staff,
  'GET /openapi.json': anyone,
};

/** The backend's other services take their own keys, and no user's token. */
export const backendApis = [
  'POST /content/v1/spaces/local/environments/master',
  'GET /spaces/local/environments/master/entries',
  'POST /spaces/local/environments/master/uploads',
  'GET /spaces/local/webhook_definitions',
];
