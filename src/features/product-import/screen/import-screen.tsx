import { Alert, Button, Heading, HStack, Link, Progress, Stack, Text } from '@chakra-ui/react';
import { FileSpreadsheet } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { localeOfLanguage, type Language } from '../../../portal/contracts/account-terms';
import { LanguageQuestion } from './language-question';
import { Omitted } from './omitted';
import { Changes, Counts, Notices } from './preview-tables';
import { screenTexts } from './texts';
import { productsPath, useImport } from './use-import';

function Message({
  status,
  children,
}: {
  status: 'error' | 'success' | 'info';
  children: string;
}): ReactNode {
  return (
    <Alert.Root status={status} role={status === 'error' ? 'alert' : 'status'}>
      <Alert.Indicator />
      <Alert.Title whiteSpace="pre-line">{children}</Alert.Title>
    </Alert.Root>
  );
}

export default function ImportScreen({
  language,
  release,
}: {
  language: Language;
  release?: string;
}): ReactNode {
  const locale = localeOfLanguage[language];
  const texts = screenTexts[locale];
  const { step, file, preview, percent, failure, choose, confirm, ...said } = useImport(
    locale,
    release,
  );
  const input = useRef<HTMLInputElement>(null);
  const isBusy = step === 'reading' || step === 'writing';
  const due = preview ? preview.counts.create + preview.counts.update : 0;
  const take = (files: FileList | null): void => void (files?.[0] && !isBusy && choose(files[0]));

  return (
    <Stack
      maxWidth="6xl"
      marginX="auto"
      paddingX={{ base: '4', md: '8' }}
      paddingY={{ base: '6', md: '10' }}
      gap="5"
    >
      <Heading as="h1" size="3xl" fontWeight="normal">
        {texts.title}
      </Heading>
      <Text color="fg.muted" maxWidth="2xl">
        {texts.introduction}
      </Text>
      <HStack wrap="wrap" color="fg.muted">
        {texts.exportAs}
        {['xlsx', 'csv'].map((format) => (
          <Link
            key={format}
            variant="underline"
            href={`${productsPath}?${new URLSearchParams({ format, ...(release && { release }) })}`}
            download
          >
            products.{format}
          </Link>
        ))}
      </HStack>
      <Omitted texts={texts} />
      <HStack
        wrap="wrap"
        gap="4"
        padding="6"
        bg="bg"
        borderWidth="1px"
        borderStyle="dashed"
        borderColor="border.emphasized"
        rounded="md"
        onDragOver={(event) => event.preventDefault()}
        onDrop={(event) => {
          event.preventDefault();
          take(event.dataTransfer.files);
        }}
      >
        <input
          ref={input}
          type="file"
          hidden
          accept=".csv,.tsv,.txt,.xlsx"
          onChange={({ target }) => {
            take(target.files);
            // The same file, once corrected, must count as a change.
            target.value = '';
          }}
        />
        <Button variant="outline" disabled={isBusy} onClick={() => input.current?.click()}>
          <FileSpreadsheet /> {texts.choose}
        </Button>
        <Text color="fg.muted" aria-live="polite" overflowWrap="anywhere">
          {step === 'reading' ? texts.reading : (file?.name ?? texts.drop)}
        </Text>
      </HStack>
      {failure && <Message status="error">{failure}</Message>}
      {(preview?.needsLanguage ?? said.language) && (
        <LanguageQuestion
          question={texts.whichLanguage}
          chosen={said.language}
          disabled={isBusy || step === 'finished'}
          onChoose={(language) => void said.sayLanguage(language)}
        />
      )}
      {preview && preview.problemCount > 0 && !preview.needsLanguage && (
        <>
          <Message status="error">{texts.problems(preview.problemCount)}</Message>
          <Notices notices={preview.problems} total={preview.problemCount} texts={texts} />
        </>
      )}
      {preview?.problemCount === 0 && (
        <HStack wrap="wrap" justify="space-between" gap="5">
          <Counts counts={preview.counts} texts={texts} />
          {due > 0 && step !== 'finished' && (
            <Button disabled={isBusy} onClick={() => void confirm()}>
              {(preview.isProposed
                ? texts.propose
                : preview.drafts > 0
                  ? texts.save
                  : texts.confirm)(due)}
            </Button>
          )}
        </HStack>
      )}
      {step === 'writing' && (
        <Progress.Root value={percent ?? null}>
          <Progress.Track aria-label={texts.writing}>
            <Progress.Range />
          </Progress.Track>
        </Progress.Root>
      )}
      {step === 'finished' && <Message status="success">{texts.finished}</Message>}
      {said.proposedIn && (
        <Link variant="underline" href={`/studio/releases/${said.proposedIn}`}>
          {texts.openRelease}
        </Link>
      )}
      {preview?.problemCount === 0 && preview.drafts > 0 && (
        <Message status="info">{texts.drafts(preview.drafts)}</Message>
      )}
      {preview?.problemCount === 0 && due === 0 && <Message status="info">{texts.nothing}</Message>}
      {preview && (
        <Notices notices={preview.warnings} total={preview.warnings.length} texts={texts} />
      )}
      {preview?.problemCount === 0 && due > 0 && (
        <Changes preview={preview} locale={locale} total={due} texts={texts} />
      )}
    </Stack>
  );
}
