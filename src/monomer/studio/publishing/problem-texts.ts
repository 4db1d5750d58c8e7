import { flawTexts } from '../../engine/routing/address-flaws';
import { mapValues } from '../../shared/values/json';
import { defineTexts } from '../language';
import type { Cause } from './problems';

interface Wording {
  atLeast: string;
  atMost: string;
  and: string;
  invalid: string;
  causes: (cause: Cause, bounds: string) => Record<string, string | undefined>;
}

function describer({ atLeast, atMost, and, invalid, causes }: Wording): (cause: Cause) => string {
  const bound = (words: string, value: unknown): string[] =>
    typeof value === 'number' || typeof value === 'string' ? [`${words} ${value}`] : [];
  return (cause) => {
    const bounds = [...bound(atLeast, cause.min), ...bound(atMost, cause.max)].join(` ${and} `);
    return cause.message ?? causes(cause, bounds)[cause.name] ?? invalid;
  };
}

/** Says what is wrong with a field, and what to do. */
export const problemTexts = defineTexts({
  en: describer({
    atLeast: 'at least',
    atMost: 'at most',
    and: 'and',
    invalid: 'This value is not allowed here.',
    causes: ({ segment, path, owner }, bounds) => ({
      required: 'Fill in this field.',
      size: `The number of characters or items must be ${bounds}.`,
      range: `The number must be ${bounds}.`,
      dateRange: `The date must be ${bounds}.`,
      in: 'Choose one of the listed values.',
      regexp: 'This does not have the expected format.',
      unique: 'Another published entry has the same value.',
      notResolvable: 'It links to something that was deleted. Remove that link.',
      archived: 'This is archived. Unarchive it, or remove it from the page.',
      unsaved: 'This has changes that are not saved yet.',
      reservedSlug: `“${segment}” is reserved for the site itself. Choose another slug.`,
      takenSlug: `${path} is already the address of “${owner}”. Choose another slug.`,
      ...mapValues(flawTexts, (describe) => describe(path)),
    }),
  }),
  pt: describer({
    atLeast: 'no mínimo',
    atMost: 'no máximo',
    and: 'e',
    invalid: 'Este valor não é permitido aqui.',
    causes: ({ segment, path, owner }, bounds) => ({
      required: 'Preencha este campo.',
      size: `O número de caracteres ou itens deve ser ${bounds}.`,
      range: `O número deve ser ${bounds}.`,
      dateRange: `A data deve ser ${bounds}.`,
      in: 'Escolha um dos valores da lista.',
      regexp: 'O formato não é o esperado.',
      unique: 'Outro conteúdo publicado tem o mesmo valor.',
      notResolvable: 'Há um vínculo com algo que foi excluído. Remova esse vínculo.',
      archived: 'Este item está arquivado. Desarquive-o ou remova-o da página.',
      unsaved: 'Há alterações que ainda não foram salvas.',
      reservedSlug: `“${segment}” é reservado para o próprio site. Escolha outro slug.`,
      takenSlug: `${path} já é o endereço de “${owner}”. Escolha outro slug.`,
      badAddress: `“${path}” não é um endereço válido para um link. Use um caminho deste site, um endereço web ou de e-mail, ou um telefone.`,
      editorsAddress: `Os visitantes não conseguem abrir ${path}. Use o endereço público da página.`,
      deadAddress: `Nenhuma página tem o endereço ${path}.`,
      badSource: `Um redirecionamento não pode partir de “${path}”. Informe um só caminho, sem ?, # ou *.`,
      shadowedSource: `${path} está em uso, então ninguém seria redirecionado dali.`,
      repeatedSource: `Outro redirecionamento já parte de ${path}.`,
      redirectLoop: `Isto leva de volta a ${path}, em círculo.`,
      noTarget: 'Um redirecionamento precisa de uma página publicada ou de um endereço de destino.',
    }),
  }),
  es: describer({
    atLeast: 'como mínimo',
    atMost: 'como máximo',
    and: 'y',
    invalid: 'Este valor no está permitido aquí.',
    causes: ({ segment, path, owner }, bounds) => ({
      required: 'Complete este campo.',
      size: `El número de caracteres o elementos debe ser ${bounds}.`,
      range: `El número debe ser ${bounds}.`,
      dateRange: `La fecha debe ser ${bounds}.`,
      in: 'Elija uno de los valores de la lista.',
      regexp: 'No tiene el formato esperado.',
      unique: 'Otro contenido publicado tiene el mismo valor.',
      notResolvable: 'Enlaza con algo que fue eliminado. Quite ese enlace.',
      archived: 'Este elemento está archivado. Desarchívelo o quítelo de la página.',
      unsaved: 'Hay cambios que aún no se han guardado.',
      reservedSlug: `«${segment}» está reservado para el propio sitio. Elija otro slug.`,
      takenSlug: `${path} ya es la dirección de «${owner}». Elija otro slug.`,
      badAddress: `«${path}» no es una dirección válida para un enlace. Use una ruta de este sitio, una dirección web o de correo, o un teléfono.`,
      editorsAddress: `Los visitantes no pueden abrir ${path}. Use la dirección pública de la página.`,
      deadAddress: `Ninguna página tiene la dirección ${path}.`,
      badSource: `Una redirección no puede partir de «${path}». Indique una sola ruta, sin ?, # ni *.`,
      shadowedSource: `${path} está en uso, así que nadie sería redirigido desde ahí.`,
      repeatedSource: `Otra redirección ya parte de ${path}.`,
      redirectLoop: `Esto lleva de vuelta a ${path}, en círculo.`,
      noTarget: 'Una redirección necesita una página publicada o una dirección de destino.',
    }),
  }),
});
