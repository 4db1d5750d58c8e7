import { CloseButton, Dialog, Input, InputGroup, Portal, Text } from '@chakra-ui/react';
import { Search } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { useTexts } from '../../language';
import { pickerTexts } from './texts';

const maxSearchLength = 100;

interface Props {
  title: string;
  /** Between the title and the search box, where it does not scroll away. */
  header: ReactNode;
  /** While true, the dialog cannot be dismissed. */
  isBusy?: boolean;
  onClose: () => void;
  children: (search: string) => ReactNode;
}

/** Open for as long as it is mounted. */
export function PickerDialog({ title, header, isBusy, onClose, children }: Props): ReactNode {
  const text = useTexts(pickerTexts);
  const input = useRef<HTMLInputElement>(null);
  const [search, setSearch] = useState('');
  return (
    <Dialog.Root
      open
      size={{ mdDown: 'full', md: 'xl' }}
      scrollBehavior="inside"
      initialFocusEl={() => input.current}
      onOpenChange={() => isBusy || onClose()}
    >
      <Portal>
        <Dialog.Backdrop />
        <Dialog.Positioner>
          <Dialog.Content height="full" maxWidth={{ md: 'min(72rem, 94vw)' }}>
            <Dialog.Header flexDirection="column" gap="3" borderBottomWidth="1px">
              <Dialog.Title flex="none">{title}</Dialog.Title>
              {header}
              <InputGroup startElement={<Search size={16} />}>
                <Input
                  ref={input}
                  type="search"
                  aria-label={text.search}
                  placeholder={text.search}
                  maxLength={maxSearchLength}
                  value={search}
                  onChange={({ target }) => setSearch(target.value)}
                />
              </InputGroup>
            </Dialog.Header>
            <Dialog.Body py="5" bg="bg.subtle" roundedBottom="l3">
              {children(search.trim())}
            </Dialog.Body>
            <Dialog.CloseTrigger asChild>
              <CloseButton size="sm" aria-label={text.close} disabled={isBusy} />
            </Dialog.CloseTrigger>
          </Dialog.Content>
        </Dialog.Positioner>
      </Portal>
    </Dialog.Root>
  );
}

export function NoMatch(): ReactNode {
  return (
    <Text role="status" py="16" textAlign="center" color="fg.muted">
      {useTexts(pickerTexts).none}
    </Text>
  );
}
