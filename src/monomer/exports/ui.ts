// `monomer/ui`: primitives that handle an empty field, and are click-to-edit in a preview.
export { ButtonLink } from '../ui/button';
export { Markdown } from '../ui/markdown';
export { Picture } from '../ui/picture';
export { Prose } from '../ui/prose';
export { Container, Section } from '../ui/section';
export { lookClass, Text, titleTag } from '../ui/text';
export { siteTexts } from '../engine/site-texts';
export { noPreview } from '../ui/preview-notices';
export { BlockFailure } from '../ui/block-failure';
export { IconButton, Button, type ButtonLook, buttonClass } from '../ui/button';
export { classNames } from '../ui/class-names';
export { ReloadButton } from '../ui/reload-button';
export { type Tone } from '../ui/section';
export { StatusPage } from '../ui/status-page';
export { type Look, type TextTag } from '../ui/text';
