import { t } from '../writing';
import * as labels from './labels';
import { story } from './story';

export const coldLotion = story('News', 'cold-lotion', {
  daysAgo: 4,
  author: 'Helena Prado',
  labels: [labels.research, labels.skin],
  scene: 'droplets-lagoon',
  title: t(
    'Loção a frio completa um ano de estufa',
    'Una loción en frío cumple un año en la estufa',
    'A cold-made lotion lasts a year in the oven',
  ),
  description: t(
    'Doze meses a 40 °C não separaram a emulsão que fizemos sem aquecer a água.',
    'Doce meses a 40 °C no separaron la emulsión que hicimos sin calentar el agua.',
    'Twelve months at 40 °C did not split the emulsion that we made without heating the water.',
  ),
  paragraphs: [
    t(
      'Há um ano, enchemos 48 frascos com uma loção de 3% de Quimulsa L10 e 15% de Quimoleve CC, misturada a 25 °C. Outros 48 receberam a mesma fórmula, feita a 75 °C. Todo mês abrimos quatro de cada.',
      'Hace un año llenamos 48 frascos con una loción de 3% de Quimulsa L10 y 15% de Quimoleve CC, mezclada a 25 °C. Otros 48 recibieron la misma fórmula, hecha a 75 °C. Cada mes abrimos cuatro de cada una.',
      'A year ago we filled 48 jars with a lotion of 3% Quimulsa L10 and 15% Quimoleve CC, mixed at 25 °C. Another 48 held the same formula, made at 75 °C. Every month we opened four of each.',
    ),
    t(
      'As gotas cresceram de 2,0 para 2,3 µm nas duas versões, e a viscosidade caiu 8%. O limite continua sendo a fase oleosa: ceras e manteigas ainda precisam ser fundidas.',
      'Las gotas crecieron de 2,0 a 2,3 µm en ambas versiones, y la viscosidad bajó un 8%. El límite sigue siendo la fase oleosa: las ceras y mantecas todavía deben fundirse.',
      'The droplets grew from 2.0 to 2.3 µm in both versions, and viscosity fell by 8%. The limit is still the oil phase: waxes and butters have to be melted.',
    ),
  ],
});

export const capping = story('News', 'capping', {
  daysAgo: 33,
  author: 'Rafael Nakamura',
  labels: [labels.pharma],
  scene: 'lattice-amber',
  title: t(
    'Por que um comprimido se parte em dois',
    'Por qué una tableta se parte en dos',
    'Why a tablet splits in two',
  ),
  description: t(
    'Em 31 casos de laminação enviados ao laboratório, o lubrificante foi a causa de 19.',
    'De 31 casos de laminación enviados al laboratorio, el lubricante causó 19.',
    'Of 31 cases of capping sent to the laboratory, the lubricant caused 19.',
  ),
  paragraphs: [
    t(
      'O estearato de magnésio recobre as partículas, e partículas recobertas não se ligam. Com quinze minutos de mistura em vez de três, comprimidos de Quimocel 102 perderam um terço da dureza.',
      'El estearato de magnesio recubre las partículas, y las partículas recubiertas no se unen. Con quince minutos de mezcla en vez de tres, las tabletas de Quimocel 102 perdieron un tercio de su dureza.',
      'Magnesium stearate coats particles, and coated particles do not bond. With fifteen minutes of blending instead of three, tablets of Quimocel 102 lost a third of their hardness.',
    ),
    t(
      'Antes de trocar o aglutinante, peneire o lubrificante, adicione-o por último e marque o tempo. Nos outros doze casos, a causa foi ar preso ou granulado seco demais.',
      'Antes de cambiar el aglutinante, tamice el lubricante, agréguelo al final y mida el tiempo. En los otros doce casos, la causa fue aire atrapado o un granulado demasiado seco.',
      'Before you change the binder, sieve the lubricant, add it last and time the blend. In the other twelve cases the cause was trapped air or an overdried granulate.',
    ),
  ],
});

