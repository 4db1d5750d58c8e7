import { readFile } from 'node:fs/promises';
import { ingredients } from './catalogue';
import { privacyPolicy } from './pages/privacy';
import { reportPage } from './sections/conduct';
import { backdrop, siteSettings, t } from './writing';
import { DemoAsset } from './writing/assets';

const [ink, accent, paper] = ['#0f2a20', '#cdf24b', '#f7f4ec'];

/** On a dark ground the tile and its mark swap colours, and the letters turn light. */
function reversed(svg: string): string {
  return svg
    .replace(`<g fill="${ink}"`, `<g fill="${paper}"`)
    .replace(`fill="${ink}"`, `fill="${accent}"`)
    .replace(`stroke="${accent}"`, `stroke="${ink}"`);
}

function logo(id: string, title: string, recolour = (svg: string) => svg): DemoAsset {
  const draw = async (): Promise<string> =>
    recolour(await readFile(new URL('wordmark.svg', import.meta.url), 'utf8'));
  return new DemoAsset(id, { title, description: 'Quimora', extension: 'svg', draw });
}

const suggested = ingredients.filter((_, index) => index % 5 === 0).slice(0, 12);

/** Those that a site without the demo has too. */
export const plainSettings = {
  logo: logo('logo', 'Logo'),
  footerLogo: logo('logo-reversed', 'Logo, reversed', reversed),
  fallbackImage: backdrop('contours-sage-100'),
  cookieText: t(
    'Usamos cookies essenciais para o site funcionar. Com a sua permissão, também medimos as visitas para melhorá-lo.',
    'Usamos cookies esenciales para que el sitio funcione. Con su permiso, también medimos las visitas para mejorarlo.',
    'We use essential cookies to make this site work. With your permission, we also measure visits to improve it.',
  ),
};

export const settings = siteSettings('site-settings', {
  ...plainSettings,
  treeCount: 48_210,
  co2CompensatedTons: 7714,
  privacyPolicy,
  suggestedTerms: suggested.map(({ name }) => name),
  careersUrl: 'https://carreiras.quimora.example',
  whistleblowingUrl: reportPage,
});
