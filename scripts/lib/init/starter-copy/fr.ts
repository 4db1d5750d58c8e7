import type { Copy } from './en';

export const fr: Copy = {
  homeTitle: 'Du travail bien fait, de l’idée à l’usage',
  homeSummary:
    '{name} aide les organisations à concevoir, construire et faire vivre ce dont elles dépendent.',
  getInTouch: 'Nous écrire',
  offerTitle: 'Ce que nous faisons',
  offerSummary: 'Faites appel à nous pour l’un de ces services, ou pour les trois.',
  advice: 'Conseil',
  adviceSummary:
    'Nous étudions votre façon de travailler et vous disons franchement ce qui mérite de changer.',
  planning: 'Projets',
  planningSummary:
    'Une seule équipe mène votre projet de la première esquisse à la mise en service.',
  support: 'Suivi',
  supportSummary: 'Nous restons après le lancement et répondons sous un jour ouvré.',
  methodTitle: 'Une petite équipe qui reste à vos côtés',
  methodText:
    'Les personnes que vous rencontrez au premier entretien sont celles qui font le travail. Rien ne se perd en route.\nNous avançons par petites étapes et vous montrons chacune, pour que vous puissiez changer d’avis à moindre coût.',
  callTitle: 'Un projet en tête ?',
  callSummary: 'Parlez-nous-en. Le premier entretien est gratuit.',
  services: 'Services',
  servicesSlug: 'services',
  servicesTitle: 'D’un premier avis à des années de suivi',
  servicesSummary:
    'Chaque projet commence par une conversation et aboutit à un outil que vos équipes maîtrisent.',
  stepsTitle: 'Le déroulement d’un projet',
  talk: '1. Nous écoutons',
  talkSummary: 'Nous rencontrons les futurs utilisateurs et découvrons ce qui les freine.',
  proposal: '2. Nous proposons',
  proposalSummary: 'Vous recevez un plan écrit, avec un prix ferme et une date.',
  delivery: '3. Nous livrons',
  deliverySummary:
    'Vous voyez des progrès chaque semaine, et nous formons votre équipe avant la livraison.',
  about: 'À propos',
  aboutSlug: 'a-propos',
  aboutTitle: 'Nous aimons le travail qui dure',
  aboutSummary:
    '{name} est une entreprise indépendante. Nous acceptons peu de projets et donnons à chacun toute notre attention.',
  storyTitle: 'Nos convictions',
  storyText:
    'Ce qui est simple est plus fiable et moins cher à entretenir. Nous préférons supprimer une étape plutôt que l’automatiser.\nNous disons ce que nous savons, et aussi ce que nous ignorons. Si un autre peut mieux vous aider, nous vous le dirons.',
  contact: 'Contact',
  contactSlug: 'contact',
  contactTitle: 'Parlons-en',
  contactSummary: 'Dites-nous sur quoi vous travaillez. Nous répondons sous un jour ouvré.',
  name: 'Votre nom',
  email: 'E-mail',
  message: 'Message',
  footerText: 'Conseil, projets et suivi, par une petite équipe.',
  arches: 'Deux arches aux tons verts sous un soleil vif',
  steps: 'Trois escaliers avec une boule au sommet',
  circles: 'Deux cercles qui se chevauchent',
};
