import { t } from '../writing';
import * as labels from './labels';
import { story } from './story';

const author = 'Marina Teles';

export const enzymeReactor = story('Release', 'enzyme-reactor', {
  daysAgo: 12,
  author,
  labels: [labels.company, labels.sustainability],
  scene: 'glassware-forest',
  title: t(
    'Quimora dobra a produção de ésteres enzimáticos',
    'Quimora duplica su producción de ésteres enzimáticos',
    'Quimora doubles its output of enzymatic esters',
  ),
  description: t(
    'A ampliação em Campinas eleva a capacidade a 2.400 toneladas por ano e cria 18 empregos.',
    'La ampliación en Campinas eleva la capacidad a 2.400 toneladas al año y crea 18 empleos.',
    'The expansion in Campinas raises capacity to 2,400 tonnes a year and creates 18 jobs.',
  ),
  paragraphs: [
    t(
      'A Quimora concluiu a ampliação de sua linha enzimática, um investimento de R$ 38 milhões. A reação ocorre a 60 °C, contra 180 °C da rota convencional, e dispensa a etapa de clareamento.',
      'Quimora concluyó la ampliación de su línea enzimática, una inversión de 38 millones de reales. La reacción ocurre a 60 °C, frente a 180 °C de la ruta convencional, y no requiere blanqueo.',
      'Quimora has completed the expansion of its enzyme line, an investment of 38 million reais. The reaction runs at 60 °C, against 180 °C by the usual route, and needs no bleaching step.',
    ),
    t(
      'Os emolientes Quimoleve migram para a nova linha ao longo de seis meses. Especificações e nomes INCI não mudam.',
      'Los emolientes Quimoleve pasarán a la nueva línea a lo largo de seis meses. Las especificaciones y los nombres INCI no cambian.',
      'The Quimoleve emollients move to the new line over six months. Specifications and INCI names do not change.',
    ),
  ],
});

export const mexico = story('Release', 'mexico', {
  daysAgo: 75,
  author,
  labels: [labels.company],
  scene: 'contours-clay',
  title: t(
    'Novo estoque no México encurta as entregas',
    'Un nuevo almacén en México acorta las entregas',
    'Stock in Mexico shortens deliveries',
  ),
  description: t(
    'Com um distribuidor em Querétaro, o prazo cai de cinco semanas para três dias.',
    'Con un distribuidor en Querétaro, el plazo baja de cinco semanas a tres días.',
    'With a distributor in Querétaro, lead time falls from five weeks to three days.',
  ),
  paragraphs: [
    t(
      'A Insumos del Bajío passa a manter em estoque os quarenta ingredientes mais pedidos da Quimora, em embalagens a partir de 1 kg.',
      'Insumos del Bajío tendrá en existencia los cuarenta ingredientes más pedidos de Quimora, en envases desde 1 kg.',
      'Insumos del Bajío will stock Quimora’s forty most ordered ingredients, in packs from 1 kg.',
    ),
    t(
      'Dois químicos do distribuidor treinaram por três meses em Campinas e atendem dúvidas de formulação no horário local.',
      'Dos químicos del distribuidor se formaron tres meses en Campinas y atienden consultas de formulación en horario local.',
      'Two of the distributor’s chemists trained for three months in Campinas, and answer formulation questions in local hours.',
    ),
  ],
});

export const hexanediol = story('Release', 'hexanediol', {
  daysAgo: 210,
  author,
  labels: [labels.launch, labels.skin],
  scene: 'molecules-sage',
  title: t(
    'Quimoguard HD chega ao catálogo',
    'Quimoguard HD llega al catálogo',
    'Quimoguard HD joins the catalogue',
  ),
  description: t(
    'O coadjuvante de conservação é líquido, não tem cheiro e não depende do pH.',
    'El coadyuvante de conservación es líquido, no tiene olor y no depende del pH.',
    'The preservative booster is liquid, has no odour and does not depend on pH.',
  ),
  paragraphs: [
    t(
      'O ingrediente se dissolve em água fria e não turva séruns nem tônicos. Foi avaliado em catorze fórmulas, pelo teste de desafio da ISO 11930.',
      'El ingrediente se disuelve en agua fría y no enturbia sérums ni tónicos. Se evaluó en catorce fórmulas, con la prueba de desafío de la ISO 11930.',
      'The ingredient dissolves in cold water and does not cloud serums or toners. It was assessed in fourteen formulas, by the challenge test of ISO 11930.',
    ),
    t(
      'Amostras e ficha técnica já podem ser pedidas no site, em todos os países atendidos.',
      'Las muestras y la ficha técnica ya pueden pedirse en el sitio, en todos los países atendidos.',
      'Samples and the data sheet can be requested on the website, in every country that we serve.',
    ),
  ],
});

export const electricity = story('Release', 'electricity', {
  daysAgo: 440,
  author,
  labels: [labels.sustainability],
  scene: 'lattice-lagoon',
  title: t(
    'Fábrica passa a usar só eletricidade renovável',
    'La planta pasa a usar solo electricidad renovable',
    'The plant moves to renewable electricity',
  ),
  description: t(
    'Um contrato de dez anos com um parque eólico cobre todo o consumo de Campinas.',
    'Un contrato de diez años con un parque eólico cubre todo el consumo de Campinas.',
    'A ten-year contract with a wind farm covers all that Campinas consumes.',
  ),
  paragraphs: [
    t(
      'O acordo fornece 14 GWh por ano, com certificados de origem para cada megawatt-hora.',
      'El acuerdo suministra 14 GWh al año, con certificados de origen por cada megavatio hora.',
      'The agreement supplies 14 GWh a year, with a certificate of origin for each megawatt-hour.',
    ),
    t(
      'O vapor ainda vem de uma caldeira a gás, hoje a maior fonte de emissões da empresa. Sua troca por biomassa é o próximo projeto.',
      'El vapor todavía sale de una caldera de gas, hoy la mayor fuente de emisiones de la empresa. Cambiarla por biomasa es el próximo proyecto.',
      'Steam still comes from a gas boiler, now the company’s largest source of emissions. Replacing it with biomass is the next project.',
    ),
  ],
});
