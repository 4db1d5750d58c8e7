import { t } from '../writing';
import * as labels from './labels';
import { story } from './story';

export const harvest = story('News', 'harvest', {
  daysAgo: 18,
  author: 'Tiago Moura',
  labels: [labels.sustainability],
  scene: 'leaves-sage',
  title: t(
    'A safra de cupuaçu, saco por saco',
    'La cosecha de copoazú, saco por saco',
    'The cupuaçu harvest, sack by sack',
  ),
  description: t(
    'Cada saco de sementes agora sai da cooperativa com a data e o nome de quem colheu.',
    'Cada saco de semillas sale ahora de la cooperativa con la fecha y el nombre de quien cosechó.',
    'Each sack of seeds now leaves the cooperative with its date and its gatherer’s name.',
  ),
  paragraphs: [
    t(
      'A etiqueta é de papel e funciona sem sinal de celular. Na prensa, seu número entra no lote da manteiga, e dali segue até o certificado de análise.',
      'La etiqueta es de papel y funciona sin señal de celular. En la prensa, su número pasa al lote de la manteca, y de ahí al certificado de análisis.',
      'The tag is paper and needs no phone signal. At the press its number joins the lot of butter, and from there the certificate of analysis.',
    ),
    t(
      'O registro mostrou que sementes secas em até dois dias rendem manteiga com metade da acidez. Passamos a pagar 12% a mais por elas.',
      'El registro mostró que las semillas secadas en dos días dan una manteca con la mitad de acidez. Ahora pagamos un 12% más por ellas.',
      'The records showed that seeds dried within two days give a butter with half the acidity. We now pay 12% more for them.',
    ),
  ],
});

export const washWater = story('News', 'wash-water', {
  daysAgo: 61,
  author: 'Tiago Moura',
  labels: [labels.sustainability, labels.company],
  scene: 'contours-lagoon',
  title: t(
    'A água de lavagem trabalha duas vezes',
    'El agua de lavado trabaja dos veces',
    'Wash water now works twice',
  ),
  description: t(
    'O último enxágue de um reator passou a ser a primeira lavagem do seguinte.',
    'El último enjuague de un reactor es ahora el primer lavado del siguiente.',
    'One reactor’s last rinse has become the next one’s first wash.',
  ),
  paragraphs: [
    t(
      'A ideia veio dos operadores do turno da noite e custou um tanque de 12 m³ e um condutivímetro. Quatro dos nove reatores já estão ligados a ele.',
      'La idea vino de los operadores del turno de noche y costó un tanque de 12 m³ y un conductímetro. Cuatro de los nueve reactores ya están conectados.',
      'The idea came from the night shift, and cost one 12 m³ tank and a conductivity meter. Four of the nine reactors are connected so far.',
    ),
    t(
      'A planta de excipientes fica de fora: ali, toda lavagem continua a usar água purificada nova.',
      'La planta de excipientes queda fuera: allí, cada lavado sigue usando agua purificada nueva.',
      'The excipient plant is left out: there, every wash still uses fresh purified water.',
    ),
  ],
});

export const apprentices = story('News', 'apprentices', {
  daysAgo: 128,
  author: 'Marina Teles',
  labels: [labels.company],
  scene: 'molecules-forest',
  title: t(
    'Doze aprendizes chegam à bancada',
    'Doce aprendices llegan al laboratorio',
    'Twelve apprentices reach the bench',
  ),
  description: t(
    'Alunos de escolas técnicas de Campinas passam dezoito meses entre a fábrica e os laboratórios.',
    'Estudiantes de escuelas técnicas de Campinas pasan dieciocho meses entre la planta y los laboratorios.',
    'Students from technical schools in Campinas spend eighteen months in the plant and the laboratories.',
  ),
  paragraphs: [
    t(
      'Todos começam pela mesma tarefa: fazer um creme que separa e explicar por quê. Depois passam pela síntese, pelo controle de qualidade e pela expedição.',
      'Todos empiezan con la misma tarea: hacer una crema que se separa y explicar por qué. Luego pasan por síntesis, control de calidad y despacho.',
      'They all begin with the same task: make a cream that splits, and explain why. Then they move through synthesis, quality control and dispatch.',
    ),
    t(
      'Dos 40 aprendizes das turmas anteriores, 27 trabalham conosco, e três já chefiam um turno.',
      'De los 40 aprendices de cursos anteriores, 27 trabajan con nosotros, y tres ya dirigen un turno.',
      'Of the 40 apprentices before them, 27 work with us, and three now lead a shift.',
    ),
  ],
});

export const altitude = story('News', 'altitude', {
  daysAgo: 520,
  author: 'Camila Restrepo',
  labels: [labels.company, labels.skin],
  scene: 'contours-amber',
  title: t(
    'Formular a 2.600 metros de altitude',
    'Formular a 2.600 metros de altura',
    'Formulating at 2,600 metres',
  ),
  description: t(
    'Em Bogotá a água ferve a 91 °C, e um frasco fechado ali murcha no litoral.',
    'En Bogotá el agua hierve a 91 °C, y un frasco cerrado allí se contrae en la costa.',
    'In Bogotá water boils at 91 °C, and a bottle sealed there caves in on the coast.',
  ),
  paragraphs: [
    t(
      'Um procedimento que manda aquecer a 85 °C perde o dobro de água nos Andes. Por isso nossas fórmulas pedem pesar o lote no fim e repor o que evaporou.',
      'Un procedimiento que pide calentar a 85 °C pierde el doble de agua en los Andes. Por eso nuestras fórmulas piden pesar el lote al final y reponer lo evaporado.',
      'A procedure that calls for 85 °C loses twice the water in the Andes. So our formulas ask you to weigh the batch at the end and replace what evaporated.',
    ),
    t(
      'O laboratório também ganhou uma câmara de pressão, que leva uma embalagem da serra ao porto em dez minutos.',
      'El laboratorio también tiene ahora una cámara de presión, que lleva un envase de la sierra al puerto en diez minutos.',
      'The laboratory has also gained a pressure chamber, which takes a pack from the mountains to the port in ten minutes.',
    ),
  ],
});

export const certificates = story('News', 'certificates', {
  daysAgo: 790,
  author: 'Lívia Andrade',
  labels: [labels.company, labels.pharma],
  scene: 'chromatogram-forest',
  title: t(
    'O certificado chega antes do caminhão',
    'El certificado llega antes que el camión',
    'The certificate arrives before the truck',
  ),
  description: t(
    'O laudo de cada lote passa a ser enviado na hora em que a qualidade o libera.',
    'El análisis de cada lote se envía ahora en cuanto calidad lo libera.',
    'Each lot’s analysis is now sent the moment that quality control releases it.',
  ),
  paragraphs: [
    t(
      'Um tambor sem laudo espera na quarentena do cliente, em média, dois dias. Com o documento em mãos na véspera, a amostragem pode ser marcada para a hora da descarga.',
      'Un tambor sin certificado espera en la cuarentena del cliente dos días en promedio. Con el documento en mano la víspera, el muestreo puede fijarse para la hora de descarga.',
      'A drum with no certificate waits two days, on average, in a customer’s quarantine. With the paper in hand the day before, sampling can be booked for the hour of unloading.',
    ),
    t(
      'O certificado traz o valor medido de cada ensaio, e não apenas a palavra “conforme”.',
      'El certificado indica el valor medido de cada ensayo, y no solo la palabra “cumple”.',
      'The certificate gives the measured value of each test, and not just the word “complies”.',
    ),
  ],
});
