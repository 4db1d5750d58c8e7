import { describedPage, same, scene } from '../media/common';
import { card, cardBlock, feature, t } from '../writing';
import { figures, photos } from './cards';

const careers = {
  title: t(
    'Trabalhe onde a química acontece',
    'Trabaje donde ocurre la química',
    'Work where the chemistry happens',
  ),
  description: t(
    'Somos 410 pessoas entre a fábrica, os laboratórios e o campo. Quem propõe um ensaio é quem o faz.',
    'Somos 410 personas entre la planta, los laboratorios y el campo. Quien propone un ensayo es quien lo hace.',
    'We are 410 people in the plant, the laboratories and the field. Whoever proposes a test gets to run it.',
  ),
};

const opening = cardBlock('careers-opening', {
  variant: 'Hero with video plus images and a button',
  topHeading: t('Carreiras', 'Empleo', 'Careers'),
  ...careers,
  buttonLabel: t('Cadastrar currículo', 'Enviar su currículum', 'Send us your CV'),
  buttonLink: 'https://carreiras.quimora.example',
  videoUrl: same('https://youtu.be/QmraPeople1'),
  cards: photos('careers-opening', [
    [
      'glassware-sage',
      t('A bancada de aplicação', 'La mesa de aplicación', 'The application bench'),
    ],
    [
      'droplets-amber',
      t(
        'Uma emulsão ao microscópio',
        'Una emulsión al microscopio',
        'An emulsion under the microscope',
      ),
    ],
    ['leaves-lagoon', t('O viveiro de mudas', 'El vivero', 'The seedling nursery')],
  ]),
});

const numbers = cardBlock('careers-numbers', {
  variant: 'Big numbers light',
  title: t('Gente que fica', 'Gente que se queda', 'People who stay'),
  cards: figures('careers-number', [
    [
      '9',
      t('anos de casa, em média', 'años de antigüedad, en promedio', 'years with us, on average'),
    ],
    [
      '52%',
      t('da liderança são mulheres', 'del liderazgo son mujeres', 'of our leaders are women'),
    ],
    [
      '64 h',
      t(
        'de formação por pessoa ao ano',
        'de formación por persona al año',
        'of training a person a year',
      ),
    ],
    ['27', t('ex-aprendizes contratados', 'exaprendices contratados', 'former apprentices hired')],
  ]),
});

const teams = cardBlock('careers-teams', {
  variant: 'picker with title and image',
  title: t('Escolha por onde começar', 'Elija por dónde empezar', 'Choose where to begin'),
  cards: [
    card('team-laboratory', {
      navTitle: t('Laboratórios', 'Laboratorios', 'Laboratories'),
      title: t(
        'Um problema novo por semana',
        'Un problema nuevo por semana',
        'A new problem every week',
      ),
      description: t(
        'Você recebe a fórmula de um cliente, encontra o defeito e liga para explicar.',
        'Usted recibe la fórmula de un cliente, encuentra la falla y llama para explicarla.',
        'You take in a customer’s formula, find the fault and phone to explain it.',
      ),
      images: [scene('molecules-forest')],
    }),
    card('team-plant', {
      navTitle: t('Fábrica', 'Planta', 'Plant'),
      title: t(
        'Nove reatores, três turnos',
        'Nueve reactores, tres turnos',
        'Nine reactors, three shifts',
      ),
      description: t(
        'Qualquer operador pode parar um lote. Ninguém jamais foi cobrado por isso.',
        'Cualquier operador puede detener un lote. A nadie se le ha reprochado nunca.',
        'Any operator may stop a batch. Nobody has ever been blamed for it.',
      ),
      images: [scene('lattice-lagoon')],
    }),
    card('team-field', {
      navTitle: t('Campo', 'Campo', 'Field'),
      title: t('Metade do ano no rio', 'Medio año en el río', 'Half the year on the river'),
      description: t(
        'Você acompanha a safra com as cooperativas e mede a umidade das sementes na origem.',
        'Usted acompaña la cosecha con las cooperativas y mide la humedad de las semillas en origen.',
        'You follow the harvest with the cooperatives, and test the seeds’ moisture at the source.',
      ),
      images: [scene('contours-amber')],
    }),
  ],
});

const album = cardBlock('careers-album', {
  variant: 'Photo gallery with viewer',
  title: t('O que se vê por aqui', 'Lo que se ve por aquí', 'What you will see here'),
  cards: photos('careers-album', [
    [
      'droplets-forest',
      t(
        'O primeiro creme de uma aprendiz',
        'La primera crema de una aprendiz',
        'An apprentice’s first cream',
      ),
    ],
    [
      'chromatogram-clay',
      t('As análises de uma manhã', 'Los análisis de una mañana', 'A morning’s analyses'),
    ],
    [
      'glassware-lagoon',
      t(
        'Vidraria pronta para o turno',
        'Material listo para el turno',
        'Glassware ready for the shift',
      ),
    ],
    [
      'leaves-amber',
      t('A safra no fim da tarde', 'La cosecha al atardecer', 'The harvest at dusk'),
    ],
    ['lattice-amber', t('Cristais de manitol', 'Cristales de manitol', 'Crystals of mannitol')],
    ['contours-lagoon', t('O mapa da bacia', 'El mapa de la cuenca', 'The map of the basin')],
    ['molecules-sage', t('Um éster em estudo', 'Un éster en estudio', 'An ester under study')],
    ['chromatogram-forest', t('Um lote aprovado', 'Un lote aprobado', 'A lot that passed')],
  ]),
});

const openJobs = feature('careers-jobs', {
  variant: 'Jobs section',
  anchorId: 'vagas',
  title: t('Vagas abertas', 'Vacantes', 'Open jobs'),
  subtitle: t(
    'Respondemos a toda candidatura em até três semanas.',
    'Respondemos a cada postulación en tres semanas.',
    'We answer every application within three weeks.',
  ),
});

export const careersPage = describedPage('careers', t('carreiras', 'empleo', 'careers'), careers, [
  opening,
  numbers,
  teams,
  album,
  openJobs,
]);

export const careersBox = cardBlock('careers-box', {
  variant: 'Careers box',
  topHeading: t('Carreiras', 'Empleo', 'Careers'),
  title: t(
    'Há um jaleco do seu tamanho',
    'Hay una bata de su talla',
    'There is a lab coat in your size',
  ),
  description: t(
    'Contratamos para a fábrica, os laboratórios e o campo.',
    'Contratamos para la planta, los laboratorios y el campo.',
    'We are hiring for the plant, the laboratories and the field.',
  ),
  buttonLabel: t('Ver as vagas', 'Ver las vacantes', 'See the jobs'),
  buttonLink: '/carreiras#vagas',
});
