// Why an item is left out of what is done to several.
import { defineTexts } from '../language';

export const skipTexts = defineTexts({
  en: {
    notYours: 'Your roles do not allow this.',
    needsRelease: 'For you, this goes out only through a release. Choose it without the others.',
    needsUnpublishing: 'It must be unpublished first, through a release.',
    archived: 'It is archived.',
    notArchived: 'It is not archived.',
    template: 'A template is never published.',
    upToDate: 'It has nothing to publish.',
    inRelease: 'The release will leave it published already.',
    notPublished: 'It is not published.',
    problems: 'It must be mended first.',
    scheduled: 'Its changes wait for a schedule. Open it to decide about that.',
    home: 'It is the home page. Open it to withdraw it by itself.',
    inUse: 'Something that stays still shows it.',
    typedLinks:
      'Its address is typed in other entries, and cannot be redirected. Change those links first.',
    tooManyTags: 'It would have too many tags.',
  },
  pt: {
    notYours: 'Suas funções não permitem isso.',
    needsRelease: 'Para você, isto só sai por um lançamento. Selecione-o sem os outros.',
    needsUnpublishing: 'Precisa ser despublicado antes, por um lançamento.',
    archived: 'Está arquivado.',
    notArchived: 'Não está arquivado.',
    template: 'Um modelo nunca é publicado.',
    upToDate: 'Não há nada a publicar.',
    inRelease: 'O lançamento já o deixará publicado.',
    notPublished: 'Não está publicado.',
    problems: 'Precisa ser corrigido antes.',
    scheduled: 'Suas alterações aguardam um agendamento. Abra-o para decidir sobre isso.',
    home: 'É a página inicial. Abra-a para retirá-la separadamente.',
    inUse: 'Algo que permanece ainda o exibe.',
    typedLinks:
      'O endereço dele está digitado em outras entradas e não pode ser redirecionado. Altere esses links antes.',
    tooManyTags: 'Ficaria com etiquetas demais.',
  },
  es: {
    notYours: 'Sus roles no lo permiten.',
    needsRelease: 'Para usted, esto solo sale mediante un lanzamiento. Elíjalo sin los demás.',
    needsUnpublishing: 'Antes debe despublicarse, mediante un lanzamiento.',
    archived: 'Está archivado.',
    notArchived: 'No está archivado.',
    template: 'Una plantilla nunca se publica.',
    upToDate: 'No tiene nada que publicar.',
    inRelease: 'El lanzamiento ya lo dejará publicado.',
    notPublished: 'No está publicado.',
    problems: 'Antes hay que corregirlo.',
    scheduled: 'Sus cambios esperan una programación. Ábralo para decidir sobre ella.',
    home: 'Es la página de inicio. Ábrala para retirarla por separado.',
    inUse: 'Algo que se queda todavía lo muestra.',
    typedLinks:
      'Su dirección está escrita en otras entradas y no se puede redirigir. Cambie antes esos enlaces.',
    tooManyTags: 'Tendría demasiadas etiquetas.',
  },
});

export type Skip = keyof typeof skipTexts.en;
