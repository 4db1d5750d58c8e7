// `monomer/ui`: primitives that handle an empty field, and are click-to-edit in a preview.
export { searchPath } from '../engine/search-page';
export { siteTexts } from '../engine/site-texts';
export { Form } from '../next/forms/form';
export { BlockFailure } from '../ui/block-failure';
export { Button, buttonClass, ButtonLink, IconButton, type ButtonLook } from '../ui/button';
export { classNames } from '../ui/class-names';
export { Honeypot } from '../ui/forms/honeypot';
export { Markdown } from '../ui/markdown';
export { PageCards } from '../ui/page-cards';
export { Pager } from '../ui/pager';
export { Picture } from '../ui/picture';
export { noPreview } from '../ui/preview-notices';
export { Prose } from '../ui/prose';
export { ReloadButton } from '../ui/reload-button';
export { Container, Section, type Tone } from '../ui/section';
export { StatusPage } from '../ui/status-page';
export { lookClass, Text, titleTag, type Look, type TextTag } from '../ui/text';
