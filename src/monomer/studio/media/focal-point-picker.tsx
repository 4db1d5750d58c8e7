import { Box, Button, chakra, Flex, HStack, Image, Stack, Text } from '@chakra-ui/react';
import { useId, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { objectPosition, type FocalPoint } from '../../shared/focal-point';
import { useTexts } from '../language';
import { mediaTexts } from './texts';

const centre = { x: 50, y: 50 };
const ratios = [
  ['banner', 3],
  ['card', 3 / 2],
  ['square', 1],
  ['phone', 9 / 16],
] as const;
const arrows: Record<string, [across: number, down: number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface Props {
  src: string;
  /** The picture's width, divided by its height. */
  ratio: number;
  point: FocalPoint | undefined;
  readOnly: boolean;
  onChange: (point: FocalPoint | undefined) => void;
}

function Crops({ src, point }: { src: string; point: FocalPoint }): ReactNode {
  const { crops } = useTexts(mediaTexts);
  return (
    <Flex gap="2" maxWidth="lg">
      {ratios.map(([name, ratio]) => (
        <Stack as="figure" key={name} flex={`${ratio} 1 0`} minWidth="0" gap="1">
          <Image
            src={src}
            alt=""
            width="full"
            rounded="xs"
            style={{ aspectRatio: ratio, objectPosition: objectPosition(point) }}
          />
          <Text as="figcaption" color="fg.muted" textStyle="2xs" whiteSpace="nowrap">
            {crops[name]}
          </Text>
        </Stack>
      ))}
    </Flex>
  );
}

/** The whole picture with its point, and under it the crops that follow. */
export function FocalPointPicker({ src, ratio, point, readOnly, onChange }: Props): ReactNode {
  const text = useTexts(mediaTexts);
  const helpId = useId();
  const { x, y } = point ?? centre;
  const moveTo = (across: number, down: number): void => {
    const within = (share: number): number => Math.round(Math.min(100, Math.max(0, share)));
    onChange({ x: within(across), y: within(down) });
  };
  function follow({ currentTarget, clientX, clientY }: PointerEvent): void {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    moveTo(((clientX - left) / width) * 100, ((clientY - top) / height) * 100);
  }
  function step(event: KeyboardEvent): void {
    const [across, down] = arrows[event.key] ?? [];
    if (across === undefined || down === undefined) return;
    event.preventDefault();
    const size = event.shiftKey ? 1 : 5;
    moveTo(x + across * size, y + down * size);
  }
  return (
    <Stack gap="2">
      <Flex justify="center" bg="bg.muted" rounded="sm">
        <chakra.button
          type="button"
          aria-label={text.focalAt(x, y)}
          aria-describedby={helpId}
          disabled={readOnly}
          position="relative"
          cursor={readOnly ? undefined : 'crosshair'}
          focusVisibleRing="outside"
          style={{ aspectRatio: ratio, width: `min(100%, ${16 * ratio}rem)` }}
          onPointerDown={(event) => {
            // A finger that lands here may mean to scroll, so only its tap counts.
            if (readOnly || event.button !== 0 || event.pointerType === 'touch') return;
            event.currentTarget.setPointerCapture(event.pointerId);
            follow(event);
          }}
          onPointerMove={(event) => {
            const isDragged = event.currentTarget.hasPointerCapture(event.pointerId);
            if (isDragged && event.pointerType !== 'touch') follow(event);
          }}
          onPointerUp={(event) => !readOnly && event.pointerType === 'touch' && follow(event)}
          onKeyDown={step}
        >
          <Image src={src} alt="" boxSize="full" draggable={false} />
          <Box
            position="absolute"
            boxSize="5"
            translate="-50% -50%"
            rounded="full"
            border="2px solid white"
            boxShadow="0 0 0 1px black, inset 0 0 0 1px black"
            style={{ left: `${x}%`, top: `${y}%` }}
          />
        </chakra.button>
      </Flex>
      <HStack justify="space-between" align="start" minHeight="6">
        <Text id={helpId} color="fg.muted" textStyle="xs">
          <Text as="span" color="fg" fontWeight="medium">
            {text.focalPoint}.
          </Text>{' '}
          {!readOnly && text.focalHelp}
        </Text>
        {point && !readOnly && (
          <Button size="2xs" variant="outline" onClick={() => onChange(undefined)}>
            {text.centre}
          </Button>
        )}
      </HStack>
      <Crops src={src} point={{ x, y }} />
    </Stack>
  );
}
