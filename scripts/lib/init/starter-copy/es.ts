import type { Copy } from './en';

export const es: Copy = {
  homeTitle: 'Buen trabajo, de la primera idea al uso diario',
  homeSummary:
    '{name} ayuda a las organizaciones a planificar, construir y mantener aquello de lo que dependen.',
  getInTouch: 'Escríbanos',
  offerTitle: 'Qué hacemos',
  offerSummary: 'Cuente con nosotros para uno de estos servicios, o para los tres.',
  advice: 'Asesoría',
  adviceSummary: 'Estudiamos cómo trabaja hoy y le decimos con claridad qué vale la pena cambiar.',
  planning: 'Proyectos',
  planningSummary:
    'Un solo equipo lleva su proyecto desde el primer boceto hasta la puesta en marcha.',
  support: 'Soporte',
  supportSummary: 'Seguimos a su lado tras el lanzamiento y respondemos en un día hábil.',
  methodTitle: 'Un equipo pequeño que se queda con usted',
  methodText:
    'Las personas que conoce en la primera conversación son las que hacen el trabajo. Nada se pierde en un traspaso.\nAvanzamos en pasos cortos y le mostramos cada uno, para que pueda cambiar de idea cuando aún cuesta poco.',
  callTitle: '¿Tiene algo en mente?',
  callSummary: 'Cuéntenoslo. La primera conversación es gratuita.',
  services: 'Servicios',
  servicesSlug: 'servicios',
  servicesTitle: 'De una primera opinión a años de soporte',
  servicesSummary:
    'Cada proyecto empieza con una conversación y termina con algo que su equipo puede manejar.',
  stepsTitle: 'Cómo es un proyecto',
  talk: '1. Escuchamos',
  talkSummary: 'Conocemos a quienes usarán el resultado y averiguamos qué les estorba.',
  proposal: '2. Proponemos',
  proposalSummary: 'Recibe un plan por escrito, con precio fijo y fecha.',
  delivery: '3. Entregamos',
  deliverySummary: 'Ve avances cada semana, y formamos a su equipo antes de la entrega.',
  about: 'Nosotros',
  aboutSlug: 'nosotros',
  aboutTitle: 'Nos gusta el trabajo que dura',
  aboutSummary:
    '{name} es una empresa independiente. Aceptamos pocos proyectos y a cada uno le damos toda nuestra atención.',
  storyTitle: 'En qué creemos',
  storyText:
    'Lo sencillo es más fiable y más barato de mantener. Preferimos quitar un paso antes que automatizarlo.\nDecimos lo que sabemos, y también lo que no. Si otro puede ayudarle mejor, se lo diremos.',
  contact: 'Contacto',
  contactSlug: 'contacto',
  contactTitle: 'Hablemos',
  contactSummary: 'Cuéntenos en qué está trabajando. Respondemos en un día hábil.',
  name: 'Su nombre',
  email: 'Correo electrónico',
  message: 'Mensaje',
  footerText: 'Asesoría, proyectos y soporte de un equipo pequeño.',
  arches: 'Dos arcos en tonos verdes bajo un sol brillante',
  steps: 'Tres escaleras con una esfera en lo alto',
  circles: 'Dos círculos que se cruzan',
};
