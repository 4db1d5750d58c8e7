import { Alert, Button, Field, Input, Stack } from '@chakra-ui/react';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { signIn } from '../../shared/accounts/browser';
import { emailSchema, newPasswordSchema } from '../../shared/accounts/identity';
import { accountLimits } from '../../shared/accounts/limits';
import { defineTexts, useTexts } from '../language';
import { studioPaths } from '../navigation';

const texts = defineTexts({
  en: {
    name: 'Full name',
    email: 'Email',
    password: 'New password',
    rule: 'At least 8 characters, with a digit, a symbol and a capital letter.',
    submit: 'Save and sign in',
    badEmail: 'Enter a valid email address.',
    weak: 'This password does not meet the rule below.',
    staleSetup: 'This link was used or has expired. Start the site again for a new one.',
    staleReset: 'This link was used, has expired, or belongs to another email address.',
    taken: 'This address already has an account. Use another.',
    failed: 'It could not be saved right now. Try again in a few minutes.',
  },
  pt: {
    name: 'Nome completo',
    email: 'E-mail',
    password: 'Nova senha',
    rule: 'Pelo menos 8 caracteres, com um número, um símbolo e uma letra maiúscula.',
    submit: 'Salvar e entrar',
    badEmail: 'Digite um e-mail válido.',
    weak: 'Esta senha não segue a regra abaixo.',
    staleSetup: 'Este link já foi usado ou expirou. Inicie o site de novo para receber outro.',
    staleReset: 'Este link já foi usado, expirou ou é de outro e-mail.',
    taken: 'Este e-mail já tem uma conta. Use outro.',
    failed: 'Não foi possível salvar agora. Tente de novo em alguns minutos.',
  },
  es: {
    name: 'Nombre completo',
    email: 'Correo electrónico',
    password: 'Contraseña nueva',
    rule: 'Al menos 8 caracteres, con un número, un símbolo y una letra mayúscula.',
    submit: 'Guardar e iniciar sesión',
    badEmail: 'Escriba un correo electrónico válido.',
    weak: 'Esta contraseña no cumple la regla de abajo.',
    staleSetup: 'Este enlace ya se usó o caducó. Inicie el sitio de nuevo para recibir otro.',
    staleReset: 'Este enlace ya se usó, caducó o es de otro correo.',
    taken: 'Este correo ya tiene una cuenta. Use otro.',
    failed: 'No se pudo guardar ahora. Inténtelo de nuevo en unos minutos.',
  },
});

type Problem = 'badEmail' | 'weak' | 'staleSetup' | 'staleReset' | 'taken' | 'failed';

interface Props {
  code: string;
  isFirstUser: boolean;
}

/** Where a one-time link leads: it adds the first editor, or sets an editor's password. */
export function LinkForm({ code, isFirstUser }: Props): ReactNode {
  const text = useTexts(texts);
  const [name, setName] = useState('');
  const [email, setEmail] = useState('');
  const [password, setPassword] = useState('');
  const [problem, setProblem] = useState<Problem>();
  const [isBusy, setBusy] = useState(false);

  async function save(): Promise<Problem | undefined> {
    if (!emailSchema.safeParse(email).success) return 'badEmail';
    if (!newPasswordSchema.safeParse(password).success) return 'weak';
    const failure = await signIn({ code, email, password, ...(isFirstUser && { name }) });
    if (failure?.reason !== 'invalid') return failure && 'failed';
    if (failure.isTaken) return 'taken';
    return isFirstUser ? 'staleSetup' : 'staleReset';
  }

  async function submit(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    setBusy(true);
    const found = await save();
    if (!found) return location.replace(studioPaths.pages);
    setProblem(found);
    setBusy(false);
  }

  return (
    <form method="post" onSubmit={(event) => void submit(event)}>
      <Stack gap="4">
        {problem && (
          <Alert.Root status="error" role="alert">
            <Alert.Indicator />
            <Alert.Title>{text[problem]}</Alert.Title>
          </Alert.Root>
        )}
        {isFirstUser && (
          <Field.Root required>
            <Field.Label>{text.name}</Field.Label>
            <Input
              name="name"
              autoComplete="name"
              pattern=".*\S.*"
              maxLength={accountLimits.lineLength}
              value={name}
              onChange={({ target }) => setName(target.value)}
            />
          </Field.Root>
        )}
        <Field.Root required>
          <Field.Label>{text.email}</Field.Label>
          <Input
            type="email"
            name="email"
            autoComplete="username"
            maxLength={accountLimits.emailLength}
            value={email}
            onChange={({ target }) => setEmail(target.value)}
          />
        </Field.Root>
        <Field.Root required>
          <Field.Label>{text.password}</Field.Label>
          <Input
            type="password"
            name="password"
            autoComplete="new-password"
            maxLength={accountLimits.passwordLength}
            value={password}
            onChange={({ target }) => setPassword(target.value)}
          />
          <Field.HelperText>{text.rule}</Field.HelperText>
        </Field.Root>
        <Button type="submit" marginTop="2" loading={isBusy} loadingText={text.submit}>
          {text.submit}
        </Button>
      </Stack>
    </form>
  );
}
