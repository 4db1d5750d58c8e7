import { t } from '../writing';
import { companyPaper } from './documents';
import * as ranges from './ranges';

export const catalogueFile = companyPaper(
  'catalogue-file',
  'catalogue',
  t('Catálogo de ingredientes', 'Catálogo de ingredientes', 'Ingredient catalogue'),
  ...Object.values(ranges)
    .toSorted((one, other) => one.number - other.number)
    .map(({ sku, name, inci, slogan }) =>
      slogan.map((text) => `${sku}  ${name} (${inci}). ${text}.`),
    ),
);

export const legalPapers = [
  companyPaper(
    'terms-of-sale',
    'legal',
    t('Condições gerais de venda', 'Condiciones generales de venta', 'General terms of sale'),
    t(
      'Os preços valem por 30 dias. Reclamações sobre um lote devem chegar em até 15 dias do recebimento.',
      'Los precios son válidos por 30 días. Los reclamos sobre un lote deben llegar dentro de los 15 días de la recepción.',
      'Prices hold for 30 days. A complaint about a lot must reach us within 15 days of its receipt.',
    ),
  ),
  companyPaper(
    'operating-licence',
    'legal',
    t(
      'Licença de operação de Campinas',
      'Licencia de operación de Campinas',
      'Operating licence for Campinas',
    ),
    t(
      'Autoriza a fabricação de ésteres, tensoativos e excipientes, com tratamento próprio de efluentes.',
      'Autoriza la fabricación de ésteres, tensioactivos y excipientes, con tratamiento propio de efluentes.',
      'It permits the making of esters, surfactants and excipients, with effluent treated on the site.',
    ),
  ),
  companyPaper(
    'animal-testing-statement',
    'legal',
    t(
      'Declaração sobre testes em animais',
      'Declaración sobre pruebas en animales',
      'Statement on animal testing',
    ),
    t(
      'Não fazemos nem encomendamos testes em animais para fins cosméticos.',
      'No hacemos ni encargamos pruebas en animales con fines cosméticos.',
      'We neither run nor commission animal tests for cosmetic purposes.',
    ),
  ),
];

export const certificates = [
  companyPaper(
    'halal-certificate',
    'certification',
    t('Certificado halal', 'Certificado halal', 'Halal certificate'),
    t(
      'Abrange os produtos marcados como halal no catálogo e as linhas em que são feitos.',
      'Abarca los productos marcados como halal en el catálogo y las líneas en que se fabrican.',
      'It covers the products marked halal in the catalogue and the lines that make them.',
    ),
  ),
  companyPaper(
    'kosher-certificate',
    'certification',
    t('Certificado kosher', 'Certificado kosher', 'Kosher certificate'),
    t(
      'Abrange os produtos marcados como kosher no catálogo, na categoria parve.',
      'Abarca los productos marcados como kosher en el catálogo, en la categoría parve.',
      'It covers the products marked kosher in the catalogue, as pareve.',
    ),
  ),
  companyPaper(
    'palm-custody-certificate',
    'certification',
    t('Cadeia de custódia da palma', 'Cadena de custodia de la palma', 'Chain of custody for palm'),
    t(
      'Os derivados de palma seguem o modelo de balanço de massa, auditado a cada ano.',
      'Los derivados de palma siguen el modelo de balance de masa, auditado cada año.',
      'Our palm derivatives follow the mass balance model, which is audited every year.',
    ),
  ),
];
