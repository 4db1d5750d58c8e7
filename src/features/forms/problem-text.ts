import { defineMessages, type Locale } from '../../messages';
import { problems, type Problem } from '../../portal/contracts/form-terms';

const problemMessages = defineMessages<Record<Problem, string>>({
  'pt-BR': {
    required: 'Campo obrigatório',
    invalid: 'Campo inválido',
    tooLong: 'Este texto é longo demais',
    email: 'Digite um e-mail válido',
    fullName: 'Digite seu nome completo',
    password:
      'A senha deve ter pelo menos um número, um símbolo, uma letra maiúscula e 8 caracteres',
    passwordMatch: 'As senhas devem ser iguais',
    shortPassword: 'A senha deve ter pelo menos 8 caracteres',
    commonPassword: 'Esta senha é comum demais. Escolha uma mais difícil de adivinhar',
    wrongPassword: 'Esta não é a sua senha atual',
    cnpj: 'Digite um CNPJ válido, no padrão 00.000.000/0000-00',
    brazilianPostalCode: 'Digite o CEP no padrão 00000-000',
    postalCode: 'Digite um código postal de 3 a 20 caracteres',
  },
  es: {
    required: 'Campo obligatorio',
    invalid: 'Campo no válido',
    tooLong: 'Este texto es demasiado largo',
    email: 'Escriba un correo electrónico válido',
    fullName: 'Escriba su nombre completo',
    password:
      'La contraseña debe tener al menos un número, un símbolo, una letra mayúscula y 8 caracteres',
    passwordMatch: 'Las contraseñas deben ser las mismas',
    shortPassword: 'La contraseña debe tener al menos 8 caracteres',
    commonPassword: 'Esta contraseña es demasiado común. Elija una más difícil de adivinar',
    wrongPassword: 'Esta no es su contraseña actual',
    cnpj: 'Escriba un CNPJ válido, con el formato 00.000.000/0000-00',
    brazilianPostalCode: 'Escriba el código postal con el formato 00000-000',
    postalCode: 'Escriba un código postal de 3 a 20 caracteres',
  },
  en: problems,
});

/** Translates what a shared rule says. A form's own message is shown as it is. */
export function problemText(message: string, locale: Locale): string {
  const [key] = Object.entries(problems).find(([, text]) => text === message) ?? [];
  const texts: Record<string, string | undefined> = problemMessages[locale];
  return (key && texts[key]) ?? message;
}