export const hardWater = story('News', 'hard-water', {
  daysAgo: 96,
  author: 'Camila Restrepo',
  labels: [labels.homeCare],
  scene: 'glassware-sage',
  title: t(
    'Um detergente em seis águas diferentes',
    'Un lavaplatos en seis aguas distintas',
    'One detergent in six different waters',
  ),
  description: t(
    'Trouxemos água de torneira de seis capitais para medir o que o cálcio faz com a espuma.',
    'Trajimos agua del grifo de seis capitales para medir lo que el calcio le hace a la espuma.',
    'We brought tap water from six capitals to measure what calcium does to foam.',
  ),
  paragraphs: [
    t(
      'O mesmo detergente lavou 22 pratos na água mais mole e 14 na mais dura. Quem exporta uma fórmula costuma descobrir essa diferença pelas reclamações.',
      'El mismo lavaplatos lavó 22 platos en el agua más blanda y 14 en la más dura. Quien exporta una fórmula suele descubrir esa diferencia por las quejas.',
      'The same detergent washed 22 plates in the softest water and 14 in the hardest. Those who export a formula usually learn of that gap from complaints.',
    ),
    t(
      'Trocar um quinto do tensoativo aniônico por um glucosídeo e somar 0,5% de quelante levou o pior resultado a 20 pratos, sem mudar a viscosidade.',
      'Cambiar una quinta parte del tensioactivo aniónico por un glucósido y sumar 0,5% de quelante llevó el peor resultado a 20 platos, sin alterar la viscosidad.',
      'Replacing a fifth of the anionic surfactant with a glucoside, and adding 0.5% of a chelator, raised the worst result to 20 plates at the same viscosity.',
    ),
  ],
});

export const combing = story('News', 'combing', {
  daysAgo: 170,
  author: 'Helena Prado',
  labels: [labels.hair, labels.research],
  scene: 'chromatogram-clay',
  title: t(
    'Dez mil escovadas em cabelo cacheado',
    'Diez mil cepilladas en cabello rizado',
    'Ten thousand strokes through curly hair',
  ),
  description: t(
    'Um novo equipamento conta os fios quebrados e mede a força de pentear mechas molhadas.',
    'Un nuevo equipo cuenta las fibras rotas y mide la fuerza para peinar mechones húmedos.',
    'A new rig counts broken fibres and measures the force of combing wet tresses.',
  ),
  paragraphs: [
    t(
      'A maior parte dos dados sobre condicionadores vem de cabelo liso. Passamos a testar cada fórmula também em mechas cacheadas e crespas, onde o fio quebra nas curvas.',
      'La mayoría de los datos sobre acondicionadores proviene de cabello liso. Ahora probamos cada fórmula también en mechones rizados y crespos, donde la fibra se rompe en las curvas.',
      'Most data on conditioners come from straight hair. We now test each formula on curly and coily tresses too, where the fibre breaks at its bends.',
    ),
    t(
      'O ensaio leva cinco dias úteis e pede 200 g de produto. O relatório traz as curvas de força e uma fotografia de cada bandeja de fios.',
      'El ensayo toma cinco días hábiles y requiere 200 g de producto. El informe incluye las curvas de fuerza y una fotografía de cada bandeja de fibras.',
      'The test takes five working days and 200 g of product. The report gives the force curves and a photograph of each tray of fibres.',
    ),
  ],
});

export const highPh = story('News', 'high-ph', {
  daysAgo: 410,
  author: 'Lívia Andrade',
  labels: [labels.skin, labels.research],
  scene: 'molecules-lagoon',
  title: t(
    'O conservante que some acima de pH 6',
    'El conservante que se apaga sobre pH 6',
    'The preservative that fades above pH 6',
  ),
  description: t(
    'O benzoato só age na forma ácida, e em pH 6 resta menos de 2% dela.',
    'El benzoato solo actúa en su forma ácida, y a pH 6 queda menos del 2%.',
    'Benzoate works only in its acid form, and at pH 6 less than 2% of that is left.',
  ),
  paragraphs: [
    t(
      'Um creme aprovado em pH 4,8 pode reprovar meses depois, se o pH subir no frasco. Vimos isso em fórmulas com ureia, que libera amônia aos poucos.',
      'Una crema aprobada a pH 4,8 puede fallar meses después si el pH sube en el frasco. Lo vimos en fórmulas con urea, que libera amoníaco poco a poco.',
      'A cream that passes at pH 4.8 can fail months later if its pH climbs in the jar. We have seen it in formulas with urea, which slowly gives off ammonia.',
    ),
    t(
      'Um tampão de lactato segura a deriva. Quando a fórmula precisa ser neutra, indicamos Quimoguard PC e repetimos o teste de desafio na amostra envelhecida.',
      'Un tampón de lactato frena la deriva. Cuando la fórmula debe ser neutra, sugerimos Quimoguard PC y repetimos la prueba de desafío en la muestra envejecida.',
      'A lactate buffer slows the drift. Where a formula must be neutral, we suggest Quimoguard PC and repeat the challenge test on the aged sample.',
    ),
  ],
});
